import * as fc from "fast-check";
import { expect, test } from "vitest";
import { samplerFor } from "../../../sim/engine/sampler.ts";
import { tellRun } from "../../../sim/engine/trace.ts";
import { settingsOf } from "../../../sim/engine/trial.ts";
import { coloursOf } from "../../../sim/mechanics/colours.ts";
import { Mistake } from "../../../sim/mechanics/mistake.ts";
import { mistakeIn } from "../../../sim/mechanics/scenario.ts";
import { sampled, scenarioOf, solved, trialOf } from "./playing.js";

const some = (...choices) => fc.constantFrom(...choices);

// Each random piece comes as text, and as a function that walks every way the dice can fall and merges nothing.
// `then` gives the worth of the rest of the run. Only halves occur, so doubles are exact.
const average = (values, then) => values.reduce((sum, value) => sum + then(value), 0) / values.length;
const totals = (count, sides) =>
  count === 0 ? [0] : totals(count - 1, sides).flatMap((sum) => sides.map((face) => sum + face));
const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  ">": (a, b) => Number(a > b),
  "<=": (a, b) => Number(a <= b),
  "=": (a, b) => Number(a === b),
  "!=": (a, b) => Number(a !== b),
};
const leaf = (text, valuesOf) => ({ text, walk: (names, then) => average(valuesOf(names), then) });
const both = (text, a, b, join) => ({
  text,
  walk: (names, then) => a.walk(names, (x) => b.walk(names, (y) => then(join(x, y)))),
});
const either = (text, test_, yes, no) => ({
  text,
  walk: (names, then) => test_.walk(names, (x) => (x === 0 ? no : yes).walk(names, then)),
});
const ZERO = leaf("0", () => [0]);
const name = some("a", "b", "c");

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(
      name.map((key) => leaf(key, (names) => [names[key]])),
      some(1, 2, 0.5).map((number) => leaf(`${number}`, () => [number])),
      some(
        leaf("d2", () => [1, 2]),
        leaf("d{-1,3}", () => [-1, 3]),
        leaf("twice(a)", ({ a }) => totals(2, [0, a])),
        leaf("((b > 0)d2)", ({ b }) => totals(Number(b > 0), [1, 2])),
        leaf("count(2d2 > c)", ({ c }) => totals(2, [Number(c < 1), Number(c < 2)])),
      ),
    ),
    fc
      .tuple(tie("value"), some(...Object.keys(OPERATORS)), tie("value"))
      .map(([a, sign, b]) => both(`(${a.text} ${sign} ${b.text})`, a, b, OPERATORS[sign])),
    fc.tuple(tie("value"), tie("value")).map(([a, b]) => both(`max(${a.text}, ${b.text})`, a, b, Math.max)),
    tie("value").map((a) => both(`(${a.text} / 2)`, a, ZERO, (x) => x / 2)),
    tie("value").map((a) => both(`ceil(-${a.text})`, a, ZERO, (x) => Math.ceil(-x))),
    fc
      .tuple(tie("value"), tie("value"), tie("value"))
      .map(([a, b, c]) => either(`(${a.text} ? ${b.text} : ${c.text})`, a, b, c)),
    fc.tuple(tie("value"), tie("value")).map(([a, b]) =>
      either(
        `(${a.text} + 0 and not ${b.text})`,
        a,
        both("", b, ZERO, (x) => Number(x === 0)),
        ZERO,
      ),
    ),
  ),
}));

const indented = (block) => block.flatMap(({ lines }) => lines).map((line) => `  ${line}`);
const through = ([first, ...rest], names, then, stop) =>
  first ? first.run(names, (next) => through(rest, next, then, stop), stop) : then(names);

const { block } = fc.letrec((tie) => ({
  block: fc.array(tie("statement"), { minLength: 1, maxLength: 3 }),
  statement: fc.oneof(
    { maxDepth: 2 },
    fc.tuple(name, value).map(([key, { text, walk }]) => ({
      lines: [`${key} = ${text}`],
      run: (names, then) => walk(names, (x) => then({ ...names, [key]: Math.floor(x) })),
    })),
    fc.tuple(some("t", "c"), value).map(([key, { text, walk }]) => ({
      lines: [`${key} = ${key} - ${text}`],
      run: (names, then) => walk(names, (x) => then({ ...names, [key]: Math.floor(names[key] - x) })),
    })),
    name.map((key) => ({
      lines: [`choose ${key} from 0 to 1`],
      run: (names, then) => Math.max(then({ ...names, [key]: 0 }), then({ ...names, [key]: 1 })),
    })),
    fc.tuple(value, tie("block"), tie("block")).map(([{ text, walk }, yes, no]) => ({
      lines: [`if ${text}`, ...indented(yes), "else", ...indented(no)],
      run: (names, then, stop) => walk(names, (x) => through(x === 0 ? no : yes, names, then, stop)),
    })),
    fc.tuple(tie("block"), value).map(([body, { text, walk }]) => ({
      lines: ["repeat 2 times", ...indented(body), `  if ${text}`, "    stop"],
      run(names, then) {
        const turn = (left, now) =>
          left === 0 ? then(now) : through(body, now, (next) => walk(next, (x) => turn(x === 0 ? left - 1 : 0, next)));
        return turn(2, names);
      },
    })),
  ),
}));

