import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../sim/rules/key.ts";
import { BASIS_WORDS } from "../../sim/rules/ruleset-text.ts";
import { same, show } from "../../sim/values/kinds.ts";
import { writeValues } from "../../sim/values/lists.ts";
import { commandLine } from "../command.ts";
import { BASIS_MARKS, choiceWords } from "../format.ts";
import type { ReportInfo } from "../model.ts";
import { changedRules } from "./changed-rules.tsx";

function RuleRow({ model, name, whatIf }: { model: ReportInfo; name: string; whatIf: Rules }): JSX.Element {
  const [isGiven, now] = [name in whatIf, whatIf[name] ?? model.rules[name]];
  const { value, basis, label, about } = model.allKeys[name];
  const swept = model.axes[name] ? writeValues(model.axes[name]) : isGiven ? undefined : model.ranged?.[name];
  const changed = !swept && !same(now, value);
  const source = `${BASIS_MARKS[basis]} ${BASIS_WORDS[basis]}`.trim();
  return (
    <tr class={changed ? "changed" : undefined}>
      <th scope="row">
        {label} <code>{name}</code>
      </th>
      <td>{swept ?? (model.allKeys[name].kind.type === "choice" ? choiceWords(show(now)) : show(now))}</td>
      <td>
        {swept
          ? `each is tried; the default is ${show(value)}`
          : changed
            ? `CHANGED from ${show(value)} (${source})`
            : source}
      </td>
      <td>{about}</td>
    </tr>
  );
}

/** Of more rules than this, only the changed and the assumed are listed at first. */
const MANY_RULES = 20;

function RuleTable({ model, whatIf }: { model: ReportInfo; whatIf: Rules }): JSX.Element | null {
  const changes = changedRules(model, whatIf);
  const all = [...new Set([...Object.keys(changes), ...Object.keys(model.keys)])];
  const [whole, setWhole] = useState(all.length <= MANY_RULES);
  const listed = all.filter(
    (name) => whole || name in changes || name in model.axes || model.allKeys[name].basis === "assumed",
  );
  if (all.length === 0) return null;
  return (
    <>
      <table class="ruleset">
        <caption>The rules behind these figures{!whole && " that are changed or assumed"}</caption>
        <thead>
          <tr>
            {["Rule", "Value", "Basis", "Meaning"].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {listed.map((name) => (
            <RuleRow model={model} name={name} whatIf={whatIf} />
          ))}
        </tbody>
      </table>
      {!whole && (
        <button type="button" onClick={() => setWhole(true)}>
          Show all {all.length} rules
        </button>
      )}
    </>
  );
}

/** All that it takes to repeat the figures in view, with the reader's changes. */
export function Provenance({
  model,
  command,
  whatIf,
  isEdited,
}: {
  model: ReportInfo;
  command: string[];
  whatIf: Rules;
  /** Set where the reader has edited a mechanic's text. */
  isEdited: boolean;
}): JSX.Element {
  const changed = Object.keys(whatIf).length > 0;
  return (
    <footer>
      <h2>To repeat {changed || isEdited ? "these figures, with your changes" : "this run"}</h2>
      {isEdited && <p>First save the mechanic, in place of the old file.</p>}
      <code class="command">{commandLine(command, model.launcher)}</code>
      <p>
        dark-odds {model.version}. “pp” means percentage points.{" "}
        {!model.isExact &&
          `A figure after “about” or “≈” is simulated, with the seed ${model.seed}. Its interval holds the true value 95 times in 100.`}
      </p>
      {!model.mechanic && model.notes.map((note) => <p>{changed ? `In the original run: ${note}` : note}</p>)}
      <RuleTable model={model} whatIf={whatIf} />
    </footer>
  );
}
