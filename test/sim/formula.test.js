import * as fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../sim/errors.ts";
import { exactOf, floor, multiply, toNumber, writeExact } from "../../sim/values/exact.ts";
import { parseFormula } from "../../sim/values/formula.ts";

fc.configureGlobal({ seed: 1, numRuns: 3000 });
const VALUES = { usual: 100, tier: 3, area: 0, quick: true, level: 0.5 };
const read = (text) => parseFormula(text, Object.keys(VALUES));
const valueOf = (text) => writeExact(read(text).valueAt(VALUES));

test.each([
  ["floor(usual * 0.29)", "29"],
  ["0.1 + 0.2 == 0.3", "1"],
  ["floor(1/3 * 3) + ceil(0.07 * usual)", "8"],
  ["usual * 1.1^2", "121"],
  ["-2^2", "-4"],
  ["(-2)^2", "4"],
  ["2^3^2", "512"],
  ["2^-2", "1/4"],
  ["2 * 3 ^ 2", "18"],
  ["sqrt(tier)^2", "3"],
  ["floor(tier)^2", "9"],
  ["10 - 3 - 2", "5"],
  ["12 / 2 / 3", "2"],
  ["1 - -1", "2"],
  ["1 + (tier >= 3) + (tier > 3) + (tier <= 3) + (tier < 3) + (tier != 3)", "3"],
  ["1 + tier = 4", "1"],
  ["area ? usual / area : quick + 1", "2"],
  ["tier < 2 ? 1 : tier < 4 ? 2 : 3", "2"],
  ["quick ? area ? 1 : 2 : 3", "2"],
  ["quick == true", "1"],
  ["tier in 1, 3..4 and not area", "1"],
  ["area and usual / area > 1 or tier in 4..9", "0"],
  ["round(2.5) * 10 + round(-2.5)", "28"],
  ["floor(-1/2) + ceil(-3/2) + abs(-7/2)", "3/2"],
  ["min(usual, 7, 9) + max(level, 1/3)", "15/2"],
  ["sqrt(2) * sqrt(8)", "4"],
  ["1000^(1/3)", "10"],
  ["sqrt(0.09) * 10", "3"],
  ["floor(10 * sqrt(2))", "14"],
  ["(2^60 + 1) - 2^60", "1"],
  ["floor(usual * 0.9^1000)", "0"],
  ["ceil(usual * 0.9^1000)", "1"],
  ["=Usual x 50% + tier² ÷ 3", "53"],
  ["1e2 + .5 + 5.", "211/2"],
])("%s is %s", (text, value) => expect(valueOf(text)).toBe(value));

test("a formula keeps its spacing, and has one spelling for names and signs", () =>
  expect(read(" USUAL ×  2**Tier")).toMatchObject({ text: "usual * 2^tier", uses: ["usual", "tier"] }));

// The arrow stands before the place that the message must point at.
test.each([
  ["usual * →teir", /"teir" is not a known name. Did you mean tier\? You can use usual, tier, .* or sqrt/],
  ["→constructor", /not a known name/],
  ["→__proto__", /not a known name/],
  ["1 + →toString(2)", /not a known name/],
  ["→this", /not a known name/],
  ["usual→.tier", /no meaning/],
  ["usual→[0]", /no meaning/],
  ["tier →% 2", /no meaning/],
  ["usual +→", /value is missing/],
  ["usual * →* 2", /value is missing/],
  ["min(→)", /value is missing/],
  ["2 →tier", /operator/],
  ["min(1 →2)", /operator/],
  ["usual→(2)", /operator/],
  ["2 * →(tier + 1", /never closed/],
  ["tier→)", /never opened/],
  ["sqrt →tier", /needs brackets/],
  ["floor(1→, 2)", /takes one value/],
  ["usual * 0→,5", /0\.5/],
  ["min(usual, 0→,5)", /one number or two/],
  ["quick →? 2", /no :/],
  ["usual →: 2", /no \?/],
  ["1 < tier →< 3", /chained/],
  ["tier = 1 or →2", /tier in 1, 2/],
  ["tier in →1-3", /1\.\.3/],
  ["usual + →10%", /percentage of/],
  ["usual + →1d6", /cannot roll dice/],
  [`${"(".repeat(20)}→(1${")".repeat(21)}`, /limit of 20/],
])("%s is refused", (marked, problem) => {
  const text = marked.replace("→", "");
  expect(() => read(text)).toThrow(problem);
  expect(() => read(text)).toThrow(new RegExp(`\\n  .*\\n {${2 + marked.indexOf("→")}}\\^+$`));
});

