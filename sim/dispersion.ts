import { ordered, type Spread } from "./dice/spread.ts";

export const PERCENTILES = [5, 25, 50, 75, 95] as const;

/** How widely a metric's values lie. */
export interface Dispersion {
  sd: number | null;
  /** For each percentage, the least value with at least that share at or below it. */
  percentiles: Record<string, number>;
}

/** Sums of chances carry rounding dust, and the first face of a d20 must still hold its 5%. */
const DUST = 1e-12;
const MOST_DOUBT = 2e-10;

function isRising(values: number[]): boolean {
  for (let i = 1; i < values.length; i++) if (values[i] < values[i - 1]) return false;
  return true;
}

function percentilesOf(spread: Spread, total: number): Record<string, number> {
  const { values, weights } = isRising(spread.values) ? spread : ordered(spread);
  const percentiles: Record<string, number> = {};
  let place = 0;
  let reached = weights[0];
  for (const percent of PERCENTILES) {
    while (reached < (percent / 100 - DUST) * total) reached += weights[++place];
    percentiles[percent] = values[place];
  }
  return percentiles;
}

/** The total weight, the weighted sum of squared deviations, and the largest of them. */
function momentsOf({ values, weights }: Spread): { total: number; squares: number; largest: number } {
  let total = 0;
  let sum = 0;
  // Counting from the first value keeps a constant's deviations at exactly 0.
  for (let i = 0; i < values.length; i++) {
    total += weights[i];
    sum += (values[i] - values[0]) * weights[i];
  }
  const mean = values[0] + sum / total;
  let squares = 0;
  let largest = 0;
  for (let i = 0; i < values.length; i++) {
    const square = (values[i] - mean) * (values[i] - mean);
    squares += square * weights[i];
    if (square > largest) largest = square;
  }
  return { total, squares, largest };
}

/** From counts of runs, which may be in any order and repeat a value. */
export function dispersionOfCounts(counts: Spread): Dispersion | undefined {
  const { total, squares } = momentsOf(counts);
  if (total === 0) return undefined;
  return { sd: total > 1 ? Math.sqrt(squares / (total - 1)) : null, percentiles: percentilesOf(counts, total) };
}

/** From exact chances. Where values grow along paths like those `dropped`, the sd is not known, and may be infinite. */
export function dispersionOfOdds(odds: Spread, dropped: number): Dispersion | undefined {
  const { total, squares, largest } = momentsOf(odds);
  if (total === 0) return undefined;
  // As for a mean, the dropped paths are taken to lie as far out as the farthest kept.
  const known = dropped * largest <= MOST_DOUBT * Math.max(squares, Math.sqrt(squares * total));
  return {
    sd: known ? Number(Math.sqrt(squares / total).toPrecision(12)) : null,
    percentiles: percentilesOf(odds, total),
  };
}
