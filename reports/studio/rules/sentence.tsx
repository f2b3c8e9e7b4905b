import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { message } from "../../../sim/message.ts";
import { listed } from "../../../sim/values/names.ts";
import { chaptersOf } from "../../rules/rule-book.ts";
import { RuleBox } from "../../rules/rule-box.tsx";
import { hasSlot, type Sentence, sentencesOf, slotsOf } from "../../rules/sentences.ts";
import type { Slot } from "../../rules/wording.ts";
import { useStudio } from "../context.ts";
import type { Texts } from "../declared.ts";
import { InPlace, Problem } from "../parts/controls.tsx";
import { DEFAULTS, KEYS, readRules } from "../work/rules.ts";
import { typedText, without } from "../work/texts.ts";

/** A number or dice is typed where it stands. A choice or a formula opens below its sentence. */
const isTypedInPlace = ({ key, options }: Slot): boolean => !options && !KEYS[key].kind.names;

/** The other changed keys that would be left without a sentence, if these were put back. */
function strandedBy(keys: string[], texts: Texts): string[] {
  const { changes } = readRules(texts);
  const [before, after] = [changes, without(changes, ...keys)].map((rules) => sentencesOf(chaptersOf(), rules));
  const stranded = Object.keys(without(changes, ...keys)).filter(
    (key) => before.some((one) => hasSlot(one, key)) && !after.some((one) => hasSlot(one, key)),
  );
  return stranded.length > 0 ? [...new Set([...stranded, ...strandedBy([...keys, ...stranded], texts)])] : [];
}

function useBox(): (name: string) => { name: string; text: string; type: (text: string) => void } {
  const { work, change } = useStudio();
  return (name) => ({
    name,
    text: work.rules[name] ?? typedText(KEYS[name].kind, DEFAULTS[name]),
    type: (text) => change((now) => ({ ...now, rules: { ...now.rules, [name]: text } })),
  });
}

export function KeyBox({ name }: { name: string }): JSX.Element {
  const { changes, problems } = readRules(useStudio().work.rules);
  return (
    <RuleBox isPlain {...useBox()(name)} declared={KEYS[name]} changed={name in changes} problem={problems.get(name)} />
  );
}

function choicesFor({ key: name, options = {} }: Slot, box: ReturnType<ReturnType<typeof useBox>>): JSX.Element {
  if (!["choice", "switch"].includes(KEYS[name].kind.type)) return <KeyBox name={name} />;
  return (
    <fieldset>
      <legend>{KEYS[name].label}</legend>
      {Object.entries(options).map(([value, words]) => (
        <label>
          <input type="radio" name={name} checked={box.text === value} onChange={() => box.type(value)} /> {words}
        </label>
      ))}
    </fieldset>
  );
}

/** One rule, with its values ready to edit where they stand. It `isIdle` while what is typed takes it out of the rules. */
export function RuleSentence({ sentence, isIdle }: { sentence: Sentence; isIdle: boolean }): JSX.Element {
  const { work, change, announce } = useStudio();
  const boxOf = useBox();
  const { set, problems } = readRules(work.rules);
  const [opened, open] = useState<Slot>();
  const slots = slotsOf(sentence);
  const touched = slots.map(({ key }) => key).filter((key) => key in set || problems.has(key));
  const shown = opened ?? slots.find((slot) => !isTypedInPlace(slot) && problems.has(slot.key));

  const slotFor = (slot: Slot): JSX.Element => {
    const { key } = slot;
    if (isTypedInPlace(slot))
      return (
        <InPlace
          key={key}
          {...boxOf(key)}
          {...(!(key in work.rules) && KEYS[key].kind.words.includes(boxOf(key).text) && { text: slot.text })}
          label={KEYS[key].label}
          kind={KEYS[key].kind}
          isInvalid={problems.has(key)}
        />
      );
    const toggle = (): void => open(shown?.key === key ? undefined : slot);
    const press = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      toggle();
    };
    // A real button would not wrap with its sentence.
    return (
      <span
        key={key}
        class="slot"
        data-key={key}
        role="button"
        tabIndex={0}
        aria-expanded={shown?.key === key}
        onClick={toggle}
        onKeyDown={press}
      >
        {slot.text}
      </span>
    );
  };
  const putBack = (button: HTMLElement): void => {
    button.closest("section")?.focus({ preventScroll: true });
    const stranded = strandedBy(touched, work.rules);
    change((now) => ({ ...now, rules: without(now.rules, ...touched, ...stranded) }));
    if (stranded.length > 0)
      announce(`Also put back ${listed(stranded.map((key) => `“${KEYS[key].label}”`))}, which needed that rule.`);
  };
  return (
    <li class={isIdle ? "rule idle" : touched.length > 0 ? "rule changed" : "rule"}>
      <p>
        {sentence.parts.map((part) => (typeof part === "string" ? part : slotFor(part)))}
        {sentence.marks}{" "}
        {touched.length > 0 && (
          <button
            type="button"
            class="link"
            aria-label={`Put back: ${KEYS[touched[0]].label}`}
            onClick={({ currentTarget }) => putBack(currentTarget)}
          >
            Put back
          </button>
        )}
      </p>
      {slots.filter(isTypedInPlace).map(({ key }) => (
        <Problem words={problems.has(key) && message`${KEYS[key].label}: ${problems.get(key)}`} />
      ))}
      {isIdle && <p class="hint">With that value, this sentence is no part of the rules.</p>}
      {shown && <div class="opened">{choicesFor(shown, boxOf(shown.key))}</div>}
    </li>
  );
}
