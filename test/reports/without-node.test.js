import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { expect, onTestFinished, test } from "vitest";
import { nodeHost } from "../../dist/cli/host.js";
import { launchBrowser } from "../browser.js";
import { folderWith, ROOT } from "../helpers.js";
import { noBrowser } from "./in-browser.js";

const built = (path) => JSON.stringify(join(ROOT, "dist", path));

/** Calls every function of the library, under whichever host it is given. */
const PROGRAM = `
import { ask } from ${built("analysis/ask.js")};
import { trace } from ${built("analysis/runs/trace.js")};
import { findings, toCsv, toHtml } from ${built("reports/render.js")};
import { readAnyRuleset } from ${built("sim/files/ruleset-file.js")};
export { browserHost } from ${built("reports/browser/host.js")};

export async function everything(host, requests, rulesPath) {
  const rules = readAnyRuleset(rulesPath, host);
  const told = [await trace({ command: "trace", scenario: "encounter", seed: 1 }, { host })];
  for (const request of requests) {
    const result = await ask({ seed: 1, rules, ...request }, { host });
    told.push([result, await findings(result, {}, host), toCsv(result), await toHtml(result, {}, host)]);
  }
  const refused = { command: "simulate", scenario: "blast", exact: true, rules: { "blast.damage": "60 / (12 - roll)" } };
  told.push(await ask(refused, { host }).catch((error) => error.name));
  return JSON.stringify(told);
}`;

test.skipIf(noBrowser)(
  "the library runs in a browser, on Web Workers, and gives Node's figures to the last digit",
  async () => {
    const goal = { scenario: "necros", inputs: { tuning: [1, 3], rank: 1, spend: 0, place: "city" }, atLeast: 0.6 };
    const files = {
      "rules.yaml": "pool.botch: never",
      "goals.json": JSON.stringify({ vary: { "necros.difficulty": "3..7" }, goals: [goal] }),
    };
    const folder = folderWith({ ...files, "program.mjs": PROGRAM });
    const [rules, goals, input] = ["rules.yaml", "goals.json", "program.mjs"].map((name) => join(folder, name));
    const sleep = { scenario: "sleep", inputs: { tuning: 5, willpower: [4, 6] }, runsPerCell: 2000 };
    const hero = { ego: 12, growth: 0, level: 1, heroPoints: 0, need: 30, calls: 2 };
    const requests = [
      { command: "simulate", scenario: "scene", inputs: hero, play: "best", runs: 50_000 },
      { command: "compare", ...sleep, variants: [{ name: "hard", rules: { "sleep.resistDifficulty": 7 } }] },
      { command: "sensitivity", ...sleep },
      ...["check", "audit", "tune"].map((command) => ({ command, goals })),
    ];
    const scripts = { "page-worker": readFileSync(join(ROOT, "dist", "page-worker.js"), "utf8") };
    const holdings = {
      version: nodeHost.version,
      launcher: nodeHost.launcher,
      texts: {
        "ambush.yaml": nodeHost.readExample("ambush.yaml"),
        [rules]: files["rules.yaml"],
        [goals]: files["goals.json"],
      },
      scripts,
    };

    const { output } = await build({
      input,
      platform: "browser",
      write: false,
      resolve: { alias: { "csv-stringify/sync": "csv-stringify/browser/esm/sync" } },
      output: { format: "iife", name: "library", codeSplitting: false },
    });
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    let threads = 0;
    page.on("worker", () => threads++);
    await page.addScriptTag({ content: output[0].code });
    const inBrowser = await page.evaluate(
      ([held, ...rest]) => {
        const host = window.library.browserHost(held);
        return window.library.everything({ ...host, cores: 3, script: async () => "" }, ...rest);
      },
      [holdings, requests, rules],
    );
    const { everything } = await import(input);
    const inNode = await everything({ ...nodeHost, script: async () => "" }, requests, rules);
    expect(JSON.parse(inBrowser)).toEqual(JSON.parse(inNode));
    expect([JSON.parse(inBrowser).at(-1), threads >= 3]).toEqual(["InputError", true]);
  },
);
