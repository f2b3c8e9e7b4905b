import { chunk } from "simple-statistics";
import type { View } from "../../analysis/view.ts";
import { entryOf } from "../../sim/memo.ts";
import darkpower from "../../sim/scenarios/darkpower.ts";
import { listed } from "../../sim/values/names.ts";
import { fixedAxes } from "../charts/gauge.ts";
import { tableExhibit } from "../charts/tables.ts";
import { percent } from "../format.ts";
import type { Exhibit, Finding } from "../story.ts";
import { figureIn } from "./common.ts";
import { checkReadings, DARK_EGOS, HERO_INPUTS, heroPointWords, RISK } from "./darkpower-words.ts";

/** A wider table would not print, so it goes on in another. */
const MOST_COLUMNS = 10;

/** Players will act on this figure, so it is worked out exactly even where the run only simulated. */
function exactRisk(view: View, darkEgo: number): number {
  const { ego, growth, level, heroPoints } = view.inputs;
  return view.into(darkpower, { ego, darkEgo, growth, level, heroPoints }).value(RISK);
}

/** The Dark Ego up to which every call's risk is under the limit, or 0. A formula need not rise, so none is skipped. */
const safeDarkEgo = (view: View, risk: number): number =>
  (DARK_EGOS.find((darkEgo) => !(exactRisk(view, darkEgo) < risk)) ?? DARK_EGOS.length + 1) - 1;

export function safeFinding(view: View, risk: number): Finding {
  const darkEgo = safeDarkEgo(view, risk);
  const there = view.fixed({ darkEgo: Math.max(1, darkEgo) });
  const terms = `risks ${percent(exactRisk(view, Math.max(1, darkEgo)))} for ${figureIn(there, "points", "point")} a call on average`;
  return {
    label: "Highest safe Dark Ego",
    figure: darkEgo > 0 ? String(darkEgo) : "none",
    text:
      darkEgo > 0
        ? `${darkEgo > 1 ? "Up to" : "Only at"} Dark Ego ${darkEgo} ${darkEgo > 1 ? "this hero's risk is" : "is this hero's risk"} under ${percent(risk, 4)}. That call ${terms}.`
        : `This hero cannot count on a risk under ${percent(risk, 4)}: even Dark Ego 1 ${terms}.`,
    restsOn: [...checkReadings(view), "points.bonusDiceChain"],
  };
}

export function safeTable(view: View, risk: number): Exhibit {
  const [egos, growths] = [view.values("ego"), view.values("growth")];
  const entry = (hero: View): number | string => {
    const least = exactRisk(hero, 1);
    return safeDarkEgo(hero, risk) || (Number.isNaN(least) ? "–" : `(${percent(least)})`);
  };
  const tables = view.values("heroPoints").flatMap((heroPoints) => {
    // Levels whose tables are the same share one.
    const levelsByBody = new Map<string, { levels: string[]; body: (string | number)[][] }>();
    for (const level of view.values("level")) {
      const body = egos.map((ego) => growths.map((growth) => entry(view.at({ heroPoints, level, ego, growth }))));
      entryOf(levelsByBody, body.join("|"), () => ({ levels: [] as string[], body })).levels.push(String(level));
    }
    return [...levelsByBody.values()].flatMap(({ levels, body }) =>
      chunk([...growths.keys()], MOST_COLUMNS).map((columns) => ({
        caption: `Level ${listed(levels, "or")}, ${heroPointWords(view.at({ heroPoints }))}`,
        head: ["Ego ↓ growth →", ...columns.map((column) => String(growths[column]))],
        body: body.map((line, i) => [Number(egos[i]), ...columns.map((column) => line[column])]),
      })),
    );
  });
  const words = {
    id: "safe-dark-ego",
    title: `For the table: the highest Dark Ego that keeps the risk under ${percent(risk, 4)}`,
    note: "Exact, by Ego and growth. Where even Dark Ego 1 is too risky, its risk is in brackets.",
    fixed: fixedAxes(view, ...HERO_INPUTS, "darkEgo", "need", "maxRisk"),
    handout: true,
  };
  const exhibit = tableExhibit(words, tables);
  // The tables' columns differ where they were split, so the CSV has a line for each entry.
  const rows = tables.flatMap(({ caption, head, body }) =>
    body.flatMap(([ego, ...line]) => line.map((safe, i) => ({ caption, ego, growth: Number(head[i + 1]), safe }))),
  );
  return {
    ...exhibit,
    rows,
    columns: { caption: "table", ego: "ego", growth: "growth", safe: "highest safe darkEgo" },
  };
}
