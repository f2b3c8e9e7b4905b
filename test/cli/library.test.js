import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import * as library from "../../dist/index.js";
import { fileWith, folderWith, ROOT, SIM } from "../helpers.js";

const { check, compare, findings, InputError, readRuleset, sensitivity, simulate, toCsv, toHtml, trace, tune } =
  library;

test.each([
  [() => simulate("darkpower", { ruleset: {} }), /"ruleset" is not an option. Did you mean rules\?/],
  [() => simulate("darkpower", { ego: 12 }), /"ego" is not an option/],
  [() => simulate("darkpower", null), /must be an object/],
  [() => simulate({ runs: 5 }), /first argument must be text/],
  [() => simulate("darkpower", { rules: "mine.yaml" }), /^rules must be .* readRuleset/],
  [() => simulate("darkpower", { rules: new Map() }), /^rules must be/],
  [() => simulate("darkpower", { inputs: { ego: null } }), /^inputs must be/],
  [() => simulate("darkpower", { exact: "false" }), /^exact must be true or false/],
  [() => simulate("darkpower", { signal: {} }), /^signal must be/],
  [() => simulate("darkpower", { onProgress: 1 }), /^onProgress must be/],
  [() => simulate("darkpower", { runsPerCell: 0 }), /^runsPerCell: "0"/],
  [() => compare("darkpower", { variants: [{ "check.tie": "hero" }] }), /^variants must be/],
  [() => compare("darkpower"), /variant/],
  [() => sensitivity("darkpower", { metric: 1 }), /^metric must be text/],
  [() => trace("darkpower", { runs: 5 }), /"runs" is not an option/],
  [() => check(), /path of a goals file/],
  [() => tune("goals.yaml", { save: "x" }), /"save" is not an option/],
  [() => findings(Promise.resolve()), /await/],
  [() => toHtml({ cells: [] }, { risc: 1 }), /Did you mean risk/],
  [async () => toCsv(), /must be a result/],
  [async () => readRuleset(), /path of a ruleset/],
])("%s is bad input", async (call, message) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test("a ruleset may hold the keys of one's own scenario, and a misspelt one is still refused", async () => {
  const own = fileWith(
    `export default (kit) => ({ name: "own", keys: { "own.die": kit.written(kit.diceSetting(), "1d6", "The die") },
      metrics: { m: kit.mean("m") }, rule: (dice, settings) => dice.roll(kit.roll(settings["own.die"])) });`,
    "own.mjs",
  );
  const run = (text) => simulate(own, { exact: true, rules: readRuleset(fileWith(text)) });
  expect((await run("own: { die: 1d8 }\nblast: { refundCap: 3 }")).cells[0].metrics.m.exact).toBe(4.5);
  await expect(run("own: { dye: 1d8 }")).rejects.toThrow(/Did you mean own.die/);
});

test("only the command sets a V8 flag", () => {
  // V8's tag for cached code changes with its flags.
  const watch = fileWith(
    `const { cachedDataVersionTag } = require("node:v8"), before = cachedDataVersionTag();
    process.on("exit", () => console.error("flags changed:", cachedDataVersionTag() !== before));`,
    "watch.cjs",
  );
  const changed = (...words) =>
    spawnSync(process.execPath, ["--require", watch, ...words], { cwd: folderWith(), encoding: "utf8" }).stderr;
  const program = `import { simulate } from "${pathToFileURL(join(ROOT, "dist", "index.js")).href}";
    await simulate("tuning", { runs: 16e6, skipExact: true, inputs: { tuning: 1, difficulty: 6 } });`;
  expect(changed(fileWith(program, "use.mjs"))).toMatch(/flags changed: false/);
  expect(changed(SIM, ..."tuning --tuning 1 --difficulty 6 --runs 16e6 --skip-exact --json".split(" "))).toMatch(
    /flags changed: true/,
  );
});

test("an audit is named as in the command, and all of them give one result to tell", async () => {
  const [byName, byOption] = [await library.audit("call"), await library.audit({ audit: "call" })];
  expect(byName.goals.map(({ met }) => met)).toEqual([false, false, true, true, true]);
  expect(byOption).toEqual(byName);
  const goals = fileWith("goals: [{ scenario: necros, inputs: { tuning: 5, rank: 1 }, atLeast: 1% }]");
  const all = await library.audit("all", { goalsOf: { blast: goals, call: goals, darkcity: goals } });
  expect(all.audits).toHaveLength(3);
  expect(all.met).toBe(true);
  expect(library.toCsv(all).trim().split("\n")).toHaveLength(4);
});
