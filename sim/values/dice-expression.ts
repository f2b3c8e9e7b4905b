import { InputError } from "../errors.ts";
import { quoted } from "./names.ts";
import { plainText } from "./numbers.ts";

export interface DiceExpression {
  count: number;
  sides: number;
  bonus: number;
}

export const DICE_ALLOWED = "dice such as 2d6 or 3d6+1 (up to 100d100, plus or minus 10,000), or a whole number";

export function parseDice(typed: string): DiceExpression {
  const text = plainText(typed).replaceAll(/\s+/g, " ");
  const dice = /^(\d*) ?d ?(\d+)(?: ?([+-]) ?(\d+))?$/i.exec(text);
  const expression = dice
    ? { count: Number(dice[1] || 1), sides: Number(dice[2]), bonus: Number(`${dice[3] ?? ""}${dice[4] ?? 0}`) + 0 }
    : { count: 0, sides: 1, bonus: /^[+-]?\d+$/.test(text) ? Number(text) + 0 : NaN };
  const { count, sides, bonus } = expression;
  if (count >= (dice ? 1 : 0) && count <= 100 && sides >= 1 && sides <= 100 && Math.abs(bonus) <= 10_000)
    return expression;
  throw new InputError(`${quoted(typed)} is not allowed. Give ${DICE_ALLOWED}.`);
}

/** The one spelling of an expression that results and files use. */
export function writeDice({ count, sides, bonus }: DiceExpression): string | number {
  if (count === 0) return bonus;
  return `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}