test.each([
  ["usual / area", '"usual / area" divides by zero when usual is 100 and area is 0.'],
  ["area^-1", "divides by zero when area is 0"],
  ["1 / (sqrt(2)^2 - 2)", "divides by zero"],
  ["sqrt(area - tier)", "root of a number below 0 when tier is 3 and area is 0"],
  ["9^9^9^9", "more than 300 digits"],
  ["1e999999999", "more than 300 digits"],
  ["1+".repeat(5e5), "limit of 300 characters"],
])("the fault %# is bad input", (text, message) => {
  expect(() => valueOf(text)).toThrow(InputError);
  expect(() => valueOf(text)).toThrow(message);
});

test("a setting's double stands for the fraction that was typed", () =>
  fc.assert(
    fc.property(fc.nat(10_000), fc.integer({ min: 1, max: 1e6 }), (top, bottom) => {
      expect(floor(multiply(exactOf(JSON.parse(JSON.stringify(top / bottom))), bottom))).toBe(top);
    }),
  ));

const PIECES = [
  ..."0 1 7 0.29 1e308 1e-300 . usual tier area quick min( sqrt( floor( constructor x e % ! & ' ² ½".split(" "),
  ..."+-*/^()?:,<=> ".split(""),
];

test("any text gives a finite value and reads back as spelt, or is a complaint about input", () => {
  const typing = fc.oneof(
    { arbitrary: fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((some) => some.join("")), weight: 9 },
    { arbitrary: fc.string({ unit: "binary" }), weight: 1 },
  );
  let answered = 0;
  fc.assert(
    fc.property(typing, (text) => {
      let value;
      try {
        value = read(text).valueAt(VALUES);
      } catch (error) {
        return error instanceof InputError;
      }
      answered++;
      return Number.isFinite(toNumber(value)) && valueOf(read(text).text) === writeExact(value);
    }),
    { numRuns: 20_000 },
  );
  expect(answered).toBeGreaterThan(300);
});

test("a sound formula comes to what plain arithmetic gives", () => {
  const plain = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b, "/": (a, b) => a / b };
  const { sum } = fc.letrec((part) => ({
    sum: fc.oneof(
      { maxDepth: 3 },
      fc.integer({ min: 1, max: 99 }).map((n) => [String(n / 10), n / 10]),
      fc.constantFrom(["tier", 3], ["level", 0.5]),
      fc
        .tuple(part("sum"), fc.constantFrom("+", "-", "*"), part("sum"))
        .map(([[a, x], sign, [b, y]]) => [`(${a}${sign}${b})`, plain[sign](x, y)]),
      fc.tuple(part("sum"), fc.integer({ min: 1, max: 9 })).map(([[a, x], n]) => [`(${a}/${n})`, plain["/"](x, n)]),
      part("sum").map(([a, x]) => [`(-${a}^2)`, -(x ** 2)]),
      part("sum").map(([a, x]) => [`sqrt(abs(${a})+1)`, Math.sqrt(Math.abs(x) + 1)]),
    ),
  }));
  fc.assert(
    fc.property(
      sum,
      ([text, value]) => Math.abs(toNumber(read(text).valueAt(VALUES)) - value) <= 1e-9 * (1 + Math.abs(value)),
    ),
  );
});
