import { quantiles } from "../../../analysis/statistics/distribution.ts";
import type { View } from "../../../analysis/views/view.ts";
import { curves } from "../../charts/curves.ts";
import { histogram } from "../../charts/distribution.ts";
import { figure } from "../../charts/gauge.ts";
import { heatMap } from "../../charts/heat-map.ts";
import { counted } from "../../format.ts";
import { known } from "../../missing.ts";
import { alsoAsked } from "../../stories/asked.ts";
import { figureIn } from "../../stories/common.ts";
import type { Story } from "../../story.ts";
import { earthFinding, restsOn, tuningWords } from "./words.ts";

const isFull = (view: View): boolean => view.number("pool") >= view.number("tuning.poolMax");

export const recharge: Story = {
  headline: (view) =>
    isFull(view)
      ? `At ${tuningWords(view)} a pool of ${view.number("pool")} takes no night to fill: it is full already${alsoAsked(view, "tuning", "pool")}`
      : `At ${tuningWords(view)} a pool of ${view.number("pool")} takes ${figureIn(view, "nights", "night")} on average to reach ${view.number("tuning.poolMax")}${alsoAsked(view, "tuning", "pool")}`,
  findings(view) {
    if (isFull(view)) {
      const empty = view.at({ pool: 0 });
      const text = `An empty pool takes ${figureIn(empty, "nights", "night")} to fill, on average.`;
      return [() => ({ label: "Nights from empty", figure: figure(empty, "nights"), text, restsOn })];
    }
    const [low, median, high] = quantiles(view.distribution("nights"), [0.05, 0.5, 0.95]).map(known);
    const [weakest, strongest] = [1, 10].map((tuning) => view.at({ tuning }));
    const spread = low < high ? ` Nine in ten take from ${low} to ${counted(high, "night")}.` : "";
    return [
      () => ({
        label: "Nights for half of all Strangers",
        figure: String(median),
        text: `Half of all Strangers have a full pool within ${counted(median, "night")}.${spread}`,
        restsOn,
      }),
      () => ({
        label: "Nights at Tuning 1",
        figure: figure(weakest, "nights"),
        text: `It takes ${figureIn(weakest, "nights", "night")} on average at Tuning 1, and ${figure(strongest, "nights")} at Tuning 10.`,
        restsOn,
      }),
      () => earthFinding(view, "nights", "the average number of nights"),
    ];
  },
  exhibits: (view) => [
    curves(view, { metric: "nights", x: "tuning", by: "place" }),
    histogram(view, "nights"),
    heatMap(view, "nights", "pool", "tuning"),
  ],
};
