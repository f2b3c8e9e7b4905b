import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { fileWith, SIM } from "../helpers.js";

// Only the solver ever meets the rare result, and it then never finishes.
const STALLS_THE_SOLVER = `export default (kit) => ({
  name: "stall",
  inputs: { hits: { kind: kit.whole(0, 1), label: "hits", values: "0,1" } },
  metrics: { hit: kit.chance("a hit") },
  rule(dice, { hits }) {
    if (dice.roll(kit.chanceRoll(1e-9))) for (;;);
    return hits;
  },
});`;

test.each([1, 2])("the simulated answer comes before the solver has finished, with %i workers", async (workers) => {
  const run = spawn(process.execPath, [
    SIM,
    "run",
    fileWith(STALLS_THE_SOLVER, "stall.mjs"),
    "--json",
    "--runs",
    "2000",
    "--seed",
    "1",
    "--workers",
    workers,
  ]);
  let said = "";
  while (!said.includes("exact values")) said += await once(run.stderr, "data");
  run.kill("SIGKILL");
  expect(said).toMatch(/The simulated chance of a hit:\n {2}under 0\.4% \(hits 0\)\n {2}over 99\.6% \(hits 1\)/);
});
