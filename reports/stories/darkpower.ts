import { quantiles, shareOf } from "../../analysis/distribution.ts";
import type { View } from "../../analysis/view.ts";
import { entryOf } from "../../sim/memo.ts";
import { thin } from "../../sim/values/lists.ts";
import { listed } from "../../sim/values/names.ts";
import { curves, someValues } from "../charts/curves.ts";
import { histogram } from "../charts/distribution.ts";
import { cellRows, figure, fixedAxes, gaugeOf, MEASURE_COLUMNS, provenance, scaleOf } from "../charts/gauge.ts";
import { heatMap } from "../charts/heat-map.ts";
import { linesSpec } from "../charts/specs.ts";
import { tableExhibit } from "../charts/tables.ts";
import { amount, capital, oneIn, percent, say } from "../format.ts";
import type { Exhibit, Finding, Story } from "../story.ts";
import { firstWhere } from "./common.ts";
import { checkReadings, heroPointWords, heroWords, unbeatable } from "./darkpower-words.ts";

const RISK = "catastrophe";
const MOST_DARK_EGO = 20;

/** The highest Dark Ego that keeps the risk under the limit, or 0 if none does. */
const safeDarkEgo = (view: View, risk: number): number =>
  (firstWhere(1, MOST_DARK_EGO, (darkEgo) => !(view.at({ darkEgo }).value(RISK) < risk)) ?? MOST_DARK_EGO + 1) - 1;

function heroPointFinding(view: View): Finding {
  const [without, withOne] = [view.at({ heroPoints: 0 }), view.at({ heroPoints: 1 })];
  const extra = firstWhere(
    0,
    200,
    (more) => without.at({ ego: view.number("ego") + more }).value(RISK) <= withOne.value(RISK),
  );
  return {
    label: "With a hero point",
    figure: figure(withOne, RISK),
    text: `A hero point takes the risk from ${figure(without, RISK)} to ${figure(withOne, RISK)}.${extra ? ` It would take ${extra} more Ego to do as much.` : ""}`,
    restsOn: checkReadings(withOne),
  };
}

function safeFinding(view: View, risk: number): Finding {
  const darkEgo = safeDarkEgo(view, risk);
  const there = view.at({ darkEgo: Math.max(1, darkEgo) });
  const terms = `${figure(there, RISK)} for ${figure(there, "points")} points a call on average`;
  return {
    label: "Highest safe Dark Ego",
    figure: darkEgo > 0 ? String(darkEgo) : "none",
    text:
      darkEgo > 0
        ? `Up to Dark Ego ${darkEgo} this hero's risk is under ${percent(risk, 4)}: it is ${terms}.`
        : `No Dark Ego keeps this hero's risk under ${percent(risk, 4)}. Even Dark Ego 1 risks ${terms}.`,
    restsOn: [...checkReadings(view), "points.bonusDiceChain"],
  };
}

function riskAgainstPoints(view: View): Exhibit | undefined {
  const all = view.along("darkEgo").filter(({ cell }) => cell);
  if (all.length < 2) return undefined;
  const best = all.reduce((most, there) => (there.value("points") > most.value("points") ? there : most));
  const named = new Set([...thin(all, 7), best]);
  const gauge = gaugeOf(view, "points");
  const rows = all.flatMap((there, order) => {
    const darkEgo = there.number("darkEgo");
    const fields = {
      x: there.value(RISK),
      originalX: there.original?.value(RISK) ?? null,
      darkEgo,
      series: "",
      order,
      mark: named.has(there) ? String(darkEgo) : "",
    };
    return cellRows(there, gauge, `Dark Ego ${darkEgo}, at a risk of ${figure(there, RISK)}`, fields);
  });
  const marks = {
    exact: "The line is exact.",
    simulated: "Points are simulated, with 95% intervals.",
    original: "Dashes are the original run.",
  };
  return {
    id: "risk-against-points",
    title: `Dark Ego ${best.number("darkEgo")} wins most, ${figure(best, "points")} points a call at a risk of ${figure(best, RISK)}${best === all.at(-1) ? "" : "; any higher risks more for less"}`,
    note: `Mean points, failed calls included, against the chance of catastrophe. The numbers are Dark Egos. ${provenance(rows, marks)}`,
    fixed: fixedAxes(view, "darkEgo"),
    rows,
    columns: { darkEgo: "darkEgo", x: RISK, ...MEASURE_COLUMNS },
    spec: linesSpec({ title: "Chance of catastrophe", unit: "chance" }, scaleOf(gauge), [""], true),
  };
}

