import { shareOf } from "../../analysis/distribution.ts";
import { MERGE_TIMES } from "../../sim/rules/darkcity/necros.ts";
import { curves } from "../charts/curves.ts";
import { namedShares } from "../charts/distribution.ts";
import { figure } from "../charts/gauge.ts";
import { heatMap } from "../charts/heat-map.ts";
import { say } from "../format.ts";
import type { Story } from "../story.ts";
import { earthFinding, restsOn, spendFinding, tuningWords } from "./darkcity-words.ts";

export const necros: Story = {
  headline: (view) =>
    `${tuningWords(view)} takes a body ${figure(view, "success")} of the time, and the merge then lasts ${figure(view, "hoursOnSuccess")} hours on average`,
  findings(view) {
    const withinADay = say(
      "chance",
      shareOf(view.distribution("hoursOnSuccess"), (hours) => hours <= 24),
    );
    const best = view.at({ rank: Math.min(5, view.number("tuning")) });
    return [
      {
        label: "Within a day",
        figure: withinADay,
        text: `At rank ${view.number("rank")}, ${withinADay} of merges are over within a day. At rank ${best.number("rank")}, the most that this Tuning allows, the mean is ${figure(best, "hoursOnSuccess")} hours.`,
        restsOn,
      },
      spendFinding(view, "success"),
      earthFinding(
        view,
        "success",
        (city, earth) => `The body is taken ${city} of the time in the City and ${earth} on Earth.`,
      ),
    ];
  },
  exhibits: (view) => [
    namedShares(
      view,
      "hoursOnSuccess",
      MERGE_TIMES.map(({ name, hours }) => ({ name, test: (value) => value === hours })),
      { noun: "Share of merges", title: (name, share) => `A merge most often takes ${name}, at ${share}` },
    ),
    heatMap(view, "hoursOnSuccess", "rank", "tuning"),
    curves(view, { metric: "success", x: "tuning", by: "spend" }),
  ],
};
