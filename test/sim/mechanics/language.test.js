import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { solveTrial } from "../../../sim/engine/exact.ts";
import { tellRun } from "../../../sim/engine/trace.ts";
import { settingsOf } from "../../../sim/engine/trial.ts";
import { scenarios } from "../../../sim/games.ts";
import { coloursOf, opensBlock } from "../../../sim/mechanics/colours.ts";
import { mistakeIn } from "../../../sim/mechanics/scenario.ts";
import { cellOf, ROOT } from "../../helpers.js";
import { sampled, scenarioOf, solved, trialOf } from "./playing.js";

const fileText = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const example = (name) => fileText("examples", `${name}.dice`);

test.each([
  ["a = 2d6;show b = a - a", 0],
  ["A = D6;SHOW b = a IN 1, 4..6", 4 / 6],
  ["a = 7 / 2;show b = a * 2", 6],
  ["a = d6;show b = a / 2 * 2", 3.5],
  ["a = d6;show b = a / 2 > 1", 4 / 6],
  ["a = -1 / 2;show a", -1],
  ["a = 0.1 + 0.2 = 0.3;show a", 1],
  ["a = d2 - 1;b = a ? 3 / a + 0.5 : d2 / 4;show b", 1.5],
  ["a = d2;b = (a = 1 ? d2 / 2 : d4 / 4) * 4;show b", 2.75],
  ["a = d2 - 1;b = a != 0 and 6 / a > 2;show b", 0.5],
  ["a = 0;if 1 / 2;  a = 1;show a", 1],
  ["a = (1d4)d6;show a", 8.75],
  ["n = d2 - 1;a = (n)d(n * 6);show a", 1.75],
  ["a = 2d{-1, 0, 2};show a", 2 / 3],
  ["a = (5d10) >= 8;show a", 1 - 21e-5],
  ["a = 3d6 <= 10;show a", 0.5],
  ["a = 5d10!>=9;show a", 34.375],
  ["a = count(5d10! >= 6);show a", 25 / 9],
  ["a = count(3d6 != 2);show a", 2.5],
  ["a = count(4.5 < 3d6);show a", 1],
  ["a = count(3d6 = d2 / 2);show a", 0.25],
  ["a = count(6d6 in 1, 5..6);show a", 3],
  ["a = count(2d6 >= d6) = 2;show a", 91 / 216],
  ["h = dice(1d8, 2d6);show a = sum(h) + 100 * size(h) + h[4] + h[0]", 311.5],
  ["h = dice(4d6);show a = sum(without(h, 4))", 15_869 / 1296],
  ["h = dice(2d6);show a = size(without(h, 3)) + size(without(h, 0)) + size(without(h, -1))", 6],
  ["h = dice(4d6kh3);show a = sum(h)", 15_869 / 1296],
  ["h = dice(1d6);h = dice(h, 4);show a = h[1]", 4.5],
  [
    "a = 3;repeat;  choose m from double, leave;  if m = leave;    stop;  a = a * 2;  if d38 > 18;    a = 0;    stop;show a;aim most a",
    3,
  ],
  ["a = 0;repeat 2 times;  a = d6;show a", 3.5],
  ["n = 0;while n < 3;  choose m from 1, 2;  n = n + m;show n;aim most n", 4],
  ["a = count(3d6 >= 4.5);show a", 1],
  ["size = 2;dice = dice((size)d6r1);show a = sum(dice)", 8],
  ["a = 0;repeat d4 - 2 times;  a = a + 1;show a", 0.75],
  ["n = 3;a = 0;repeat n times;  n = n + 1;  a = a + n;show a", 15],
  ["repeat 2 times;  a = d6;show a", 3.5],
  ["a = 0;repeat 3 times;  repeat;    a = a + 1;    if d2 = 1;      stop;show a", 6],
  ["define f(a, b, c, e);  give a * d2 + b + c + e;r = f(d2, 1, d2, 3);show r", 7.75],
  ["define f();  repeat;    if d2 = 1;      give -1000000007;r = f() + 1000000007;show r", 0],
  ["a = d6 * 100000000000000;b = d6 * 100000000000000;show c = a = b;show a;show b", 1 / 6],
  ["won = false;if d4 = 1;  won = true;show won", 0.25],
  ["a = d6;choose b from stop, go;if b = go;  a = d6;show a;aim most a", 4.25],
  ["a = d6;b = d6;choose c from a, b;show c;aim least c", 91 / 36],
  ["choose die from d4, d8;a = die = d4 ? d4 + 1 : d8;show a;aim most a", 4.5],
  ["choose n from 1 to 6;h = dice((n)d6);show s = count(h = 1) > 0 ? 0 : sum(h);aim most s", 20 * (5 / 6) ** 5],
  ["n = 0;repeat;  choose m from wait, go;  if m = go;    n = d6;    stop;show n;aim most n", 3.5],
  ["\ufeff\ta = d6\r\n\tif a > 3 # high\r\n\t\ta = a − 3\r\n\r\n\tshow a\r\n", 2],
])("%j has the value %d", (text, value) => {
  const [[name, exact]] = Object.entries(solved(text).exact);
  expect(exact).toBeCloseTo(value, 9);
  for (const dice of ["tables", "faces"]) {
    const { estimate, low, high } = sampled(text, {}, 2000, dice)[name];
    expect(Math.abs(estimate - value)).toBeLessThanOrEqual(1.2 * (high - low));
  }
});

