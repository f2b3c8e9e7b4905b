import { UNKNOWN } from "../../analysis/intervals.ts";
import type { View } from "../../analysis/view.ts";
import { afterRest } from "../../sim/rules/darkpower/growth.ts";
import darkpower from "../../sim/scenarios/darkpower.ts";
import { curves } from "../charts/curves.ts";
import { histogram } from "../charts/distribution.ts";
import { figure, type Gauge } from "../charts/gauge.ts";
import { capital, counted } from "../format.ts";
import type { Finding, Story } from "../story.ts";
import { firstWhere, valuesOr } from "./common.ts";
import { checkReadings, heroWords } from "./darkpower-words.ts";

const RISK = "catastrophe";

const rested = (view: View, growth: number, minutes: number): number =>
  afterRest(growth, minutes, view.number("growth.decayPerHour"));

/** The growth that the scene's last call leaves. */
function growthLeft(view: View): number {
  const rise = view.number("growth.perCall");
  let growth = view.number("growth");
  for (let call = 1; call < view.number("calls"); call++) growth = rested(view, growth + rise, view.number("gap"));
  return growth + rise;
}

/** One more call, with no hero point, so many hours after the scene. */
function callAfter(view: View, hours: number): View {
  const { ego, darkEgo, level } = view.inputs;
  return view.into(darkpower, {
    ego,
    darkEgo,
    level,
    heroPoints: 0,
    growth: rested(view, growthLeft(view), 60 * hours),
  });
}

const hoursToRecover = (view: View): number | undefined =>
  firstWhere(0, 100_000, (hours) => rested(view, growthLeft(view), 60 * hours) === 0);

const nextCallRisk: Gauge = {
  noun: "risk of the next call",
  unit: "chance",
  read: (view) => ({ ...UNKNOWN, exact: callAfter(view, view.number("rest")).value(RISK) }),
};

function restFinding(view: View): Finding {
  const hours = hoursToRecover(view);
  const now = `The scene leaves growth ${growthLeft(view)}, and one more call without a hero point would risk ${figure(callAfter(view, 0), RISK)}.`;
  return {
    label: "Rest needed",
    figure: hours === undefined ? "no end" : counted(hours, "hour"),
    text:
      hours === undefined
        ? `${now} Under these rules rest never takes growth away.`
        : `${now} After ${counted(hours, "hour")} without a call that is ${figure(callAfter(view, hours), RISK)}.`,
    restsOn: checkReadings(view.at({ heroPoints: 0 })),
  };
}

export const scene: Story = {
  headline: (view) =>
    `A scene of ${counted(view.number("calls"), "call")} at Dark Ego ${view.number("darkEgo")} ends in catastrophe ${figure(view, RISK)} of the time`,

  findings(view) {
    const even = firstWhere(1, 32, (calls) => view.at({ calls }).value(RISK) > 0.5);
    const [hurried, spaced] = [view.at({ gap: 0 }), view.at({ gap: 60 })];
    const restsOn = checkReadings(view);
    return [
      {
        label: "Risk over the scene",
        figure: figure(view, RISK),
        text: `${capital(heroWords(view))} risks ${figure(view.at({ calls: 1 }), RISK)} on the first call, and ${figure(view, RISK)} over ${counted(view.number("calls"), "call")} made ${counted(view.number("gap"), "minute")} apart, for ${figure(view, "points")} points on average.`,
        restsOn: [...restsOn, "points.bonusDiceChain"],
      },
      {
        label: "Worse than even",
        figure: even ? `call ${even}` : "not soon",
        text: even
          ? `By call ${even} a catastrophe is more likely than not: ${figure(view.at({ calls: even }), RISK)}.`
          : `Even after 32 calls the risk is only ${figure(view.at({ calls: 32 }), RISK)}.`,
        restsOn,
      },
      {
        label: "An hour between calls",
        figure: figure(spaced, RISK),
        text: `With a full hour between calls the scene's risk is ${figure(spaced, RISK)}, against ${figure(hurried, RISK)} with no pause. A shorter pause counts for nothing.`,
        restsOn,
      },
      restFinding(view),
    ];
  },

  exhibits(view) {
    const last = Math.min(48, Math.max(3, (hoursToRecover(view) ?? 0) + 1));
    const rest = curves(view, {
      metric: nextCallRisk,
      x: "rest",
      xs: Array.from({ length: last + 1 }, (_, hours) => hours),
      xLabel: "hours of rest",
      xWords: "{} hour(s) of rest",
      id: "rest",
    });
    const xs = valuesOr(view, "calls", [1, 2, 3, 4, 5, 6], 12);
    return [
      curves(view, { metric: RISK, x: "calls", xs, by: "darkEgo" }),
      rest,
      curves(view, { metric: RISK, x: "gap", by: "heroPoints" }),
      curves(view, { metric: "points", x: "calls", xs, by: "darkEgo" }),
      histogram(view, "points"),
    ];
  },
};
