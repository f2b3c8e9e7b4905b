import { type Exact, floor, negate, toNumber } from "../../values/exact.ts";
import type { Hand } from "../roll.ts";
import { applyFunction, OPERATIONS } from "./arithmetic.ts";
import { type Expression, isFudge, isRerolled, keptPlaces, scoreOf, shows, sidesOf, type Term } from "./tree.ts";

function throwDie(hand: Hand, term: Term): number {
  const face = hand.die(sidesOf(term)) + term.die.least - 1;
  if (isFudge(term)) hand.tell("counts {}", face);
  return face;
}

/** One die, with its re-rolls. */
export function rollDie(hand: Hand, term: Term): number {
  let face = throwDie(hand, term);
  while (isRerolled(term, face)) {
    hand.tell("rolled again");
    face = throwDie(hand, term);
    if (term.rerollsOnce) break;
  }
  return face;
}

function rollTerm(hand: Hand, term: Term): number {
  let dice: number[] = [];
  for (let i = 0; i < term.count; i++) {
    let face = rollDie(hand, term);
    dice.push(face);
    while (shows(term.explodes, face)) {
      hand.tell("explodes");
      face = rollDie(hand, term);
      if (term.compounds) dice[i] += face;
      else dice.push(face);
    }
  }
  if (term.cuts.length > 0) dice = dice.toSorted((a, b) => b - a).slice(...keptPlaces(term, dice.length));
  return dice.reduce((total, face) => total + scoreOf(term, face), 0);
}

function valueOf(hand: Hand, expression: Expression): Exact {
  if (expression.type === "dice") return rollTerm(hand, expression);
  if (expression.type === "number") return expression.value;
  if (expression.type === "negative") return negate(valueOf(hand, expression.of));
  if (expression.type === "operation")
    return OPERATIONS[expression.operator](valueOf(hand, expression.left), valueOf(hand, expression.right));
  return applyFunction(
    expression.name,
    expression.of.map((each) => valueOf(hand, each)),
  );
}

/** Rolls an expression as one would at the table, from left to right. */
export const rollExpression = (hand: Hand, expression: Expression): number =>
  toNumber(floor(valueOf(hand, expression)));
