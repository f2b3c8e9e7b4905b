import { FLOW, type HasFlow } from "../../engine/solver/own-flow.ts";
import { playerWith } from "../../engine/tactics.ts";
import { memo } from "../../memo.ts";
import { chance, total } from "../../metric.ts";
import { scenario } from "../../scenario.ts";
import { duration, whole } from "../../values/kinds.ts";
import { caller, DARK_EGOS, maxRisk, need } from "../inputs.ts";
import { callKeys, decayKeys } from "../keys.ts";
import { allowedCalls, callsOf } from "../rules/call-choice.ts";
import { type Call, CATASTROPHE } from "../rules/call.ts";
import { heroPointStock } from "../rules/check.ts";
import { sceneSolver } from "../scene/best-play.ts";
import { keyOf } from "../scene/learnt-call.ts";
import { needFlow } from "../scene/need-flow.ts";
import { ENOUGH, nextCall, type SceneState, type Scene } from "../scene/next-call.ts";

const MOST_CALLS = 100;

// Cells that differ only in where the hero starts get the same settings, and so share the solver's work.
const sceneOf = memo(
  (calls: Call[], risk: number | undefined, rise: number, gap: number, decay: number, hasNeed: boolean): Scene => {
    const scene: Scene & HasFlow = {
      calls,
      maxRisk: risk,
      rise,
      gap,
      decay,
      always: risk === undefined ? allowedCalls(calls, 0, false) : undefined,
      allowed: new Map(),
      [FLOW]: undefined,
    };
    if (hasNeed) scene[FLOW] = needFlow(scene);
    return scene;
  },
);

export default scenario({
  name: "scene",
  about: "Repeated calls in one scene, with growth rising and decaying",
  inputs: {
    ego: { ...caller.ego, values: "9,12,15" },
    darkEgo: { ...caller.darkEgo, values: "2,5,10", choice: true },
    growth: { ...caller.growth, about: "growth before the first call", values: 0 },
    level: { ...caller.level, values: 1 },
    heroPoints: { ...caller.heroPoints, values: "0,1,3" },
    calls: {
      kind: whole(1, MOST_CALLS),
      label: "calls",
      words: "{} call(s)",
      about: "calls in the scene",
      values: "1..8",
      typical: 4,
      ought: { catastrophe: "rise" },
    },
    gap: {
      kind: duration(),
      label: "minutes between calls",
      words: "{} minute(s) apart",
      values: "10,30,60,120",
      typical: 10,
      ought: { catastrophe: "fall" },
    },
    need: { ...need, about: "points wanted; the hero stops calling as soon as they add up to this" },
    maxRisk,
  },
  keys: { ...callKeys, ...decayKeys },
  metrics: {
    catastrophe: chance("catastrophe", (end) => end === CATASTROPHE),
    points: total("points won in the scene", "points"),
    enough: { ...chance("enough points", (end) => end === ENOUGH), needs: "need" },
  },
  aims: { enough: "most" },
  setup: (inputs, rules) => ({
    scene: sceneOf(
      callsOf({ ...inputs, growth: 0, heroPoints: 0 }, rules),
      inputs.maxRisk,
      rules["growth.perCall"],
      inputs.gap - (inputs.gap % 60),
      rules["growth.decayPerHour"],
      inputs.need !== undefined,
    ),
    calls: inputs.calls,
    growth: inputs.growth,
    heroPoints: heroPointStock(inputs.heroPoints),
    need: inputs.need ?? Infinity,
  }),
  rule: (dice, { scene, calls, growth, heroPoints, need: missing }) =>
    dice.repeat(nextCall, scene, { callsLeft: calls, growth, heroPoints, missing }),
  pruning: {
    pointsIn: (hero: SceneState) => need.kind.max - hero.missing,
    rowOf: (_: Scene, hero: SceneState) => keyOf(hero),
  },
  solver: sceneSolver,
  opensOn: "missing",
  tactics: (inputs) => [playerWith({ darkEgo: DARK_EGOS }, inputs)],
});
