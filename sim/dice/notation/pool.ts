// Dice whose number or sides are known only when they are rolled.
import { NoValue } from "../../values/exact.ts";
import { grouped } from "../../values/numbers.ts";
import { sumOfWeights } from "../counting/odds.ts";
import { facesOf } from "./term-odds.ts";
import {
  addsDice,
  allFacesOf,
  isRerolled,
  just,
  keptPlaces,
  MOST_DICE,
  MOST_SIDES,
  shows,
  type Term,
  TOP,
} from "./term.ts";

/** The most dice that one roll may throw on average, with its re-rolls and explosions. */
export const MOST_THROWS = 10_000;
export const TOO_MANY_THROWS = `one roll would throw more than the limit of ${grouped(MOST_THROWS)} dice, on average`;

/** The same dice, with their number and sides. */
export function termWith(dice: Term, count: number, sides: number): Term {
  const die = dice.faces
    ? { least: Math.min(...dice.faces), most: Math.max(...dice.faces) }
    : { least: 1, most: sides };
  const term = { ...dice, count, die, explodes: dice.explodes === TOP ? just(die.most) : dice.explodes };
  const mayExplode = term.explodes && facesOf(term).values.some((face) => shows(term.explodes, face));
  return mayExplode ? term : { ...term, explodes: undefined, compounds: false };
}

export function keepsNone(term: Term): boolean {
  const [from, to] = keptPlaces(term, term.count);
  return term.count === 0 || (from === to && !addsDice(term));
}

/** Why these dice cannot be rolled, if they cannot. */
export function faultOf(term: Term): string | undefined {
  const { values } = facesOf(term);
  if (values.length === 0) return "every face is rolled again, so this roll can never end";
  if (values.every((face) => shows(term.explodes, face)))
    return "every face that can come up explodes, so this roll can never end";
  if (throwsOf(term) > MOST_THROWS + 1e-6) return TOO_MANY_THROWS;
  return keepsNone(term) ? "that drops all the dice" : undefined;
}

/** How many dice one roll of the term throws, on average. */
export function throwsOf(term: Term): number {
  const { values, weights } = facesOf(term);
  const all = allFacesOf(term);
  const rerolled = all.filter((face) => isRerolled(term, face)).length / all.length;
  const each = term.rerollsOnce ? 1 + rerolled : 1 / (1 - rerolled);
  return (term.count * each) / sumOfWeights(weights.filter((_, i) => !shows(term.explodes, values[i])));
}

/** The dice for a count and sides that were worked out, or nothing if none is kept. */
export function workedOut(dice: Term, count: number, sides: number): Term | undefined {
  if (count < 0) throw new NoValue("rolls a negative number of dice");
  if (count === 0) return undefined;
  if (count > MOST_DICE) throw new NoValue(`rolls ${grouped(count)} dice, past the limit of ${grouped(MOST_DICE)}`);
  if (sides < 1) throw new NoValue("rolls a die with no sides");
  if (sides > MOST_SIDES)
    throw new NoValue(`rolls a die of ${grouped(sides)} sides, past the limit of ${grouped(MOST_SIDES)}`);
  const term = termWith(dice, count, sides);
  if (keepsNone(term)) return undefined;
  const fault = faultOf(term);
  if (fault) throw new NoValue(`cannot be rolled: ${fault}`);
  return term;
}
