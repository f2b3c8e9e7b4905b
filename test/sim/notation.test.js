import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diceRoll } from "../../sim/dice/common-rolls.ts";
import { plus } from "../../sim/dice/counting/sums.ts";
import { boundsOf } from "../../sim/dice/notation/bounds.ts";
import { readDice, spellDice } from "../../sim/dice/notation/read.ts";
import { diceInWords } from "../../sim/dice/notation/words.ts";
import { InputError } from "../../sim/errors.ts";
import { expectFacesToGiveTable, momentsOf } from "../every-face.js";
import { withFaces } from "../helpers.js";

const tableOf = (text) => readDice(text).table;
const near = (got, want) => expect(Math.abs(got - want)).toBeLessThanOrEqual(1e-10 * Math.max(1, Math.abs(want)));

test.each([
  ["9+2d6", 16],
  ["1d6+-1", 2.5],
  ["d%", 50.5],
  ["4dF", 0],
  ["(2d6+6)x5", 65],
  ["3d6/2", 5],
  ["max(1, 1d6-2)", 2],
  ["4d6d1", 15_869 / 1296],
  ["9d6k3", 15.774811921296296],
  ["2d20kl", 7.175],
  ["5d6dh2", 7.56983024691358],
  ["5d10!>=9", 34.375],
  ["10d10!!kh3", 32.034405914486214],
  ["3d6!kh2", 8.70138888888889],
  ["2d6r1", 8],
  ["2d6ro<=2", 25 / 3],
  ["7d10>=6f1", 2.8],
  ["7d10>6", 2.8],
  ["5d10>=8!", 5 / 3],
  ["1d6r1!", 5],
  ["3d1000dh1dl1", 500.5],
  ["7d6>=4d6", 0.9745502510362151],
  ["1d20+5>=15", 0.55],
  ["(2d6)>=7", 7 / 12],
  ["(1d20+6>14)*(1d8+6)", 6.3],
  ["7d10>=6+2", 5.5],
  ["5d10>=6dl1", 2.5 - 1 / 32],
  ["5d10>=6d1", 1 - 1e-5],
  ["3d6<>1", 2.5],
  ["2d{0,1,2,5}", 4],
  ["d{-1,0,2}!", 0.5],
  ["(1d6)d6", 12.25],
  ["(1d2-1)d6dl1", 0],
  ["2d(1d2*2)", 4],
  ["1d4 in 1, 3..4 ? 1d6^2 : 0", (0.75 * 91) / 6],
  ["not 1d2>1 and 1d4=4", 1 / 8],
])("%s has the mean %d", (text, mean) => near(momentsOf(tableOf(text)).mean, mean));

test.each([1030, 1500, 2048])("a transform adds %i uneven weights as trying every pair does", (length) => {
  const weights = Float64Array.from({ length }, (_, i) => (1 + Math.sin(i * i)) / length);
  const pairs = new Float64Array(2 * length - 1);
  weights.forEach((first, i) => weights.forEach((second, j) => (pairs[i + j] += first * second)));
  const sums = plus({ low: 0, weights }, { low: 0, weights }).weights;
  expect(pairs.every((weight, i) => Math.abs(sums[i] - weight) < 1e-16)).toBe(true);
});

const uniform = (count, sides) => [(count * (sides + 1)) / 2, (count * (sides ** 2 - 1)) / 12];
// The top face comes up a geometric number of times, then one of the others.
const exploding = (count, sides) => [
  count * (sides / (sides - 1) + sides / 2),
  count * (sides ** 3 / (sides - 1) ** 2 + ((sides - 1) ** 2 - 1) / 12),
];
test.each([
  ["100d100", ...uniform(100, 100)],
  ["1000d6", ...uniform(1000, 6)],
  ...[70, 90, 130, 170, 220, 300, 400].map((count) => [`${count}d100`, ...uniform(count, 100)]),
  ["1000d1000-500500", 0, uniform(1000, 1000)[1]],
  ["1d2!", ...exploding(1, 2)],
  ["1000d2!", ...exploding(1000, 2)],
  ["1d10000!", ...exploding(1, 10_000)],
  ["3d10000!!", ...exploding(3, 10_000)],
  ["300d100!", ...exploding(300, 100)],
  ["1000d10>=6f1", 400, 440],
  ["1d6*1000000000000", 3.5e12, (35 / 12) * 1e24],
])("the mean and variance of %s are those of the formula", (text, mean, variance) => {
  const table = tableOf(text);
  const found = momentsOf(table);
  expect(Math.abs(found.mean - mean)).toBeLessThan(1e-9 * Math.max(1, mean));
  near(found.variance, variance);
  expect(table.dropped).toBeLessThan(1e-12);
});

