// Installs the package in each way that the README gives, in empty folders, and uses it there.
// It needs the network and the last commit, so .ci/run runs it and npm test does not.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { allDrawn, launchBrowser } from "./browser.js";

const root = join(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "dark-odds package "));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const run = (command, cwd, env) =>
  execSync(command, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

function emptyProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  return folder;
}

const browser = await launchBrowser();

async function tryMainJob(way, folder, command, env) {
  const printed = run(`${command} darkpower --runs 1e7`, folder, env);
  assert.match(printed, /5,000 cells, 10,000,000 runs/);
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(folder, /Report: (.*)/.exec(printed)[1])).href);
  await allDrawn(page);
  assert.ok((await page.locator(".chart svg").count()) > 5);
  console.log(`The main job runs ${way}.`);
}

const tarball = join(scratch, run(`npm pack --silent --pack-destination "${scratch}"`, root).trim());

const local = emptyProject("local");
run(`npm install --silent "${tarball}"`, local);
await tryMainJob("from the tarball", local, "npx sim");
assert.match(run("npx sim necros --svg charts --csv cells.csv", local), /Charts: charts/);
assert.match(run("npx sim table", local), /Table page: /);
run("npx sim encounter --init docks.yaml", local);
assert.match(run("npx sim handout docks.yaml", local), /Handout: /);

writeFileSync(
  join(local, "use.ts"),
  `import { type Dice, type Kit, type Result, simulate, toHtml } from "dark-odds";
  const result: Result = await simulate("sleep", { inputs: { tuning: [3] }, runs: "10k" });
  const exact: number | null = result.cells[0].metrics.asleep.exact;
  // @ts-expect-error: runs cannot be true, which only real types can tell
  void (() => simulate("sleep", { runs: true }));
  export default (kit: Kit) => kit.scenario({ name: "a", about: "", keys: {}, metrics: { m: kit.mean("m") },
    inputs: { n: { kind: kit.whole(1, 2), label: "n", values: 1 } }, setup: ({ n }) => n + 1, rule: (_, n) => n });
  export const calling = (kit: Kit, dice: Dice, call: ReturnType<Kit["darkPower"]["callFrom"]>): number =>
    dice.repeat((inner: Dice) => (inner.count(0, 1), kit.darkPower.call(inner, call)), call, {});
  console.log(typeof exact, (await toHtml(result)).slice(0, 15));`,
);
execFileSync(
  process.execPath,
  [join(root, "node_modules", "typescript", "bin", "tsc"), "--strict", "--module", "nodenext", "use.ts"],
  { cwd: local, stdio: "inherit" },
);
assert.equal(run("node use.js", local).trim(), "number <!doctype html>");
console.log("The library imports with its types.");

const prefix = join(scratch, "prefix");
run(`npm install --silent --global --prefix "${prefix}" "${tarball}"`, scratch);
await tryMainJob("from a global install", emptyProject("global"), "sim", {
  ...process.env,
  PATH: [join(prefix, "bin"), prefix, process.env.PATH].join(delimiter),
});

const fromGit = emptyProject("git");
run(`npm install --silent "git+${pathToFileURL(root).href}"`, fromGit);
await tryMainJob("from a git URL", fromGit, "npx sim");

run(`git clone --quiet "${root}" clone`, scratch);
await tryMainJob("from a fresh clone", join(scratch, "clone"), "npm start --");

run(`git clone --quiet "${root}" lean`, scratch);
run("npm install --silent --omit=dev", join(scratch, "lean"));
await tryMainJob("after an install with --omit=dev", join(scratch, "lean"), "node dist/bin/sim.js");

await browser.close();
