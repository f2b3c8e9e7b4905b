import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, sim } from "../helpers.js";

const BLAST = "blast --tier 1 --divider 1 --htk 35 --area 4 --targets 9".split(" ");
const SQUARE_ROOT = "min(usual, 10 * sqrt(victims))";

function json(words, folder) {
  const { stdout, stderr } = sim([...words, "--json"], folder);
  expect(stderr).not.toMatch(/^sim:/m);
  return JSON.parse(stdout);
}

test("a sweep takes formulas, and a comma inside brackets parts nothing", () => {
  const { cells } = json([...BLAST, "--exact", "--sweep", `blast.refund=usual,${SQUARE_ROOT}`]);
  expect(cells.map(({ inputs }) => inputs["blast.refund"])).toEqual(["usual", SQUARE_ROOT]);
  expect(cells.map(({ metrics }) => metrics.refund.exact)).toEqual([expect.closeTo(50.4, 9), expect.closeTo(23.6, 9)]);
});

test("a variant may be a formula that holds an equals sign", () => {
  const { variants } = json(["compare", ...BLAST, "--exact", "--variant", "blast.cost=usual + 7 * (area >= 4)"]);
  expect(variants[0].cells[0].differences.cost.exact).toBeCloseTo(7, 9);
});

test("a third stays a third in the workers, in the JSON and in a ruleset made from it", () => {
  // Every hit takes 6 HTK, and 0.333333 of that would be rounded down to 1.
  const sure = "blast --tier 1 --divider 1 --htk 35 --area 0 --targets 1 --runs 2e6 --workers 2".split(" ");
  const set = ["blast.refundShare=1/3", "blast.baseDamage=3", "blast.hitChance=100%"].flatMap((one) => ["--set", one]);
  const { ruleset, cells } = json([...sure, ...set]);
  expect(cells[0].metrics.refund).toMatchObject({ estimate: 2, exact: 2 });
  const folder = folderWith({ "again.json": JSON.stringify(ruleset) });
  expect(json([...sure, "--rules", "again.json"], folder).cells[0].metrics.refund.estimate).toBe(2);
});

test("tune tries formulas, and saves one that opens again", () => {
  const goals = `vary:\n  blast.refund: [usual, "${SQUARE_ROOT}", "victims > 2 ? 1 : 2"]\ngoals:\n  - { scenario: blast, inputs: { tier: 1, divider: 1, htk: 35, area: 4, targets: 9 }, metric: refund, atMost: 2 }\n`;
  const folder = folderWith({ "goals.yaml": goals });
  const { best } = json(["tune", "goals.yaml", "--save", "fix.yaml", "--set", "blast.hitChance=2/3"], folder);
  expect(best).toEqual({ "blast.refund": "victims > 2 ? 1 : 2" });
  expect(readFileSync(join(folder, "fix.yaml"), "utf8")).toContain("hitChance: 2/3\n");
  expect(json(["rules", "--rules", "fix.yaml"], folder).ruleset.blast).toMatchObject({
    refund: best["blast.refund"],
    hitChance: 2 / 3,
  });
});

test.each([
  ["the solver", ["--exact"]],
  ["a run", ["--skip-exact", "--runs", "3e7", "--workers", "2"]],
])("a division by zero that %s meets is bad input", (_, flags) => {
  const { status, stderr } = sim([...BLAST, ...flags, "--json", "--set", "blast.damage=60 / (12 - roll)"]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/blast.damage: .* divides by zero when roll is 12\.\n$/)]);
});

test.each([
  [...BLAST, "--set", "blast.damage=60 / (roll - 1)"],
  [...BLAST, "--set", "blast.cost=usual * 2 / area"],
  ["darkpower", "--growth", "1", "--ego", "12", "--dark-ego", "5", "--set", "check.resistance=darkEgo / growth"],
  ["scene", "--calls", "2", "--ego", "12", "--dark-ego", "5", "--set", "check.resistance=darkEgo / (3 - growth)"],
  ["fight", "--preset", "gang", "--dark-ego", "6", "--set", "blast.refund=usual / (victims - 1)"],
])("values that cannot occur divide nothing, though the report looks further: %s", (...words) => {
  const { status, stderr } = sim([...words, "--runs", "2000"]);
  expect([status, stderr]).toEqual([0, expect.not.stringMatching(/^sim:/m)]);
});