test.each([
  ["100d20", 50],
  ["300d100", 120],
  ["30d10!!", 10],
  ["40d6r1", 30],
  ["60d10>=6f1", 20],
])("the highest and the other dice of %s add up to them all", (dice, kept) => {
  const [all, highest, others] = ["", `kh${kept}`, `dh${kept}`].map((cut) => momentsOf(tableOf(dice + cut)).mean);
  near(highest + others, all);
});

test.each(["50d10!", "20d6!3", "20d6!<=2", "12d8!>=6"])("so do those of %s, however many they are", (dice) => {
  const means = ["", "kh5", "dh5dl4", "dh5kl4"].map((cut) => momentsOf(tableOf(dice + cut)).mean);
  near(means[1] + means[2] + means[3], means[0]);
});

test.each([
  ["4d6kh3", [2, 6, 1, 3], 11],
  ["5d6dh1dl1", [1, 2, 4, 5, 6], 11],
  ["2d6!", [6, 6, 1, 2], 15],
  ["2d6!kh1", [6, 5, 2], 6],
  ["2d6!!kh1", [6, 5, 2], 11],
  ["1d6r1!", [1, 6, 1, 1, 2], 8],
  ["1d6ro1", [1, 1], 1],
  ["1d6r1r2", [1, 2, 1, 3], 3],
  ["2d10>=8!", [10, 9, 8], 3],
  ["2d10!>=8", [10, 9, 1, 2], 22],
  ["3d10>=6f1kl2", [1, 6, 9], 0],
  ["2d10!!>=10>=12", [10, 2, 9], 1],
  ["3dF", [1, 1, 3], -1],
  ["1d100*0.29", [100], 29],
  ["1d6/3*3", [1], 1],
  ["1d6/10+1d6/10+0.7", [1, 2], 1],
  ["-1d6/2", [1], -1],
  ["round(1d6/2)+round(-1d6/2)", [1, 1], 1],
  ["10-1d6-1d4*2", [3, 2], 3],
])("%s on the faces %j is %i", (text, faces, total) =>
  expect(withFaces(faces, (dice) => dice.roll(diceRoll(text)))).toBe(total),
);

const some = (...choices) => fc.constantFrom(...choices);
const joined = (...parts) => fc.tuple(...parts).map((pieces) => pieces.join(""));
const cut = some("", "", "kh1", "kh2", "kl2", "k3", "dl1", "dh1", "dl2");
const term = joined(
  some("1d", "2d", "3d", "4d"),
  some("2", "3", "4", "F"),
  some("", "", ">=2", "<3", ">=3f1", "=2f>=3"),
  some("", "", "", "r1", "ro<=2", "r=3"),
  some("", "", "", "!", "!!", "!2", "!<2", "!!=2"),
  cut,
  cut,
);
const { arithmetic } = fc.letrec((tie) => ({
  arithmetic: fc.oneof(
    { maxDepth: 3 },
    some(
      "1d4",
      "2d2",
      "dF",
      "1d3",
      "2",
      "0.5",
      "7",
      "1000000",
      "2d{-1,3,3}r3kh1",
      "d{0,2,2}ro0",
      "(1d3-1)d2",
      "2d(1d2+1)kl1",
    ),
    joined(
      some("("),
      tie("arithmetic"),
      some(")>=(", ")<(", ")=(", ")!=(", ") and 1*(", ")?1d2:("),
      tie("arithmetic"),
      some(")"),
    ),
    joined(tie("arithmetic"), some("+", "-", "*", "/", "+-"), tie("arithmetic")),
    joined(some("", "-", "floor", "ceil", "round", "abs"), some("("), tie("arithmetic"), some(")")),
    joined(some("min(", "max("), tie("arithmetic"), some(","), tie("arithmetic"), some(")")),
  ),
}));

function refusalOf(text) {
  try {
    readDice(text);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.message;
  }
}

test.each([
  ["dice", term, 150],
  ["arithmetic", arithmetic, 400],
])("the table of any %s is what every way to fall adds up to", { timeout: 60_000 }, (_, texts, numRuns) => {
  const agree = (text) => {
    fc.pre(refusalOf(text) === undefined);
    const { expression, table } = readDice(text);
    const { least, most } = boundsOf(expression);
    expectFacesToGiveTable(diceRoll(text), 8000);
    expect(table.values[0]).toBeGreaterThanOrEqual(Math.floor(least - 1e-9 * Math.abs(least)));
    expect(table.values.at(-1)).toBeLessThanOrEqual(most + 1e-9 * Math.abs(most));
  };
  fc.assert(fc.property(texts, agree), { seed: 1, numRuns });
});

