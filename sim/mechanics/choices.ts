// Tells a mechanic's best play in the designer's own names.
import { AGAIN, type State } from "../dice/dice.ts";
import { type ChoiceTable, type Situation, tableOf } from "../engine/best/choice-table.ts";
import { followStep, type LoopPolicy, type Policy, policyDiceOf } from "../engine/best/policy-dice.ts";
import type { Counters } from "../engine/counters.ts";
import { Explorer } from "../engine/solver/explorer.ts";
import { UnluckyDice } from "../engine/solver/replaying-dice.ts";
import { usualQuestion } from "../engine/solver/solve.ts";
import { States } from "../engine/solver/states.ts";
import { entryOf } from "../memo.ts";
import type { Value } from "../values/kinds.ts";
import { upTo } from "../values/numbers.ts";
import type { Instruction } from "./instruction.ts";
import type { Machine } from "./machine.ts";

/** A situation that no path reaches more often than this gets no row. */
const LEAST_CHANCE = 1e-12;

/** Takes one given option, and notes what is counted. */
class Trying extends UnluckyDice {
  option = 0;
  options = 0;
  counted: [string, number][] = [];

  override choose(options = 0): number {
    this.options = options;
    return this.option;
  }

  override count(counter = "", amount = 0): void {
    this.counted.push([counter, amount]);
  }
}

/** Whether the options of a state's choice lead to different places. If not, a player need not be told which to take. */
function matters({ loop }: LoopPolicy, states: States, number: number): boolean {
  const dice = new Trying();
  const after = (option: number): string => {
    [dice.option, dice.counted] = [option, []];
    const state = states.restore(number);
    return JSON.stringify([loop.play(dice, state) === AGAIN && state, dice.counted]);
  };
  const first = after(0);
  return upTo(dice.options - 1).some((option) => after(option) !== first);
}

interface Met {
  state: State;
  take: Value;
  chance: number;
}

function tableAt(machine: Machine, choice: Instruction, met: readonly Met[]): ChoiceTable {
  const { liveNumbers, liveHandfuls } = choice;
  const { all, numbers, handfuls } = machine.registers;
  const held = met.map(({ state }) => {
    machine.lookAt(state);
    return { numbers: liveNumbers.map((each) => numbers[each]), handfuls: liveHandfuls.map((each) => handfuls[each]) };
  });
  const sizes = liveHandfuls.map((_, i) => held.reduce((most, each) => Math.max(most, each.handfuls[i].length), 0));
  const situations = held.map((each, i): Situation => ({
    ...met[i],
    values: [
      ...each.numbers,
      ...each.handfuls.flatMap((faces, j) => [faces.length, ...upTo(sizes[j]).map((place) => faces[place - 1] ?? 0)]),
    ],
  }));
  const columns = [
    ...liveNumbers.map((register) => ({
      name: all[register].name ?? `option ${choice.reads.indexOf(register) + 1}`,
      words: all[register].words,
    })),
    ...liveHandfuls.flatMap((register, i) =>
      [`size(${all[register].name})`, ...upTo(sizes[i]).map((place) => `${all[register].name}[${place}]`)].map(
        (name) => ({ name }),
      ),
    ),
  ];
  return { choice: all[choice.to].name ?? "", line: choice.line.number, ...tableOf(situations, columns) };
}

/** A table for each `choose` line that best play comes to, where the option taken matters. */
export function choiceTables(machine: Machine, counters: Counters, { decision }: Policy): ChoiceTable[] {
  const policy = decision?.loop?.policy;
  if (!policy) return [];
  const states = new States(policy.loop.start);
  const explorer = new Explorer(usualQuestion(counters));
  const met = new Map<Instruction, Met[]>();
  // The chance of the likeliest path found to each state. A Set also visits what is added while it is being walked.
  const chances = [1];
  const waiting = new Set([states.numberOf(policy.loop.start)]);
  let take: Value | undefined;
  policyDiceOf(explorer).onChoice = (_, value) => void (take = value);
  for (const number of waiting) {
    let state = states.restore(number);
    const place = machine.places[Number(state.at)];
    explorer.explore(
      (dice) => followStep(dice, policy, (state = states.restore(number))),
      (outcome, chance) => {
        if (outcome !== AGAIN) return;
        const next = states.numberOf(state);
        chances[next] = Math.max(chances[next] ?? 0, chances[number] * chance);
        if (chances[next] >= LEAST_CHANCE) waiting.add(next);
      },
    );
    if (place.op === "choose" && take !== undefined && matters(policy, states, number))
      entryOf(met, place, (): Met[] => []).push({ state: states.copyOf(number), take, chance: chances[number] });
  }
  return [...met].map(([choice, some]) => tableAt(machine, choice, some)).toSorted((a, b) => a.line - b.line);
}
