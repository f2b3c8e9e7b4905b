// A scene's best play, by backward induction over the calls left, for all numbers of missing points at once.
import { AGAIN } from "../../dice/dice.ts";
import type { OwnPolicy, OwnSolver } from "../../engine/best/own-solver.ts";
import { WorkCount } from "../../engine/best/work.ts";
import type { Counters } from "../../engine/counters.ts";
import { FLOW } from "../../engine/solver/own-flow.ts";
import { entryOf, memo } from "../../memo.ts";
import { mostPointsOf } from "../rules/call.ts";
import { type Between, type CallResult, heroAfter, keyOf, type LearntCall, learntCall } from "./learnt-call.ts";
import { type CallPicker, needFlow } from "./need-flow.ts";
import { callOptionsOf, type Scene, type SceneState } from "./next-call.ts";

export interface SceneStart {
  scene: Scene;
  calls: number;
  growth: number;
  heroPoints: number;
  need: number;
}

/** By the points missing: the chance of getting them, and the place of the best call. Beyond its end there is none. */
interface NeedRow {
  worths: Float64Array;
  picks: Uint8Array;
}
type NeedRows = Map<number, NeedRow>;

/** In multiplications: about five seconds, and a third of one. */
const [MOST_WORK, QUICK_WORK] = [4_000_000_000, 200_000_000];
const MOST_STATES = 20_000_000;
/** Calls closer than this are as good as each other, and the lowest is taken. */
const TIE = 1e-12;
/** The aim is right to this much, with the rolls that are too unlikely left out. */
const DOUBT = 1e-10;

/** A row does not hang on where the scene began, so cells share them. */
const rowsOf = memo((_scene: Scene, _need: number): NeedRows => new Map(), 16);

function learntOptions(scene: Scene, hero: Between, counters: Counters): LearntCall[] {
  const { calls } = callOptionsOf(scene, hero);
  return (calls.length > 0 ? calls : [undefined]).map((call) => learntCall(scene, hero, counters, call));
}

/** Adds what a result is worth with each number of points missing. */
function addResult({ points: { values, weights } }: CallResult, next: NeedRow | undefined, worths: Float64Array): void {
  for (let i = 0; i < values.length; i++) {
    const points = values[i];
    const chance = weights[i];
    const enough = Math.min(points + 1, worths.length);
    for (let missing = 1; missing < enough; missing++) worths[missing] += chance;
    if (next === undefined) continue;
    const after = next.worths;
    const end = Math.min(worths.length, points + after.length);
    for (let missing = enough; missing < end; missing++) worths[missing] += chance * after[missing - points];
  }
}

function rowFor(hero: Between, options: LearntCall[], width: number, rows: NeedRows): NeedRow {
  const row = { worths: new Float64Array(width), picks: new Uint8Array(width) };
  const worths = new Float64Array(width);
  options.forEach(({ ends }, pick) => {
    worths.fill(0);
    for (const result of ends)
      addResult(result, result.outcome === AGAIN ? rows.get(keyOf(heroAfter(hero, result))) : undefined, worths);
    for (let missing = 1; missing < width; missing++) {
      if (pick > 0 && worths[missing] <= row.worths[missing] + TIE) continue;
      row.worths[missing] = worths[missing];
      row.picks[missing] = pick;
    }
  });
  row.worths[0] = 1;
  return row;
}

/** The rows that a scene can come to. All the work is counted first, so a scene that is too big costs little. */
function solveRows(
  { scene, calls, growth, heroPoints, need }: SceneStart,
  counters: Counters,
  mostWork: number,
): NeedRows {
  const work = new WorkCount({ mostStates: MOST_STATES, mostWork });
  const mostPoints = mostPointsOf(scene.calls[scene.calls.length - 1].prize);
  const widthOf = ({ callsLeft }: Between): number => Math.min(need, callsLeft * mostPoints) + 1;
  const start = { callsLeft: calls, growth, heroPoints };
  // A Map also visits what is added while it is being walked, so the heroes come in the order of their calls.
  const heroes = new Map([[keyOf(start), start]]);
  for (const hero of heroes.values()) {
    work.addStates(widthOf(hero));
    for (const result of learntOptions(scene, hero, counters).flatMap(({ ends }) => ends)) {
      work.spend((widthOf(hero) + 20) * result.points.values.length);
      const after = heroAfter(hero, result);
      if (result.outcome === AGAIN) heroes.set(keyOf(after), after);
    }
  }
  const shared = rowsOf(scene, need);
  if (shared.size * need > MOST_STATES) shared.clear();
  const rows: NeedRows = new Map();
  for (const [key, hero] of [...heroes].toReversed())
    rows.set(
      key,
      entryOf(shared, key, () => rowFor(hero, learntOptions(scene, hero, counters), widthOf(hero), rows)),
    );
  return rows;
}

function scenePolicy(start: SceneStart, _aim: string, counters: Counters, haste?: "quickly"): OwnPolicy {
  const { scene } = start;
  const rows = solveRows(start, counters, haste ? QUICK_WORK : MOST_WORK);
  const pick: CallPicker = (hero, missing) =>
    callOptionsOf(scene, hero).calls[rows.get(keyOf(hero))?.picks[missing] ?? 0];
  const worthOf = (hero: Between, missing: number): number => rows.get(keyOf(hero))?.worths[missing] ?? 0;
  return {
    worth: worthOf({ callsLeft: start.calls, growth: start.growth, heroPoints: start.heroPoints }, start.need),
    doubt: DOUBT,
    choose: () => 0,
    inLoop: () => ({
      choose: (_, hero: SceneState) => pick(hero, hero.missing)?.darkEgo ?? 0,
      worthFrom: (hero: SceneState) => worthOf(hero, hero.missing),
      [FLOW]: needFlow(scene, pick),
    }),
  };
}

export const sceneSolver: OwnSolver<SceneStart, NeedRows> = {
  solve: scenePolicy,
  worth: scenePolicy,
  servesLower: [],
  tables: (start, _aim, counters) => solveRows(start, counters, MOST_WORK),
  adopt({ scene, need }, _aim, _counters, rows) {
    for (const [key, row] of rows) rowsOf(scene, need).set(key, row);
  },
  bound: () => 1,
};
