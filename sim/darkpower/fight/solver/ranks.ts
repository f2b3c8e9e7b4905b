// Backward induction over one area's fight: from the last rank of foes to the first, and in each from 1 HTK up.
import type { Arsenal } from "../arsenal.ts";
import { type AreaPicks, rankPicksOf, type RankPicks } from "./area-play.ts";
import { type WorthBand, BandStore, END_ROUND, HOPELESS, LOST } from "./band.ts";
import { MoveList, type Rows, rowsByRank } from "./moves.ts";
import { isMonotone, type OptionsAt } from "./options.ts";
import type { PointLimits } from "./point-limits.ts";
import { solveBand, type RoundWait } from "./solve-band.ts";
import type { Steps } from "./steps.ts";

/** Ranks whose worths differ by less than this are the same, even added up over 10,000 of them. */
const SAME = 1e-14;

/** Where frames are not the hero's to choose, a round is ended by picking a blast that cannot be fired. */
function roundEnder(steps: Steps, arsenal: Arsenal, { phases }: Rows): RoundWait["pickIn"] {
  if (steps.battle.buyFrames === undefined) return () => END_ROUND;
  const dearer = phases.map((phase) =>
    arsenal.picks
      .map((pick) => ({ pick, cost: arsenal.costOf(pick), price: steps.priceOf(arsenal, phase, pick).price }))
      .filter(({ cost, price }) => price > cost),
  );
  const known = phases.map((): number[] => []);
  return (row, points) =>
    (known[row][points] ??= dearer[row].find(({ cost, price }) => cost <= points && points < price)?.pick ?? HOPELESS);
}

function areSame({ worths, rows }: BandStore, a: WorthBand, b: WorthBand): boolean {
  if (!a.sure || !b.sure || a.low !== b.low || a.high !== b.high) return false;
  for (let place = a.low * rows; place < a.high * rows; place++)
    if (Math.abs(worths[a.worthsAt + place] - worths[b.worthsAt + place]) >= SAME) return false;
  return true;
}

const WON: WorthBand = { ...LOST, low: 0, high: 0, sure: true };

/** Empties the store for a new rank, but for the bands with which the rank behind it begins. Returns their copies. */
function carryOver(store: BandStore, behind: WorthBand[], before: Rows, { phases }: Rows): WorthBand[] {
  const [width, sources] = [store.rows, phases.map(({ number }) => before.rowOf[number])];
  const saved = behind.map(({ low, high, worthsAt }) =>
    store.worths.slice(worthsAt + low * width, worthsAt + high * width),
  );
  store.clear(phases.length);
  return behind.map((old, round) => {
    if (old === LOST) return LOST;
    const { low, high, sure } = old;
    const band = store.open(low);
    store.addPoints(high - low, 0);
    const { worths, rows } = store;
    sources.forEach((source, row) => {
      if (source === undefined) return;
      for (let i = 0; i < high - low; i++)
        worths[band.worthsAt + (low + i) * rows + row] = saved[round][i * width + source];
    });
    band.high = high;
    band.sure = sure;
    store.close(band);
    return band;
  });
}

/** The picks of every rank, and by points the worth of the fight's start, were it in each round. Nothing if no number of points can win. */
export function solveRanks(
  steps: Steps,
  options: OptionsAt,
  limits: PointLimits,
  inRoundOne: boolean,
): (AreaPicks & { worthOf: (points: number, round: number) => number }) | undefined {
  const { work } = steps;
  const { htk: full, drainsFrom } = steps.battle;
  const rounds = inRoundOne ? 1 : drainsFrom;
  const monotone = isMonotone(steps);
  const allRows = rowsByRank(steps, limits.mostEarlier, inRoundOne);
  const store = new BandStore(work);
  const ranks: RankPicks[] = [];
  let starts = Array.from({ length: rounds }, () => WON);
  let shared: { moves: MoveList[][]; pickIn: RoundWait["pickIn"] } | undefined;
  let settled = false;
  for (let rank = steps.ranks - 1; rank >= 0 && starts.some((band) => band !== LOST); rank--) {
    const [arsenal, rows] = [steps.arsenalOf(rank), allRows[rank]];
    const alike = arsenal === steps.arsenalOf(rank + 1) && rows === allRows[rank + 1];
    // Where the refunds run away, one more rank soon changes nothing.
    if (alike && settled) {
      ranks[rank] = ranks[rank + 1];
      continue;
    }
    if (!shared || !alike)
      shared = { moves: [], pickIn: inRoundOne ? () => HOPELESS : roundEnder(steps, arsenal, rows) };
    const byRound = carryOver(store, starts, allRows[rank + 1] ?? rows, rows).map((band) => [band]);
    for (let htk = 1; htk <= full; htk++) {
      const mostPoints = limits.mostPointsAt(rank, htk);
      const moves =
        shared.moves[htk] ?? rows.phases.map((phase) => new MoveList(steps, options, arsenal, htk, phase, rows));
      if (rank > 0) shared.moves[htk] = moves;
      const [size, spent] = [store.size, work.moves];
      for (let round = rounds - 1; round >= 0; round--) {
        const bands = byRound[round];
        const waiting = inRoundOne
          ? undefined
          : { end: steps.roundEnd(round + 1), next: byRound[round + 1]?.[htk], pickIn: shared.pickIn };
        bands[htk] = solveBand({ bands, htk, rows: store.rows, store, work, moves, waiting, mostPoints, monotone });
      }
      // Bands widen as the HTK rise, until they are cut by the points to be had. So this is little of what is to come.
      const toCome = Math.floor((full - htk) / 3);
      work.foresee(toCome * (store.size - size), toCome * (work.moves - spent));
    }
    starts = byRound.map((bands) => bands[full]);
    settled =
      alike &&
      byRound.every((bands) => areSame(store, bands[full], bands[0]) && bands.every((one) => one.sure || one === LOST));
    work.addStates(2 * rounds * full);
    ranks[rank] = rankPicksOf(byRound, rows);
  }
  store.release();
  if (starts.every((band) => band === LOST)) return undefined;
  const picks = store.picks.slice(0, store.pickCount);
  return { ranks, picks, worthOf: (points, round) => store.worthOf(starts[round], points, 0) };
}
