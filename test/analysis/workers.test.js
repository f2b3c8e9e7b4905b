import { setTimeout } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { compare } from "../../analysis/runs/compare.ts";
import { simulate } from "../../analysis/runs/simulate.ts";
import { trace } from "../../analysis/runs/trace.ts";
import { View } from "../../analysis/views/view.ts";
import { solveTrials } from "../../analysis/workers/measure.ts";
import { adoptTables } from "../../analysis/workers/policies.ts";
import { newRunner } from "../../analysis/workers/tasks.ts";
import { withWorkers } from "../../analysis/workers/threads.ts";
import { nodeHost } from "../../cli/host.ts";
import { sharedWorkOf, solveAim } from "../../sim/engine/aim-value.ts";
import { samplerFor } from "../../sim/engine/sampler.ts";
import { searchTactic } from "../../sim/engine/successive-halving.ts";
import { findScenario } from "../../sim/files/find-scenario.ts";
import { scenarioFrom, scenarios } from "../../sim/games.ts";
import { cellOf, fileWith } from "../helpers.js";

vi.mock("../../sim/engine/aim-value.ts", { spy: true });
vi.mock("../../sim/engine/successive-halving.ts", { spy: true });
afterEach(() => {
  vi.restoreAllMocks();
  vi.resetAllMocks();
});

/** A host whose tasks are done in this thread, and kept. */
function watchedHost() {
  const host = { ...nodeHost, tasks: [], busy: 0, mostBusy: 0 };
  host.openPool = () => {
    const run = newRunner(scenarioFrom);
    return {
      async run(task, report) {
        host.mostBusy = Math.max(host.mostBusy, ++host.busy);
        await setTimeout();
        const outputs = await run(task, report);
        host.tasks.push({ ...task, done: task.pieces.slice(0, outputs.length) });
        host.busy--;
        return outputs;
      },
      async close() {},
    };
  };
  return host;
}

/** Solves trials numbered by their Ego, each of which seems to take 60 ms. */
async function solveNumbered(count, groupOf, workers) {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  vi.mocked(sharedWorkOf).mockImplementation((_, { inputs }) => `${groupOf(inputs.ego)}`);
  vi.mocked(solveAim).mockImplementation((_, { inputs }) => ((now += 60), inputs.ego));
  const trials = Array.from({ length: count }, (_, ego) => ({ inputs: { ego, aim: "cleared" }, rules: {} }));
  const [host, solved, shares] = [watchedHost(), [], []];
  await withWorkers({ host, workers }, (workersFor) =>
    solveTrials(workersFor(scenarios.fight), trials, "aim", {
      take: (output, place) => void (solved[place] = output),
      report: (share) => shares.push(share),
    }),
  );
  expect(solved).toEqual(trials.map((_, i) => i));
  return { host, shares, tasks: host.tasks.map(({ done }) => done.map(({ from }) => from)) };
}

test.each([
  [12, 3, 2],
  [1500, 3, 2],
  [40, 7, 3],
])("%i trials in %i groups that share work are solved a group to a thread, on %i", async (count, groups, workers) => {
  const { host, tasks } = await solveNumbered(count, (ego) => ego % groups, workers);
  const all = Array.from({ length: count }, (_, i) => i);
  expect(tasks.toSorted((a, b) => a[0] - b[0])).toEqual(
    all.slice(0, groups).map((group) => all.filter((i) => i % groups === group)),
  );
  expect(host.mostBusy).toBe(workers);
});

test("progress rises within one long group, and ends at 1", async () => {
  const { shares } = await solveNumbered(20, () => 0, 2);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.filter((share) => share < 0.8).length).toBeGreaterThan(5);
  expect([shares[0], shares[1], shares.at(-1)]).toEqual([0, 0.1, 1]);
});

test("trials of fixed play travel in batches, whatever their marks", async () => {
  vi.spyOn(performance, "now").mockReturnValue(0);
  const host = watchedHost();
  const trials = Array.from({ length: 1000 }, () => ({ inputs: cellOf(scenarios.necros), rules: {} }));
  await withWorkers({ host, workers: 1 }, (workersFor) =>
    solveTrials(workersFor(scenarios.necros), trials, "values", { take() {} }),
  );
  expect(host.tasks.map(({ done }) => done.length)).toEqual([400, 400, 200]);
  expect(sharedWorkOf).not.toHaveBeenCalled();
});

test("fixed fights against the same foes are solved together, up to a dozen to a thread", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
  const trials = Array.from({ length: 30 }, (_, i) => ({
    inputs: cellOf(scenarios.fight, { ego: 3 + (i >> 1), darkEgo: 1 + (i % 3), foes: 1, htk: 1 + (i % 2) }),
    rules: {},
  }));
  const host = watchedHost();
  await withWorkers({ host, workers: 1 }, (workersFor) =>
    solveTrials(workersFor(scenarios.fight), trials, "values", { take() {} }),
  );
  expect(host.tasks.map(({ done }) => done.map(({ trial }) => trial.inputs.htk).join(""))).toEqual([
    "111111111111",
    "111",
    "222222222222",
    "222",
  ]);
});

