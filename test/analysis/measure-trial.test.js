import { expect, test } from "vitest";
import { simulate } from "../../analysis/runs/simulate.ts";
import { playPiece } from "../../analysis/workers/measure-trial.ts";
import { newRunner } from "../../analysis/workers/tasks.ts";
import { nodeHost } from "../../cli/host.ts";
import { largeTables, readDice } from "../../sim/dice/notation/read.ts";
import { scenarioFrom } from "../../sim/games.ts";
import { total } from "../../sim/metric.ts";

/** A host that does its tasks in this thread, and shows each to `see`. */
function hostSeeing(see) {
  const run = newRunner(scenarioFrom);
  const pool = { run: (task, report) => (see(task), run(task, report)), close: async () => {} };
  return { ...nodeHost, openPool: () => pool };
}

test("a rule that fails leaves no counts for the next trial", () => {
  const scenario = {
    name: "failing",
    inputs: { fails: {} },
    keys: {},
    metrics: { seen: total("seen", "seen") },
    setup: (inputs) => inputs,
    rule(dice, { fails }) {
      dice.count("seen", 1);
      if (fails) throw new Error("no luck");
      return 0;
    },
  };
  const playing = { seed: 1, dice: "tables", distributions: false, whole: 4 };
  const play = (fails) => playPiece(scenario, { trial: { inputs: { fails }, rules: {} }, from: 0, to: 4 }, playing);
  expect(() => play(true)).toThrow("no luck");
  expect(play(false).summary.metrics.seen.estimate).toBe(1);
});

test("threads are sent the large tables that they roll, and count none that they were sent", async () => {
  const sent = [];
  readDice("1d9000*10+1d10");
  const host = hostSeeing(({ kind, tables }) => sent.push(...tables.map(([dice]) => `${kind} ${dice}`)));
  await simulate({ scenario: "roll", inputs: { dice: "1d8000*10+1d10, 1d6" }, runs: 100 }, { host, workers: 1 });
  expect(sent.toSorted((a, b) => a.localeCompare(b))).toEqual(["sample 1d8000*10+1d10", "solve 1d8000*10+1d10"]);

  const table = largeTables.get("1d8000*10+1d10");
  const source = { kind: "builtIn", name: "roll" };
  await newRunner(() => source)({ kind: "solve", source, pieces: [], tables: [["1d7000*10+1d10", table]] });
  expect(readDice("1d7000*10+1d10").table).toBe(table);
});

test("a grid of several stretches has every cell in its place, and its progress ends at 1", async () => {
  const shares = [];
  const request = { scenario: "necros", sweep: { "prices.ego": "0..10000" }, seed: 1, runsPerCell: 3, skipExact: true };
  const one = await simulate({ ...request, sweep: {} }, { host: hostSeeing(() => {}) });
  const inputs = one.cells[0].inputs;
  const onProgress = ({ share }) => shares.push(share);
  const { cells } = await simulate({ ...request, inputs }, { host: hostSeeing(() => {}), onProgress });
  expect(cells.map((cell) => cell.inputs["prices.ego"])).toEqual(Array.from({ length: 10_001 }, (_, i) => i));
  expect(cells.at(-1).metrics).toEqual(one.cells[0].metrics);
  expect([shares.every((share, i) => share >= (shares[i - 1] ?? 0)), shares.at(-1)]).toEqual([true, 1]);
});
