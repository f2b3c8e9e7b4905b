// Follows the README in a fresh clone, then installs that in a project, from its git URL. npm packs it on the way,
// and a global install of such a package differs only in where npm puts it.
// It needs the network and the last commit, so .ci/run runs it and npm test does not.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { allDrawn, launchBrowser } from "./browser.js";

const root = join(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "dark-odds package "));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const run = (command, cwd) => execSync(command, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

function emptyProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  return folder;
}

const browser = await launchBrowser();

async function tryMainJob(way, folder, command) {
  const printed = run(`${command} darkpower --runs 1e7`, folder);
  assert.match(printed, /5,000 cases, 10,000,000 runs/);
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(folder, /Report: (.*)/.exec(printed)[1])).href);
  await allDrawn(page);
  assert.ok((await page.locator(".chart svg").count()) > 5);
  assert.match(run(await page.textContent("footer .command"), folder), /10,000,000 runs/);
  console.log(`The main job, and the command that its report shows, run ${way}.`);
}

const clone = join(scratch, "clone");
run(`git clone --quiet "${root}" clone`, scratch);
// Some machines are set to leave out the tools that it is built with.
run("npm install --silent --omit=dev", clone);
await tryMainJob("in a fresh clone", clone, "node dist/bin/sim.js");

const tuned = JSON.parse(run("node dist/bin/sim.js tune --json", clone));
assert.deepEqual(tuned.best, { "blast.refundLimit": 20, "blast.extraVictimCost": 2, "blast.freeVictims": 10 });
assert.deepEqual(
  (await import(pathToFileURL(join(clone, "dist/sim/darkpower/audit-fixes.js")).href)).BLAST_FIX,
  tuned.best,
);
console.log("The default tuning finds the fix that the manual gives.");

const local = emptyProject("local");
run(`npm install --silent "git+${pathToFileURL(clone).href}"`, local);
await tryMainJob("from a git URL", local, "npx sim");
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

await browser.close();
