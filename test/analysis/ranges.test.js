import { expect, onTestFinished, test, vi } from "vitest";
import { compare as compareOn } from "../../analysis/runs/compare.ts";
import { perverseAlong } from "../../analysis/runs/perverse.ts";
import { averageOf, sureShift } from "../../analysis/statistics/averages.ts";
import { quantiles } from "../../analysis/statistics/distribution.ts";
import { boundedDifference, exactDifference, optimumRange } from "../../analysis/statistics/ranges.ts";
import { View } from "../../analysis/views/view.ts";
import { newRunner } from "../../analysis/workers/tasks.ts";
import { nodeHost } from "../../cli/host.ts";
import { compare, sensitivity, simulate, toCsv } from "../../index.ts";
import { TooBigToSolve } from "../../sim/errors.ts";
import { scenarioFrom, scenarios } from "../../sim/games.ts";
import { cellOf } from "../helpers.js";
import { expectSound } from "../reports/telling.js";

const { fight } = scenarios;
const exactly = (exact) => ({ estimate: null, low: null, high: null, exact });
const played = (cleared, play, inputs = {}) => ({
  inputs,
  metrics: { cleared: typeof cleared === "number" ? exactly(cleared) : cleared, catastrophe: exactly(0.1) },
  play: { aim: "cleared", optimal: !play, plan: {}, ...play },
});
const rangeOf = (after, before) => boundedDifference(fight, after, before, "cleared")?.range;

test("a searched figure is never subtracted from a solved one", () => {
  const [solved, searched, capped] = [played(0.75), played(0.7, { bound: null }), played(0.5, { bound: 0.6 })];
  expect(rangeOf(solved, solved)).toBeUndefined();
  expect(rangeOf(searched, solved)).toEqual([-0.05, 0.25]);
  expect(rangeOf(solved, searched)).toEqual([-0.25, 0.05]);
  expect(rangeOf(capped, searched)).toEqual([-0.5, -0.1]);
  expect(boundedDifference(fight, searched, solved, "catastrophe")).toEqual(exactly(null));
  expect([searched, capped].map((cell) => sureShift(boundedDifference(fight, cell, solved, "cleared")))).toEqual([
    0, 0.15,
  ]);
});

test("a simulated bound counts from the far end of its interval, and the aim's way decides the side", () => {
  const cell = played({ estimate: 0.5, low: 0.4, high: 0.6, exact: null }, { bound: null });
  expect(optimumRange(fight, cell, "cleared")).toEqual([0.4, 1]);
  expect(optimumRange({ ...fight, aims: { cleared: "least" } }, cell, "cleared")).toEqual([0, 0.6]);
  expect(optimumRange(fight, played(0.5, { optimal: false }), "cleared")).toBeUndefined();
});

test("rounding is no difference, and a rare event's is one", () =>
  expect([
    exactDifference(exactly(0.583000000001), exactly(0.583)),
    exactDifference(exactly(2e-14), exactly(1e-14)),
  ]).toEqual([0, 1e-14]));

test("an average over any range is a range", () => {
  const changes = [exactly(0.25), { ...exactly(null), range: [-0.5, 0.25] }];
  const cells = changes.map((change, i) => ({ inputs: { ego: i }, change }));
  expect(averageOf(fight, cells, ({ change }) => change)).toEqual({ ...exactly(null), range: [-0.125, 0.25] });
});

test("a bound shows no perverse rule", () => {
  const axes = { foes: [1, 2], aim: ["cleared"] };
  const cells = [played(0.4, { bound: null }, { foes: 1 }), played(0.6, undefined, { foes: 2 })];
  expect(perverseAlong("foes", fight, { cells, axes, seed: 1 }, {})).toEqual([]);
});

test("a die has one median", () =>
  expect(
    quantiles(
      [1, 2, 3, 4, 5, 6].map((value) => ({ value, count: null, exact: 1 / 6 })),
      [0.5],
    ),
  ).toEqual([3]));

/** Gives a result's cells the bound that a search leaves, and works its differences out again. */
function withBounds(result) {
  for (const { cells } of result.variants)
    cells.forEach((cell, i) => {
      Object.assign(cell.play, { optimal: false, bound: null });
      for (const name in cell.metrics)
        cell.differences[name] = boundedDifference(scenarios.hunt, cell, result.cells[i], name);
    });
  return result;
}
const hunt = { inputs: { ...cellOf(scenarios.hunt), willpower: 8 }, play: "best", exact: true, workers: 1 };
delete hunt.inputs.spend;

