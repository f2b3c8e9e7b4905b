import { AGAIN, type Dice } from "../../dice/dice.ts";
import { Pile, type Table, tableOf } from "../../dice/spread.ts";
import { TooBigToSolve } from "../../errors.ts";
import { entryOf } from "../../memo.ts";
import { type Chain, chainFor, type Question } from "./chain.ts";
import { Explorer, type Recall } from "./explorer.ts";
import { enter, flow, flowTotals, type Ledger, type Start } from "./flow.ts";

export const USUAL_LIMITS = { stateLimit: 1_000_000, workLimit: 300_000_000 };
const DEEPEST_RECALL = 50;

const remembered = new WeakMap<object, WeakMap<object, Map<string, Table>>>();
let recallDepth = 0;

const recalled: Recall = (rule, settings, first, second) => {
  if (Object(settings) !== settings) throw new Error("the settings given to dice.recall must be an object");
  const bySettings = entryOf(remembered, rule, () => new WeakMap());
  return entryOf(
    entryOf(bySettings, settings, () => new Map()),
    `${first},${second}`,
    () => {
      try {
        if (++recallDepth > DEEPEST_RECALL)
          throw new TooBigToSolve(`its sub-rules nest more than ${DEEPEST_RECALL} deep`);
        const { ends, dropped } = solve((dice) => rule(dice, settings, first, second), {
          counters: 0,
          ...USUAL_LIMITS,
        });
        return tableOf(new Pile().addAll(ends), dropped);
      } finally {
        recallDepth--;
      }
    },
  );
};

/** The exact odds of a rule, found by playing it for every way in which the dice can fall. */
export function solve(play: (dice: Dice) => number, question: Question): Ledger {
  const { counters, follow } = question;
  const explorer = new Explorer(counters, recalled);
  const ledger: Ledger = {
    ends: { values: [], weights: [] },
    totals: Array.from({ length: counters }, () => 0),
    dropped: 0,
  };
  const starts = new Map<Chain, Start[]>();

  ledger.dropped = explorer.explore(play, (outcome, chance) => {
    const { handover, counts } = explorer;
    for (let counter = 0; counter < counters; counter++) ledger.totals[counter] += chance * counts[counter];
    const counted = follow === undefined ? 0 : counts[follow];
    if (!handover) return enter(ledger, follow === undefined ? outcome : counted, chance);
    if (outcome !== AGAIN) throw new Error("a rule must return the result of dice.repeat as it is");
    const chain = chainFor(handover, question, recalled);
    entryOf(starts, chain, (): Start[] => []).push({ state: chain.numberOf(handover.state), chance, counted });
  });
  for (const [chain, some] of starts) (follow === undefined ? flow : flowTotals)(chain, some, question, ledger);
  return ledger;
}
