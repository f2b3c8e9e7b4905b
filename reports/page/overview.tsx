import type { ComponentChildren, JSX } from "preact";
import type { Rules } from "../../sim/rules/key.ts";
import { BASIS_WORDS } from "../../sim/rules/ruleset-text.ts";
import { same } from "../../sim/values/kinds.ts";
import { listed } from "../../sim/values/names.ts";
import { BASIS_MARKS } from "../format.ts";
import type { ReportInfo } from "../model.ts";
import type { Finding, Overview, Suggestion } from "../story.ts";
import { Worded } from "../worded.tsx";
import { changeWords } from "./changed-rules.tsx";

const NAMED_AT_ONCE = 2;

export const Command = ({ command }: { command?: Suggestion }): JSX.Element | null =>
  command ? (
    <div class="suggestion" style={{ fontSize: "13px", margin: "4px 0" }}>
      {command.purpose}: <kbd>{command.line}</kbd>
    </div>
  ) : null;

function RestsOn({ model, keys }: { model: ReportInfo; keys: string[] }): JSX.Element | null {
  const names = [...new Set(keys)];
  if (names.length === 0) return null;
  const marked = (name: string): string => {
    const { label, basis, value } = model.allKeys[name];
    return `${label}${BASIS_MARKS[basis]}${same(model.rules[name], value) ? "" : " (changed)"}`;
  };
  const more = names.length > NAMED_AT_ONCE ? [`${names.length - NAMED_AT_ONCE} more`] : [];
  return (
    <details class="rests">
      <summary>Rests on: {listed([...names.slice(0, NAMED_AT_ONCE).map(marked), ...more])}</summary>
      <ul>
        {names.map((name) => (
          <li>
            {marked(name)} <code>{name}</code>
            {`: ${model.allKeys[name].about} (${BASIS_WORDS[model.allKeys[name].basis]}).`}
          </li>
        ))}
      </ul>
    </details>
  );
}

function FindingText({
  model,
  finding,
  before,
}: {
  model: ReportInfo;
  finding: Finding;
  before?: Finding;
}): JSX.Element {
  return (
    <li class={finding.fault ? "finding fault" : "finding"}>
      <div>
        <strong class={finding.figure.length > 7 ? "figure long" : "figure"}>{finding.figure}</strong>
        {before && before.figure !== finding.figure && <span class="was">was {before.figure}</span>}
      </div>
      <div>
        <h3>
          {finding.fault && <span class="flag">Problem </span>}
          {finding.label}
        </h3>
        <p>
          <Worded message={finding.text} />
        </p>
        <Command command={finding.command} />
        <RestsOn model={model} keys={finding.restsOn} />
      </div>
    </li>
  );
}

interface OverviewProps {
  model: ReportInfo;
  overview: Overview;
  /** What the original run said, if the rules have been changed. */
  original?: Overview;
  whatIf?: Rules;
  /** The chart to set beside the findings. */
  children?: ComponentChildren;
}

/** The first screen. */
export function FirstScreen({ model, overview, original, whatIf = {}, children }: OverviewProps): JSX.Element {
  const now = { ...model, rules: { ...model.rules, ...whatIf } };
  return (
    <header>
      <p class="kicker">
        <Worded message={model.about} /> · {model.scale}
      </p>
      <h1>{overview.headline}</h1>
      {original && (
        <p class="changed">
          {Object.keys(whatIf).length > 0
            ? `You have changed the rules: ${changeWords(model, whatIf)}.`
            : "You have changed the text of the mechanic."}
          {original.headline !== overview.headline && ` Before that: ${original.headline}.`}
        </p>
      )}
      {overview.caveat && (
        <p class="caveat">
          <Worded message={overview.caveat} />
        </p>
      )}
      {model.mechanic && model.notes.map((note) => <p class="caveat">{note}</p>)}
      <div class="opening">
        <ul class="findings">
          {overview.findings.map((finding) => (
            <FindingText
              model={now}
              finding={finding}
              before={original?.findings.find(({ label }) => label === finding.label)}
            />
          ))}
        </ul>
        {children}
      </div>
    </header>
  );
}
