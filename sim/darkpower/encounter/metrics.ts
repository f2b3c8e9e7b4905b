import { chance, mean, type Metric, total } from "../../metric.ts";
import type { SceneInPlay, Evening } from "./battle.ts";
import { HTK } from "./beings.ts";
import { dotted, type Encounter } from "./encounter.ts";
import { CITY_LOST, endingOf, LOST, outcomeOf, SCORE_PARTS, scenesWonIn, UNFINISHED, WON } from "./endings.ts";

const ending = (label: string, wanted: number): Metric => chance(label, (outcome) => endingOf(outcome) === wanted);

/** All but one are out of all evenings, so the chance of reaching a scene is that of winning the one before. */
const sceneMetrics = (name: string, place: number): [string, Metric][] => [
  [dotted(name, "won"), chance(`winning ${name}`, (outcome) => scenesWonIn(outcome) > place)],
  [
    dotted(name, "wonIfReached"),
    chance(`winning ${name} once there`, (outcome) =>
      scenesWonIn(outcome) < place ? null : scenesWonIn(outcome) > place,
    ),
  ],
  [dotted(name, "lost"), chance(`losing in ${name}`, (outcome) => outcome === outcomeOf(place, LOST))],
  [dotted(name, "catastrophe"), chance(`catastrophe in ${name}`, (outcome) => outcome === outcomeOf(place, CITY_LOST))],
];

export const metricsOf = ({ scenes = [] }: Encounter): Record<string, Metric> => ({
  won: ending(scenes.length > 1 ? "winning every scene" : "winning", WON),
  lost: ending("losing", LOST),
  catastrophe: ending("catastrophe", CITY_LOST),
  unfinished: ending("running out of rounds", UNFINISHED),
  rounds: total("rounds begun", "rounds"),
  heroesDown: total("heroes down", "heroesDown"),
  foesDown: total("foes down", "foesDown"),
  bystandersKilled: total("bystanders killed", "bystandersKilled"),
  growthGained: total("growth from profitable blasts", "growthGained"),
  scenesWon: mean("scenes won", scenesWonIn),
  score: { ...total("score", "score"), parts: SCORE_PARTS },
  ...Object.fromEntries(scenes.flatMap(({ name }, place) => sceneMetrics(name, place))),
});

const hasCaller = ({ heroes }: SceneInPlay): boolean => heroes.some(({ tactic }) => tactic);
const mayProfit = ({ heroes }: SceneInPlay): boolean => heroes.some(({ blasts }) => blasts?.type === HTK);

const mayKillBystander = ({ heroes, cast }: SceneInPlay): boolean => {
  const nearest = cast.others.members.find(({ side }) => side === "bystanders")?.distance ?? Infinity;
  return heroes.some(
    ({ blasts }) => blasts?.type === HTK && blasts.area.groups.length > 0 && blasts.area.radius >= nearest,
  );
};

/** The metrics of what nobody is there to do or to suffer. */
export const alwaysZero = ({ battles }: Evening): string[] => [
  ...(battles.some(hasCaller) ? [] : ["catastrophe"]),
  ...(battles.some(mayProfit) ? [] : ["growthGained"]),
  ...(battles.some(mayKillBystander) ? [] : ["bystandersKilled"]),
  ...battles.flatMap((battle) => (battle.name && !hasCaller(battle) ? dotted(battle.name, "catastrophe") : [])),
];
