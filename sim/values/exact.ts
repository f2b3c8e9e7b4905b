/** A fraction in its lowest terms, with a positive bottom. */
interface Fraction {
  top: bigint;
  bottom: bigint;
}

/**
 * A number on which floors and comparisons come out as they do on paper. A safe whole number is a plain number, and
 * any other ratio is a fraction. A plain number that is not whole stands for an irrational one, such as sqrt(2).
 */
export type Exact = number | Fraction;

/** Arithmetic that has no answer. The message goes on from "it …". */
export class NoValue extends Error {
  override name = "NoValue";
}

// Bounds the work of one step, and leaves room for 1.01^100.
const MOST_BITS = 1000;
const TOO_LONG = 1n << BigInt(MOST_BITS);
const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const tooLong = (): NoValue => new NoValue("needs a number of more than 300 digits");

const size = (n: bigint): bigint => (n < 0n ? -n : n);

function ratio(top: bigint, bottom: bigint): Exact {
  let [common, rest] = [size(top), size(bottom)];
  while (rest > 0n) [common, rest] = [rest, common % rest];
  if (bottom < 0n) common = -common;
  const lowest = { top: top / common, bottom: bottom / common };
  if (size(lowest.top) >= TOO_LONG || lowest.bottom >= TOO_LONG) throw tooLong();
  return lowest.bottom === 1n && size(lowest.top) <= SAFE ? Number(lowest.top) : lowest;
}

const isIrrational = (x: Exact): boolean => typeof x === "number" && !Number.isInteger(x);
const fractionOf = (x: Exact): Fraction => (typeof x === "number" ? { top: BigInt(x), bottom: 1n } : x);

export const toNumber = (x: Exact): number => (typeof x === "number" ? x : Number(x.top) / Number(x.bottom));

export const writeExact = (x: Exact): string =>
  typeof x === "number" ? String(x) : x.bottom === 1n ? String(x.top) : `${x.top}/${x.bottom}`;

/** The simplest fraction within `slack` of a number, if its bottom is at most `largest`. */
function simplestNear(number: number, slack: number, largest: number): Exact | undefined {
  let [top, bottom, lastTop, lastBottom] = [Math.floor(number), 1, 1, 0];
  for (let rest = number - top; bottom <= largest;) {
    if (Math.abs(top / bottom - number) <= slack) return ratio(BigInt(top), BigInt(bottom));
    const term = Math.floor(1 / rest);
    rest = 1 / rest - term;
    [top, bottom, lastTop, lastBottom] = [term * top + lastTop, term * bottom + lastBottom, top, bottom];
  }
  return undefined;
}

/** The value of digits such as 0.29 or 1e-3. */
export function exactDigits(text: string): Exact {
  const [digits, exponent = "0"] = text.toLowerCase().split("e");
  const [units, decimals = ""] = digits.split(".");
  const shift = Number(exponent) - decimals.length;
  if (Math.abs(shift) > MOST_BITS) throw tooLong();
  const [top, scale] = [BigInt(units + decimals), 10n ** BigInt(Math.abs(shift))];
  return shift < 0 ? ratio(top, scale) : ratio(top * scale, 1n);
}

/** What a setting stands for: 0.29 is 29/100, and the double nearest to a third is 1/3. So JSON loses nothing. */
export const exactOf = (number: number): Exact =>
  Number.isSafeInteger(number) ? number + 0 : (simplestNear(number, 0, 1e7) ?? exactDigits(String(number)));

/** A result worked out in doubles from numbers as large as `scale`. It is exact again where sqrt(2) × sqrt(8) is 4. */
function settled(number: number, scale = number): Exact {
  if (!(Math.abs(number) < 2 ** MOST_BITS)) throw tooLong();
  return simplestNear(number, 4e-15 * Math.abs(scale), 1000) ?? number;
}

export function add(a: Exact, b: Exact): Exact {
  if (isIrrational(a) || isIrrational(b)) {
    const [x, y] = [toNumber(a), toNumber(b)];
    return settled(x + y, Math.abs(x) + Math.abs(y));
  }
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  const [x, y] = [fractionOf(a), fractionOf(b)];
  return ratio(x.top * y.bottom + y.top * x.bottom, x.bottom * y.bottom);
}

export const negate = (x: Exact): Exact => (typeof x === "number" ? 0 - x : { top: -x.top, bottom: x.bottom });

export const subtract = (a: Exact, b: Exact): Exact => add(a, negate(b));

export function multiply(a: Exact, b: Exact): Exact {
  if (isIrrational(a) || isIrrational(b)) return settled(toNumber(a) * toNumber(b));
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a * b)) return a * b + 0;
  const [x, y] = [fractionOf(a), fractionOf(b)];
  return ratio(x.top * y.top, x.bottom * y.bottom);
}

export function divide(a: Exact, b: Exact): Exact {
  if (b === 0) throw new NoValue("divides by zero");
  if (isIrrational(a) || isIrrational(b)) return settled(toNumber(a) / toNumber(b));
  if (typeof a === "number" && typeof b === "number" && a % b === 0) return a / b + 0;
  const [x, y] = [fractionOf(a), fractionOf(b)];
  return ratio(x.top * y.bottom, x.bottom * y.top);
}

/** Below 0 if a is less than b, 0 if they are equal, and else above 0. */
export const compare = (a: Exact, b: Exact): number => Math.sign(toNumber(subtract(a, b)));

export function power(base: Exact, exponent: Exact): Exact {
  const times = toNumber(exponent);
  if (base === 0 && times < 0) throw new NoValue("divides by zero");
  const isWhole = floor(exponent) === exponent;
  if (!isWhole && toNumber(base) < 0) throw new NoValue("takes the root of a number below 0");
  if (!isWhole || isIrrational(base)) return settled(toNumber(base) ** times);
  const { top, bottom } = fractionOf(base);
  const bits = Math.abs(times) * Math.log2(Math.max(Number(size(top)), Number(bottom)));
  // 0.9^1000 is a long fraction but a small number, and nowhere near a whole one.
  if (bits >= MOST_BITS / 2 && (bottom > 1n || times < 0)) return settled(toNumber(base) ** times);
  if (bits > MOST_BITS) throw tooLong();
  const count = size(fractionOf(exponent).top);
  return times < 0 ? ratio(bottom ** count, top ** count) : ratio(top ** count, bottom ** count);
}

export function floor(x: Exact): Exact {
  if (typeof x === "number") return Math.floor(x);
  if (x.bottom === 1n) return x;
  return ratio(x.top / x.bottom - (x.top < 0n ? 1n : 0n), 1n);
}

const HALF = ratio(1n, 2n);

export interface MathFunction {
  takes: "one" | "several";
  apply(this: void, values: Exact[]): Exact;
}

/** The functions that dice, formulas and mechanics share. */
export const FUNCTIONS: ReadonlyMap<string, MathFunction> = new Map<string, MathFunction>([
  ["min", { takes: "several", apply: (values) => values.reduce((a, b) => (compare(b, a) < 0 ? b : a)) }],
  ["max", { takes: "several", apply: (values) => values.reduce((a, b) => (compare(b, a) > 0 ? b : a)) }],
  ["floor", { takes: "one", apply: ([x]) => floor(x) }],
  ["ceil", { takes: "one", apply: ([x]) => negate(floor(negate(x))) }],
  ["round", { takes: "one", apply: ([x]) => floor(add(x, HALF)) }],
  ["abs", { takes: "one", apply: ([x]) => (toNumber(x) < 0 ? negate(x) : x) }],
  ["sqrt", { takes: "one", apply: ([x]) => power(x, HALF) }],
]);
