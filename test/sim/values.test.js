import * as fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../sim/errors.ts";
import { gameKeys, scenarios } from "../../sim/games.ts";
import { decimal, diceSetting, onOff, parseValue, whole, wholeList } from "../../sim/values/kinds.ts";
import { parseValues, writeValues } from "../../sim/values/lists.ts";
import { parseCount, parseDecimal } from "../../sim/values/numbers.ts";

fc.configureGlobal({ seed: 1, numRuns: 2000 });
const { level, heroPoints } = scenarios.darkpower.inputs;

test.each(["1e7", "10000000", "10,000,000", "10_000_000", "10M", "10 m", "10 000 000", "0.01B", "1E+7"])(
  "%s is ten million",
  (text) => expect(parseCount(text)).toBe(1e7),
);
test.each(["", "abc", "1.5", "10.000", "1,00", "0x10", "1e999", "k", "Infinity"])("%j is no count", (text) =>
  expect(parseCount(text)).toBeUndefined(),
);
test.each(["0.5", ".5", "0,5", "50%", "50 %", "1/2", "½", "5e-1"])("%s is a half", (text) =>
  expect(parseDecimal(text)).toBe(0.5),
);
test("29% is exactly 0.29, and 1,000 is not guessed at", () =>
  expect([parseDecimal("29%"), parseDecimal("1,000")]).toEqual([0.29, undefined]));

test.each([
  [whole(0, 99), "6..18:3", [6, 9, 12, 15, 18]],
  [whole(0, 99), "1..3, 9, 2", [1, 2, 3, 9]],
  [whole(0, 99), "4-6", [4, 5, 6]],
  [whole(0, 99), "[1, 2]", [1, 2]],
  [whole(-9, 9), "-2..0", [-2, -1, 0]],
  [level.kind, "0.5..3", [0.5, 1, 2, 3]],
  [heroPoints.kind, "0,Always", [0, "always"]],
  [decimal(0, 1), "0.1..0.3:0.1", [0.1, 0.2, 0.3]],
  [decimal(0, 1), "40%,60%", [0.4, 0.6]],
  [onOff(), "No,yes", [false, true]],
  [diceSetting(), "2D6 + 1,d8,1d4-1,5", ["2d6+1", "1d8", "1d4-1", 5]],
  [
    wholeList(2, 1, 9),
    "[1,2],[3, 4]",
    [
      [1, 2],
      [3, 4],
    ],
  ],
])("the list %#: %2$s", (kind, text, values) => expect(parseValues(kind, text)).toEqual(values));

test.each([
  [whole(0, 99), "9..6", /backwards/],
  [whole(0, 99), "1..9:0", /step/],
  [whole(0, 99), "1,,2", /missing/],
  [whole(0, 9999), "1,000", /without commas/],
  [whole(0, 1e9), "0..1e9", /limit/],
  [decimal(0, 1), "0.2..0.6", /needs a step/],
  [level.kind, "1.5", /0.5, 1, 2/],
  [diceSetting(), "2d6 +", /value is missing/],
  [diceSetting(), "2d10001", /10,000/],
])("the bad list %#", (kind, text, message) => expect(() => parseValues(kind, text)).toThrow(message));

const pieces = [
  "0",
  "1",
  "7",
  "20",
  "1e9",
  "999999999999999999999",
  ".",
  "..",
  ":",
  ",",
  "-",
  "+",
  "d",
  "%",
  "/",
  " ",
  "e",
  "k",
  "[",
  "]",
  "none",
  "true",
  "_",
];
const typing = fc.oneof(
  fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((some) => some.join("")),
  fc.string({ unit: "binary" }),
);
const kinds = [
  ...Object.values(gameKeys),
  ...Object.values(scenarios).flatMap(({ inputs }) => Object.values(inputs)),
].map(({ kind }) => kind);

function parsedOrRefused(kind, text) {
  try {
    return parseValues(kind, text);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

test("any text gives values that its kind allows, or a complaint about input", () => {
  fc.assert(
    fc.property(fc.constantFrom(...kinds), typing, (kind, text) => {
      const values = parsedOrRefused(kind, text).slice(0, 20);
      expect(values.flat().filter((value) => typeof value === "number" && !Number.isFinite(value))).toEqual([]);
      expect(values.map((value) => parseValue(kind, value))).toEqual(values);
    }),
  );
});

test("no text is read as NaN or infinity", () => {
  fc.assert(
    fc.property(typing, (text) => {
      expect([parseCount(text) ?? 0, parseDecimal(text) ?? 0].every(Number.isFinite)).toBe(true);
    }),
  );
});

test("lists read back as they were written", () => {
  const steps = fc
    .tuple(fc.nat(50), fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
    .map(([from, step, length]) => Array.from({ length }, (_, i) => from + i * step));
  fc.assert(
    fc.property(fc.oneof(steps, fc.uniqueArray(fc.nat(999), { minLength: 1 })), (values) => {
      expect(parseValues(whole(0, 999), writeValues(values))).toEqual(values);
    }),
  );
});
