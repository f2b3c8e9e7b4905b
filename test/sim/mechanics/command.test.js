import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { RUN_FLAGS } from "../../../cli/options.ts";
import { settingsOf } from "../../../sim/engine/trial.ts";
import { TAKEN_FLAGS } from "../../../sim/mechanics/declarations.ts";
import { folderWith, ROOT, sim } from "../../helpers.js";
import { scenarioOf, solved } from "./playing.js";

const MOVE =
  "input Max_HP = 1, 2\nrule HitAt = 10\nr = 2d6 + max_hp\nshow hit = r >= hitat\nshow miss = not hit\nspare = 1\n";
const json = (words, files) => JSON.parse(sim(`${words} --workers 1 --json`, folderWith(files)).stdout);

test("no input can take a flag of sim run", () =>
  expect(TAKEN_FLAGS.toSorted()).toEqual([...Object.keys(RUN_FLAGS), "help", "preset", "version"].toSorted()));

test("inputs are flags, rules are keys, and notes stand beside the answer", () => {
  const { cells, notes } = json("run m.dice --max-hp 3 --set rule.hitat=12 --exact", { "m.dice": MOVE });
  expect(cells).toMatchObject([{ inputs: { Max_HP: 3 }, metrics: { hit: { exact: expect.closeTo(10 / 36, 10) } } }]);
  expect(notes).toEqual(["Line 6: spare is never read, so it changes nothing."]);
});

test("a goal can name a mechanic, and tune its rule", () => {
  const goals =
    "vary:\n  rule.HitAt: 6..12\ngoals:\n  - name: Even odds\n    scenario: m.dice\n    metric: hit\n    atLeast: 40%\n";
  const { best } = json("tune goals.yaml", { "m.dice": MOVE, "goals.yaml": goals });
  expect(best).toEqual({ "rule.HitAt": 9 });
});

test("a mistake is bad input, and shows its place", () => {
  const { status, stderr } = sim("run m.dice", folderWith({ "m.dice": "a = 2d6\nshow b = aa > 3\n" }));
  expect(status).toBe(2);
  expect(stderr).toContain(
    'm.dice:2: column 10: "aa" is not a known name. Did you mean a?\n  show b = aa > 3\n           ^^',
  );
});

test("names and comments stay text in a page, a chart and a CSV", () => {
  const text = `# =1+1 </script><img src=x onerror=alert(1)> "{{}}"\ninput datum = 1..3\nvalue = d6 + datum # <b>\nshow series = value > 4\nshow Größe = not series\n`;
  const folder = folderWith({ "=a.dice": text });
  expect(sim("run =a.dice --exact --workers 1 --out r.html --csv r.csv --svg charts", folder).status).toBe(0);
  const read = (...path) => readFileSync(join(folder, ...path), "utf8");
  expect(read("r.html")).not.toMatch(/<img src=x|# <b>/);
  expect(read("r.csv")).not.toMatch(/(^|,)"?=/m);
  expect(read("charts", "outcomes-by-datum.svg")).toContain("Größe");
});

test("every mechanic in the guide is solved, with nothing to note", () => {
  const guide = readFileSync(join(ROOT, "docs", "mechanics.md"), "utf8");
  const texts = [...guide.matchAll(/```dice\n(.*?)```/gs)].map(([, text]) => text);
  expect(texts.length).toBeGreaterThan(3);
  for (const text of texts) {
    const scenario = scenarioOf(text);
    const inputs = Object.fromEntries(Object.keys(scenario.inputs).map((name) => [name, name === "armour" ? 14 : 2]));
    expect(Object.values(solved(text, inputs).exact)).not.toContain(null);
    expect(scenario.notes([settingsOf(scenario, inputs, {})])).toEqual([]);
  }
});

test("the library plays a mechanic from its text, and reports on it", async () => {
  const { simulateMechanic, toHtml } = await import(pathToFileURL(join(ROOT, "dist", "index.js")).href);
  const result = await simulateMechanic(MOVE, { inputs: { Max_HP: 3 }, runs: 1000, workers: 1 });
  expect(result.cells[0].metrics.hit.exact).toBeCloseTo(21 / 36, 10);
  expect(await toHtml(JSON.parse(JSON.stringify(result)))).toContain("The chance of hit is 58%");
});
