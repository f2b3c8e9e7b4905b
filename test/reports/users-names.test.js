import { expect, test } from "vitest";
import { sensitivity, simulate } from "../../index.ts";
import { freeFile } from "../../reports/studio/work/changes.ts";
import { goalsFile, OWN_GOALS } from "../../reports/studio/work/goals.ts";
import { fileWith } from "../helpers.js";
import { tell } from "./telling.js";

test("a hero's name is not split at its capitals", async () => {
  const heroes = ["McCoy", "IronFist"].map((name) => ({ name, htk: 9, ego: 12, tactic: { darkEgo: 3 } }));
  const file = fileWith(JSON.stringify({ heroes }), "party.json");
  const { overview } = await tell(
    await simulate("campaign", { file, inputs: { hero: "McCoy,IronFist" }, exact: true }),
  );
  expect(overview.table.body.map(([name]) => name)).toEqual(["McCoy", "IronFist"]);
});

test("a ranking gives a formula as it is typed", async () => {
  const inputs = { ego: 12, darkEgo: 5, growth: 3, level: 1, heroPoints: 0 };
  const { exhibits } = await tell(await sensitivity("darkpower", { inputs, workers: 1 }));
  const tried = exhibits.flatMap(({ tables = [] }) => tables.flatMap(({ body }) => body.flat()));
  expect(tried).toContainEqual(expect.stringContaining("darkEgo + growth^2"));
});

test.each([
  ["My own goals", OWN_GOALS],
  ["My call goals", "call"],
  ["My goals", "blast"],
])("an encounter named %s does not take the file of the studio's goals", (name, audit) =>
  expect(freeFile(name, [])).toBe(goalsFile(audit).replace(".yaml", "-2.yaml")),
);
