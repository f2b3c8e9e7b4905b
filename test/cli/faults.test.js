import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { fileWith, folderWith, ROOT, SIM, sim } from "../helpers.js";

function start(command, cwd) {
  const child = spawn(process.execPath, [SIM, ...command.split(" ")], { cwd });
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  return { child, stderr: () => stderr, ended: once(child, "close").then(([status]) => status) };
}

/** Runs the command with a script of the test's loaded first. */
function simAfter(script, command, cwd = folderWith(), program = SIM) {
  const words = ["--require", fileWith(script, "first.cjs"), program, ...command.split(" ")];
  return spawnSync(process.execPath, words, { cwd, encoding: "utf8" });
}

/** On a busy machine even a short run is long enough to show its progress. */
const withoutProgress = (stderr) => stderr.replaceAll(/^\w+ [█░]+ .*\n/gm, "");

const ownRule = (body) =>
  `export default (kit) => ({ name: "own", metrics: { m: kit.mean("m") },\nrule(dice) { ${body} } });`;

// The sampler and the solver run side by side, and either may be first to object. So each is tried alone.
test.each([
  ["return missing.thing", "--skip-exact", /own.mjs:2: the scenario failed: missing is not defined/],
  ["return missing.thing", "--exact", /own.mjs:2: the scenario failed: missing is not defined/],
  ["for (;;) dice.roll(kit.roll('1d6'))", "--skip-exact", /own.mjs:2: .* loop for ever/],
  ["return dice.repeat(() => kit.AGAIN, {}, {})", "--skip-exact", /loop for ever/],
  ["return 0.5", "--skip-exact", /whole numbers, but one was 0.5/],
  ["return", "--exact", /returned undefined/],
  ["return dice.roll('2d6')", "--skip-exact", /kit.roll/],
  ["return Math.random() < 0.5", "--exact", /Math.random/],
  ["process.exit(3)", "--exact", /A worker thread died/],
])("the rule `%s` ends under %s with a clear message and no result", (body, way, message) => {
  const folder = folderWith({ "own.mjs": ownRule(body), "old.html": "earlier" });
  const { status, stdout, stderr } = sim(`run own.mjs ${way} --workers 1 --out old.html`, folder);
  expect([status, stdout, readFileSync(join(folder, "old.html"), "utf8")]).toEqual([1, "", "earlier"]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("bad input that only a worker meets exits 2", () => {
  const folder = folderWith({ "own.mjs": ownRule("return dice.roll(kit.roll('2dd'))") });
  expect(sim("run own.mjs --exact", folder)).toMatchObject({ status: 2, stderr: expect.stringMatching(/2dd/) });
});

test.each([
  ["throws", "throw new Error('no luck');", /^sim: .*no luck/],
  ["exits", "process.exit(7);", /^sim: .*worker.* 7/i],
])("a worker that %s at start-up is named", (_, script, message) => {
  const folder = folderWith({ "dist/worker.cjs": script, "package.json": readFileSync(join(ROOT, "package.json")) });
  cpSync(dirname(SIM), join(folder, "dist", "bin"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  const { status, stderr } = simAfter("", "necros --json", folder, join(folder, "dist", "bin", "sim.js"));
  expect([status, withoutProgress(stderr)]).toEqual([1, expect.stringMatching(message)]);
});

test("a scenario that waits for ever is no silent exit", () => {
  const folder = folderWith({ "own.mjs": "export default () => new Promise(() => {});" });
  expect(sim("run own.mjs", folder)).toMatchObject({ status: 1, stderr: expect.stringMatching(/no result/) });
});

test.each([
  ["18.20.0", 1],
  ["20.18.3", 1],
  ["21.7.0", 1],
  ["22.11.0", 1],
  ["22.12.0", 0],
  ["24.0.0", 0],
])("on Node %s it exits %i", (version, status) => {
  const ended = simAfter(`Object.defineProperty(process.versions, "node", { value: "${version}" });`, "--version");
  expect([ended.status, ended.stderr.includes(`this is Node ${version}`)]).toEqual([status, status === 1]);
});

test.skipIf(process.features.typescript)("a TypeScript scenario on a Node that cannot run it gets a hint", () => {
  const { status, stderr } = sim("run own.ts", folderWith({ "own.ts": ownRule("return 1") }));
  expect([status, stderr]).toEqual([2, expect.stringMatching(/TypeScript.*\.mjs/)]);
});

test("a closed pipe ends the run quietly", async () => {
  const { child, stderr, ended } = start("tuning --exact --json", folderWith());
  child.stdout.once("data", () => child.stdout.destroy());
  expect([await ended, withoutProgress(stderr())]).toEqual([0, ""]);
});

test("runs at once in one folder each get a report", async () => {
  const folder = folderWith();
  expect(await Promise.all([1, 2, 3].map(() => start("recharge --exact --seed 1", folder).ended))).toEqual([0, 0, 0]);
  expect(readdirSync(join(folder, "sim-reports"))).toHaveLength(3);
});

describe.skipIf(process.platform === "win32")("with signals, links and devices", () => {
  test("Ctrl-C during a long run, which shows its progress, exits 130 and writes nothing", async () => {
    const folder = folderWith();
    const { child, stderr, ended } = start("necros --runs 1e12 --skip-exact --workers 1", folder);
    const timeShown = new Promise((shown) => child.stderr.on("data", () => stderr().includes("left") && shown()));
    await Promise.race([timeShown, ended]);
    child.kill("SIGINT");
    expect([await ended, readdirSync(folder)]).toEqual([130, []]);
    expect(stderr()).toMatch(/simulating .* \d+%, \d+ \w+ left/);
  });

  test("a cell that is long in solving shows that work goes on", async () => {
    const folder = folderWith({ "own.mjs": ownRule("for (;;);") });
    const { child, stderr, ended } = start("run own.mjs --exact", folder);
    await Promise.race([once(child.stderr, "data"), ended]);
    child.kill("SIGINT");
    expect([await ended, stderr()]).toEqual([130, expect.stringMatching(/solving .* \d+ s so far/)]);
  });

  test("Ctrl-C stops work that keeps the main thread busy", async () => {
    const { child } = start("trace own.mjs", folderWith({ "own.mjs": ownRule("console.error('busy'); for (;;);") }));
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  });

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ])("%s in the middle of writing leaves the earlier file, and no other", (signal, expected) => {
    const folder = folderWith({ "cells.csv": "earlier" });
    // The first write never ends, and the signal comes during it.
    const stall = `const fs = require("node:fs");
      fs.write = fs.writev = () => {
        console.error(fs.readdirSync(".").join());
        process.kill(process.pid, "${signal}");
        setInterval(() => {}, 1000);
      };`;
    const { status, stderr } = simAfter(stall, "recharge --exact --json --csv cells.csv", folder);
    expect(stderr).toMatch(/\.part/);
    expect([status, readdirSync(folder), readFileSync(join(folder, "cells.csv"), "utf8")]).toEqual([
      expected,
      ["cells.csv"],
      "earlier",
    ]);
  });

  test("a file that is replaced keeps its mode", () => {
    const path = fileWith("earlier", "cells.csv");
    chmodSync(path, 0o666);
    expect(sim(["recharge", "--exact", "--json", "--csv", path]).status).toBe(0);
    expect(statSync(path).mode & 0o777).toBe(0o666);
  });

  test("a locked file is refused before the run", () => {
    const lock = `const fs = require("node:fs"), { openSync } = fs;
      fs.openSync = (path, ...rest) => {
        if (path === "cells.csv") throw Object.assign(new Error("EBUSY"), { errno: -require("node:os").constants.errno.EBUSY });
        return openSync(path, ...rest);
      };`;
    expect(simAfter(lock, "recharge --csv cells.csv", folderWith({ "cells.csv": "open elsewhere" }))).toMatchObject({
      status: 2,
      stderr: "sim: --csv: cannot write cells.csv: resource busy or locked.\n",
    });
  });

  test("a write that fails partway prints the findings, and leaves the earlier file, and no other", () => {
    const folder = folderWith({ "old.html": "earlier" });
    const limited = [
      "-c",
      'trap "" XFSZ; ulimit -f 100; exec "$@"',
      "sh",
      process.execPath,
      SIM,
      "recharge",
      "--out",
      "old.html",
    ];
    const { status, stdout, stderr } = spawnSync("sh", limited, { cwd: folder, encoding: "utf8" });
    expect([status, stdout, readdirSync(folder), readFileSync(join(folder, "old.html"), "utf8")]).toEqual([
      1,
      expect.stringMatching(/cases.* seed/),
      ["old.html"],
      "earlier",
    ]);
    expect(withoutProgress(stderr)).toMatch(/^sim: Cannot write old.html: file too large/);
  });

  test.skipIf(!existsSync("/dev/full"))("a full disk is named, and a result that can still be printed is", () => {
    const ended = sim("recharge --json --csv /dev/full");
    expect({ ...ended, stderr: withoutProgress(ended.stderr) }).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^{.*"scenario":"recharge".*}\n$/),
      stderr: "sim: Cannot write /dev/full: no space left on device.\n",
    });
    const { status, stderr } = spawnSync(
      "sh",
      ["-c", '"$@" > /dev/full', "sh", process.execPath, SIM, "recharge", "--json"],
      { encoding: "utf8" },
    );
    expect([status, withoutProgress(stderr)]).toEqual([
      1,
      "sim: Cannot write to standard output: no space left on device.\n",
    ]);
  });

  test("a link is written through, not replaced", () => {
    const folder = folderWith({ "real.csv": "earlier" });
    symlinkSync("real.csv", join(folder, "link.csv"));
    sim("recharge --json --csv link.csv", folder);
    expect([
      readlinkSync(join(folder, "link.csv")),
      readFileSync(join(folder, "real.csv"), "utf8").slice(0, 12),
    ]).toEqual(["real.csv", "\uFEFFtuning,pool"]);
  });
});
