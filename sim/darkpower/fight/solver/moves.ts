// The moves from one state of the foes, by the phase that they are made in.
import type { Arsenal } from "../arsenal.ts";
import { isMonotone, type OptionList, type OptionsAt } from "./options.ts";
import type { Effects, Phase, Steps } from "./steps.ts";

/** The phases that the hero can be in against one rank. Each has a row of worths, a round's first phase the first. */
export interface Rows {
  phases: Phase[];
  /** By a phase's number. */
  rowOf: (number | undefined)[];
}

export interface BlastMove {
  pick: number;
  price: number;
  least: number;
  effects: Effects;
  /** The row of the phase that follows. */
  next: number;
}

/** The rows of each rank. Deep into a single round the hero has no frames left, so most ranks then need just one. */
export function rowsByRank(steps: Steps, mostEarlier: number, inRoundOne: boolean): Rows[] {
  const { arsenal } = steps.battle;
  const after = (phase: Phase): Phase[] =>
    arsenal.speeds
      .map((pick) => steps.priceOf(arsenal, phase, pick))
      .flatMap(({ price, next }) => (price < Infinity && next.earlier <= mostEarlier ? next : []));
  const rowsFrom = (entering: Phase[]): Rows => {
    // A Set also visits what is added while it is being walked.
    const found = new Set(entering);
    for (const phase of found) for (const next of after(phase)) found.add(next);
    const rows: Rows = { phases: [...found], rowOf: [] };
    rows.phases.forEach(({ number }, row) => (rows.rowOf[number] = row));
    return rows;
  };
  const all = [rowsFrom([steps.first])];
  for (let settled = !inRoundOne; all.length < steps.ranks;) {
    const last = all[all.length - 1];
    const next: Rows = settled ? last : rowsFrom(last.phases.flatMap(after));
    settled = next.phases.length === last.phases.length;
    all.push(settled ? last : next);
  }
  return all;
}

/** The moves of one phase, made as the points come to pay for them. */
export class MoveList {
  readonly options: OptionList;
  private readonly moves: BlastMove[] = [];
  private readonly steps: Steps;
  private readonly arsenal: Arsenal;
  private readonly phase: Phase;
  private readonly rowOf: Rows["rowOf"];
  private taken = 0;

  constructor(steps: Steps, options: OptionsAt, arsenal: Arsenal, htk: number, phase: Phase, { rowOf }: Rows) {
    this.options = options(arsenal, htk, phase.earlier);
    this.steps = steps;
    this.arsenal = arsenal;
    this.phase = phase;
    this.rowOf = rowOf;
  }

  /** In the order of their picks: all that so many points pay for, and perhaps more. */
  upTo(points: number): readonly BlastMove[] {
    const options = this.options.upTo(points);
    for (; this.taken < options.length; this.taken++) this.add(options[this.taken].pick, options[this.taken].effects);
    return this.moves;
  }

  private add(pick: number, effects: Effects): void {
    const { steps, moves } = this;
    const { price, least, next: phase } = steps.priceOf(this.arsenal, this.phase, pick);
    const next = this.rowOf[phase.number];
    steps.work.spend(50);
    if (price === Infinity || next === undefined) return;
    // Where frames are bought, a slow blast and a quick one come to the same, and the cheaper will do.
    const twin = moves.length > 0 ? moves[moves.length - 1] : undefined;
    if (twin !== undefined && twin.effects === effects && twin.next === next && isMonotone(steps)) {
      if (twin.price <= price && twin.least <= least) return;
      if (twin.price >= price && twin.least >= least) moves.pop();
    }
    moves.push({ pick, price: price | 0, least: least | 0, effects, next });
  }
}
