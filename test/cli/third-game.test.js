// Follows "Adding a game" in docs/architecture.md, in a copy of the source.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../helpers.js";

const IN_SIM = `
import { diceRoll } from "../dice/common-rolls.ts";
import type { Game } from "../game.ts";
import { chance } from "../metric.ts";
import { labelled, written } from "../rules/key.ts";
import { scenario } from "../scenario.ts";
import { whole } from "../values/kinds.ts";

const keys = { "leap.target": labelled("Frog's target", written(whole(1, 20), 6, "The total that a leap needs")) };

const leap = scenario({
  name: "leap",
  about: "A frog leaps a pond",
  inputs: { legs: { kind: whole(0, 3), label: "legs", values: "0,1" } },
  keys,
  metrics: { across: chance("getting across") },
  setup: ({ legs }, rules) => ({ roll: diceRoll("1d6"), needed: rules["leap.target"] - legs }),
  rule: (dice, { roll, needed }) => Number(dice.roll(roll) >= needed),
});

const goals = "{ vary: { leap.target: 1..6 }, goals: [{ name: frogs often get across, scenario: leap, atLeast: 50% }] }";

export const pond = {
  name: "pond",
  title: "Pond",
  keys,
  properNouns: ["Frog"],
  scenarios: { leap },
  audits: [{ name: "frogs", title: "The frogs", load: () => Promise.resolve({ goals }) }],
} satisfies Game;`;

const IN_REPORTS = `
import type { GameReports } from "../game.ts";
import { say, value } from "../rules/wording.ts";

export const pond: GameReports = {
  name: "pond",
  chapters: [{ title: "Leaping", sentences: [say\`A leap needs \${value("leap.target")} on a d6.\`] }],
  questions: [{ scenario: "leap", words: "Will the frog get across?", first: { legs: "1" } }],
};`;

test("a third game is two folders, and an entry in each list of games", () => {
  const copy = folderWith();
  for (const part of ["sim", "analysis", "reports", "cli", "scripts", "examples", "index.ts", "package.json"])
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  // The compiler cannot name a package's types through that link unless it keeps it.
  cpSync(join(ROOT, "tsconfig.json"), join(copy, "base.json"));
  writeFileSync(
    join(copy, "tsconfig.json"),
    '{ "extends": "./base.json", "compilerOptions": { "preserveSymlinks": true } }',
  );
  for (const [layer, text] of Object.entries({ sim: IN_SIM, reports: IN_REPORTS })) {
    mkdirSync(join(copy, layer, "pond"));
    writeFileSync(join(copy, layer, "pond", "game.ts"), text);
    const list = join(copy, layer, "games.ts");
    const listed = readFileSync(list, "utf8").replace("[darkPower, darkCity]", "[darkPower, darkCity, pond]");
    writeFileSync(list, `import { pond } from "./pond/game.ts";\n${listed}`);
  }
  const run = (...words) => execFileSync(process.execPath, words, { cwd: copy, encoding: "utf8" });
  const sim = (words) => run(join("dist", "bin", "sim.js"), ...words.split(" "));
  run(join("scripts", "build.mjs"));

  const { cells } = JSON.parse(sim("leap --set leap.target=5 --runs 2000 --json --out leap.html"));
  expect(cells.map(({ metrics }) => metrics.across.exact)).toEqual([expect.closeTo(1 / 3), expect.closeTo(1 / 2)]);
  expect(sim("leap --sweep leap.target=2,6 --legs 0 --exact")).toContain("Frog's target");
  expect(sim("rules --prose --game pond")).toMatch(/^Pond: house rules.*A leap needs 6 on a d6\./s);
  expect(sim("handout --game pond")).toContain("Handout: ");
  expect(JSON.parse(sim("tune frogs --json")).best).toEqual({ "leap.target": 4 });
  expect(readFileSync(join(copy, "dist", "studio.html"), "utf8")).toContain("Will the frog get across?");
});
