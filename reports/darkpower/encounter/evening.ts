// From scene to scene: where an evening ends, what the heroes carry, and what would change it.
import type { View } from "../../../analysis/views/view.ts";
import { measureTrial } from "../../../analysis/workers/measure-trial.ts";
import { dotted, entryKey } from "../../../sim/darkpower/encounter/encounter.ts";
import { callerFields, restFields } from "../../../sim/darkpower/encounter/fields.ts";
import { ENDLESS } from "../../../sim/darkpower/encounter/heroes.ts";
import { timeWords } from "../../../sim/darkpower/encounter/scenes.ts";
import { unlessRefused } from "../../../sim/errors.ts";
import { listed } from "../../../sim/values/names.ts";
import { cellRows, figure, figureOrDash, fixedAxes, gaugeOf, MEASURE_COLUMNS, measureRow } from "../../charts/gauge.ts";
import { barsSpec, linesSpec } from "../../charts/specs.ts";
import { COLOURS } from "../../charts/theme.ts";
import { amount, percent, signed } from "../../format.ts";
import { known } from "../../missing.ts";
import type { Exhibit, Finding } from "../../story.ts";
import type { Arrival, Chronicle } from "./chronicle.ts";
import { measured, sourceWords } from "./course.ts";
import { affords, asPlayed, callersIn, chronicleIn, egosIn, restsOnIn, runsOfALook, sceneNames } from "./played.ts";

const MOST_SCENES_TOLD = 3;

/** The scenes in which an evening ends so, the likeliest first. */
const likeliest = (view: View, ending: string): string[] =>
  sceneNames(view)
    .filter((scene) => view.value(dotted(scene, ending)) > 0)
    .toSorted((a, b) => view.value(dotted(b, ending)) - view.value(dotted(a, ending)));

/** "in Bunker (about 9%) and in Docks (about 2%)", or nothing for a lone encounter or an ending never seen. */
export function whereWords(view: View, ending: string): string {
  const scenes = likeliest(view, ending);
  const told = scenes.slice(0, MOST_SCENES_TOLD).map((scene) => `in ${scene} (${figure(view, dotted(scene, ending))})`);
  return listed(scenes.length > told.length ? [...told, "less often elsewhere"] : told);
}

export function fallFinding(view: View): Finding | undefined {
  const [worst] = likeliest(view, "lost");
  if (worst === undefined) return undefined;
  return {
    label: "Where the heroes fall",
    figure: worst,
    text: `Of all evenings, ${figure(view, "lost")} end with no hero standing: ${whereWords(view, "lost")}.`,
    restsOn: restsOnIn(view),
  };
}

export function hardestFinding(view: View): Finding | undefined {
  const scenes = sceneNames(view).filter((scene) => !Number.isNaN(view.value(dotted(scene, "wonIfReached"))));
  const [hardest] = scenes.toSorted(
    (a, b) => view.value(dotted(a, "wonIfReached")) - view.value(dotted(b, "wonIfReached")),
  );
  if (hardest === undefined) return undefined;
  const each = scenes.map((scene) => `${scene} ${figure(view, dotted(scene, "wonIfReached"))}`);
  return {
    label: "The hardest scene",
    figure: hardest,
    text: `Heroes who reach a scene win it this often: ${listed(each)}.`,
    restsOn: restsOnIn(view),
  };
}

const ENDINGS = { won: "Won", lost: "Heroes fall", catastrophe: "City lost" };

