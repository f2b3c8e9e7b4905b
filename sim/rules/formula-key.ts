import { blaming, InputError } from "../errors.ts";
import { memo } from "../memo.ts";
import { ruleKey } from "../message.ts";
import { floor, toNumber } from "../values/exact.ts";
import { type Formula, parseFormula, whenAt } from "../values/formula.ts";
import type { Kind } from "../values/kinds.ts";
import { quoted } from "../values/names.ts";
import { grouped } from "../values/numbers.ts";

/** What a formula key is set to while the other keys decide. */
export const USUAL = "usual";

/** In a table of a formula's results: not worked out yet. Values that never occur must not be, as they may divide by 0. */
export const NOT_YET = -(2 ** 31);

export const emptyTable = (length: number): Int32Array => new Int32Array(length).fill(NOT_YET);

// Exact arithmetic is slow beside a run, so the latest results are kept: to a row, seven values and their result.
const ROW = 8;
const ROW_BITS = 12;

/** The formula that a key is set to. */
export class KeyFormula {
  private readonly key: string;
  private readonly kind: Kind;
  private readonly formula: Formula;
  private readonly pastLimit: number | undefined;
  private readonly constants: Readonly<Record<string, number>>;
  private rows: Float64Array | undefined;

  constructor(key: string, kind: Kind, text: string, pastLimit: number | undefined, constants = {}) {
    this.constants = constants;
    this.key = key;
    this.kind = kind;
    this.formula = parseFormula(text, kind.names ?? []);
    this.pastLimit = pastLimit;
  }

  uses(name: string): boolean {
    return this.formula.uses.includes(name);
  }

  /** The same with some names fixed, which must come last among the key's. Only those that it uses tell two apart. */
  given(constants: Readonly<Record<string, number>>): KeyFormula {
    const used = Object.entries(constants).filter(([name]) => this.uses(name));
    return used.length === 0 ? this : this.fixing(Object.fromEntries(used));
  }

  private readonly fixing = memo(
    (constants: Record<string, number>) =>
      new KeyFormula(this.key, this.kind, this.formula.text, this.pastLimit, constants),
  );

  /** The result, rounded down and held to the key's least, for values in the order of the key's names. */
  at(usual: number, a: number, b = 0, c = 0, d = 0, e = 0, f = 0): number {
    const rows = (this.rows ??= new Float64Array(ROW << ROW_BITS).fill(NaN));
    const mixed = (usual + 101 * a + 10_007 * b + 1_000_003 * c + 7919 * d + 524_287 * e + 65_537 * f) | 0;
    const i = ROW * (Math.imul(mixed, 0x9e3779b1) >>> (32 - ROW_BITS));
    const known =
      rows[i] === usual &&
      rows[i + 1] === a &&
      rows[i + 2] === b &&
      rows[i + 3] === c &&
      rows[i + 4] === d &&
      rows[i + 5] === e &&
      rows[i + 6] === f;
    if (!known) rows.set([usual, a, b, c, d, e, f, this.workOut([usual, a, b, c, d, e, f])], i);
    return rows[i + 7] | 0;
  }

  private workOut(numbers: number[]): number {
    const { names = [], min, max } = this.kind;
    const values = Object.fromEntries(names.map((name, i) => [name, this.constants[name] ?? numbers[i]]));
    return blaming(ruleKey(this.key), () => {
      const result = toNumber(floor(this.formula.valueAt(values)));
      if (result <= max) return Math.max(min, result);
      if (this.pastLimit !== undefined) return this.pastLimit;
      throw new InputError(
        `${quoted(this.formula.text)} comes to more than the limit of ${grouped(max)}${whenAt(this.formula, values)}.`,
      );
    });
  }
}

/**
 * Gives the formula for each setting of a key, or nothing for the usual one. A result past the key's limit is bad
 * input, unless `pastLimit` can stand for it without changing any outcome.
 */
export function formulasOf<Name extends string>(
  keys: Record<Name, { kind: Kind }>,
  key: Name,
  pastLimit?: number,
): (rules: Readonly<Record<Name, string | number>>) => KeyFormula | undefined {
  const formulaFor = memo((text: string) => new KeyFormula(key, keys[key].kind, text, pastLimit));
  return (rules) => (rules[key] === USUAL ? undefined : formulaFor(String(rules[key])));
}
