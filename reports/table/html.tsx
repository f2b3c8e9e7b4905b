import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Keys, Rules } from "../../sim/rules/key.ts";
import { changedFrom, defaultsOf, gameKeys } from "../../sim/rules/ruleset.ts";
import darkpower from "../../sim/scenarios/darkpower.ts";
import sleep from "../../sim/scenarios/sleep.ts";
import { BASIS_MARKS, valueText } from "../format.ts";
import { changeLines } from "../handout/prose.ts";
import { offlinePage } from "../offline-page.tsx";
import { App } from "./app.tsx";
import { nextBlast } from "./blast.ts";
import type { TableData, Values } from "./fields.ts";
import { callsOf } from "./odds.ts";
import { STYLE } from "./style.ts";

const openQuestions = (keys: Keys, rules: Rules): string[] =>
  Object.entries(keys).flatMap(([name, { basis, about }]) =>
    basis === "reading" || basis === "assumed" ? `${about}${BASIS_MARKS[basis]}: ${valueText(rules[name])}` : [],
  );

/** The page for a phone. Its first answer is written into it, for viewers that run no script. */
export async function tableHtml(inForce: Rules, start: Values): Promise<string> {
  const rules = changedFrom(defaultsOf(gameKeys), inForce);
  // Rules that cannot be worked out are refused now, and not at the table.
  callsOf(start, start.need, rules);
  const data: TableData = {
    rules,
    start,
    changes: changeLines(inForce, Object.keys(gameKeys)),
    restsOn: {
      call: openQuestions(darkpower.keys, inForce),
      blast: openQuestions(nextBlast.keys, inForce),
      sleep: openQuestions(sleep.keys, inForce),
    },
  };
  return offlinePage({
    title: "Dark Power and Dark City: the odds at the table",
    style: STYLE,
    script: await readFile(createRequire(import.meta.url).resolve("#table"), "utf8"),
    body: (
      <>
        <noscript>
          <p class="risk">This viewer runs no scripts, so nothing here will change. Open the file in a browser.</p>
        </noscript>
        <div id="page">
          <App data={data} />
        </div>
        <script
          id="data"
          type="application/json"
          dangerouslySetInnerHTML={{ __html: JSON.stringify(data).replaceAll("<", "\\u003c") }}
        />
      </>
    ),
  });
}
