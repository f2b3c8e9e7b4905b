import { quantiles, shareOf } from "../../analysis/distribution.ts";
import type { View } from "../../analysis/view.ts";
import { poolKeys } from "../../sim/rules/darkcity/keys.ts";
import { MERGE_TIMES } from "../../sim/rules/darkcity/necros.ts";
import { curves } from "../charts/curves.ts";
import { histogram, namedShares } from "../charts/distribution.ts";
import { figure } from "../charts/gauge.ts";
import { heatMap } from "../charts/heat-map.ts";
import { amount, say } from "../format.ts";
import type { Finding, Story } from "../story.ts";

// The stories of the single Tuning rolls.

const restsOn = Object.keys(poolKeys);
const tuningWords = (view: View): string => `Tuning ${view.number("tuning")}`;

function earthFinding(view: View, metric: string, words: (city: string, earth: string) => string): Finding {
  const [city, earth] = ["city", "earth"].map((place) => figure(view.at({ place }), metric));
  return { label: "On Earth", figure: earth, text: words(city, earth), restsOn };
}

function spendFinding(view: View, metric: string): Finding {
  const [unspent, spent] = [0, 3].map((spend) => figure(view.at({ spend }), metric));
  return {
    label: "Three points spent",
    figure: spent,
    text: `Spending three points of the pool takes the chance from ${unspent} to ${spent}.`,
    restsOn: [...restsOn, "tuning.maxReduction"],
  };
}

const BOTCH_RULES = ["netNegative", "noSuccesses"];

export const tuning: Story = {
  headline: (view) =>
    `At difficulty ${view.number("difficulty")}, ${tuningWords(view)} works Morphism ${figure(view, "success")} of the time`,
  findings(view) {
    const [netNegative, noSuccesses] = BOTCH_RULES.map((rule) => figure(view.at({ "pool.botch": rule }), "botch"));
    const [stranger, supernatural, mage] = ["stranger", "supernatural", "mage"].map((caster) =>
      figure(view.at({ caster, duringTuning: true }), "success"),
    );
    return [
      {
        label: "Botch",
        figure: figure(view, "botch"),
        text: `The roll botches ${netNegative} of the time if more ones than hits is a botch (netNegative), and ${noSuccesses} if it takes a 1 and no hit at all (noSuccesses).`,
        restsOn,
      },
      {
        label: "A mage during the Tuning",
        figure: mage,
        text: `During the Tuning a mage succeeds ${mage} of the time, another supernatural ${supernatural} and a Stranger ${stranger}.`,
        restsOn: [...restsOn, "tuning.strangerBonus", "tuning.maxReduction"],
      },
      spendFinding(view, "success"),
    ];
  },
  exhibits: (view) => [
    curves(view, { metric: "success", x: "tuning", by: "difficulty" }),
    ...BOTCH_RULES.map((rule) => {
      const exhibit = curves(view.at({ "pool.botch": rule }), {
        metric: "botch",
        x: "tuning",
        by: "difficulty",
        id: `botch-${rule}`,
      });
      return exhibit && { ...exhibit, title: `${exhibit.title}, with pool.botch=${rule}` };
    }),
    curves(view, {
      metric: "success",
      x: "caster",
      by: "duringTuning",
      title: `During the Tuning a mage goes from ${figure(view.at({ caster: "mage", duringTuning: false }), "success")} to ${figure(view.at({ caster: "mage", duringTuning: true }), "success")}`,
    }),
    curves(view, { metric: "success", x: "spend", by: "place" }),
    histogram(view, "successes"),
  ],
};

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

export const telekinetics: Story = {
  headline: (view) =>
    `At difficulty ${view.number("difficulty")}, ${tuningWords(view)} lands a strike ${figure(view, "lands")} of the time, and flies ${figure(view, "feet")} feet a round`,
  findings(view) {
    const [open, matched] = [0, view.number("tuning")].map((defenderTuning) =>
      figure(view.at({ defenderTuning }), "lands"),
    );
    const grounded = say(
      "chance",
      shareOf(view.distribution("feet"), (feet) => feet === 0),
    );
    return [
      {
        label: "Against an equal",
        figure: matched,
        text: `A strike lands ${open} of the time with no defence, and ${matched} against a defender with the same Tuning.`,
        restsOn: [...restsOn, "telekinetics.defenceDifficulty"],
      },
      {
        label: "Going nowhere",
        figure: grounded,
        text: `In ${grounded} of rounds a flier gets nowhere. At Tuning 10 they cover ${figure(view.at({ tuning: 10 }), "feet")} feet a round on average.`,
        restsOn,
      },
      spendFinding(view, "lands"),
    ];
  },
  exhibits: (view) => [
    curves(view, { metric: "lands", x: "tuning", by: "defenderTuning" }),
    curves(view, { metric: "feet", x: "tuning", by: "difficulty" }),
    heatMap(view, "lands", "difficulty", "tuning"),
    histogram(view, "feet"),
  ],
};
