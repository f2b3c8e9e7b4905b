import type { JSX } from "preact";
import { BASIS_WORDS } from "../../sim/rules/ruleset-text.ts";
import { same, show } from "../../sim/values/kinds.ts";
import { writeValues } from "../../sim/values/lists.ts";
import { commandLine, setFlags } from "../command.ts";
import { BASIS_MARKS } from "../format.ts";
import type { Outcome, Subject } from "../subject.ts";
import { Table } from "./exhibit.tsx";

/** All that it takes to repeat the original run. */
export function Provenance({ subject, result }: { subject: Subject; result: Outcome }): JSX.Element {
  const { allKeys, keys, rules, changes, axes } = subject;
  const body = [...new Set([...Object.keys(changes), ...Object.keys(keys)])].map((name) => {
    const { value, basis, about } = allKeys[name];
    if (name in axes) return [name, writeValues(axes[name]), `swept; the default is ${show(value)}`, about];
    const source = `${BASIS_MARKS[basis]} ${BASIS_WORDS[basis]}`.trim();
    return [
      name,
      show(rules[name]),
      same(rules[name], value) ? source : `CHANGED from ${show(value)} (${source})`,
      about,
    ];
  });
  return (
    <footer>
      <h2>To repeat this run</h2>
      <code class="command">{commandLine([...subject.words, ...setFlags(changes)])}</code>
      <p>
        dark-odds {result.version}, seed {result.seed}. Intervals are 95%. “pp” is percentage points, and a figure after
        “about” or “≈” is simulated.
      </p>
      {subject.notes.map((note) => (
        <p>{note}</p>
      ))}
      <div class="tables ruleset">
        <Table caption="The rules it was run on" head={["Key", "Value", "Basis", "Meaning"]} body={body} />
      </div>
    </footer>
  );
}
