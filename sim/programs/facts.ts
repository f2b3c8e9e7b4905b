import { InputError } from "../errors.ts";
import { allowed, type Kind, type Value } from "../values/kinds.ts";

export type FactValues = Record<string, Value>;

/** With more, two packed facts could not be told apart from the numbers between them. */
const MOST_COMBINATIONS = 2 ** 51;

interface Digit {
  name: string;
  kind: Kind;
  /** The values that are not in the range from `min` to `max`, which come before it. */
  others: readonly Value[];
  size: number;
}

function digitOf([name, kind]: [string, Kind]): Digit {
  const others = kind.type === "switch" ? [false, true] : (kind.numbers ?? kind.words);
  if (!["whole", "among", "choice", "switch"].includes(kind.type))
    throw new InputError(`facts.${name}: give kit.whole, kit.among, kit.choice or kit.onOff.`);
  return { name, kind, others, size: others.length + (kind.type === "whole" ? kind.max - kind.min + 1 : 0) };
}

/** Turns the several facts that a user's rule returns into one whole number, and back. */
export class Facts {
  /** Whether one number can hold them. */
  readonly fit: boolean;
  private readonly digits: Digit[];

  constructor(kinds: Record<string, Kind>) {
    this.digits = Object.entries(kinds).map(digitOf);
    this.fit = this.digits.reduce((product, { size }) => product * size, 1) <= MOST_COMBINATIONS;
  }

  /** The declared ones, in their order. */
  only(facts: Partial<FactValues>): FactValues {
    return Object.fromEntries(this.digits.map(({ name }) => [name, facts[name] ?? NaN]));
  }

  /** Checks each against its kind, too. */
  pack(facts: Partial<FactValues>): number {
    let packed = 0;
    for (const { name, kind, others, size } of this.digits) {
      const value = facts[name];
      const inRange =
        kind.type === "whole" && Number.isInteger(value) && kind.min <= Number(value) && Number(value) <= kind.max;
      const digit = inRange ? others.length + Number(value) - kind.min : others.indexOf(value ?? NaN);
      if (digit < 0) throw new Error(`the fact ${name} must be ${allowed(kind)}, but is ${JSON.stringify(value)}`);
      packed = packed * size + digit;
    }
    return packed;
  }

  unpack(number: number): FactValues {
    const facts: FactValues = {};
    let packed = number;
    for (const { name, kind, others, size } of this.digits.toReversed()) {
      const digit = packed % size;
      facts[name] = others[digit] ?? kind.min + digit - others.length;
      packed = (packed - digit) / size;
    }
    return facts;
  }
}
