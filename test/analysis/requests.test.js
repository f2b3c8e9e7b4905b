import { expect, test } from "vitest";
import { ask } from "../../analysis/ask.ts";
import { View } from "../../analysis/views/view.ts";
import { newRunner } from "../../analysis/workers/tasks.ts";
import { nodeHost } from "../../cli/host.ts";
import { findScenario } from "../../sim/files/find-scenario.ts";
import { scenarioFrom, scenarios } from "../../sim/games.ts";
import { fileWith } from "../helpers.js";

const host = { ...nodeHost, openPool: () => ({ run: newRunner(scenarioFrom), close: async () => {} }) };
const answer = (request) => ask({ command: "simulate", ...request }, { host });
const NECROS = { scenario: "necros", inputs: { Tuning: [1, 2], rank: 1, spend: 0, place: "city" } };

test.each([
  { runs: "1k", dice: "faces", skipExact: true, distributions: true },
  { precision: "5%", runs: 5000, sweep: { "necros.difficulty": "6,7" }, rules: { pool: { botch: "never" } } },
  { command: "compare", runsPerCell: 50, variants: [{ name: "easy", rules: { "necros.difficulty": "4" } }] },
  { command: "sensitivity", exact: true, metric: "hours on success" },
])("a result's request is plain data that gives the same result: %j", async (options) => {
  const result = await answer({ ...NECROS, ...options });
  expect(await answer(JSON.parse(JSON.stringify(result.request)))).toEqual(result);
});

test("a request keeps a key that was set to its default", async () =>
  expect((await answer({ ...NECROS, exact: true, rules: { check: { tie: "stalemate" } } })).request.rules).toEqual({
    "check.tie": "stalemate",
  }));

test("a variant may not set a key that is swept", () => {
  const [sweep, rules] = [{ "necros.difficulty": [6, 7] }, { "necros.difficulty": 4 }];
  return expect(answer({ ...NECROS, command: "compare", sweep, variants: [{ name: "a", rules }] })).rejects.toThrow(
    /is swept/,
  );
});

test("a sensitivity that cannot be solved is simulated", async () => {
  const own = fileWith(
    `export default (kit) => ({ name: "own", keys: { "own.bonus": kit.written(kit.whole(1, 9), 4, "Bonus") },
      metrics: { m: kit.mean("m") }, tooBigToSolve: () => "it says so", rule: (_, own) => own["own.bonus"] });`,
    "own.mjs",
  );
  const { keys } = await ask({ command: "sensitivity", scenario: own }, { host: nodeHost });
  expect(keys[0].swing).toBe(2);
});

test("a view beside an earlier run has that as its original, at the same point", async () => {
  const [before, after] = await Promise.all(
    [7, 4].map(async (difficulty) => {
      const run = await answer({ ...NECROS, exact: true, rules: { "necros.difficulty": difficulty } });
      return View.of(scenarios.necros, scenarios.necros, run);
    }),
  );
  expect(after.original).toBeUndefined();
  expect(after.beside(before).at({ tuning: 1 }).original.cell).toBe(before.at({ tuning: 1 }).cell);
});

test("a view does not take one input's value for another's", async () => {
  const inputs = { ego: 12, darkEgo: 5, growth: 0, level: 1, heroPoints: 0, calls: 2, gap: 10 };
  const run = await answer({ scenario: "scene", inputs, sweep: { "growth.perCall": 3 }, exact: true });
  const { "growth.perCall": _, ...point } = run.cells[0].inputs;
  const view = View.of(scenarios.scene, scenarios.scene, {
    ...run,
    cells: [{ ...run.cells[0], inputs: { ...point, need: 3 } }],
  });
  expect(view.at({ "growth.perCall": 3 }).cell.inputs).not.toHaveProperty("need");
});

test("a view of an encounter plays no more runs than the run did, and does not search again", async () => {
  const attack = { hitChance: "60%", damage: "1d6" };
  const duel = { rounds: 2, heroes: [{ name: "Ember", htk: 8, attack }], foes: [{ name: "Thug", htk: 6, attack }] };
  const path = fileWith(JSON.stringify(duel), "duel.json");
  const scenario = await findScenario(path, host);
  const run = await answer({ scenario: path, play: "best", runs: 20, skipExact: true });
  run.cells[0].play.plan = { "Ember.htk": 9 };
  const view = View.of(scenario, scenario, run);
  expect(view.trial.tactic).toEqual({ "Ember.htk": 9 });
  expect(view.fixed().cell.runs).toBe(20);
});
