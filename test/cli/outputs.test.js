import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toCsv } from "../../index.ts";
import { tableExhibit } from "../../reports/charts/tables.ts";
import { exhibitCsv } from "../../reports/csv.ts";
import { folderWith, sim } from "../helpers.js";

const read = (folder, name) => readFileSync(join(folder, name), "utf8");

test("a grid too large for a report leaves the file that --out names as it was", () => {
  const folder = folderWith({ "notes.html": "my notes" });
  const run = sim(
    "necros --tuning 1 --rank 1 --spend 0 --place city --sweep blast.tierCost=1..201 --sweep blast.quickCost=1..100 --exact --out notes.html",
    folder,
  );
  expect(run.stderr).toMatch(/notes\.html is left as it was/);
  expect(read(folder, "notes.html")).toBe("my notes");
  expect(read(folder, "notes.csv").split("\n")).toHaveLength(20_102);
});

test("--csv has one byte-order mark, however long it is, and the library's text has none", () => {
  const folder = folderWith();
  const { stdout } = sim("tuning --exact --json --csv odds.csv", folder);
  const text = toCsv(JSON.parse(stdout));
  expect(text.split("\n").length).toBeGreaterThan(201);
  expect(text).not.toContain("\ufeff");
  expect(read(folder, "odds.csv")).toBe(`\ufeff${text}`);
});

test("text that a spreadsheet would take for a number or a date is marked as text", () => {
  const body = [["(35%)"], ["1-3"], ["1/3"], ["35%"], ["2d6 (low)"], [-2]];
  const table = tableExhibit({ id: "t", title: "", note: "", fixed: [] }, [{ head: ["entry"], body }]);
  const lines = exhibitCsv(table, { point: {}, rules: {}, seed: 1 }).trim().split("\n");
  expect(lines.slice(1).map((line) => line.split(",")[0])).toEqual([
    "'(35%)",
    "'1-3",
    "'1/3",
    "35%",
    "2d6 (low)",
    "-2",
  ]);
});

test("an exact result names no seed, and is the same every time", () => {
  const folder = folderWith();
  expect(sim("necros --exact --out report.html --csv odds.csv", folder).stdout).not.toMatch(/seed/i);
  expect(read(folder, "report.html")).not.toContain('"--seed"');
  expect(read(folder, "odds.csv").split("\n")[1]).toMatch(/,$/);
  expect(sim("necros --exact --json").stdout).toBe(sim("necros --exact --json").stdout);
});

test("a scene's gap is a time, however it is typed", () => {
  const { stdout } = sim([
    "scene",
    "--gap",
    "1h30, 2 h, 45 min",
    "--calls",
    "2",
    "--ego",
    "12",
    "--exact",
    "--json",
    "--findings=false",
  ]);
  expect(JSON.parse(stdout).axes.gap.toSorted((a, b) => a - b)).toEqual([45, 90, 120]);
});