test("a shown name is a chance only if it is only ever set to a comparison", () => {
  const { metrics } = scenarioOf(
    "a = d2 = 1;b = a;c = a;c = 1;show b;show c;show Sum = a + b;show no = not sum;show too = no",
  );
  expect(
    Object.entries(metrics)
      .map(([name, { kind }]) => `${name} ${kind}`)
      .join(),
  ).toBe("b chance,c mean,Sum mean,no chance,too chance");
});

describe("the plainest wording is solved", () => {
  const twenty = Array.from({ length: 20 }, (_, i) => `r${i}`);
  test.each([
    ["a long sum of rolls", `a = ${Array(30).fill("d20").join(" + ")};show b = a > 315`, 0.4937],
    ["the best of many rolls", `a = max(${Array(12).fill("d20").join(", ")});show a`, 18.9118],
    [
      "rolls that stop mattering",
      `t = 0;${twenty.map((r) => `${r} = d20;t = t + (${r} > 10)`).join(";")};show b = t = 10`,
      0.1762,
    ],
    [
      "rolls that are only shown",
      `${twenty.map((r) => `${r} = d20`).join(";")};${twenty.map((r) => `show ${r}`).join(";")}`,
      10.5,
    ],
    ["a count that nothing reads", "n = 1;k = 0;while d1000 > 1;  n = n * 1 + 1;  k = k + 1;show k", 999],
    ["a total shown under another name", "n = 0;while d10000 > 1;  n = 1 + n;show rounds = n", 9999],
  ])("%s", (_, text, value) => {
    const { exact, unsolved } = solved(text);
    expect(unsolved).toBeUndefined();
    expect(Object.values(exact)[0]).toBeCloseTo(value, 3);
  });

  test("and a running total has its distribution", () => {
    const { values, weights } = solved("n = 1;while d2 = 1;  n = n + 1;show n", {}, "distributions").histograms.n;
    expect([values.slice(0, 3), weights.slice(0, 3)]).toEqual([
      [1, 2, 3],
      [0.5, 0.25, 0.125].map((p) => expect.closeTo(p, 12)),
    ]);
  });

  test("a handful too large to solve is simulated, and named", () => {
    const text = "h = dice(100d6);show s = sum(h)";
    expect(solved(text).unsolved).toMatch(/100d6 has more than 2,000,000 different handfuls/);
    expect(sampled(text, {}, 300).s.estimate).toBeCloseTo(350, -1);
  });

  test("the names that make it too large are named", () => {
    const scenario = scenarioOf("small = d2;gold = d100;luck = d100;r = d100;show s = gold * luck * small > r");
    expect(solveTrial(scenario, trialOf(scenario), "values", 50_000).unsolved).toMatch(
      /many values of (gold, luck|luck, gold) and small$/,
    );
  });
});