function priceList(view: View): Exhibit | undefined {
  const bins = view.distribution("pointsOnSuccess");
  const power = view.number("prices.newPower");
  const prices = {
    blast: view.number("blast.tierCost"),
    grade: view.number("prices.gradeUp"),
    frame: view.number("prices.frame"),
    "new power": power,
    "two-roll power": power * view.number("prices.twoRollFactor"),
  };
  const affords = (price: number): string =>
    say(
      "chance",
      shareOf(bins, (points) => points >= price),
      view.cell?.dropped,
    );
  const marks = [...new Set(Object.values(prices))]
    .toSorted((a, b) => a - b)
    .map((at) => {
      const goods = Object.entries(prices).flatMap(([name, price]) => (price === at ? name : []));
      return { at, text: `${at}: ${goods.join(", ")}` };
    });
  const title = `A successful call buys a new power ${affords(power)} of the time; the median is ${amount(quantiles(bins, [0.5])[0])} points`;
  return histogram(view, "pointsOnSuccess", { marks, title });
}

function safeTable(view: View, risk: number): Exhibit {
  const [egos, growths] = [someValues(view, "ego", 16), someValues(view, "growth", 6)];
  const tables = someValues(view, "heroPoints", 2).flatMap((heroPoints) => {
    // Levels whose tables are the same share one.
    const levelsByBody = new Map<string, { levels: string[]; body: (string | number)[][] }>();
    for (const level of someValues(view, "level", 6)) {
      const body = egos.map((ego) => [
        Number(ego),
        ...growths.map((growth) => safeDarkEgo(view.at({ heroPoints, level, ego, growth }), risk) || "–"),
      ]);
      entryOf(levelsByBody, body.join("|"), () => ({ levels: [] as string[], body })).levels.push(String(level));
    }
    return [...levelsByBody.values()].map(({ levels, body }) => ({
      caption: `Level ${listed(levels, "or")}, ${heroPointWords(view.at({ heroPoints }))}`,
      head: ["Ego ↓ growth →", ...growths.map(String)],
      body,
    }));
  });
  const title = `For the table: the highest Dark Ego that keeps the risk under ${percent(risk, 4)}`;
  const note = "By Ego and growth. A dash means that even Dark Ego 1 is too risky.";
  return tableExhibit(
    {
      id: "safe-dark-ego",
      title,
      note,
      fixed: fixedAxes(view, "ego", "level", "growth", "darkEgo", "heroPoints", "need"),
      handout: true,
    },
    tables,
  );
}

export const darkpower: Story = {
  headline: (view) => `A call at Dark Ego ${view.number("darkEgo")} destroys a city ${figure(view, RISK)} of the time`,

  findings(view, { risk }) {
    const floor = unbeatable(view);
    const odds = view.value(RISK) > 0 && view.value(RISK) < 0.5 ? `, or ${oneIn(view.value(RISK))}` : "";
    const enough = view.measure("enough")
      ? ` It wins ${view.number("need")} points or more ${figure(view, "enough")} of the time.`
      : "";
    return [
      {
        label: "Risk of catastrophe",
        figure: figure(view, RISK),
        text: `${capital(heroWords(view))} loses control in ${figure(view, RISK)} of calls at Dark Ego ${view.number("darkEgo")}${odds}. A success brings ${figure(view, "pointsOnSuccess")} points on average.${enough}`,
        restsOn: [...checkReadings(view), "points.bonusDiceChain"],
      },
      {
        label: "The floor",
        figure: figure(floor, RISK),
        text: `No Ego and no hero point takes the risk below ${figure(floor, RISK)}, or ${oneIn(floor.value(RISK))}: that is the hero's own fumble.`,
        restsOn: ["check.fumbleOn", "check.bothFumble"],
      },
      heroPointFinding(view),
      safeFinding(view, risk),
    ];
  },

  exhibits: (view, { risk }) => [
    curves(view, { metric: RISK, x: "darkEgo", by: "ego" }),
    curves(view, { metric: RISK, x: "ego", by: "heroPoints" }),
    curves(view, { metric: RISK, x: "growth", by: "heroPoints" }),
    curves(view, { metric: RISK, x: "level", by: "heroPoints" }),
    riskAgainstPoints(view),
    heatMap(view, RISK, "ego", "darkEgo", { scheme: "oranges" }),
    priceList(view),
    view.measure("enough") && curves(view, { metric: "enough", x: "darkEgo", by: "need" }),
    safeTable(view, risk),
  ],
};