test("a comparison tells a range as one, in words, charts and the CSV", async () => {
  const variant = (to) => ({ name: `to ${to}`, rules: { "sleep.resistDifficulty": to } });
  const result = withBounds(await compare("hunt", { ...hunt, variants: [variant(4), variant(10)] }));
  const { overview, exhibits } = await expectSound(result);
  expect(overview.headline).toMatch(/^to 10 moves the chance of catching the quarry by \+[\d.]+ pp to \+[\d.]+ pp/);
  expect(overview.findings[0]).toMatchObject({
    figure: "undecided",
    text: expect.stringMatching(/from −[\d.]+ pp to \+/),
  });
  const [open] = exhibits.find(({ id }) => id === "difference-caught").rows;
  expect([open.value, open.low, open.high]).toEqual([0, ...result.variants[0].cells[0].differences.caught.range]);
  expect(toCsv(result)).toMatch(/caught\.difference\.rangeLow,caught\.difference\.rangeHigh.*play\.bound/);
});

test("a sensitivity does not say that an undecided rule does not matter", async () => {
  const result = await sensitivity("hunt", hunt);
  const key = result.keys.find(({ basis, swing }) => basis === "reading" && swing === 0);
  const idle = async () =>
    (await expectSound(result)).overview.findings.find(({ label }) => label.includes("do not matter"))?.text ?? "";
  expect(await idle()).toContain(key.key);
  for (const effect of key.effects) effect.change = effect.largest.change = { ...exactly(null), range: [-0.1, 0.2] };
  expect(await idle()).not.toContain(key.key);
  expect(toCsv(result)).toMatch(/change\.rangeHigh[^]*,-0\.1,0\.2,/);
});

test("an average is flagged for too few runs only if every cell is", () => {
  const flagged = (...flags) => {
    const cells = flags.map((tooFewRuns, ego) => ({
      inputs: { ego },
      change: { estimate: 1, low: 0, high: 2, exact: null, tooFewRuns },
    }));
    return averageOf(fight, cells, ({ change }) => change).tooFewRuns;
  };
  expect([flagged(true, true), flagged(true, undefined)]).toEqual([true, undefined]);
});

test("fights that are only searched differ by a range, which allows for no change between rules that play alike", async () => {
  const solve = vi.spyOn(fight.solver, "solve").mockImplementation(() => {
    throw new TooBigToSolve("it is a test");
  });
  onTestFinished(() => solve.mockRestore());
  const variants = [{ "blast.tierCost": 10 }, { "blast.cost": "usual + 0 * earlier" }].map((rules, i) => ({
    name: `v${i}`,
    rules,
  }));
  const inputs = { htk: 15, darkEgo: 3, area: 0, quick: false, buyFrames: false };
  const request = {
    command: "compare",
    scenario: "fight",
    preset: "villain",
    inputs,
    play: "best",
    variants,
    exact: true,
  };
  // Another thread would not see the stand-in.
  const result = await compareOn(request, {
    host: { ...nodeHost, openPool: () => ({ run: newRunner(scenarioFrom), close: async () => {} }) },
  });
  const [same, alike] = result.variants.map(({ cells }) => cells[0].differences);
  const { metrics, play } = result.cells[0];
  const open = play.bound - metrics.cleared.exact;
  expect(same.cleared).toEqual(exactly(0));
  expect(alike.cleared).toEqual({ ...exactly(null), range: [expect.closeTo(-open, 9), expect.closeTo(open, 9)] });
  expect(alike.blasts).toEqual(exactly(null));
});

test("a report plays the tactic that the run fell back on, and does not try to solve that fight again", async () => {
  const solve = vi.spyOn(fight.solver, "solve").mockImplementation(() => {
    throw new TooBigToSolve("it is a test");
  });
  onTestFinished(() => solve.mockRestore());
  const inputs = { htk: 15, darkEgo: 3, area: 0, quick: false, buyFrames: false };
  const result = await simulate("fight", { preset: "villain", inputs, play: "best", runs: 100, seed: 1 });
  const plan = { ...result.cells[0].play.plan, tier: 2 };
  result.cells[0].play = { aim: "cleared", optimal: false, plan, bound: 1 };
  const view = View.of(fight, fight, result);
  expect(view.trial.tactic).toEqual(plan);
  expect([view.distribution("blasts").length > 1, solve.mock.calls]).toEqual([true, []]);
});
