import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  among,
  choice,
  decimal,
  diceSetting,
  distance,
  formula,
  onOff,
  parseValue,
  show,
  whole,
  wholeList,
} from "../../sim/values/kinds.ts";
import { parseFileValues, parseValues, writeValues } from "../../sim/values/lists.ts";
import { parseCount, ungrouped } from "../../sim/values/numbers.ts";

const [count, share, chance] = [whole(0, 1e6, "none"), decimal(0, 10), decimal(0, 1)];
const cost = formula(["tier", "area"], 1, 1e9);

test.each([
  [["0,5", "0,4", "0,3"], share, [0.5, 0.4, 0.3]],
  [["1,500", "1..3", 8], count, [1500, 1, 2, 3, 8]],
  [["min(usual, 10)", "usual"], cost, ["min(usual, 10)", "usual"]],
  ["10 100", count, [10, 100]],
  ["1 2 3", count, [1, 2, 3]],
  ["no limit, 20 10", count, ["none", 20, 10]],
  ["none 20", count, ["none", 20]],
  ["1 .. 3 9", count, [1, 2, 3, 9]],
  ["6..18 : 6 20", count, [6, 12, 18, 20]],
  ["10 000", count, [10_000]],
  ["59,130", count, [59, 130]],
  ["2 * 15, max(1, 2) 10 - 3 * 2", count, [30, 2, 4]],
  ["-1 -2 3", whole(-9, 9), [-1, -2, 3]],
  ["0,1", chance, [0, 1]],
  ["0,25", share, [0.25]],
  ["0,5; 0,4", chance, [0.5, 0.4]],
  ["0,5 0,4", chance, [0.5, 0.4]],
  ["40 % 60%", chance, [0.4, 0.6]],
  ["10%-30%:10%", chance, [0.1, 0.2, 0.3]],
  ["0..1:1/3", chance, [0, 1 / 3, 2 / 3, 1]],
  ["1/3,1 / 2", chance, [1 / 3, 0.5]],
  ["0,5", among(0.5, 1, 2), [0.5]],
  ["8,0", among(0, 8), [8, 0]],
  ["false true", onOff(), [false, true]],
  ["hero dark power", choice("hero", "dark", "power"), ["hero", "dark", "power"]],
  ["dark power", choice("hero", "darkPower"), ["darkPower"]],
  ["2d6 + 1 3d6 5", diceSetting(), ["2d6+1", "3d6", 5]],
  ["2 d6,3 d6", diceSetting(), ["2d6", "3d6"]],
  ["d6 d8", diceSetting(), ["1d6", "1d8"]],
  ["4 m 0 to 10", distance(), [4, "0 to 10"]],
  ["usual,min(usual, 10*tier),area ? 2 : 1", cost, ["usual", "min(usual, 10*tier)", "area ? 2 : 1"]],
  ["usual usual * 2 15", cost, ["usual", "usual * 2", 15]],
  ["10..12", cost, [10, 11, 12]],
  [
    "[1 2] [3 4]",
    wholeList(2, 1, 9),
    [
      [1, 2],
      [3, 4],
    ],
  ],
  [[1, 2], wholeList(2, 1, 9), [[1, 2]]],
  [
    ["[1, 2]", [3, 4]],
    wholeList(2, 1, 9),
    [
      [1, 2],
      [3, 4],
    ],
  ],
])("the list %j", (typed, kind, values) => expect(parseValues(kind, typed)).toEqual(values));

test.each([
  ["0,5", share, /ambiguous/],
  ["0,5,0,4", share, /ambiguous/],
  [["0", "5", "0", "4"], share, /ambiguous/],
  [["1", "000"], count, /ambiguous/],
  ["usual * 0,5", cost, /ambiguous/],
  [["6,9"], count, /"6,9" is not allowed/],
  [["10 100"], count, /one value is wanted/],
  ["“1,2”", count, /curly/],
  ["usual tierr", cost, /Did you mean tier/],
  ["0..1:1e-320", chance, /limit/],
])("the list %j is refused", (typed, kind, message) => expect(() => parseValues(kind, typed)).toThrow(message));

test.each([
  ["1,500", count],
  ["1..1,500", count],
  ["0,1", chance],
  ["1,5", share],
])("in a file the text %j is ambiguous", (typed, kind) =>
  expect(() => parseFileValues(kind, typed)).toThrow(/ambiguous/),
);

test("in a file, text that can only be a list is one", () =>
  expect(["1, 500", "0,25,50,100", "6,9"].map((text) => parseFileValues(count, text))).toEqual([
    [1, 500],
    [0, 25, 50, 100],
    [6, 9],
  ]));

test("10 100 is never one number, but in a file's field for one value", () => {
  expect(parseCount("10 100")).toBeUndefined();
  expect(() => parseValue(count, "10 100")).toThrow(/one value is wanted/);
  expect(parseValue(count, ungrouped("1 500"))).toBe(1500);
});

test.each([
  ["50%", chance, 0.5],
  ["５０％", chance, 0.5],
  ["12,5 %", chance, 0.125],
  ["100% - 1/3", chance, 2 / 3],
  ["1½", share, 1.5],
  ["10²", count, 100],
  ["=3*5", count, 15],
  ["0.29 * 100", count, 29],
  ["2^3", among(0, 8), 8],
  ["[2*2, 10/2]", wholeList(2, 1, 9), [4, 5]],
])("the value %j", (typed, kind, value) => expect(parseValue(kind, typed)).toEqual(value));

test.each([
  ["50", chance, /Did you mean 50%/],
  ["100%", count, /whole number/],
  ["0x10", count, /whole number/],
  ["10/3", count, /whole number/],
  ["1/0", share, /divides by zero/],
  ["‘2d6’", diceSetting(), /curly/],
  ["“usual”", cost, /curly/],
  ["pari", diceSetting("pair"), /Did you mean pair/],
])("the value %j is refused", (typed, kind, message) => expect(() => parseValue(kind, typed)).toThrow(message));

test("a fraction is shown as one, and any list of decimals reads back as it was written", () => {
  expect([1 / 3, 22 / 7, 0.29, 1e-7, Math.SQRT2].map(show)).toEqual([
    "1/3",
    "22/7",
    "0.29",
    "1e-7",
    "1.4142135623730951",
  ]);
  const number = fc.oneof(
    fc.nat(10),
    fc.double({ min: 0, max: 10, noNaN: true }),
    fc.tuple(fc.nat(10), fc.integer({ min: 1, max: 99 })).map(([a, b]) => a / b),
  );
  fc.assert(
    fc.property(fc.uniqueArray(number, { minLength: 1, maxLength: 4 }), (values) => {
      expect(parseValues(share, writeValues(values, share))).toEqual(values);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
