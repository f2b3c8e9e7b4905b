import { type Input, type Inputs, scenario } from "../../scenario.ts";
import { whole } from "../../values/kinds.ts";
import { campaignKeys, campaignMetrics, campaignOf, playCampaign } from "../campaign/career.ts";
import { darkEgo, ego, heroPoints, level } from "../inputs.ts";

export const campaignInputs = {
  ego: { ...ego, values: "10,14,18", typical: 14, ought: { reachLevel4: "rise" } },
  darkEgo: { ...darkEgo, values: "1,2,3,5,8,12", typical: 1, ought: { reachLevel4: "fall" } },
  heroPoints: {
    ...heroPoints,
    about: "hero points for the whole career",
    values: "0,1,3,5,always",
    ought: { reachLevel4: "rise" },
  },
  callsPerScene: {
    kind: whole(1, 100),
    label: "calls per scene",
    words: "{} call(s) a scene",
    about: "calls made before growth returns to 0",
    values: "1,3",
    typical: 1,
  },
  team: {
    kind: whole(1, 100),
    label: "team",
    words: "team of {}",
    about: "heroes alike, who all call and must all reach the level",
    values: "1,5",
    typical: 1,
    ought: { reachLevel4: "fall" },
  },
  level: { ...level, about: "each hero's Dark Power level at the start", values: "0.5", typical: 0.5 },
  scenes: {
    kind: whole(1, 1000, "none"),
    label: "scenes",
    words: "{} scene(s)",
    about: "the campaign's length; by default none, so each hero calls until level 4",
    optional: true,
    typical: 20,
  },
} as const satisfies Record<string, Input>;

export const campaignHeadline = ({ scenes }: Inputs): string | undefined =>
  typeof scenes === "number" ? "survives" : undefined;

export default scenario({
  name: "campaign",
  about: "A hero's career, or a team's: the levels that they reach, and whether the city outlasts their calls",
  inputs: campaignInputs,
  keys: campaignKeys,
  metrics: campaignMetrics,
  headline: campaignHeadline,
  setup: ({ team, callsPerScene, scenes = "none", ...hero }, rules) =>
    campaignOf([{ ...hero, count: team }], callsPerScene, scenes, rules),
  rule: playCampaign,
});
