import type { View } from "../../analysis/view.ts";
import { poolKeys } from "../../sim/rules/darkcity/keys.ts";
import { MOST_TURNS } from "../../sim/scenarios/soak.ts";
import { show } from "../../sim/values/kinds.ts";
import { curves } from "../charts/curves.ts";
import { histogram } from "../charts/distribution.ts";
import { figure, type Gauge } from "../charts/gauge.ts";
import { heatMap } from "../charts/heat-map.ts";
import type { Story } from "../story.ts";
import { without } from "./common.ts";

const pool = Object.keys(poolKeys);
const SOURCE_WORDS: Record<string, string> = {
  splash: "A splash",
  glass: "A glass of water",
  bucket: "A bucket of water",
  hose: "A hose",
  vat: "A turn in a vat",
  sun: "A turn in the sun",
  dagger: "A dagger",
};

function sourceRestsOn(view: View): string[] {
  const source = show(view.rule("source"));
  return [
    ...(source === "sun"
      ? ["soak.sun"]
      : source === "dagger"
        ? ["soak.difficulty"]
        : ["soak.waterTable", `soak.${source}Damage`]),
    ...pool,
  ];
}

const turnsIn = (where: string): Gauge => ({
  noun: `mean turns lasted ${where}`,
  unit: "mean",
  read: (view) => view.measure("turns"),
});

export const soak: Story = {
  headline: (view) =>
    `${SOURCE_WORDS[show(view.rule("source"))]} deals ${figure(view, "wounds")} wounds on average to a Stranger with Stamina ${view.number("stamina")}`,
  caveat: () =>
    `The rules give no damage for water, and may mean the figures 3 to 9 as wounds or as difficulties (soak.waterTable). Turns are counted up to ${MOST_TURNS}.`,

  findings(view) {
    const [vat, sun] = [view.at({ source: "vat" }), view.at({ source: "sun" })];
    const lasting = (there: View, key: string, value: string): string => figure(there.at({ [key]: value }), "turns");
    const [body, blob] = [false, true].map((asBlob) => figure(view.at({ blob: asBlob }), "unhurt"));
    return [
      {
        label: "Unhurt",
        figure: figure(view, "unhurt"),
        text: `The Stranger soaks it all ${body} of the time in a body, and ${blob} as a blob.`,
        restsOn: sourceRestsOn(view),
      },
      {
        label: "Turns in a vat",
        figure: figure(vat, "turns"),
        text: `A vat incapacitates in ${lasting(vat, "soak.waterTable", "difficulty")} turns on average if the water figures are difficulties, and ${lasting(vat, "soak.waterTable", "wounds")} if they are wounds.`,
        restsOn: [...sourceRestsOn(vat), "soak.woundsToIncapacitate"],
      },
      {
        label: "Turns in the sun",
        figure: figure(sun, "turns"),
        text: `Sunlight of ${view.number("levels")} levels at difficulty ${view.number("difficulty")} takes ${lasting(sun, "soak.sun", "subtract")} turns if it is soaked like other damage, and ${lasting(sun, "soak.sun", "perMissedDie")} if each missed die wounds.`,
        restsOn: [...sourceRestsOn(sun), "soak.woundsToIncapacitate"],
      },
    ];
  },

  exhibits(view) {
    const worst = view.along("source").toSorted((a, b) => b.value("wounds") - a.value("wounds"))[0];
    return [
      curves(view, {
        metric: "wounds",
        x: "source",
        by: "blob",
        title: `${SOURCE_WORDS[show(worst.rule("source"))]} hurts most, with ${figure(worst, "wounds")} wounds`,
      }),
      curves(view, { metric: "unhurt", x: "stamina", by: "blob" }),
      without(
        curves(view.at({ source: "vat" }), {
          metric: turnsIn("in a vat"),
          x: "stamina",
          by: "blob",
          id: "turns-in-a-vat",
        }),
        "source",
        "difficulty",
        "levels",
      ),
      without(heatMap(view.at({ source: "sun" }), turnsIn("in the sun"), "difficulty", "levels"), "source"),
      histogram(view, "wounds"),
    ];
  },
};
