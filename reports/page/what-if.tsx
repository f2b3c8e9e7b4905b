import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../sim/errors.ts";
import type { Key, Rules } from "../../sim/rules/key.ts";
import { writeRuleset } from "../../sim/rules/ruleset-text.ts";
import { changedFrom, defaultsOf, refuseContradiction } from "../../sim/rules/ruleset.ts";
import { parseValue, show } from "../../sim/values/kinds.ts";
import { commandLine } from "../command.ts";
import { BASIS_MARKS } from "../format.ts";
import type { Subject } from "../subject.ts";
import { download } from "./download.ts";

const SAVED_AS = "my-rules.yaml";

interface ControlProps {
  name: string;
  declared: Key;
  text: string;
  changed: boolean;
  problem?: string;
  type: (text: string) => void;
}

function Control({ name, declared: { kind, basis, about }, text, changed, problem, type }: ControlProps): JSX.Element {
  const choices = kind.type === "switch" ? ["true", "false"] : kind.type === "choice" ? kind.words : undefined;
  const stepped = (kind.type === "whole" || kind.type === "decimal") && kind.words.length === 0;
  const common = {
    name,
    value: text,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => type(currentTarget.value),
  };
  return (
    <label class={changed ? "control changed" : "control"}>
      <code>
        {name}
        {BASIS_MARKS[basis]}
      </code>
      {choices ? (
        <select {...common}>
          {choices.map((choice) => (
            <option value={choice}>{choice}</option>
          ))}
        </select>
      ) : stepped ? (
        <input {...common} type="number" min={kind.min} max={kind.max} step={kind.type === "decimal" ? 0.05 : 1} />
      ) : (
        <input {...common} type="text" autocapitalize="none" spellcheck={false} />
      )}
      <small class={problem && "problem"} role={problem ? "alert" : undefined}>
        {problem ?? about}
      </small>
    </label>
  );
}

/** Controls for the keys that bear on the report. Only a ruleset that can be played is passed on. */
export function WhatIf({
  subject,
  whatIf,
  change,
}: {
  subject: Subject;
  whatIf: Rules;
  change: (whatIf: Rules) => void;
}): JSX.Element {
  const [typed, setTyped] = useState<Record<string, { text: string; problem?: string }>>({});
  const [open, setOpen] = useState(false);
  const [saved, setSaved] = useState(false);
  const rules = { ...subject.rules, ...whatIf };

  const type = (name: string, text: string): void => {
    try {
      const next = { ...rules, [name]: parseValue(subject.keys[name].kind, text) };
      refuseContradiction(next);
      setTyped({ ...typed, [name]: { text } });
      setSaved(false);
      change(changedFrom(subject.rules, next));
    } catch (error) {
      setTyped({ ...typed, [name]: { text, problem: `Not applied: ${messageOf(error)}` } });
    }
  };
  const reset = (): void => {
    setTyped({});
    setSaved(false);
    change({});
  };
  const save = (): void => {
    download(SAVED_AS, "text/yaml", writeRuleset(subject.allKeys, changedFrom(defaultsOf(subject.allKeys), rules)));
    setSaved(true);
  };

  return (
    <aside class={open ? "open" : undefined} aria-label="Change the rules">
      <div class="top">
        <h2>Change the rules</h2>
        <button type="button" class="toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Hide" : "Show"}
        </button>
        <div class="actions">
          <button type="button" onClick={save}>
            Save ruleset
          </button>
          <button type="button" onClick={reset}>
            Reset
          </button>
        </div>
        {saved && (
          <p class="saved" role="status">
            Move the saved file to the folder where you run sim, then:{" "}
            <code class="command">{commandLine([...subject.retryWords, "--rules", SAVED_AS])}</code>
          </p>
        )}
      </div>
      <div class="controls">
        <p>The page redraws as you type. † is our reading of an unclear passage; ‡ is assumed.</p>
        {Object.entries(subject.keys)
          .filter(([name]) => !(name in subject.axes))
          .map(([name, declared]) => (
            <Control
              key={name}
              name={name}
              declared={declared}
              changed={name in whatIf}
              text={typed[name]?.text ?? show(rules[name])}
              problem={typed[name]?.problem}
              type={(text) => type(name, text)}
            />
          ))}
      </div>
    </aside>
  );
}
