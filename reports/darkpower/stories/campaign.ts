import type { View } from "../../../analysis/views/view.ts";
import { checkKeys } from "../../../sim/darkpower/keys.ts";
import { curves, metricSeries } from "../../charts/curves.ts";
import { figure, type Gauge } from "../../charts/gauge.ts";
import { counted } from "../../format.ts";
import { alsoAsked } from "../../stories/asked.ts";
import { takes, unwritten, valuesOr } from "../../stories/common.ts";
import type { Finding, Story } from "../../story.ts";
import { LEVELS, outlasting } from "./campaign-scenes.ts";
import { fumbleReadings, heroPointWords, unbeatable } from "./darkpower-words.ts";

const TOP = "reachLevel4";
const restsOn = unwritten(checkKeys);

const heroWords = (view: View): string =>
  view.number("level") < 1 ? "new heroes" : `level ${view.number("level")} heroes`;
const whoWords = (view: View): string =>
  view.number("team") === 1 ? heroWords(view) : `teams of ${view.number("team")}`;
const reaching: Gauge = {
  noun: "chance of getting there",
  unit: "chance",
  read: (view) => view.measure(`reachLevel${view.number("reached")}`),
};

function darkEgoFinding(view: View): Finding {
  const tried = valuesOr(view, "darkEgo", [1, 2, 3, 5]);
  const views = [...new Set([1, 2, ...tried])].map((darkEgo) => view.at({ darkEgo }));
  const [best, next] = views.toSorted((a, b) => b.value(TOP) - a.value(TOP));
  const reason =
    best.number("darkEgo") === 1
      ? " Any success counts the same towards a level, so nothing rewards a bolder call."
      : "";
  const lead =
    figure(best, TOP) === figure(next, TOP)
      ? `none does clearly better than ${best.number("darkEgo")}, with which ${figure(best, TOP)} reach level 4`
      : `${best.number("darkEgo")} is best: ${figure(best, TOP)} reach level 4, against ${figure(next, TOP)} at Dark Ego ${next.number("darkEgo")}`;
  return {
    label: "Best way to level",
    figure: `Dark Ego ${best.number("darkEgo")}`,
    text: `Of the ${views.length} Dark Egos tried, ${lead}.${reason}`,
    restsOn,
  };
}

/** Without a number of scenes, a career ends at level 4. */
const career: Story = {
  headline: (view) =>
    `Of ${whoWords(view)} with Ego ${view.number("ego")}, ${figure(view, TOP)} reach level 4 with every city standing${alsoAsked(view, "ego", "team")}`,

  findings(view) {
    const other = view.at({ team: view.number("team") === 1 ? 5 : 1 });
    const ceiling = unbeatable(view);
    const byLevel = (there: View): string =>
      `${figure(there, "reachLevel1")} reach level 1, ${figure(there, "reachLevel2")} level 2, ${figure(there, "reachLevel3")} level 3 and ${figure(there, TOP)} level 4`;
    const [none, three, always] = [0, 3, "always"].map((heroPoints) => view.at({ heroPoints }));
    return [
      () => ({
        label: "Reach level 4",
        figure: figure(view, TOP),
        text: `Of ${whoWords(view)} with Ego ${view.number("ego")} and ${heroPointWords(view)}, making ${counted(view.number("callsPerScene"), "call")} a scene at Dark Ego ${view.number("darkEgo")}, ${byLevel(view)}.`,
        restsOn,
      }),
      () => ({
        label: other.number("team") === 1 ? "One hero" : "A team of five",
        figure: figure(other, TOP),
        text: `Of ${whoWords(other)}, ${byLevel(other)}.`,
        restsOn,
      }),
      () => ({
        label: "With three hero points",
        figure: figure(three, TOP),
        text: `A stock of three for the whole career ${takes("the chance of level 4", none, three, TOP)}. With one for every call it is ${figure(always, TOP)}.`,
        restsOn,
      }),
      () => darkEgoFinding(view),
      () =>
        ceiling.value(TOP) === 1
          ? undefined
          : {
              label: "The fumble ceiling",
              figure: figure(ceiling, TOP),
              text: `However high their Ego, heroes still fumble. The chance of level 4 is then ${figure(ceiling, TOP)} for ${whoWords(view)}, and ${figure(ceiling.at({ team: other.number("team") }), TOP)} for ${whoWords(other)}.`,
              restsOn: fumbleReadings(ceiling),
            },
    ];
  },

  exhibits(view) {
    const byLevel = { metric: TOP, series: metricSeries(view, LEVELS), noun: "chance of reaching each level" };
    const title = `Of ${whoWords(view)}, ${figure(view, "reachLevel1")} reach level 1 and ${figure(view, TOP)} reach level 4`;
    return [
      curves(view, {
        metric: reaching,
        x: "reached",
        xs: [1, 2, 3, 4],
        xLabel: "level",
        by: "team",
        bys: valuesOr(view, "team", [1, 5]),
        title,
        id: "levels",
      }),
      curves(view, { ...byLevel, x: "heroPoints" }),
      curves(view, { metric: TOP, x: "darkEgo", by: "ego" }),
      curves(view, { metric: TOP, x: "ego", by: "heroPoints" }),
      curves(view, { ...byLevel, x: "callsPerScene" }),
    ];
  },
};

const storyFor = ({ inputs, outline }: View): Story =>
  typeof inputs.scenes === "number" || outline.source ? outlasting : career;

export const campaign: Story = {
  headline: (view) => storyFor(view).headline(view),
  caveat: (view) => storyFor(view).caveat?.(view) ?? "",
  findings: (view, options) => storyFor(view).findings(view, options),
  exhibits: (view, options) => storyFor(view).exhibits(view, options),
};
