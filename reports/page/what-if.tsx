import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { keyOf, type Refusal, refusalMessage } from "../../sim/errors.ts";
import { message, type Message } from "../../sim/message.ts";
import { BASIS_WORDS, writeRuleset } from "../../sim/rules/ruleset-text.ts";
import { show } from "../../sim/values/kinds.ts";
import { commandLine } from "../command.ts";
import { BASIS_MARKS } from "../format.ts";
import type { ReportInfo } from "../model.ts";
import { isGameKey, underHeadings } from "../rules/headings.ts";
import { chaptersOf } from "../rules/rule-book.ts";
import { RuleBox } from "../rules/rule-box.tsx";
import { RuleSearch } from "../rules/rule-search.tsx";
import { hasSlot, sentencesOf } from "../rules/sentences.ts";
import { changedRules } from "./changed-rules.tsx";
import { download } from "./download.ts";
import { changeable } from "./entered.ts";
import type { BoxTexts, TypedRules } from "./typed-rules.ts";

const SAVED_AS = "my-rules.yaml";

/** With more keys than this, there is a box to find one by. */
const MANY_KEYS = 15;

/** A value that only points to another, as a scene's tactic does to the hero's own. */
const SAME = "same";

interface WhatIfProps extends TypedRules {
  model: ReportInfo;
  typed: BoxTexts;
  /** Why the changes failed in play. */
  refused?: Refusal;
  type: (typed: BoxTexts) => void;
  /** What else can be changed. */
  children?: ComponentChildren;
}

/** Controls for the keys that bear on the report. */
export function WhatIf({ model, typed, whatIf, given, problems, refused, type, children }: WhatIfProps): JSX.Element {
  const { keys, rules, ranged = {} } = model;
  const [open, setOpen] = useState(false);
  const [savedAt, setSavedAt] = useState<string>();
  const [sought, seek] = useState("");
  const [reset, setReset] = useState<BoxTexts>();
  const names = changeable(model);
  const groups = useMemo(
    () => [...underHeadings(Object.fromEntries(names.map((name) => [name, keys[name]])))],
    [model],
  );
  const wanted = sought.trim().toLowerCase();
  const found = groups
    .map(([heading, members]) => ({
      heading,
      members: members.filter((name) => `${heading} ${keys[name].label} ${name}`.toLowerCase().includes(wanted)),
    }))
    .filter(({ members }) => members.length > 0);
  const ofGames = Object.entries(changedRules(model, whatIf)).filter(([name]) => isGameKey(name, model.allKeys[name]));
  const sentences = sentencesOf(chaptersOf(), Object.fromEntries(ofGames));
  // A changed key is told as a rule, and so is a choice, whose own word says little.
  const meaningOf = (name: string): string | undefined =>
    isGameKey(name, keys[name]) && (name in whatIf || keys[name].kind.type === "choice")
      ? sentences.find((one) => hasSlot(one, name))?.text
      : undefined;
  const isFolded = (members: string[]): boolean => members.every((name) => rules[name] === SAME && !(name in typed));
  const isTouched = Object.keys(typed).length > 0;
  const marks = [...new Set(names.map((name) => keys[name].basis))].flatMap((basis) =>
    BASIS_MARKS[basis] ? `${BASIS_MARKS[basis]} is ${BASIS_WORDS[basis]}.` : [],
  );

  const problemIn = (name: string): Message | undefined => {
    const problem = problems.get(name);
    if (problem) return message`Not applied, so the page uses ${ranged[name] ?? show(rules[name])}: ${problem}`;
    if (!refused || !(name in whatIf)) return undefined;
    const blamed = keyOf(refused) ?? "";
    if (blamed === name) return message`Not applied: ${refused.problem}`;
    return blamed in whatIf ? undefined : message`Not applied: ${refusalMessage(refused)}`;
  };
  const [unread] = problems.keys();
  const save = (): void => {
    const all = { ...model.given, ...changedRules(model, whatIf), ...given };
    if (unread === undefined) download(SAVED_AS, "text/yaml", writeRuleset(model.allKeys, all));
    setSavedAt(JSON.stringify(typed));
  };
  const resetOrUndo = (): void => {
    type(isTouched ? {} : (reset ?? {}));
    setReset(isTouched ? typed : undefined);
  };

  return (
    <aside class={open ? "open" : undefined} aria-label="Change the rules">
      <div class="top">
        <h2>Change the rules</h2>
        <button type="button" class="toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Hide" : "Show"}
        </button>
        <div class="actions" hidden={names.length === 0}>
          <button type="button" onClick={save} disabled={refused !== undefined}>
            Save ruleset
          </button>
          <button type="button" onClick={resetOrUndo}>
            {reset && !isTouched ? "Undo reset" : "Reset"}
          </button>
          {names.length > MANY_KEYS && <RuleSearch text={sought} seek={seek} />}
        </div>
        {savedAt === JSON.stringify(typed) && unread !== undefined && (
          <p class="saved problem" role="alert">
            Nothing was saved, because the box for “{keys[unread].label}” cannot be read. Mend it, or press Reset.
          </p>
        )}
        {savedAt === JSON.stringify(typed) && unread === undefined && (
          <p class="saved" role="status">
            Move the saved file to the folder where you run sim, then:{" "}
            <code class="command">{commandLine([...model.retryWords, "--rules", SAVED_AS], model.launcher)}</code>
          </p>
        )}
      </div>
      <div class="controls">
        <p>The page redraws as you type. {marks.join(" ")}</p>
        {children}
        {wanted && found.length === 0 && <p role="status">No rule in this report has “{sought.trim()}” in its name.</p>}
        {found.map(({ heading, members }) => (
          <details key={heading} open={wanted !== "" || !isFolded(members)}>
            <summary>
              <h3>{heading}</h3>
            </summary>
            {members.map((name) => (
              <RuleBox
                key={name}
                name={name}
                declared={keys[name]}
                changed={name in whatIf}
                text={typed[name] ?? (name in ranged ? "" : show(rules[name]))}
                usual={ranged[name]}
                meaning={meaningOf(name)}
                problem={problemIn(name)}
                type={(text) => type({ ...typed, [name]: text })}
              />
            ))}
          </details>
        ))}
      </div>
    </aside>
  );
}
