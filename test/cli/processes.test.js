import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { processPool } from "../../cli/threads/processes.ts";
import { InputError, simulate } from "../../index.ts";
import { fileWith, ROOT } from "../helpers.js";

const ownRule = (body) =>
  `export default (kit) => ({ name: "own", metrics: { it: kit.chance("it") }, rule(dice) { ${body} } });`;

// A ceiling this high makes a job long, and so the library's workers processes, though it soon has its precision.
const LONG = { runs: 1e9, precision: 0.05, skipExact: true, seed: 1, workers: 1 };
const inThread = { ...LONG, runs: 1e6 };

test("a long job of the library's is played in another process, with the same result", async () => {
  const elsewhere = fileWith(ownRule(`return Number(process.pid !== ${process.pid})`), "where.mjs");
  const estimate = async (options) => Object.values((await simulate(elsewhere, options)).cells[0].metrics)[0].estimate;
  expect([await estimate(inThread), await estimate(LONG)]).toEqual([0, 1]);
  expect((await simulate("necros", LONG)).cells).toEqual((await simulate("necros", inThread)).cells);
});

test("bad input that only that process meets is still bad input", () =>
  expect(simulate(fileWith(ownRule("return dice.roll(kit.roll('2dd'))"), "bad.mjs"), LONG)).rejects.toThrow(
    InputError,
  ));

test("a process that dies is named", () =>
  expect(simulate(fileWith(ownRule("process.kill(process.pid, 'SIGKILL')"), "dies.mjs"), LONG)).rejects.toThrow(
    /died \(SIGKILL\)/,
  ));

test("closing a pool ends a process that is busy", async () => {
  const pool = processPool(fileWith("process.send({ done: 0 }, () => { for (;;); });", "busy.cjs"));
  await expect(pool.run({}, () => void pool.close())).rejects.toThrow(/SIGKILL/);
});

test.each(["SIGINT", "SIGKILL"])("a busy process ends when its program gets %s", async (signal) => {
  const rule = fileWith(ownRule("if (!globalThis.told) globalThis.told = !console.log('busy'); for (;;);"), "busy.mjs");
  const library = pathToFileURL(join(ROOT, "dist", "index.js")).href;
  const script = `import { simulate } from "${library}"; await simulate(${JSON.stringify(rule)}, ${JSON.stringify(LONG)});`;
  const program = spawn(process.execPath, [fileWith(script, "program.mjs")]);
  await once(program.stderr, "data");
  program.kill(signal);
  // The worker holds the same standard error, which closes only when both have gone.
  expect(await once(program, "close")).toEqual([null, signal]);
});
