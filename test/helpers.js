import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, parse } from "node:path";
import { expect } from "vitest";
import { encounterIn } from "../sim/darkpower/encounter/file.ts";
import { axesOf, inputsAt, typicalPoint } from "../sim/engine/grid.ts";
import { readMetric } from "../sim/engine/metric-values.ts";
import { WatchedDice } from "../sim/engine/sampling-dice.ts";
import { settingsOf } from "../sim/engine/trial.ts";
import { scenarioOfProgram } from "../sim/files/scenario-file.ts";
import { treeOf } from "../sim/files/yaml-tree.ts";
import { scenarios } from "../sim/games.ts";
import { metricsFor, factOf } from "../sim/scenario.ts";

export const ROOT = join(import.meta.dirname, "..");
export const SIM = join(ROOT, "dist", "bin", "sim.js");

const folders = [];

export function removeFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** A new folder that holds these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "dark-odds-test-"));
  folders.push(folder);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export const fileWith = (text, name = "file.yaml") => join(folderWith({ [name]: text }), name);

export const readEncounter = (path) => encounterIn(treeOf(path, readFileSync(path, "utf8")), parse(path).name);

/** Runs the built command. */
export const sim = (words, cwd = folderWith()) =>
  spawnSync(process.execPath, [SIM, ...(typeof words === "string" ? words.split(" ") : words)], {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });

/** A scenario's typical cell, with these inputs changed. */
export const cellOf = (scenario, inputs = {}) =>
  inputsAt(scenario, { ...typicalPoint(scenario, axesOf(scenario, {})), ...inputs });

/** Dice that fall as scripted. `use` must take every face and no more. */
export function withFaces(faces, use, scenario = scenarios.blast) {
  const left = [...faces];
  const dice = new WatchedDice(scenario, "faces");
  dice.die = (sides) => {
    expect(left.length, "faces left to roll").toBeGreaterThan(0);
    expect(left[0]).toBeLessThanOrEqual(sides);
    return left.shift();
  };
  const result = use(dice);
  expect(left, "faces never rolled").toEqual([]);
  return result;
}

/** The metrics of one run of a scenario on scripted faces. */
export function play(name, changes, faces, rules = {}) {
  const scenario = scenarios[name];
  const inputs = cellOf(scenario, changes);
  const facts = withFaces(
    faces,
    (dice) => [scenario.rule(dice, settingsOf(scenario, inputs, rules)), ...dice.counts],
    scenario,
  );
  return Object.fromEntries(
    metricsFor(scenario, inputs).map(([key, metric]) => [
      key,
      readMetric(metric, facts[factOf(scenario, metric)], inputs),
    ]),
  );
}

/** How many standard deviations Pearson's statistic is above its mean. Rare bins are pooled first. */
export function misfit(observed, expected) {
  const bins = [[0, 0]];
  expected.forEach((count, i) => {
    if (count >= 20) bins.push([observed[i], count]);
    else bins[0] = [bins[0][0] + observed[i], bins[0][1] + count];
  });
  const used = bins.filter(([seen, count]) => seen + count > 0);
  const statistic = used.reduce((sum, [seen, count]) => sum + (seen - count) ** 2 / count, 0);
  const freedom = Math.max(1, used.length - 1);
  // Wilson and Hilferty's cube root makes it normal.
  return (Math.cbrt(statistic / freedom) - 1 + 2 / (9 * freedom)) / Math.sqrt(2 / (9 * freedom));
}

/** A scenario as a user's file would declare it. */
export const programOf = (declared) =>
  scenarioOfProgram({ name: "own", ...declared }, { kind: "program", path: "own.mjs", url: "own.mjs" });

export const goalsFile = (parts) => fileWith(JSON.stringify(parts), "goals.json");
