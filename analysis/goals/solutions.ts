import { sharedWorkOf } from "../../sim/engine/aim-value.ts";
import type { Solved } from "../../sim/engine/exact.ts";
import { rulesIn, type Trial } from "../../sim/engine/trial.ts";
import { groupBy } from "../../sim/group-by.ts";
import { entryOf } from "../../sim/memo.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { AIM, type Inputs, type Scenario } from "../../sim/scenario.ts";
import { solveTrials } from "../workers/measure.ts";
import type { Workers } from "../workers/threads.ts";

/** For each scenario, so that a flood of quick solutions does not wash out the slow ones. */
const MOST_REMEMBERED = 150_000;

type SolvedPart = "aim" | "values";

/** A trial's solution, once it is in. */
export interface SolutionSlot {
  scenario: Scenario;
  detail: SolvedPart;
  trial: Trial;
  solved?: Solved;
}

/** The slots under rulesets that play alike, by detail and inputs. */
interface Alike {
  rules: Rules;
  slots: Map<string, SolutionSlot>;
}

class Remembered {
  size = 0;
  readonly byChanges = new Map<string, Alike>();
  /** The same, found quickly: by a ruleset, and by its keys that are idle. */
  readonly byRules = new WeakMap<Rules, Map<string, Alike>>();
}

/** Exact solutions, each found once. */
export class Solutions {
  /** The slow ones so far. Those that share the solver's work count as one. */
  work = 0;
  private readonly remembered = new Map<Scenario, Remembered>();
  private readonly spelt = new WeakMap<Inputs, string>();

  /** Rulesets that differ only in keys which do not bear on the cell share their slot. */
  slotFor(scenario: Scenario, detail: SolvedPart, inputs: Inputs, rules: Rules): SolutionSlot {
    const known = entryOf(this.remembered, scenario, () => new Remembered());
    const named = scenario.idleKeys?.(inputs, rulesIn(scenario, inputs, rules)) ?? [];
    // They are idle only together, and one among the inputs cannot be put back.
    const idle = named.some((key) => key in inputs) ? [] : named.filter((key) => key in rules);
    const alike = entryOf(
      entryOf(known.byRules, rules, () => new Map<string, Alike>()),
      idle.join(),
      () => {
        const changes = Object.entries(rules).filter(([key]) => key in scenario.keys && !idle.includes(key));
        const mark = JSON.stringify(changes.toSorted(([a], [b]) => (a < b ? -1 : 1)));
        return entryOf(known.byChanges, mark, () => ({ rules: Object.fromEntries(changes), slots: new Map() }));
      },
    );
    return entryOf(alike.slots, detail + entryOf(this.spelt, inputs, () => JSON.stringify(inputs)), () => {
      known.size++;
      return { scenario, detail, trial: { inputs, rules: alike.rules } };
    });
  }

  /**
   * Fills the slots that are empty; with `haste`, only those that are quick. Returns the share of the work that is
   * done, since a trial that the solver gave up on has its runs still to come.
   */
  async solve(
    asked: SolutionSlot[],
    workersFor: (scenario: Scenario) => Workers,
    { haste, report }: { haste?: true; report?: (share: number) => void } = {},
  ): Promise<number> {
    const empty = [...new Set(asked)].filter(({ solved }) => !solved);
    let [tried, unsolved] = [0, 0];
    for (const [scenario, some] of groupBy(empty, (slot) => slot.scenario)) {
      for (const [detail, slots] of groupBy(some, (slot) => slot.detail)) {
        const trials = slots.map(({ trial }) => trial);
        const slow = trials.filter(({ inputs }) => scenario.slowToSolve || AIM in inputs);
        this.work += new Set(slow.map((trial) => sharedWorkOf(scenario, trial))).size;
        await solveTrials(
          workersFor(scenario),
          trials,
          detail,
          {
            take(solved, i) {
              if (solved.unsolved) unsolved++;
              if (!(solved.unsolved && haste)) slots[i].solved = solved;
            },
            report: (share) => report?.((tried + share * slots.length - unsolved / 2) / empty.length),
          },
          haste,
        );
        tried += slots.length;
      }
    }
    for (const [scenario, { size }] of this.remembered) if (size > MOST_REMEMBERED) this.remembered.delete(scenario);
    return (tried - unsolved / 2) / Math.max(1, tried);
  }
}
