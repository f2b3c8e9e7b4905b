import { evaluate } from "../../grammar/evaluate.ts";
import type { Expression } from "../../grammar/tree.ts";
import { floor, toNumber } from "../../values/exact.ts";
import type { Hand } from "../roll.ts";
import { workedOut } from "./pool.ts";
import { isRerolled, keptPlaces, scoreOf, shows, sidesOf, type Term } from "./term.ts";

function throwDie(hand: Hand, term: Term): number {
  const side = hand.die(sidesOf(term));
  if (!term.faces) return side;
  hand.tell("counts {}", term.faces[side - 1]);
  return term.faces[side - 1];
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

/** Rolls an expression as one would at the table, from left to right. */
export function rollExpression(hand: Hand, expression: Expression): number {
  const total = evaluate(expression, (leaf) => {
    if (leaf.type === "name") throw new Error("dice have no names");
    if (leaf.type === "dice") return rollTerm(hand, leaf);
    const term = workedOut(leaf.term, rollExpression(hand, leaf.count), rollExpression(hand, leaf.sides));
    return term ? rollTerm(hand, term) : 0;
  });
  return toNumber(floor(total));
}
