import type { ComponentChildren, JSX } from "preact";
import { BASIS_WORDS } from "../../sim/rules/ruleset-text.ts";
import { same } from "../../sim/values/kinds.ts";
import { BASIS_MARKS } from "../format.ts";
import type { Finding, Opening } from "../story.ts";
import type { Subject } from "../subject.ts";

function RestsOn({ subject, keys }: { subject: Subject; keys: string[] }): JSX.Element | null {
  if (keys.length === 0) return null;
  const names = [...new Set(keys)].map((name) => {
    const { basis, about, value } = subject.allKeys[name];
    const changed = same(subject.rules[name], value) ? "" : " (changed)";
    return <li title={`${about}: ${BASIS_WORDS[basis]}`}>{`${name}${BASIS_MARKS[basis]}${changed}`}</li>;
  });
  const count = (basis: string, one: string): string[] => {
    const { size } = new Set(keys.filter((name) => subject.allKeys[name].basis === basis));
    return size > 0 ? [`${size} ${one}${size > 1 ? "s" : ""}`] : [];
  };
  return (
    <details class="rests">
      <summary>Rests on {[...count("reading", "reading"), ...count("assumed", "assumption")].join(" and ")}</summary>
      <ul>{names}</ul>
    </details>
  );
}

function FindingText({
  subject,
  finding,
  before,
}: {
  subject: Subject;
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
        <p>{finding.text}</p>
        <RestsOn subject={subject} keys={finding.restsOn} />
      </div>
    </li>
  );
}

interface OpeningProps {
  subject: Subject;
  opening: Opening;
  /** What the original run said, if the rules have been changed. */
  original?: Opening;
  /** The chart to set beside the findings. */
  children?: ComponentChildren;
}

/** The first screen. */
export function OpeningText({ subject, opening, original, children }: OpeningProps): JSX.Element {
  return (
    <header>
      <p class="kicker">
        {subject.about} · {subject.scale}
      </p>
      <h1>{opening.headline}</h1>
      {original && <p class="changed">You have changed the rules. The original run said: {original.headline}.</p>}
      {opening.caveat && <p class="caveat">{opening.caveat}</p>}
      <div class="opening">
        <ul class="findings">
          {opening.findings.map((finding) => (
            <FindingText
              subject={subject}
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
