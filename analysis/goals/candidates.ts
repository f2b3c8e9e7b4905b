import { sum } from "simple-statistics";
import { eachPoint, sizeOf } from "../../sim/engine/grid.ts";
import { InputError } from "../../sim/errors.ts";
import type { Goals } from "../../sim/goals/goal.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { same } from "../../sim/values/kinds.ts";
import { grouped } from "../../sim/values/numbers.ts";
import type { Candidate } from "./verdict.ts";

const MOST_CANDIDATES = 100_000;

export type Change = Pick<Candidate, "changes" | "steps">;

/** Every combination of `vary`, the smallest change first: the fewest keys, then the fewest steps. */
export function changesToTry(vary: Goals["vary"], current: Rules): Change[] {
  const lists = Object.entries(vary).map(
    ([key, values]) =>
      [key, values.some((value) => same(value, current[key])) ? values : [current[key], ...values]] as const,
  );
  const axes = Object.fromEntries(lists.map(([key, values]) => [key, values.map((_, i) => i)]));
  if (sizeOf(axes) > MOST_CANDIDATES)
    throw new InputError(
      `vary makes ${grouped(sizeOf(axes))} candidate rulesets, and the limit is ${grouped(MOST_CANDIDATES)}. List fewer values.`,
    );
  const homes = lists.map(([key, values]) => values.findIndex((value) => same(value, current[key])));
  const changes: Change[] = [];
  eachPoint(axes, (point) => {
    const moved = lists.flatMap(([key, values], i) => {
      const place = Number(point[key]);
      // Where the list lacks the current value, steps count from the list's own first entry.
      return place === homes[i]
        ? []
        : { key, value: values[place], steps: Math.abs(place - homes[i]) - (values.length - vary[key].length) };
    });
    changes.push({
      changes: Object.fromEntries(moved.map(({ key, value }) => [key, value])),
      steps: sum(moved.map(({ steps }) => steps)),
    });
  });
  return changes.toSorted((a, b) => Object.keys(a.changes).length - Object.keys(b.changes).length || a.steps - b.steps);
}

/** Whether a candidate leaves alone a key of each of the others, and so offers something new. */
export const changesOtherKeys = ({ changes }: Change, others: Change[]): boolean =>
  others.every((other) => Object.keys(other.changes).some((key) => !(key in changes)));

/** Whether a candidate is another with one key put back. */
export const lacksOneKeyOf = ({ changes }: Change, other: Change): boolean =>
  Object.keys(changes).length === Object.keys(other.changes).length - 1 &&
  Object.entries(changes).every(([key, value]) => same(value, other.changes[key]));
