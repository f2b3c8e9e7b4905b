import type { View } from "../../../analysis/views/view.ts";
import { MOST_TUNING, RANK_TO_RESIST, RANK_TO_STRIKE } from "../../../sim/darkcity/rules/build.ts";
import type { Value } from "../../../sim/values/kinds.ts";
import { curves } from "../../charts/curves.ts";
import { histogram, shareWords } from "../../charts/distribution.ts";
import { figure } from "../../charts/gauge.ts";
import { heatMap } from "../../charts/heat-map.ts";
import { alsoAsked } from "../../stories/asked.ts";
import { type ScenarioStory, takes, without } from "../../stories/common.ts";
import type { Finding } from "../../story.ts";
import { restsOn, spendFinding, tuningWords } from "./words.ts";

// No rank is above Tuning, so Tuning says who could have the rank that a feat takes.
const canStrike = (view: View): boolean => view.number("tuning") >= RANK_TO_STRIKE;
const canResist = (tuning: Value): boolean => Number(tuning) >= RANK_TO_RESIST;
const defenderLacksRank = (view: View): boolean =>
  view.number("defenderTuning") > 0 && !canResist(view.rule("defenderTuning"));

/** The strike as the ranks allow it. */
const strike = (view: View): View => (defenderLacksRank(view) ? view.at({ defenderTuning: 0 }) : view);

function strikeFinding(view: View): Finding {
  if (!canStrike(view)) {
    const able = strike(view).at({ tuning: RANK_TO_STRIKE });
    const text = `A strike takes rank ${RANK_TO_STRIKE}, and no rank is above Tuning. At Tuning ${RANK_TO_STRIKE} it would land ${figure(able, "lands")} of the time.`;
    return { label: "Strikes", figure: "none", text, restsOn };
  }
  const tuning = Math.max(RANK_TO_RESIST, view.number("tuning"));
  const [open, resisted] = [0, tuning].map((defenderTuning) => view.at({ defenderTuning }));
  const who =
    tuning === view.number("tuning") ? "with the same Tuning" : `with Tuning ${tuning}, the least that can resist,`;
  return {
    label: "Against a defender",
    figure: figure(resisted, "lands"),
    text: `A defender ${who} ${takes("the chance that a strike lands", open, resisted, "lands")}.`,
    restsOn,
  };
}

export const telekinetics: ScenarioStory = {
  headline(view) {
    const [start, flight] = [
      `At difficulty ${view.number("difficulty")}, ${tuningWords(view)}`,
      `flies ${figure(view, "feet")} feet a round on average`,
    ];
    const rest = alsoAsked(view, "difficulty", "tuning", "defenderTuning");
    if (!canStrike(view)) return `${start} ${flight}, and is too low to strike${rest}`;
    const defender = view.number("defenderTuning");
    const against =
      defender === 0
        ? ""
        : ` against Tuning ${defender}${defenderLacksRank(view) ? ", which is too low to resist" : ""}`;
    return `${start} lands a strike ${figure(strike(view), "lands")} of the time${against}, and ${flight}${rest}`;
  },

  caveat: (view) =>
    canStrike(view) && !defenderLacksRank(view)
      ? ""
      : `It takes rank ${RANK_TO_STRIKE} to strike and rank ${RANK_TO_RESIST} to resist. The table of every figure and the CSV give the dice's odds whatever the rank.`,

  findings(view) {
    const grounded = shareWords(view, "feet", (feet) => feet === 0);
    const best = view.at({ tuning: MOST_TUNING });
    const further =
      view.number("tuning") < MOST_TUNING
        ? ` At Tuning ${MOST_TUNING} they cover ${figure(best, "feet")} feet a round on average.`
        : "";
    return [
      () => strikeFinding(view),
      () => ({
        label: "Going nowhere",
        figure: grounded,
        text: `In ${grounded} of rounds a flier gets nowhere.${further}`,
        restsOn,
      }),
      () =>
        canStrike(view)
          ? spendFinding(strike(view), "lands", "the chance that a strike lands")
          : spendFinding(view, "feet", "the average number of feet flown"),
    ];
  },

  // Its own charts keep to those who have the rank, which the general ones would not.
  unused: (view) => Object.keys(view.outline.inputs),

  exhibits(view) {
    const strikers = view.values("tuning").filter((tuning) => Number(tuning) >= RANK_TO_STRIKE);
    const defenders = view.values("defenderTuning").filter((tuning) => tuning === 0 || canResist(tuning));
    const [there, metric] = canStrike(view) ? [strike(view), "lands"] : [view, "feet"];
    return [
      curves(strike(view), { metric: "lands", x: "tuning", xs: strikers, by: "defenderTuning", bys: defenders }),
      without(curves(view, { metric: "feet", x: "tuning", by: "difficulty" }), "defenderTuning"),
      canStrike(view) ? curves(there, { metric, x: "defenderTuning", xs: defenders }) : undefined,
      without(heatMap(view, "feet", "difficulty", "tuning"), "defenderTuning"),
      ...["difficulty", "spend", "place"].map((x) => curves(there, { metric, x })),
      without(histogram(view, "feet"), "defenderTuning"),
    ];
  },
};
