import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { folderWith, SIM, sim } from "../helpers.js";

function start(command, cwd) {
  const child = spawn(process.execPath, [SIM, ...command.split(" ")], { cwd });
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  return { child, stderr: () => stderr, ended: once(child, "close").then(([status]) => status) };
}

test.each([
  ["return missing.thing", /own.mjs:2: the scenario failed: missing is not defined/],
  ["for (;;) dice.roll(kit.roll('1d6'))", /own.mjs:2: .* loop for ever/],
  ["return dice.repeat(() => kit.AGAIN, {}, {})", /loop for ever/],
  ["return 0.5", /whole numbers, but one was 0.5/],
  ["return", /returned undefined/],
  ["return dice.roll('2d6')", /kit.roll/],
  ["return Math.random() < 0.5", /Math.random/],
  ["process.exit(3)", /A worker thread died/],
])("the rule `%s` ends with a clear message and no result", (body, message) => {
  const folder = folderWith({
    "own.mjs": `export default (kit) => ({ name: "own", metrics: { m: kit.mean("m") },\nrule(dice) { ${body} } });`,
    "old.html": "earlier",
  });
  const { status, stdout, stderr } = sim("run own.mjs --out old.html", folder);
  expect([status, stdout, readFileSync(join(folder, "old.html"), "utf8")]).toEqual([1, "", "earlier"]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("a closed pipe ends the run quietly", async () => {
  const { child, stderr, ended } = start("tuning --exact --json", folderWith());
  child.stdout.once("data", () => child.stdout.destroy());
  expect([await ended, stderr()]).toEqual([0, ""]);
});

test("runs at once in one folder each get a report", async () => {
  const folder = folderWith();
  expect(await Promise.all([1, 2, 3].map(() => start("recharge --exact --seed 1", folder).ended))).toEqual([0, 0, 0]);
  expect(readdirSync(join(folder, "sim-reports"))).toHaveLength(3);
});

describe.skipIf(process.platform === "win32")("with signals, links and devices", () => {
  test("Ctrl-C during a long run, which shows its time left, exits 130 and writes nothing", async () => {
    const folder = folderWith();
    const { child, stderr, ended } = start("darkpower --runs 1e11", folder);
    await vi.waitFor(() => expect(stderr()).toMatch(/\d+%, \d+ \w+ left/), 60_000);
    child.kill("SIGINT");
    expect([await ended, readdirSync(folder)]).toEqual([130, []]);
  });

  test("Ctrl-C in the middle of writing leaves the earlier file, and no other", async () => {
    const folder = folderWith({ "cells.csv": "earlier" });
    const { child, ended } = start("tuning --exact --sweep prices.ego=1..40 --csv cells.csv", folder);
    await vi.waitFor(
      () => expect(readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile())).toHaveLength(2),
      { timeout: 60_000, interval: 5 },
    );
    child.kill("SIGINT");
    expect([await ended, readdirSync(folder), readFileSync(join(folder, "cells.csv"), "utf8")]).toEqual([
      130,
      ["cells.csv"],
      "earlier",
    ]);
  });

  test("a write that fails partway leaves the earlier file, and no other", () => {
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
      "",
      ["old.html"],
      "earlier",
    ]);
    expect(stderr).toMatch(/^sim: Cannot write old.html: file too large/);
  });

  test.skipIf(!existsSync("/dev/full"))("a full disk is named, for a file and for standard output", () => {
    expect(sim("recharge --json --csv /dev/full")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: "sim: Cannot write /dev/full: no space left on device.\n",
    });
    const { status, stderr } = spawnSync(
      "sh",
      ["-c", '"$@" > /dev/full', "sh", process.execPath, SIM, "recharge", "--json"],
      { encoding: "utf8" },
    );
    expect([status, stderr]).toEqual([1, "sim: Cannot write to standard output: no space left on device.\n"]);
  });

  test("a link is written through, not replaced", () => {
    const folder = folderWith({ "real.csv": "earlier" });
    symlinkSync("real.csv", join(folder, "link.csv"));
    sim("recharge --json --csv link.csv", folder);
    expect([
      readlinkSync(join(folder, "link.csv")),
      readFileSync(join(folder, "real.csv"), "utf8").slice(0, 11),
    ]).toEqual(["real.csv", "tuning,pool"]);
  });
});
