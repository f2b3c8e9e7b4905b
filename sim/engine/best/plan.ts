import { streamKey } from "../../dice/stream.ts";
import { entryOf } from "../../memo.ts";
import type { Inputs, Scenario } from "../../scenario.ts";
import type { Value } from "../../values/kinds.ts";
import { countersFor } from "../counters.ts";
import { diceFor } from "../sampling-dice.ts";
import { Explorer } from "../solver/explorer.ts";
import { oddsOf } from "../solver/solve.ts";
import { followPolicy, policyDiceOf, type Policy } from "./policy-dice.ts";

/** The choices with which the player opens, from starts that differ in one number. */
export interface Opening {
  from: number;
  to: number;
  /** The chance of starting so. */
  chance: number;
  /** The chance of starting so and reaching the aim. */
  wins: number;
  choices: Inputs;
}

const [RUNS, MOST_RUNS] = [500, 5000];
const LEAST_CHANCE_OF_START = 1e-5;

/**
 * The value that each choice takes most often in the runs that reach the aim, or nothing if none was seen to. They have
 * luck of their own, so no seed changes it.
 */
export function planOf(
  scenario: Scenario,
  policy: Policy,
  reachesAim: (outcome: number) => boolean,
): Inputs | undefined {
  const dice = diceFor(scenario, "tables");
  const taken = new Map<string, Map<Value, number>>();
  const choices: [string, Value][] = [];
  policyDiceOf(dice).onChoice = (label, value) => void choices.push([label, value]);
  const key = streamKey("plan");
  let reached = 0;
  for (let run = 0; run < MOST_RUNS && reached < RUNS; run++) {
    choices.length = 0;
    dice.seek(key, run);
    if (!reachesAim(followPolicy(dice, policy))) continue;
    reached++;
    for (const [label, value] of choices) {
      const counts = entryOf(taken, label, () => new Map());
      counts.set(value, (counts.get(value) ?? 0) + 1);
    }
  }
  if (reached === 0) return undefined;
  return Object.fromEntries(
    [...taken].map(([label, counts]) => [label, [...counts].reduce((most, one) => (one[1] > most[1] ? one : most))[0]]),
  );
}

/** The choices made before the loop and in its first step, by one number of the state that it starts from. */
export function openingsOf(scenario: Scenario, policy: Policy, field: string): Opening[] {
  const explorer = new Explorer({
    counters: countersFor(scenario),
    leastChance: LEAST_CHANCE_OF_START,
    recalled: oddsOf,
  });
  const dice = diceFor(scenario, "tables");
  const starts = new Map<number, Opening>();
  let choices: Record<string, Value> = {};
  policyDiceOf(explorer).onChoice = policyDiceOf(dice).onChoice = (label, value) => void (choices[label] = value);
  explorer.explore(
    (exploring) => {
      choices = {};
      return followPolicy(exploring, policy);
    },
    (_, chance) => {
      const { loop } = explorer;
      const { decision, started } = policyDiceOf(explorer);
      const worth = loop && (decision?.loop?.worth ?? started?.worthFrom?.(loop.start));
      if (!loop || worth === undefined) return;
      const at = Number(loop.start[field]);
      if (!starts.has(at)) loop.play(dice, loop.start);
      const start = entryOf(starts, at, () => ({ from: at, to: at, chance: 0, wins: 0, choices }));
      start.chance += chance;
      start.wins += chance * worth;
    },
  );

  const openings: Opening[] = [];
  for (const start of [...starts.values()].toSorted((a, b) => a.from - b.from)) {
    const last = openings.at(-1);
    if (last && JSON.stringify(last.choices) === JSON.stringify(start.choices)) {
      last.to = start.to;
      last.chance += start.chance;
      last.wins += start.wins;
    } else openings.push(start);
  }
  return openings;
}
