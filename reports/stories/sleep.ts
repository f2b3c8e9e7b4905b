import type { View } from "../../analysis/view.ts";
import { poolKeys } from "../../sim/rules/darkcity/keys.ts";
import { DURATIONS } from "../../sim/rules/darkcity/sleep.ts";
import { show } from "../../sim/values/kinds.ts";
import { curves } from "../charts/curves.ts";
import { namedShares } from "../charts/distribution.ts";
import { figure } from "../charts/gauge.ts";
import { heatMap } from "../charts/heat-map.ts";
import type { Story } from "../story.ts";

const ASLEEP = "asleep";
const restsOn = ["sleep.resistDifficulty", ...Object.keys(poolKeys)];

const targetWords = (view: View): string => `a ${show(view.rule("target"))} with Willpower ${view.number("willpower")}`;
const durations = DURATIONS.map((name, left) => ({
  name,
  test: (value: number) => Math.min(value, DURATIONS.length - 1) === left,
}));

export const sleep: Story = {
  headline: (view) =>
    `Tuning ${view.number("tuning")} puts ${targetWords(view)} to sleep ${figure(view, ASLEEP)} of the time`,

  findings(view) {
    const [human, mage, tuner] = ["human", "mage", "tuner"].map((target) => figure(view.at({ target }), ASLEEP));
    const [unspent, spent] = [0, 3].map((spend) => figure(view.at({ spend }), ASLEEP));
    const [city, earth] = ["city", "earth"].map((place) => figure(view.at({ place }), ASLEEP));
    const long = figure(view, "halfHourOrMore");
    const impossible = view.measure("halfHourOrMore")?.exact === 0;
    return [
      {
        label: "Half an hour or more",
        figure: impossible ? "never" : long,
        text: `${impossible ? "This caster cannot roll enough successes for a sleep of half an hour" : `The target sleeps for half an hour or more ${long} of the time`}. Tuning 10 brings sleep ${figure(view.at({ tuning: 10 }), ASLEEP)} of the time, and one that long ${figure(view.at({ tuning: 10 }), "halfHourOrMore")}.`,
        restsOn,
      },
      {
        label: "Against a mage",
        figure: mage,
        text: `A human falls asleep ${human} of the time. With ${view.number("targetDice")} dice of their own, a mage does ${mage} and a tuner ${tuner}.`,
        restsOn: [...restsOn, "sleep.areteDifficulty"],
      },
      {
        label: "Three points spent",
        figure: spent,
        text: `Spending three points of the pool takes the chance from ${unspent} to ${spent}. Going from the City to Earth takes it from ${city} to ${earth}.`,
        restsOn: [...restsOn, "tuning.maxReduction"],
      },
    ];
  },

  exhibits: (view) => [
    heatMap(view, ASLEEP, "willpower", "tuning"),
    curves(view, { metric: ASLEEP, x: "willpower", by: "spend" }),
    namedShares(view, "successes", durations, {
      noun: "Share of attempts",
      title: (name, share) =>
        `The likeliest result is ${name === DURATIONS[0] ? "that the target stays awake" : `sleep for ${name}`}, at ${share}`,
    }),
    curves(view, { metric: ASLEEP, x: "tuning", by: "target" }),
    curves(view, { metric: ASLEEP, x: "spend", by: "place" }),
    curves(view, { metric: "halfHourOrMore", x: "tuning", by: "spend" }),
  ],
};