test(
  "a random mechanic comes to what walking every path gives, solved, sampled and traced",
  { timeout: 120_000 },
  () => {
    const TOO_LONG = new Error("too many paths");
    const agree = (body, shown) => {
      const text = [
        "define twice(n)\n  s = 0\n  repeat 2 times\n    s = s + (d2 - 1) * n\n  give s\na = 1\nb = 0\nc = 1\nt = 0",
        ...body.flatMap(({ lines }) => lines),
        `show ${shown}\nshow other = a > b\naim most ${shown}`,
      ].join("\n");
      let [paths, wanted] = [0, 0];
      try {
        wanted = through(body, { a: 1, b: 0, c: 1, t: 0 }, (names) => {
          if (++paths > 5000) throw TOO_LONG;
          return names[shown];
        });
      } catch (error) {
        fc.pre(error !== TOO_LONG);
        throw error;
      }
      expect(solved(text).exact[shown], text).toBeCloseTo(wanted, 8);
      const { estimate, low, high } = sampled(text, {}, 1000)[shown];
      if (paths < 50) expect(Math.abs(estimate - wanted), text).toBeLessThanOrEqual(1.5 * (high - low) + 1e-9);
      const scenario = scenarioOf(text);
      const trial = trialOf(scenario);
      const { tally } = samplerFor(scenario, "tables")({ trial, from: 3, to: 4 }, 1);
      const { facts } = tellRun(scenario, trial, { seed: 1, dice: "tables", run: 3, faces: [] });
      expect(
        facts.map((fact) => fact + 0),
        text,
      ).toEqual(tally.map(([{ values }]) => values[0]));
    };
    fc.assert(fc.property(block, some("a", "c", "t"), agree), { seed: 1, numRuns: Number(process.env.FUZZ ?? 120) });
  },
);

const SOUND = [
  "input n = 1..3\nrule k = 2\ndefine f(p)\n  give (p)d4 + k\nh = dice(2d3, 1d{0,5})\nt = f(n)\nshow t\nshow u = count(h >= 2) in 1..2",
  "t = 0\nwhile t < 5\n  choose m from go, rest\n  if m = rest\n    stop\n  else\n    t = t + d3 / 2 + 1\nshow t\naim least t",
  "h = dice(3d4)\nrepeat 2 times\n  choose p from 1 to size(h)\n  h = without(h, p)\nshow t = h[1] ? sum(h) ^ 2 : -1\naim most t",
];
const PIECES = [
  ..."if else and or not in x input rule repeat times while stop choose from to define give show aim most".split(" "),
  ..."dice count sum size without max sqrt t h m n f go true d d6 dF 2d4! kh r 0 1 0.5 1e400 99999999999999999".split(
    " ",
  ),
  ..."( ) () [ ] { } , . .. = != < + - * / ^ ? : ! % # constructor __proto__ é 😀 \u001b \t \r".split(" "),
  "",
  "\n",
  "\n  ",
];

test("any text gives an answer, or a mistake at a place in it", { timeout: 120_000 }, () => {
  const edits = fc.array(fc.tuple(fc.nat(200), some(...PIECES), fc.boolean()), { minLength: 1, maxLength: 3 });
  const mutated = fc.tuple(some(...SOUND), edits).map(([text, changes]) => {
    const words = text.split(/(?<=\W)|(?=\W)/);
    for (const [at, piece, replaces] of changes) words.splice(at % words.length, Number(replaces), piece);
    return words.join("");
  });
  let answered = 0;
  const isSound = (text) => {
    for (const line of text.split("\n")) coloursOf(line);
    const mistake = mistakeIn(text);
    if (mistake) {
      expect(mistake.problem).not.toMatch(/undefined|NaN|\[object/);
      expect(mistake.index).toBeLessThanOrEqual(text.length);
      expect(mistake.line).toBeLessThanOrEqual(text.split(/[\r\n]/).length);
      return;
    }
    try {
      const scenario = scenarioOf(text);
      const inputs = Object.fromEntries(Object.keys(scenario.inputs).map((key) => [key, 2]));
      scenario.notes([settingsOf(scenario, inputs, {})]);
      expect(Object.values(solved(text, inputs).exact).every((exact) => exact === null || Number.isFinite(exact))).toBe(
        true,
      );
      answered++;
    } catch (error) {
      if (!(error instanceof Mistake)) expect(error.message).toMatch(/best play/);
    }
  };
  const texts = fc.oneof({ arbitrary: mutated, weight: 9 }, { arbitrary: fc.string({ unit: "binary" }), weight: 1 });
  fc.assert(
    fc.property(
      texts.filter((text) => !text.includes(";")),
      isSound,
    ),
    { seed: 1, numRuns: 15 * Number(process.env.FUZZ ?? 120) },
  );
  expect(answered).toBeGreaterThan(20);
});