export function sceneEndings(view: View): Exhibit | undefined {
  const scenes = sceneNames(view);
  if (scenes.length === 0) return undefined;
  const reached = (place: number): number => (place === 0 ? 1 : view.value(dotted(scenes[place - 1], "won")));
  const stopped = scenes.map((scene, place) => reached(place) - view.value(dotted(scene, "won")));
  const hardest = stopped.indexOf(Math.max(...stopped));
  return {
    id: "scenes",
    title:
      stopped[hardest] > 0
        ? `${scenes[hardest]} stops the most evenings: about ${percent(stopped[hardest])} of them end there without a win`
        : "No scene was seen to stop the heroes",
    note: "Each chance is out of all evenings, reached or not. A scene is reached if the one before it is won.",
    fixed: fixedAxes(view),
    rows: scenes.flatMap((scene) =>
      Object.entries(ENDINGS).flatMap(([ending, series]) =>
        cellRows(view, gaugeOf(view, dotted(scene, ending)), `${scene}, ${series}`, { x: scene, series }),
      ),
    ),
    columns: { x: "scene", series: "ending", ...MEASURE_COLUMNS },
    spec: barsSpec({ title: "Share of all evenings", unit: "chance" }, scenes, Object.values(ENDINGS)),
  };
}

const CARRIED_WORDS = { htk: "HTK", growth: "growth", heroPoints: "hero points" };

/** The heroes for whom it is a figure: those with an Ego have growth, and a stock of hero points unless it is endless. */
function carriers(view: View, { arrivals }: Chronicle, what: keyof Arrival): Chronicle["arrivals"] {
  const egos = new Set(egosIn(view).map(({ entry }) => entry.name));
  return arrivals.filter(
    ({ name, scenes }) => what === "htk" || (egos.has(name) && Number(scenes[0][what].estimate) < ENDLESS),
  );
}

export function sceneTable(view: View): Exhibit | undefined {
  const [scenes, chronicle] = [sceneNames(view), chronicleIn(view)];
  if (scenes.length === 0 || !chronicle) return undefined;
  const chances = (ending: string): string[] => scenes.map((scene) => figureOrDash(view, dotted(scene, ending)));
  const brought = (["htk", "growth", "heroPoints"] as const).flatMap((what) =>
    carriers(view, chronicle, what).map(({ name, scenes: arrivals }) => [
      `${name} brings: ${CARRIED_WORDS[what]}`,
      ...arrivals.map((arrival) => amount(arrival[what].estimate ?? NaN)),
    ]),
  );
  const body = [
    ["Rest before it", "–", ...scenes.slice(1).map((scene) => timeWords(view.number(dotted(scene, "after"))))],
    ["Reached", "100%", ...chances("won").slice(0, -1)],
    ...Object.entries(ENDINGS).map(([ending, words]) => [words, ...chances(ending)]),
    ["Won, if it is reached", ...chances("wonIfReached")],
    ...brought,
  ];
  const last = scenes[scenes.length - 1];
  return {
    id: "scene-by-scene",
    title: `The heroes reach ${last} ${figure(view, dotted(scenes[scenes.length - 2], "won"))} of the time, and win it ${figure(view, "won")} of the time`,
    note: `Chances are out of all evenings, except “if it is reached”. What a hero brings is the mean over the evenings that reach the scene. ${sourceWords(chronicle, "")}`,
    fixed: fixedAxes(view),
    wide: scenes.length > 3,
    rows: body.flatMap(([what, ...figures]) => figures.map((text, place) => ({ scene: scenes[place], what, text }))),
    columns: { scene: "scene", what: "what", text: "figure" },
    tables: [{ head: ["", ...scenes], body }],
  };
}

