// The values past those that a goal names, at which it is tried to see where it stops holding.
import type { Kind, Value } from "../values/kinds.ts";
import { thin } from "../values/lists.ts";
import { upTo } from "../values/numbers.ts";
import { isNumeric, valuesWithin } from "./spans.ts";

const FARTHER = 4;
const MORE_DICE = 3;
/** A range is crossed in at most so many steps. */
const MOST_STEPS = 2000;

/** One end of the values that a goal gives a name, and the values past it, the nearest first. */
export interface Beyond {
  direction: "below" | "above";
  end: Value;
  values: Value[];
}

function beyondNumbers(kind: Kind, numbers: number[]): Beyond[] {
  const [least, most] = [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
  const isChance = kind.type === "decimal" && kind.min === 0 && kind.max === 1;
  const from = isChance ? 0 : Math.max(kind.min, Math.min(least / FARTHER, least * FARTHER));
  const to = isChance ? 1 : Math.min(kind.max, Math.max(most / FARTHER, most * FARTHER));
  const between = (low: number, high: number): number[] => {
    if (high - low > MOST_STEPS && !kind.numbers)
      return upTo(MOST_STEPS).map((step) => Math.ceil(low + ((high - low) * (step - 1)) / (MOST_STEPS - 1)));
    return thin(valuesWithin(kind, [low, high], most <= 1 ? 100 : undefined), MOST_STEPS);
  };
  return [
    {
      direction: "below",
      end: least,
      values: between(from, least)
        .filter((value) => value < least)
        .toReversed(),
    },
    { direction: "above", end: most, values: between(most, to).filter((value) => value > most) },
  ];
}

function beyondDice(values: readonly Value[]): Beyond[] {
  const plain = values
    .flatMap((end) => {
      const [, count, sides] = /^(\d*)d(\d+)$/.exec(String(end)) ?? [];
      return sides ? { end, count: Number(count || 1), sides: Number(sides) } : [];
    })
    .toSorted((a, b) => a.count * (a.sides + 1) - b.count * (b.sides + 1));
  if (plain.length === 0) return [];
  const [least, most] = [plain[0], plain[plain.length - 1]];
  return [
    {
      direction: "below",
      end: least.end,
      values: upTo(least.count - 1).map((n) => `${least.count - n}d${least.sides}`),
    },
    { direction: "above", end: most.end, values: upTo(MORE_DICE).map((n) => `${most.count + n}d${most.sides}`) },
  ];
}

/** A number goes to a quarter and to four times its ends, a chance to 0 and 1, and plain dice from one to three more. */
export function beyond(kind: Kind, values: readonly Value[]): Beyond[] {
  const numbers = values.filter((value) => typeof value === "number");
  const both =
    kind.type === "dice"
      ? beyondDice(values)
      : isNumeric(kind) && numbers.length > 0
        ? beyondNumbers(kind, numbers)
        : [];
  return both.filter((each) => each.values.length > 0);
}
