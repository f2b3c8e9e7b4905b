import { afterEach, expect, test, vi } from "vitest";
import { View } from "../../analysis/view.ts";
import { simulate } from "../../index.ts";
import { scenarios } from "../../sim/scenarios/index.ts";

const CROWD = { preset: "crowd", inputs: { darkEgo: 10 }, seed: 1 };
const CAPPED = { "blast.refundCap": 10 };

async function viewOf(name, options, store) {
  return View.of(scenarios[name], scenarios[name], await simulate(name, options), store);
}

afterEach(() => vi.restoreAllMocks());

test("a cell off the grid gets its runs however late it is", async () => {
  const view = await viewOf("fight", { ...CROWD, runs: 3000, skipExact: true });
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 1e6));
  expect(view.at(CAPPED).cell.runs).toBe(3000);
});

test.each([
  ["simulated", { runs: 3000, skipExact: true, dice: "faces" }, "estimate"],
  ["solved", { runs: 100 }, "exact"],
])("under changed rules a cell that was %s is what the command gives", async (_, options, figure) => {
  const view = (await viewOf("fight", { ...CROWD, ...options })).withRules(CAPPED);
  const { cells } = await simulate("fight", { ...CROWD, ...options, rules: CAPPED });
  expect(view.value("cleared")).toBe(cells[0].metrics.cleared[figure]);
  expect(view.original.value("cleared")).toBeGreaterThan(view.value("cleared"));
});

test("a rule that the scenario does not use, or that is set back, leaves the run's own cell", async () => {
  const view = await viewOf("fight", { ...CROWD, runs: 100, skipExact: true });
  expect(view.withRules({ "necros.difficulty": 3 }).cell).toBe(view.cell);
  expect(view.withRules(CAPPED).at({ "blast.refundCap": "none" }).cell).toBe(view.cell);
});

test("a slow cell off the grid is simulated at first, and solved by a thorough view, once", async () => {
  const store = new Map();
  const view = (await viewOf("fight", { ...CROWD, runs: 1000 }, store)).at(CAPPED);
  expect(view.measure("clearedInRoundOne").exact).toBeNull();
  expect(view.thorough().measure("clearedInRoundOne").exact).toBeCloseTo(0.0883, 3);
  expect(view.thorough().cell).toBe(view.thorough().cell);
  expect(store.size).toBe(2);
});

test("perverse rules under changed rules are those of the whole grid", async () => {
  const [options, rules] = [{ exact: true, seed: 1 }, { "pool.botch": "never" }];
  const view = await viewOf("tuning", options);
  expect(view.perverse()).not.toEqual([]);
  for (const changes of [rules, { "pool.tens": "double" }])
    expect(view.withRules(changes).perverse()).toEqual(
      (await simulate("tuning", { ...options, rules: changes })).perverse,
    );
});