// The arrow stands before the place that the mistake must point at.
test.each([
  ["a = 2d6;show b = →aa > 3", /"aa" is not a known name. Did you mean a\?/],
  ["→repaet;  stop", /Did you mean repeat\?/],
  ["if d6 > 3;  a = 1;show b = 1 + →a", /a may have no value here.*Add an else/],
  ["input n = 1;repeat n times;  a = 1;show →a", /may have no value/],
  ["if d2 = 1;  a = 1;a = →a + 1;show a", /may have no value/],
  ["a = →a + 1;show a", /before it has a value/],
  ["→if d6 > 3;a = 1", /nothing in it/],
  ["if d2 = 1;    a = 1;  →a = 2", /uneven/],
  ["if d2 = 1;  a = 1;\t→a = 2", /uneven/],
  ["a = 1;  →b = 2", /uneven/],
  ["a = 1;→else;  a = 2", /no if above/],
  ["if d2 = 1;  →show a", /outside every block/],
  ["define →f(a);  if a;    give 1;show b = f(1)", /may end without giving/],
  ["define f();  give →f();show b = f()", /cannot use itself/],
  ["define f();  give →g();define g();  give 1;show b = f()", /only those above/],
  ["a = 1;define f();  give →a;show b = f()", /sees only its own names/],
  ["define f();  →choose a from 1, 2;  give a;show b = f()", /cannot choose/],
  ["define f(a);  give a;show b = →f(1, 2)", /takes one value, but is given 2/],
  ["→a = d6", /shows nothing/],
  ["show a = →d6", /rolls nothing/],
  ["define f();  give d6;show a = →f()", /rolls nothing/],
  ["→choose a from 1, 2;show a", /needs an aim/],
  ["gold = 1;show gold;aim most →glod", /Did you mean gold/],
  ["choose m from hold, roll;show a = m = →hodl;aim most a", /Did you mean hold/],
  ["choose m from hold, roll;show a = →m + 1;aim most a", /only be compared/],
  ["choose m from hold, roll;→m = 1;show a = 1;aim most a", /holds words/],
  ["a = 1;→a = dice(2d6);show a", /holds numbers elsewhere/],
  ["h = dice(2d6);show a = →h + 1", /sum\(h\)/],
  ["a = sum(→2d6);show a", /dice\(2d6\)/],
  ["h = dice(→2d6!);show a = h[1]", /cannot explode/],
  ["input n = 1;→n = 2;show n", /no line can change it/],
  ["input →runs = 1;show runs", /flag of that name/],
  ["input n = →1.5;show n", /whole number from -1,000,000 to 1,000,000/],
  ["rule a = 1;input →A = 2;show a", /line 1 already has/],
  ["→x = 1", /means times/],
  ["→d6 = 1", /reads as dice/],
  ["→stop = 1", /language uses it/],
  ["→stop", /in none/],
  ["→give 1", /in none/],
  ["→repeat;  a = 1;show a", /never ends/],
  ["a = →5d10 >= 8;show a", /\(5d10\) >= 8.*count\(5d10 >= 8\)/],
  ["a = 8 <= →5d10;show a", /two ways/],
  ["n = 2;a = →(n)d10>=8;show a", /two ways/],
  ["a = d6→!=6;show a", /d6 != 6.*d6!6/],
  ["r = d6;show a = r = 1 or →2", /r in 1, 2/],
  ["r = d6;show a = r in →1-3", /1\.\.3/],
  ["r = d6;show a = r = →1-3", /in 1\.\.3/],
  ["a = d100 < →50%;show a", /percentage/],
  ["a = 1 < 2 →< 3;show a", /chained/],
  ["n = 2;a = →nd6;show a", /\(n\)d6/],
  ["a = →2 d6;show a", /without spaces/],
  ["a = 1;→a += 1", /a = a \+ 1/],
  ["if d2 = 1→:;  a = 1", /leave this out/],
  ["a = max(→2d10);show a", /2d10kh1/],
  [`${"#;".repeat(500)}→show a = 1`, /limit of 500 lines/],
  [Array.from({ length: 22 }, (_, i) => `${" ".repeat(i)}${i === 20 ? "→" : ""}if d2 = 1`).join(";"), /limit of 20/],
])("mistake %# is shown at its place", (marked, problem) => {
  const mistake = mistakeIn(marked.replace("→", "").replaceAll(";", "\n"));
  expect(mistake?.problem).toMatch(problem);
  const before = marked.split("→")[0].split(";");
  expect(mistake).toMatchObject({ index: marked.indexOf("→"), line: before.length, column: before.at(-1).length + 1 });
});

test.each([
  ["input k = 1;a = d6 - 1;b = 6 / a;show b", /own.dice:3: column 5: this divides by zero, when a is 0 and k is 1\./],
  ["a = d6 - 2;b = (a)d6;show b", /:2:.*negative number of dice, when a is -1/],
  ["a = d6 - 1;b = d(a);show b", /no sides, when a is 0/],
  ["a = d6;choose b from 2 to a;show b;aim most b", /nothing to choose, from 2 to 1, when a is 1/],
  ["choose b from 0 to 1000;show b;aim most b", /1,000 options/],
  ["n = 101;h = dice((n)d2);show s = sum(h)", /100 in a handful/],
  ["a = 2;repeat 60 times;  a = a * 2;show a", /:3:.*limit of ±1,000,000,000,000,000/],
  [
    "a = 1;repeat;  choose m from go, halt;  a = 3 - a;  if a > 5;    stop;show a;aim most a",
    /own.dice.*best play for a never ends/,
  ],
  ["a = 1;while a > 0;  a = a + d2;show a", /:2:.*never to end.*1,000,000 steps/],
  ["a = 1;if d10000 = 1;  while a > 0;    a = 0 * d2 + 3 - a;show a", /:4:.*never ends, when a is/],
])("%j is a mistake found in a run", (text, message) => expect(() => solved(text, { k: 1 })).toThrow(message));

