import { entryOf } from "../../memo.ts";
import { keptTotal, type RankedDie } from "../counting/keep.ts";
import { binomial, type Odds, oddsOf, only, sumOfWeights } from "../counting/odds.ts";
import { plus, repeated, sumOf } from "../counting/sums.ts";
import { eachPart } from "../counting/work.ts";
import { type Histogram, histogramFrom, ordered, Pile } from "../histogram.ts";
import { addsDice, allFacesOf, isRerolled, keptPlaces, scoreOf, shows, sidesOf, type Term } from "./term.ts";

export function where({ values, weights }: Histogram, test: (face: number) => boolean): Histogram {
  return { values: values.filter(test), weights: weights.filter((_, i) => test(values[i])) };
}

/** The chance of each face that one die can show after its re-rolls. */
export function facesOf(term: Term): Histogram {
  const sides = sidesOf(term);
  const faces = allFacesOf(term);
  const standing = faces.filter((face) => !isRerolled(term, face));
  if (!term.rerollsOnce) return ordered({ values: standing, weights: standing.map(() => 1 / standing.length) });
  const again = 1 - standing.length / sides;
  return ordered({ values: faces, weights: faces.map((face) => (again + Number(!isRerolled(term, face))) / sides) });
}

export const scored = (term: Term, { values, weights }: Histogram): Histogram => ({
  values: values.map((face) => scoreOf(term, face)),
  weights,
});

/** The total of a die and all that it adds by exploding, where `worth` turns faces into what they add. */
function exploded(term: Term, faces: Histogram, worth: (faces: Histogram) => Histogram): Odds {
  const [again, last] = [true, false].map((explodes) =>
    oddsOf(worth(where(faces, (face) => shows(term.explodes, face) === explodes))),
  );
  return plus(repeated(again), last);
}

/** Neighbouring faces that add the same need not be told apart, which leaves a counted die just a few results. */
function ranked(term: Term, { values, weights }: Histogram): RankedDie {
  const die: RankedDie = { values: [], weights: [] };
  for (let i = values.length - 1; i >= 0; i--) {
    const score = scoreOf(term, values[i]);
    if (score === die.values.at(-1)) die.weights[die.weights.length - 1] += weights[i];
    else {
      die.values.push(score);
      die.weights.push(weights[i]);
    }
  }
  return die;
}

/**
 * Keeps some of a number of dice that explosions decide. The faces fall into three bands: those that explode, and those
 * above and below them. Given how many dice are in each band, the bands are independent and their order is known.
 */
function keptAfterExplosions(term: Term, faces: Histogram, { least, most }: NonNullable<Term["explodes"]>): Odds {
  const bands = [
    where(faces, (face) => face > most),
    where(faces, (face) => face >= least && face <= most),
    where(faces, (face) => face < least),
  ].map((band) => ranked(term, band));
  const [above, again, below] = bands.map(({ weights }) => sumOfWeights(weights));
  const added = sumOf(plus(repeated(only(1, again)), only(0, above + below)), term.count);
  const high = binomial(term.count, above, below);

  const known = new Map<string, Odds>();
  const keptOf = (counts: number[]): Odds => {
    let [from, to] = keptPlaces(term, counts[0] + counts[1] + counts[2]);
    let total = only(0);
    counts.forEach((count, band) => {
      const skip = Math.max(0, from);
      const keep = Math.min(count, to) - skip;
      [from, to] = [from - count, to - count];
      if (keep <= 0) return;
      const kept = entryOf(known, `${band},${count},${skip},${keep}`, () => keptTotal(bands[band], count, skip, keep));
      total = plus(total, kept);
    });
    return total;
  };
  const total = new Pile();
  eachPart([...added.weights.entries()], ([i, chance]) =>
    high.weights.forEach((share, j) =>
      total.addOdds(keptOf([high.low + j, added.low + i, term.count - high.low - j]), chance * share),
    ),
  );
  return total.odds();
}

function countedOdds(term: Term): Odds {
  const { count, explodes, cuts } = term;
  const faces = facesOf(term);
  if (explodes && addsDice(term)) {
    if (cuts.length > 0) return keptAfterExplosions(term, faces, explodes);
    return sumOf(
      exploded(term, faces, (some) => scored(term, some)),
      count,
    );
  }
  const die = ranked(term, explodes ? histogramFrom(exploded(term, faces, (some) => some)) : faces);
  const [from, to] = keptPlaces(term, count);
  return keptTotal(die, count, from, to - from);
}

/** The odds of a term's total, found by counting. */
export function termOdds(term: Term): Odds {
  const odds = countedOdds(term);
  // A thousand dice repeat the rounding of one a thousand times, which shows as a sum that is not quite 1.
  return new Pile().addOdds(odds, 1 / sumOfWeights(odds.weights)).odds();
}
