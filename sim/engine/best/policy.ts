import type { State } from "../../dice/dice.ts";
import { TooBigToSolve } from "../../errors.ts";
import { entryOf } from "../../memo.ts";
import type { Inputs, Scenario } from "../../scenario.ts";
import { countersFor } from "../counters.ts";
import type { Limits } from "../solver/chain.ts";
import { FLOW, flowIn } from "../solver/own-flow.ts";
import type { Loop } from "../solver/replaying-dice.ts";
import { USUAL_LIMITS } from "../solver/solve.ts";
import { Chooser, type ChoiceProblem } from "./chooser.ts";
import type { OwnSolver } from "./own-solver.ts";
import type { LoopPolicy, Policy } from "./policy-dice.ts";
import { PrunedLoop } from "./pruned-loop.ts";
import { pursuitOf } from "./pursuit.ts";
import { ValueIteration } from "./value-iteration.ts";
import { WorkCount } from "./work.ts";

/** A scenario that prunes has tactics to fall back on, so it gives up sooner. */
const PRUNED_LIMITS: Limits = { mostStates: 1_500_000, mostWork: 30_000_000 };

interface LoopSolver extends LoopPolicy {
  cutShort?: boolean;
  worthFrom(start: State, needed: number): number;
}

/** Loops that have been solved, by their settings, step and aim, with the work that went into them. */
class SolvedLoops {
  readonly work: WorkCount;
  private readonly bySettings = new WeakMap<object, Map<object, Map<string, LoopSolver>>>();

  constructor(limits: Limits) {
    this.work = new WorkCount(limits);
  }

  byAim({ settings, step }: Loop): Map<string, LoopSolver> {
    return entryOf(
      entryOf(this.bySettings, settings, () => new Map()),
      step,
      () => new Map(),
    );
  }
}

/** A cell to be played best. */
export interface Problem {
  scenario: Scenario;
  settings: unknown;
  aim: string;
  inputs: Inputs;
}

function solvePolicy({ scenario, settings, aim, inputs }: Problem, solved: SolvedLoops): Policy {
  const pursuit = pursuitOf(scenario, aim, inputs, solved.work);
  const { pruning } = pursuit;
  const { needs } = scenario.metrics[aim];
  const aimKey = `${aim} ${needs && String(inputs[needs])}`;
  const solverOf = (loop: Loop): LoopSolver => {
    const known = solved.byAim(loop).get(aimKey);
    if (known && !known.cutShort) return known;
    const solver = pruning
      ? new PrunedLoop(loop, pursuit, pruning)
      : new ValueIteration(loop, pursuit, countersFor(scenario));
    solved.byAim(loop).set(aimKey, solver);
    return solver;
  };

  const task: ChoiceProblem = {
    play: (dice) => scenario.rule(dice, settings),
    worthAfter(outcome) {
      const loop = chooser.loopOfRule(outcome);
      if (!loop) return pursuit.worthOfEnd(outcome);
      const solver = solverOf(loop);
      const worth = solver.worthFrom(loop.start, chooser.needed);
      chooser.decision = { option: 0, next: undefined, afterRoll: undefined, loop: { policy: solver, worth } };
      return worth;
    },
  };
  const chooser: Chooser = new Chooser(pursuit, task);
  const worth = chooser.best();

  // It looks nothing up, since what other cells have solved must not change this one's play.
  const loopPolicy = remembering((loop) => ({ loop, decisionIn: () => undefined }));
  return { play: task.play, worth, decision: chooser.decision, loopPolicy, labelOf: labelsOf(scenario) };
}

function remembering(make: (loop: Loop) => LoopPolicy): (loop: Loop) => LoopPolicy {
  const made = new WeakMap<object, LoopPolicy>();
  return (loop) => made.get(loop.settings) ?? entryOf(made, loop.settings, () => make(loop));
}

const labelsOf =
  ({ inputs }: Scenario) =>
  (choice: string): string =>
    Object.hasOwn(inputs, choice) ? inputs[choice].label : choice;

function ownPolicy(solver: OwnSolver, { scenario, settings, aim }: Problem): Policy {
  const own = solver.solve(settings, aim, countersFor(scenario));
  return {
    play: (dice) => scenario.rule(dice, settings),
    worth: own.worth,
    decision: undefined,
    choose: own.choose,
    loopPolicy: remembering((loop) => ({
      loop,
      decisionIn: () => undefined,
      [FLOW]: flowIn(loop.settings),
      ...own.inLoop?.(loop.settings),
    })),
    labelOf: labelsOf(scenario),
  };
}

let shared = new SolvedLoops(PRUNED_LIMITS);

/** Whether a cell's best play is quick to find. If so, `bestPolicy` then has little left to do. */
export function isQuickToSolve({ scenario, settings, aim }: Problem): boolean {
  try {
    return scenario.solver?.solve(settings, aim, countersFor(scenario), "quickly") !== undefined;
  } catch (error) {
    if (error instanceof TooBigToSolve) return false;
    throw error;
  }
}

/** Solves with what other cells have found. It is too big only if it would be so alone. */
function solveSharing(problem: Problem): Policy {
  const { states, moves, limits } = shared.work;
  if (2 * states > limits.mostStates || 2 * moves > limits.mostWork) shared = new SolvedLoops(PRUNED_LIMITS);
  const alone = shared.work.moves === 0;
  try {
    return solvePolicy(problem, shared);
  } catch (error) {
    shared = new SolvedLoops(PRUNED_LIMITS);
    if (error instanceof TooBigToSolve && !alone) return solveSharing(problem);
    throw error;
  }
}

/** The choices that are best for an aim. Throws TooBigToSolve if there are too many to weigh. */
export function bestPolicy(problem: Problem): Policy {
  const { scenario } = problem;
  if (scenario.solver) return ownPolicy(scenario.solver, problem);
  try {
    return scenario.pruning ? solveSharing(problem) : solvePolicy(problem, new SolvedLoops(USUAL_LIMITS));
  } catch (error) {
    throw error instanceof TooBigToSolve && scenario.whyTooBig ? new TooBigToSolve(scenario.whyTooBig(error)) : error;
  }
}
