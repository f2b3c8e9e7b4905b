import { shareOf } from "../../analysis/distribution.ts";
import { curves } from "../charts/curves.ts";
import { histogram } from "../charts/distribution.ts";
import { figure } from "../charts/gauge.ts";
import { heatMap } from "../charts/heat-map.ts";
import { say } from "../format.ts";
import type { Story } from "../story.ts";
import { restsOn, spendFinding, tuningWords } from "./darkcity-words.ts";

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
