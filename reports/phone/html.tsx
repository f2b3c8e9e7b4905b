import type { JSX } from "preact";
import { gameKeys, games } from "../../sim/games.ts";
import type { Keys, Rules } from "../../sim/rules/key.ts";
import { changedFrom, defaultsOf } from "../../sim/rules/ruleset.ts";
import { listed } from "../../sim/values/names.ts";
import { BASIS_MARKS, valueText } from "../format.ts";
import { offlinePage } from "../offline-page.tsx";
import { ruleSentences } from "../rules/rule-book.ts";
import { type PhoneData, SIDES } from "./fields.ts";
import type { PhoneValues } from "./side.ts";
import { STYLE } from "./style.ts";

const openQuestions = (keys: Keys, rules: Rules): string[] =>
  Object.entries(keys).flatMap(([name, { basis, about }]) =>
    basis === "reading" || basis === "assumed" ? `${about}${BASIS_MARKS[basis]}: ${valueText(rules[name])}` : [],
  );

function Notes({ title, lines }: { title: string; lines: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <details>
      <summary>
        {title} ({lines.length})
      </summary>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </details>
  );
}

/** The page for a phone. Until `script` replaces them it holds tables, since a phone's preview of a file runs none. */
export function phoneHtml(inForce: Rules, start: PhoneValues, script: string): string {
  const rules = changedFrom(defaultsOf(gameKeys), inForce);
  const data: PhoneData = { rules, start };
  return offlinePage({
    title: `${listed(games.map(({ title }) => title))}: the odds at the table`,
    style: STYLE,
    script,
    data: { data },
    body: (
      <>
        <div id="page">
          <main class="preview">
            <p class="muted">
              This is a preview. Open the file in a browser to change the figures and keep count of growth.
            </p>
            {SIDES.map(({ Preview }) => (
              <Preview values={start} rules={rules} />
            ))}
          </main>
        </div>
        <footer>
          <Notes title="Rules changed" lines={ruleSentences(rules)} />
          <Notes
            title="The odds rest on our readings† and assumptions‡"
            lines={openQuestions(Object.fromEntries(SIDES.flatMap(({ keys }) => Object.entries(keys))), inForce)}
          />
        </footer>
      </>
    ),
  });
}
