import { TooBigToSolve } from "../../errors.ts";
import { entryOf } from "../../memo.ts";
import type { Inputs, Scenario } from "../../scenario.ts";
import { countersFor } from "../counters.ts";
import { FLOW, flowIn } from "../solver/own-flow.ts";
import type { Loop } from "../solver/replaying-dice.ts";
import { USUAL_LIMITS } from "../solver/solve.ts";
import { Chooser, type ChoiceProblem } from "./chooser.ts";
import type { OwnSolver } from "./own-solver.ts";
import type { LoopPolicy, Policy } from "./policy-dice.ts";
import { pursuitOf } from "./pursuit.ts";
import { ValueIteration } from "./value-iteration.ts";
import { WorkCount } from "./work.ts";

/** A cell to be played best. */
export interface Problem {
  scenario: Scenario;
  settings: unknown;
  aim: string;
  inputs: Inputs;
}

function solvePolicy({ scenario, settings, aim, inputs }: Problem): Policy {
  const pursuit = pursuitOf(scenario, aim, inputs, new WorkCount(USUAL_LIMITS));
  const solved = new WeakMap<object, Map<object, ValueIteration>>();
  const solverOf = (loop: Loop): ValueIteration => {
    const byStep = entryOf(solved, loop.settings, () => new Map<object, ValueIteration>());
    if (byStep.get(loop.step)?.cutShort) byStep.delete(loop.step);
    return entryOf(byStep, loop.step, () => new ValueIteration(loop, pursuit, countersFor(scenario)));
  };

  const task: ChoiceProblem = {
    play: (dice) => scenario.rule(dice, settings),
    worthAfter(outcome) {
      const loop = chooser.loopOfRule(outcome);
      if (!loop) return pursuit.worthOfEnd(outcome);
      const solver = solverOf(loop);
      const worth = solver.worthFrom(loop.start);
      chooser.decision = { option: 0, next: undefined, afterRoll: undefined, loop: { policy: solver, worth } };
      return worth;
    },
  };
  const chooser: Chooser = new Chooser(pursuit, task);
  const worth = chooser.best();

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

/** Whether a cell's best play is quick to find. If so, `bestPolicy` then has little left to do. */
export function isQuickToSolve({ scenario, settings, aim }: Problem): boolean {
  try {
    return scenario.solver?.solve(settings, aim, countersFor(scenario), "quickly") !== undefined;
  } catch (error) {
    if (error instanceof TooBigToSolve) return false;
    throw error;
  }
}

/** The choices that are best for an aim. Throws TooBigToSolve if there are too many to weigh. */
export function bestPolicy(problem: Problem): Policy {
  const { scenario } = problem;
  if (scenario.solver) return ownPolicy(scenario.solver, problem);
  try {
    return solvePolicy(problem);
  } catch (error) {
    throw error instanceof TooBigToSolve && scenario.whyTooBig ? new TooBigToSolve(scenario.whyTooBig(error)) : error;
  }
}
