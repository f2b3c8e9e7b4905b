import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { isNumeric } from "../../sim/goals/spans.ts";
import type { Message } from "../../sim/message.ts";
import type { Key } from "../../sim/rules/key.ts";
import { allowed, type Kind, show } from "../../sim/values/kinds.ts";
import { parseDecimal, tidy } from "../../sim/values/numbers.ts";
import { BASIS_MARKS, capital, choiceWords } from "../format.ts";
import { Worded } from "../worded.tsx";

/** It takes its colours from the page: --muted, --warn and --changed. */
export const RULE_BOX_STYLE = `
.control { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: 2px 6px; margin-top: 11px; }
.control .name { flex: 1 1 min-content; min-width: 0; font-size: 13px; line-height: 1.25; }
.control code { display: block; color: var(--muted); font-size: 11.5px; }
.control select { max-width: 100%; }
.control input { width: 76px; }
.control input[list] { width: 112px; }
.control input.wide { width: 100%; }
.control small { width: 100%; color: var(--muted); font-size: 12px; line-height: 1.3; white-space: pre-wrap; }
.control small.problem { color: var(--warn); }
.control.changed :is(input, select) { background: var(--changed); border-color: var(--warn); }`;

const choicesOf = ({ type, words }: Kind): readonly string[] | undefined =>
  type === "switch" ? ["true", "false", ...words] : type === "choice" ? words : undefined;

/** The next number up or down, as the arrow keys give it. A number box would refuse 50% and 1/3, so these are text. */
function stepped({ type, min, max, numbers }: Kind, text: string, way: 1 | -1): string | undefined {
  const value = parseDecimal(text);
  if (value === undefined) return undefined;
  if (numbers) return numbers[numbers.indexOf(value) + way]?.toString();
  const isShare = text.includes("%");
  const next = Math.min(max, Math.max(min, tidy(value + way * (type === "decimal" || isShare ? 0.05 : 1))));
  return isShare ? `${tidy(100 * next)}%` : String(next);
}

export interface ValueBoxProps {
  name: string;
  kind: Kind;
  /** What the box holds, which may be half typed. */
  text: string;
  isInvalid: boolean;
  /** Words for choices whose own spelling says little. */
  words?: Readonly<Record<string, string>>;
  /** The value that an empty box stands for, if it may be empty. */
  usual?: string;
  /** Set where it takes a list or a range too, so that even a choice is typed. */
  takesMany?: boolean;
  type: (text: string) => void;
  /** For the input element. */
  more?: { class?: string; list?: string; style?: string; "aria-label"?: string };
}

/** A list to pick a value from, or a box to type it in. */
export function ValueBox({
  name,
  kind,
  text,
  isInvalid,
  words,
  usual,
  takesMany,
  type,
  more,
}: ValueBoxProps): JSX.Element {
  const choices = takesMany ? undefined : choicesOf(kind);
  const common = {
    name,
    "aria-invalid": isInvalid,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => type(currentTarget.value),
  };
  const step = (event: KeyboardEvent): void => {
    if (!isNumeric(kind) || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    type(stepped(kind, text || (usual ?? ""), event.key === "ArrowUp" ? 1 : -1) ?? text);
  };
  if (!choices) {
    return (
      <input
        {...common}
        {...more}
        type="text"
        value={text}
        placeholder={usual}
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
        onKeyDown={step}
      />
    );
  }
  const chosen = text || (usual ?? "");
  return (
    <select {...common} aria-label={more?.["aria-label"]} value={chosen}>
      {[...new Set([...(usual === undefined ? [] : [usual]), ...choices, chosen])].map((choice) => (
        <option value={choice}>{words?.[choice] ?? choiceWords(choice)}</option>
      ))}
    </select>
  );
}

export interface RuleBoxProps extends Omit<ValueBoxProps, "kind" | "isInvalid" | "more"> {
  declared: Pick<Key, "kind" | "label"> & Partial<Key>;
  changed?: boolean;
  /** What the value means as a rule, shown in place of the key's own note. */
  meaning?: string;
  problem?: Message;
  /** Set where the reader has no use for the key's name, or for what it takes until they type something else. */
  isPlain?: boolean;
}

/** The box for one key, input or field. It keeps no state, and needs nothing of a report. */
export function RuleBox({ declared, changed, meaning, problem, isPlain, ...box }: RuleBoxProps): JSX.Element {
  const { kind, basis = "given", label, about, value, tries = [] } = declared;
  const id = useId();
  const isTyped = box.takesMany === true || !choicesOf(kind);
  // A box that takes more than a plain number says what it takes.
  const hasChoices = isTyped && (kind.words.length > 0 || (kind.numbers ?? kind.names) !== undefined);
  const examples = [...new Set([value ?? "", ...kind.words, ...(kind.numbers ?? tries)].map(show))].filter(Boolean);
  const note = [
    meaning ?? (about && about !== label && `${capital(about)}.`),
    hasChoices && (!isPlain || kind.names) && `Give ${allowed(kind)}.`,
  ];
  const more = { class: isNumeric(kind) ? undefined : "wide", list: hasChoices ? id : undefined };
  return (
    <label class={changed ? "control changed" : "control"}>
      <span class="name">
        {capital(label)}
        {BASIS_MARKS[basis]} {!isPlain && <code>{box.name}</code>}
      </span>
      <ValueBox {...box} kind={kind} isInvalid={problem !== undefined} more={more} />
      {hasChoices && (
        <datalist id={id}>
          {examples.map((example) => (
            <option value={example} />
          ))}
        </datalist>
      )}
      <small class={problem ? "problem" : undefined} role={problem ? "alert" : undefined}>
        {problem ? <Worded message={problem} /> : note.filter(Boolean).join(" ")}
      </small>
    </label>
  );
}
