import { curves } from "../charts/curves.ts";
import { histogram } from "../charts/distribution.ts";
import { figure } from "../charts/gauge.ts";
import type { Story } from "../story.ts";
import { restsOn, spendFinding, tuningWords } from "./darkcity-words.ts";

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