test("a fight's best play is found once, and sent to the threads that play it and solve it", async () => {
  const host = watchedHost();
  const request = { scenario: "fight", preset: "gang", play: "best", inputs: { ego: "10,14" }, runs: 4000, seed: 1 };
  const { cells } = await simulate(request, { host, workers: 2 });
  const [first, ...later] = host.tasks;
  expect([first.kind, first.pieces.length]).toEqual(["tables", 1]);
  const sent = later.flatMap(({ pieces }) => pieces.map(({ trial }) => trial.tables[0][1]));
  expect(new Set(sent).size).toBe(1);

  // The gang's tables show in another fight only if they are taken as they come.
  const [{ trial }] = later[0].pieces;
  const other = { inputs: { ...trial.inputs, htk: 21 }, rules: {}, tables: structuredClone(trial.tables) };
  adoptTables(scenarios.fight, other);
  const { metrics } = cells.find(({ inputs }) => inputs.ego === trial.inputs.ego);
  expect(solveAim(scenarios.fight, other).exact.cleared).toBeCloseTo(metrics.cleared.exact, 10);
});

const attack = { hitChance: "60%", damage: "1d6" };
const duel = () =>
  fileWith(
    JSON.stringify({
      rounds: 2,
      heroes: [{ name: "Ember", htk: 8, ego: 12, attack }],
      foes: [{ name: "Thug", htk: 6, attack }],
    }),
    "duel.json",
  );

test("a searched tactic is found once for each ruleset, and every thread plays that one", async () => {
  vi.mocked(searchTactic).mockImplementation((_, { rules }) => ({ "Ember.htk": rules.rounds ? 1 : 50 }));
  const host = watchedHost();
  const variants = [{ name: "longer", rules: { rounds: 3 } }];
  const request = { command: "compare", scenario: duel(), play: "best", aim: "won", runs: 3000, seed: 1, variants };
  const result = await compare(request, { host, workers: 2 });
  expect(searchTactic).toHaveBeenCalledTimes(2);
  const [[base], [other]] = [result.cells, result.variants[0].cells];
  expect([base.play.plan, other.play.plan]).toEqual([{ "Ember.htk": 50 }, { "Ember.htk": 1 }]);
  expect(other.differences.won.estimate).toBeCloseTo(other.metrics.won.estimate - base.metrics.won.estimate, 9);
});

test("the other aim's search is made beside the run's own if it will be told, and the report makes none", async () => {
  vi.mocked(searchTactic).mockImplementation((_, { inputs }) => ({ "Ember.htk": inputs.aim === "won" ? 50 : 1 }));
  const request = { command: "simulate", scenario: duel(), play: "best", runs: 100, seed: 1 };
  const untold = await simulate(request, { host: watchedHost(), workers: 2 });
  expect([untold.cells[0].play.otherPlans, searchTactic.mock.calls.length]).toEqual([undefined, 1]);

  const host = watchedHost();
  const result = await simulate(request, { host, workers: 2, toBeTold: true });
  expect(host.tasks.filter(({ kind }) => kind === "search").map(({ done }) => done.length)).toEqual([1, 1]);
  const scenario = await findScenario(request.scenario, host, request.file);
  const view = View.of(scenario, scenario, result);
  expect([view, view.best("won")].map(({ cell }) => cell.play.plan)).toEqual([{ "Ember.htk": 1 }, { "Ember.htk": 50 }]);
  expect(searchTactic).toHaveBeenCalledTimes(3);
});

test("a trace has its tactic searched for in a thread, with progress", async () => {
  vi.mocked(searchTactic).mockReturnValue({});
  const [host, heard] = [watchedHost(), []];
  await trace({ command: "trace", scenario: duel(), play: "best" }, { host, onProgress: (each) => heard.push(each) });
  expect([host.tasks.map(({ kind }) => kind), searchTactic.mock.calls.length]).toEqual([["search"], 1]);
  expect(heard.at(-1)).toEqual({ doing: "searching", share: 1 });
});

test("an abort ends a solver that would never hand back its task", async () => {
  const endless = fileWith(
    `import { isMainThread } from "node:worker_threads";
    export default (kit) => ({ name: "own", metrics: { m: kit.mean("m") }, rule() { while (!isMainThread); return 1; } });`,
    "own.mjs",
  );
  const scenario = await nodeHost.loadProgram(endless);
  const solving = withWorkers({ host: nodeHost, workers: 1, signal: AbortSignal.timeout(400) }, (workersFor) =>
    solveTrials(workersFor(scenario), [{ inputs: {}, rules: {} }], "values", { take() {} }),
  );
  await expect(solving).rejects.toMatchObject({ name: "TimeoutError" });
});

test.each([
  [0, 4],
  [40, 84],
  [300, 2000],
])("a thread that took %i ms to set up 500 ms of runs hands them back after %i", (settingUp, runs) => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const slow = { ...scenarios.necros, setup: () => (now += settingUp), rule: () => ((now += 0.25), 0) };
  const piece = { trial: { inputs: cellOf(slow), rules: {} }, from: 0, to: 2000 };
  expect(samplerFor(slow, "tables")(piece, 1, 0.5).reached).toBe(runs);
});