test("any text gives a roll whose spelling reads back, or a clear error", { timeout: 60_000 }, () => {
  const marks =
    "d d d F % k kh dl ! !! r ro f > >= < = + - * / x ( ) , . max( floor( { } ? : ^ and or not in .. != <> 0 1 2 6 10 99999999999999999999";
  const piece = some(...marks.split(" "), " ", "2d6", "3d4", "__proto__", "constructor", "é", "😀", "\n", "\u001b");
  const sound = (text) => {
    const refusal = refusalOf(text);
    if (refusal !== undefined) return !/undefined|NaN|\[object/.test(refusal);
    const { spelling, table } = readDice(text);
    expect(spellDice(spelling)).toBe(spelling);
    expect(table.values.every(Number.isSafeInteger)).toBe(true);
    near(momentsOf(table).sum, 1);
    expect(diceInWords(readDice(text).expression)).not.toMatch(/undefined|NaN/);
  };
  const pieces = fc.array(piece, { maxLength: 7 }).map((all) => all.join(""));
  fc.assert(fc.property(fc.oneof(pieces, joined(some("2d6", "d4"), pieces), fc.string()), sound), {
    seed: 1,
    numRuns: 6000,
  });
});

test.each([
  ["2D6 + 1", "2d6+1"],
  [" d 8", "1d8"],
  ["02d06 - 00", "2d6"],
  ["1d4−1", "1d4-1"],
  ["100d100+10000", "100d100+10000"],
  ["+5", 5],
  ["-0", 0],
  ["-007", -7],
  [3, 3],
  ["7/2", 3],
  ["MAX (1, d6 × 2)", "max(1,1d6*2)"],
  ["4 df", "4dF"],
  ["7d10 ≥ 6 F 1 !", "7d10>=6f1!"],
  ["4d6 KH 3", "4d6kh3"],
])("%j is spelled %j", (typed, spelling) => expect(spellDice(typed)).toBe(spelling));

test.each([
  ["4d6k3", "4 dice of 6 sides, keeping the highest 3"],
  ["7d10>6f1", "7 dice of 10 sides, counting those that show 7 or more, less those that show 1"],
  ["2d6ro<3!!", "2 dice of 6 sides, rolling 2 or less again once, adding another roll into the same die for each 6"],
  ["(1d4+2)*3-1", "((one die of 4 sides plus 2) times 3) minus 1"],
  ["3d6/2", "3 dice of 6 sides divided by 2, rounded down"],
  ["max(1,4dF)", "the highest of 1 and the total of 4 dice showing -1 to 1"],
  ["7d6>=4d6", "1 if the total of 7 dice of 6 sides is at least the total of 4 dice of 6 sides, or else 0"],
  ["(1d4)d{0,2}", "(one die of 4 sides) dice showing 0 or 2"],
])("%s is %s", (text, words) => expect(diceInWords(readDice(text).expression)).toBe(words));

describe("a refusal", () => {
  test.each([
    ["2d6+", 4, /value is missing/],
    ["2d", 2, /number of sides/],
    ["1 0d6", 2, /operator/],
    ["2d6! 1d8", 5, /operator/],
    ["1+(2d6", 2, /never closed/],
    ["2d6)", 3, /never opened/],
    ["1d6+flor(2)", 4, /"flor" is not a known word. Did you mean floor\?.*kh.*min, max/],
    ["4d6keep3", 3, /"keep" is not a known word/],
    ["constructor(1)", 0, /not a known word/],
    ["abs(1,2)", 5, /takes one value/],
    ["1+1d1!", 2, /never end/],
    ["1d6!>=1", 0, /never end/],
    ["1d6r<7", 0, /never end/],
    ["1d2r1!", 0, /never end/],
    ["1001d6", 0, /1,000 dice/],
    ["0d6", 0, /1 to 1,000/],
    ["1d10001", 2, /10,000 sides/],
    ["4d6dl4", 0, /drops all/],
    ["5d10!>=8f1", 8, /belongs to it/],
    ["max(2d10)", 4, /highest of the dice, write 2d10kh1/],
    ["3+min(2d20+1)", 6, /lowest of the dice, write 2d20kl1/],
    ["max(1d6+1d8)", 4, /commas between them/],
    ["2d6!=2d6", 3, /two ways/],
    ["d{1,}", 4, /faces are whole numbers/],
    ["6/(1d4-1)", 2, /divide by zero/],
    ["6/(100d6-100)", 2, /divide by zero/],
    ["1000d100r<100", 0, /10,000 dice/],
    [`${"(".repeat(21)}1${")".repeat(21)}`, 20, /limit of 20/],
  ])("of %s points at place %i", (text, place, reason) => {
    const [problem, , mark] = refusalOf(text).split("\n");
    expect(problem).toMatch(reason);
    expect(mark.indexOf("^") - 2).toBe(place);
  });

  test.each([
    ["", /missing/],
    ["(1d4-2)d6", /negative number of dice/],
    ["1d(1d4-1)", /no sides/],
    [`1${"+1".repeat(250)}`, /500 characters/],
    ["1d10000*1d10000*1d10000", /steps/],
    ["1000d10000dl1", /steps/],
    ["1d1500*1500+1d1500", /2,000,000 different results/],
    ["1d6*1000000000000000", /limit of ±/],
  ])("of %j names the limit", (text, reason) => expect(refusalOf(text)).toMatch(reason));
});
