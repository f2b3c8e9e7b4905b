import * as fc from "fast-check";
import { expect, test } from "vitest";
import { counting, foresee, MOST_STEPS } from "../../sim/dice/counting/work.ts";
import { forecastOf } from "../../sim/dice/notation/forecast.ts";
import { parse } from "../../sim/dice/notation/parse.ts";
import { readDice } from "../../sim/dice/notation/read.ts";

test.each([
  ["1d20rr>15", "1d15"],
  ["1d6r!=5", "5"],
  ["1d6 r <> 5", "5"],
  ["2d6x5", "2d6*5"],
])("%s has the odds of %s", (typed, plain) => {
  const [{ table }, wanted] = [readDice(typed), readDice(plain).table];
  expect(table.values).toEqual(wanted.values);
  expect(table.weights).toEqual(wanted.weights.map((weight) => expect.closeTo(weight, 12)));
});

test("ro!=5 rolls again once", () => expect(readDice("1d6ro!=5").table.weights[4]).toBeCloseTo(11 / 36, 12));

test.each([
  ["5d10 X 10", /In Foundry it explodes on 10, as 5d10! does/],
  ["5d10x9+1", /as 5d10!=9 does/],
  ["2d6r1", /In Foundry it rolls again once, as 2d6ro1 does/],
  ["3d6kh2dl1", /rpg-dice-roller each looks at all 3, which leaves 2\./],
  ["1d6r=1!", /rpg-dice-roller dice explode first/],
  ["2d6>=7", /write \(2d6\)>=7\./],
  ["4d6kh3>14", /write \(4d6kh3\)>14\./],
  ["3d6<=10", /write \(3d6\)<=10\./],
  ["1d20+1d4>14", /1d4>14 counts the dice that each show 15 or more, and none can.*write \(1d20\+1d4\)>14\./],
  ["(1d20+1d4>14)*5", /write \(1d20\+1d4\)>14\./],
])("%s names its other reading, as it is spelled too", (typed, reading) =>
  expect(readDice(readDice(typed).spelling).otherReadings.join(" ")).toMatch(reading),
);

test.each(["5d10*10", "1d6x10", "1d6x1d6", "2d6rr1", "2d6ro1", "3d20dh1dl1", "7d10>=6", "1d20>=15", "2d6!>=5"])(
  "%s has one reading",
  (typed) => expect(readDice(typed).otherReadings).toEqual([]),
);

test.each([
  ["1000d10000*1000d10000", /steps/],
  ["1000d10000/1000d10000", /steps/],
  ["1000d10000!*(900d10000dl1+1)", /steps/],
  ["max(1,1000d10000-5)*abs(-1000d10000)", /steps/],
  ["floor(1000d10000/2)*1d1000", /steps/],
  ["1000d10000/7+1", /steps/],
  ["1000d10000+1000d10000", /different results/],
  ["1000d10000!>=5000", /different results/],
  ["1000d10000*1000000000", /can pass the limit/],
])("%s is refused with nothing counted", (typed, limit) => {
  expect(() => counting(() => foresee(forecastOf(parse(typed).expression, true).steps), MOST_STEPS)).toThrow(limit);
  expect(() => readDice(typed)).toThrow(limit);
});

test("a forecast never promises more results than there are", () => {
  const term = fc
    .tuple(
      fc.constantFrom(1, 2, 3, 12, 30, 500),
      fc.constantFrom(4, 6, 20),
      fc.constantFrom("", "", "!", "!!", "r2r3", "ro<4", "kh1", "kl2", ">=4", ">=4f1", "r<3!", "!>=3", "!=1"),
    )
    .map(([count, sides, more]) => `${count}d${sides}${more}`);
  const small = fc.constantFrom("0", "1", "7", "0.5", "1d4", "4dF", "(1d3-2)");
  const forms = [
    "A",
    "A+B",
    "A-A",
    "A*B",
    "A/3",
    "A/1d4",
    "A*B/7",
    "max(A,B)",
    "min(A,B*900)",
    "abs(A-B)",
    "ceil(A/2)",
  ];
  const holds = (form, a, b) => {
    const { expression, table } = readDice(form.replaceAll("A", a).replaceAll("B", b));
    return forecastOf({ type: "function", name: "floor", of: [expression] }).results <= table.values.length;
  };
  fc.assert(fc.property(fc.constantFrom(...forms), term, small, holds), { seed: 1, numRuns: 300 });
});
