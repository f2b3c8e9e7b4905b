import type { Histogram } from "../odds-table.ts";
import { lose, spend } from "./work.ts";

/** The chances of the whole numbers from `low` up, side by side. They may be one part of a roll, and add up to less than 1. */
export interface Odds {
  low: number;
  weights: Float64Array;
}

/** Far enough below LEAST_CHANCE that cutting it at every step of a count changes no table. */
export const NEGLIGIBLE = 1e-24;

/** What making an array costs, in steps. */
export const SETTING_UP = 400;

export const only = (value: number, chance = 1): Odds => ({ low: value, weights: Float64Array.of(chance) });

/** Every number from `low` to `high`, each with this chance. */
export const evenly = (low: number, high: number, chance = 1 / (high - low + 1)): Odds => ({
  low,
  weights: new Float64Array(high - low + 1).fill(chance),
});

export function sumOfWeights(weights: ArrayLike<number>, from = 0, to = weights.length): number {
  let sum = 0;
  for (let i = from; i < to; i++) sum += weights[i];
  return sum;
}

/** Without the ends that are too unlikely to matter. */
export function trimmed(low: number, weights: Float64Array): Odds {
  let from = 0;
  let to = weights.length;
  while (from < to && weights[from] < NEGLIGIBLE) from++;
  while (from < to && weights[to - 1] < NEGLIGIBLE) to--;
  if (to - from === weights.length) return { low, weights };
  lose(sumOfWeights(weights, 0, from) + sumOfWeights(weights, to));
  return { low: low + from, weights: weights.subarray(from, to) };
}

export function addScaled(into: Float64Array, at: number, weights: Float64Array, factor: number): void {
  for (let i = 0; i < weights.length; i++) into[at + i] += weights[i] * factor;
}

/** How many of `count` dice fall one way, where the two ways have these weights. */
export function binomial(count: number, yes: number, no: number): Odds {
  if (yes === 0 || no === 0) return only(yes === 0 ? 0 : count);
  // Working outwards from the likeliest number needs no factorials, which would overflow.
  const likeliest = Math.min(count, Math.floor(((count + 1) * yes) / (yes + no)));
  const ratios = [1];
  for (let n = likeliest, ratio = 1; n > 0 && ratio >= NEGLIGIBLE; n--)
    ratios.push((ratio *= (n * no) / ((count - n + 1) * yes)));
  const low = likeliest + 1 - ratios.length;
  ratios.reverse();
  for (let n = likeliest, ratio = 1; n < count && ratio >= NEGLIGIBLE; n++)
    ratios.push((ratio *= ((count - n) * yes) / ((n + 1) * no)));
  spend(SETTING_UP + 20 * ratios.length);
  const weights = new Float64Array(ratios);
  const sum = sumOfWeights(weights);
  for (let i = 0; i < weights.length; i++) weights[i] /= sum;
  return trimmed(low, weights);
}

/** Lays out weighted values, which may be in any order and may repeat. */
export function oddsOf({ values, weights }: Histogram, factor = 1, from = 0, to = values.length): Odds {
  if (from === to) return { low: 0, weights: new Float64Array(0) };
  let low = values[from];
  let high = low;
  for (let i = from; i < to; i++) {
    if (values[i] < low) low = values[i];
    else if (values[i] > high) high = values[i];
  }
  spend(SETTING_UP + 4 * (to - from) + high - low);
  const laidOut = new Float64Array(high - low + 1);
  for (let i = from; i < to; i++) laidOut[values[i] - low] += weights[i] * factor;
  return { low, weights: laidOut };
}
