import { LoopTooBig } from "../engine/solver/loop-too-big.ts";
import type { TooBigToSolve } from "../errors.ts";
import { entryOf } from "../memo.ts";
import { listed } from "../values/names.ts";
import type { Machine } from "./machine.ts";
import { Mistake } from "./mistake.ts";

const MOST_NAMED = 4;

/** Adds the names that take the most values to the solver's reason. A mechanic that may never end is a mistake. */
export function whyTooBig(machine: Machine, error: TooBigToSolve): string {
  if (!(error instanceof LoopTooBig)) return error.message;
  const { registers } = machine;
  const values = new Map<string, Set<string>>();
  for (const state of error.states) {
    const { liveNumbers, liveHandfuls, line } = machine.lookAt(state);
    const live = [...liveNumbers, ...liveHandfuls];
    if (error.isEndless)
      throw new Mistake(
        line,
        undefined,
        `a run that comes here never ends${machine.when(live)}. Give its loop another way to stop.`,
      );
    for (const register of live) {
      const name = registers.all[register].name ?? `the dice on line ${line.number}`;
      entryOf(values, name, () => new Set<string>()).add(String(registers.valueOf(register)));
    }
  }
  const ranked = [...values].filter(([, some]) => some.size > 1).toSorted(([, a], [, b]) => b.size - a.size);
  const names = ranked.slice(0, MOST_NAMED).map(([name]) => name);
  if (names.length === 0) return error.message;
  return `${error.message}, from the many values of ${listed(names)}${ranked.length > MOST_NAMED ? ", among others" : ""}`;
}
