import type { Dice } from "../../dice/dice.ts";
import { addTo, LEAST_CHANCE, ordered, type OddsTable, Pile } from "../../dice/histogram.ts";
import { TooBigToSolve } from "../../errors.ts";
import { entryOf, memo } from "../../memo.ts";
import { type Chain, chainFor, type Limits, type SolverQuestion } from "./chain.ts";
import { Explorer, LastActExplorer } from "./explorer.ts";
import { addStep, flow, flowTotals, type Solution, type Start } from "./flow.ts";
import { showingStates } from "./loop-too-big.ts";
import { type Flow, flowIn, type FlowStart } from "./own-flow.ts";
import type { Recall } from "./replaying-dice.ts";

export const USUAL_LIMITS: Limits = { mostStates: 1_000_000, mostWork: 300_000_000 };
const DEEPEST_RECALL = 50;

let recallDepth = 0;

/** Works out and remembers the odds of sub-rules, without the paths less likely than this. */
const recalling = memo((leastChance: number): Recall => {
  const remembered = new WeakMap<object, WeakMap<object, Map<number, Map<number, OddsTable>>>>();
  const recalled: Recall = (rule, settings, first, second) => {
    const known = remembered.get(rule)?.get(settings)?.get(first)?.get(second);
    if (known) return known;
    if (Object(settings) !== settings) throw new Error("the settings given to dice.recall must be an object");
    try {
      if (++recallDepth > DEEPEST_RECALL)
        throw new TooBigToSolve(`its sub-rules nest more than ${DEEPEST_RECALL} deep`);
      const question = usualQuestion(undefined, { leastChance });
      const { ends, dropped } = solve((dice) => rule(dice, settings, first, second), question);
      const table = { ...ordered(ends), dropped };
      const bySettings = entryOf(remembered, rule, () => new WeakMap());
      const byFirst = entryOf(bySettings, settings, () => new Map());
      entryOf(byFirst, first, () => new Map()).set(second, table);
      return table;
    } finally {
      recallDepth--;
    }
  };
  return recalled;
});

/** The exact odds of a sub-rule. */
export const oddsOf = recalling(LEAST_CHANCE);

export function usualQuestion(
  counters: SolverQuestion["counters"],
  {
    leastChance = LEAST_CHANCE,
    mostStates = USUAL_LIMITS.mostStates,
    mostWork = USUAL_LIMITS.mostWork,
    follow,
  }: Partial<SolverQuestion> = {},
): SolverQuestion {
  return { counters, leastChance, recalled: recalling(leastChance), mostStates, mostWork, follow };
}

/** Piles that are empty again. A grid solves thousands of cells, and a sub-rule is solved in the middle of one. */
const spare: Pile[] = [];

const zeros = (length: number): number[] => Array<number>(length).fill(0);

/**
 * The exact odds of a rule, found by playing it for every way in which the dice can fall. Given `lastActs`, it adds to
 * them the chance of each table with which the rule ends, and leaves that out of `ends`.
 */
export function solve(
  play: (dice: Dice) => number,
  question: SolverQuestion,
  lastActs?: Map<OddsTable, number>,
): Solution {
  const { follow } = question;
  const explorer = lastActs ? new LastActExplorer(question) : new Explorer(question);
  const { counts } = explorer;
  const last = (follow === undefined && question.counters?.atEnd) || [];
  const solution: Solution<Pile> = {
    lastCounts: last.length > 0 ? last.map(() => new Pile()) : undefined,
    // Nearly every outcome falls in this row.
    ends: spare.pop() ?? new Pile(-64, 8192),
    totals: zeros(counts.length),
    largestGains: zeros(counts.length),
    dropped: 0,
  };
  const starts = new Map<Chain, Start[]>();
  const ownStarts = new Map<Flow, FlowStart[]>();

  const unexplored = explorer.explore(play, (outcome, chance) => {
    addStep(solution, counts, chance);
    const counted = follow === undefined ? 0 : counts[follow];
    if (lastActs && explorer.lastAct) {
      solution.dropped += chance * explorer.lastAct.dropped;
      return addTo(lastActs, explorer.lastAct, chance);
    }
    const loop = explorer.loopOfRule(outcome);
    if (!loop) {
      for (let i = 0; i < last.length; i++) solution.lastCounts?.[i].add(counts[last[i]], chance);
      return solution.ends.add(follow === undefined ? outcome : counted, chance);
    }
    const own = flowIn(loop.settings, follow);
    if (own) return void entryOf(ownStarts, own, (): FlowStart[] => []).push({ state: loop.start, chance });
    const chain = chainFor(loop, question);
    entryOf(starts, chain, (): Start[] => []).push({ state: chain.numberOf(loop.start), chance, counted });
  });
  solution.dropped += unexplored;
  for (const [own, some] of ownStarts) own(some, question, solution);
  for (const [chain, some] of starts)
    showingStates(
      () => chain.states.sample(),
      () => (follow === undefined ? flow : flowTotals)(chain, some, question, solution),
    );
  const { ends, lastCounts, totals, largestGains, dropped } = solution;
  spare.push(ends);
  return { ends: ends.drain(), lastCounts: lastCounts?.map((pile) => pile.drain()), totals, largestGains, dropped };
}
