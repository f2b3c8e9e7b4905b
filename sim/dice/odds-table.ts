/** Whole numbers in rising order, each with a weight: a chance, or a count of runs. */
export interface Histogram {
  values: number[];
  weights: number[];
}

/** The exact odds of a roll or rule, and the chance left out because its tail never ends. */
export interface OddsTable extends Histogram {
  dropped: number;
}
