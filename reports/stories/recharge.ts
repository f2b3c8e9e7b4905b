import { quantiles } from "../../analysis/distribution.ts";
import { curves } from "../charts/curves.ts";
import { histogram } from "../charts/distribution.ts";
import { figure } from "../charts/gauge.ts";
import { heatMap } from "../charts/heat-map.ts";
import { amount } from "../format.ts";
import type { Story } from "../story.ts";
import { earthFinding, restsOn, tuningWords } from "./darkcity-words.ts";

export const recharge: Story = {
  headline: (view) =>
    `At ${tuningWords(view)} a pool of ${view.number("pool")} takes ${figure(view, "nights")} nights to fill, on average`,
  findings(view) {
    const [low, median, high] = quantiles(view.distribution("nights"), [0.05, 0.5, 0.95]).map((nights) =>
      amount(nights),
    );
    const [weakest, strongest] = [1, 10].map((dice) => figure(view.at({ tuning: dice }), "nights"));
    return [
      {
        label: "Median nights",
        figure: median,
        text: `Half of all Strangers reach ${view.number("tuning.poolMax")} points within ${median} nights, and nine in ten take from ${low} to ${high}.`,
        restsOn,
      },
      {
        label: "At Tuning 1",
        figure: weakest,
        text: `It takes ${weakest} nights on average at Tuning 1, and ${strongest} at Tuning 10.`,
        restsOn,
      },
      earthFinding(view, "nights", (city, earth) => `It takes ${city} nights in the City and ${earth} on Earth.`),
    ];
  },
  exhibits: (view) => [
    curves(view, { metric: "nights", x: "tuning", by: "place" }),
    histogram(view, "nights"),
    heatMap(view, "nights", "pool", "tuning"),
  ],
};
