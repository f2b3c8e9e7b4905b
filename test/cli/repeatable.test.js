import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, sim } from "../helpers.js";

test.each(["darkpower --ego 9 --growth 0 --level 2", "scene --ego 9 --calls 2 --gap 10", "fight --preset gang"])(
  "a cell of `%s` comes out the same to the last digit, whichever cells came before it",
  (words) => {
    const lastOf = (darkEgos) =>
      JSON.parse(sim(`${words} --dark-ego ${darkEgos} --exact --json --no-findings --workers 1`).stdout).cells.filter(
        ({ inputs }) => inputs.darkEgo === 9,
      );
    expect(lastOf("9")).toEqual(lastOf("3,8,9"));
  },
);

test("a name with slashes cannot lead a chart's file out of its folder", () => {
  const name = "x/../../up";
  const encounter = {
    heroes: [{ name: "Ash", htk: 9, attack: { hitChance: 0.6, damage: "1d6" } }],
    foes: [{ name, htk: 5, attack: { hitChance: 0.5, damage: "1d4" } }],
  };
  const folder = folderWith({ "fight.json": JSON.stringify(encounter) });
  const words = [
    "encounter",
    "fight.json",
    "--sweep",
    `${name}.htk=3..6`,
    "--runs",
    "400",
    "--json",
    "--svg",
    "charts",
  ];
  expect(sim(words, folder).status).toBe(0);
  expect(readdirSync(folder).toSorted()).toEqual(["charts", "fight.json"]);
  expect(readdirSync(join(folder, "charts"))).toContainEqual(expect.stringContaining("x%2f..%2f..%2fup.htk.svg"));
});
