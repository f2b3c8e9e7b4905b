import type { OddsTable } from "../../dice/histogram.ts";
import { entryOf } from "../../memo.ts";

const sorted = new WeakMap<OddsTable, Map<number, OddsTable>>();

function sort({ values, weights, dropped }: OddsTable, alikeFrom: number): OddsTable {
  const merged = values.findIndex((value) => value >= alikeFrom);
  const kept = merged < 0 ? weights : [...weights.slice(0, merged), weights.slice(merged).reduce((a, b) => a + b)];
  // The lowest result is most often a miss or a loss, which is also quick to weigh.
  const rank = (i: number): number => (i === 0 && kept[0] >= 0.01 ? 1 : kept[i]);
  const order = [...kept.keys()].toSorted((a, b) => rank(b) - rank(a));
  return { values: order.map((i) => values[i]), weights: order.map((i) => kept[i]), dropped };
}

const addSorted = (odds: OddsTable, alikeFrom: number): OddsTable =>
  entryOf(
    entryOf(sorted, odds, () => new Map()),
    alikeFrom,
    () => sort(odds, alikeFrom),
  );

/** The results of a roll with those that play alike as one, the likeliest first. */
export function likeliestFirst(odds: OddsTable, alikeFrom: number): OddsTable {
  const from = Math.min(alikeFrom, odds.values[odds.values.length - 1]);
  return sorted.get(odds)?.get(from) ?? addSorted(odds, from);
}