test.each([
  ["input spare = 1;a = d6;b = 2;show a", [/Line 1: spare is never read/, /Line 3: b is never read/]],
  ["a = 0;if 2d6 > 9;  a = 2;else if 2d6 > 6;  a = 1;show a", [/Line 4: 2d6 is rolled again/]],
  ["a = d6 * 1.5;b = floor(a * 0.5);show b", [/Line 1: .*1\.5 is rounded down/]],
  ["r = 2d6;a = 0;if r >= 7;  a = 1;else if r >= 10;  a = 2;show a", [/Line 5: this condition is never true/]],
  ["a = 0;if d6 < 7;  a = 1;show a", [/Line 2: this condition is always true/]],
  ["a = 0;if 10d6 = 60 + 0;  a = 1;show a", []],
  ["rule target = 8;a = 5d10 >= target;show a", [/Line 2: this compares the total.*count\(5d10 >= target\)/]],
  ...["move", "push-your-luck", "countdown", "opposed-pools", "dark-power-check", "sleep"].map((name) => [
    example(name),
    [],
  ]),
])("notes %#", (text, notes) => {
  const scenario = scenarioOf(text);
  const inputs = Object.fromEntries(Object.keys(scenario.inputs).map((name) => [name, 3]));
  expect(scenario.notes([settingsOf(scenario, inputs, {})])).toEqual(notes.map((note) => expect.stringMatching(note)));
});

test("best play is a table of what the choice hangs on", () => {
  const { tables } = solved(
    "spare = d2;a = d6;choose move from keep, again;if move = again;  a = d6;show s = a + spare;aim most s",
  ).play;
  expect(tables).toEqual([
    {
      choice: "move",
      line: 3,
      names: ["a"],
      rows: [
        { when: [{ most: 3 }], take: "again" },
        { when: [{ least: 4 }], take: "keep" },
      ],
    },
  ]);
});

test("a trace tells the lines in the designer's names", () => {
  const scenario = scenarioOf("Hit = d20;wounds = 0;if Hit > 10;  wounds = wounds + 2d6;show wounds");
  const { lines, facts } = tellRun(scenario, trialOf(scenario), { seed: 1, dice: "faces", run: 0, faces: [15, 3, 4] });
  expect(lines).toEqual(["Hit (d20): 15 → 15", "wounds = 0", "if Hit > 10: yes", "Roll (2d6): 3, 4 → 7", "wounds = 7"]);
  expect(facts).toEqual([0, 7]);
});

test("an editor gets the parser's own pieces, also of a line that is half typed", () => {
  const pieces = (line) =>
    coloursOf(line)
      .map(({ kind, from, to }) => `${kind} ${line.slice(from, to)}`)
      .join("|");
  expect(pieces("if max(a, d6) > # why")).toBe(
    "keyword if|function max|sign (|name a|sign ,|dice d|dice 6|sign )|sign >|comment # why",
  );
  expect(["else", "repeat 3 times", "a = 1", "if"].map(opensBlock)).toEqual([true, true, false, false]);
});

test.each([
  ["dark-power-check", { ego: 14, darkEgo: 5, growth: 2 }, "darkpower", { level: 1 }, "catastrophe"],
  ["sleep", { tuning: 6, willpower: 4 }, "sleep", { target: "human", spend: 0 }, "asleep"],
])("the example %s is the built-in rule", (name, inputs, builtIn, others, metric) => {
  const scenario = scenarios[builtIn];
  const { exact } = solveTrial(scenario, { inputs: cellOf(scenario, { ...inputs, ...others }), rules: {} }, "values");
  expect(solved(example(name), inputs).exact[metric]).toBeCloseTo(exact[metric], 10);
});

test("the stored mechanic of 0.4 keeps its meaning", () => {
  expect(solved(fileText("test", "stored", "0.4-mechanic.dice"), { Skill: 2, guard: -1 }).exact).toMatchInlineSnapshot(`
    {
      "big": 0.496496096429,
      "score": 21.1010503472,
      "tries": 0.74267578125,
      "won": 0.792846679687,
    }
  `);
});