/** A line for each hero, through the scenes. */
export function carried(view: View, what: keyof Arrival): Exhibit | undefined {
  const scenes = sceneNames(view);
  const chronicle = scenes.length > 0 ? chronicleIn(view) : undefined;
  if (!chronicle) return undefined;
  const all = carriers(view, chronicle, what).filter((hero) => hero.scenes.some((arrival) => arrival[what].estimate));
  if (all.length === 0) return undefined;
  const heroes = all.slice(0, COLOURS.length);
  const before = view.original && chronicleIn(view.original);
  const rows = heroes.flatMap(({ name, scenes: arrivals }) =>
    arrivals.flatMap((arrival, order) => {
      if (arrival[what].estimate === null) return [];
      const was = before?.arrivals.find((other) => other.name === name)?.scenes[order][what];
      const row = measureRow("mean", measured(arrival[what]), `${name}, ${scenes[order]}`, was && measured(was));
      return { ...row, x: scenes[order], originalX: scenes[order], order, series: name };
    }),
  );
  const [most] = heroes
    .flatMap(({ name, scenes: arrivals }) =>
      arrivals
        .slice(1)
        .flatMap(({ [what]: { estimate: to } }, place) =>
          to === null ? [] : { name, scene: scenes[place + 1], from: known(arrivals[0][what].estimate), to },
        ),
    )
    .toSorted((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from));
  const { name: who, scene, from, to } = known(most);
  const some = heroes.length < all.length ? ` These are the first ${heroes.length} of ${all.length}.` : "";
  return {
    id: `${what}-by-scene`,
    title: `${who}’s ${CARRIED_WORDS[what]}: ${amount(from)} at the start, and on average ${amount(to)} on reaching ${scene}`,
    note: `What each hero brings to a scene, in the evenings that reach it. ${what === "htk" ? "The dead count as 0." : "The dead are left out."}${some} ${sourceWords(chronicle)}${before ? " Dashes are the original run." : ""}`,
    fixed: fixedAxes(view),
    rows,
    columns: { x: "scene", series: "hero", ...MEASURE_COLUMNS },
    spec: linesSpec(
      { title: "At the start of", names: scenes },
      { title: `Mean ${CARRIED_WORDS[what]}`, unit: "mean" },
      heroes.map(({ name }) => name),
    ),
  };
}

/** What raising some keys does to winning and to the city, with both sides played on the same luck. */
function raising(
  view: View,
  label: string,
  keys: string[],
  by: number,
  most: number,
  words: string,
): Finding | undefined {
  const { scenario, trial, seed } = asPlayed(view);
  if (!scenario || keys.length === 0 || !affords(view, 5)) return undefined;
  const [against, rules] = [0, by].map((step) => ({
    ...trial.rules,
    ...Object.fromEntries(keys.map((key) => [key, Math.min(most, view.number(key) + step)])),
  }));
  const inputs = Object.fromEntries(Object.entries(trial.inputs).filter(([name]) => !keys.includes(name)));
  const method = { solve: "never", runs: runsOfALook(view), seed, dice: "tables" } as const;
  const { differences } = known(unlessRefused(() => measureTrial(scenario, { inputs, rules, against }, method)));
  const [won, city] = ["won", "catastrophe"].map((metric) => {
    const { estimate, low, high } = known(differences?.[metric]);
    return known(low) > 0 || known(high) < 0 ? signed("chance", known(estimate), 1) : undefined;
  });
  const clause = (change: string | undefined, what: string): string =>
    change ? `moves ${what} by about ${change}` : `makes no clear change to ${what}`;
  const effect =
    (won ?? city)
      ? `${clause(won, "the chance of getting through")}, and ${clause(city, "the city’s risk")}`
      : "makes no clear change to getting through or to the city’s risk";
  return {
    label,
    figure: won ?? (city ? `${city} risk` : "little"),
    text: `${words} ${effect}. The tactics stay as they are.`,
    restsOn: restsOnIn(view),
  };
}

export function restFinding(view: View): Finding | undefined {
  const keys =
    callersIn(view).length > 0
      ? sceneNames(view)
          .slice(1)
          .map((scene) => dotted(scene, "after"))
      : [];
  const words = `An hour more before ${keys.length > 1 ? "each later scene" : "the second scene"} lowers growth, and mends no more wounds. It`;
  return raising(view, "An hour’s more rest", keys, 60, restFields.after.kind.max, words);
}

export function heroPointFinding(view: View): Finding | undefined {
  const callers = callersIn(view).filter(({ entry }) => view.rule(entryKey(entry, "heroPoints")) !== "always");
  const keys = sceneNames(view).length > 0 ? callers.map(({ entry }) => entryKey(entry, "heroPoints")) : [];
  const who = callers.length === 1 && callers[0].count === 1 ? callers[0].entry.name : "each hero who calls";
  return raising(view, "One more hero point", keys, 1, callerFields.heroPoints.kind.max, `One more for ${who}`);
}
