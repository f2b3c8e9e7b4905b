import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nodeHost } from "../../../cli/host.ts";
import { renamed, withKeys } from "../../../reports/studio/work/changes.ts";
import { encounterText, readEncounter } from "../../../reports/studio/work/encounters.ts";
import { auditDrafts, filesOf, goalsFault, goalsText } from "../../../reports/studio/work/goals.ts";
import { exampleWork, withFiles } from "../../../reports/studio/work/open.ts";
import { readRules } from "../../../reports/studio/work/rules.ts";
import { savedText } from "../../../reports/studio/work/save.ts";
import { NO_WORK, workKeptIn } from "../../../reports/studio/work/work.ts";
import { AUDIT_GOALS } from "../../../sim/darkpower/audit.ts";
import { keysOf } from "../../../sim/darkpower/encounter/encounter.ts";
import { goalsIn } from "../../../sim/files/goals-file.ts";
import { treeOf } from "../../../sim/files/yaml-tree.ts";
import { defaultsOf } from "../../../sim/rules/ruleset.ts";
import { fileWith, folderWith, readEncounter as readFile, ROOT, sim } from "../../helpers.js";

const fileAt = (path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") });
const opened = (...paths) => withFiles(NO_WORK, paths.map(fileAt));
const reopened = async (work) => withFiles(NO_WORK, [{ path: "saved.yaml", text: await savedText(work) }]);
const valuesOf = (work, place = 0) => defaultsOf(readEncounter(work.encounters[place], work.heroes).scenario.keys);

describe.each([
  ["the saved file", () => opened("test/stored/0.3-studio.yaml")],
  ["what the browser kept", () => workKeptIn(fileAt("test/stored/0.3-studio-kept.json").text)],
])("%s of version 0.3", (_, read) => {
  test("opens whole", async () => {
    const work = await read();
    expect(readRules(work.rules).changes).toMatchObject({
      "blast.refundVictims": 5,
      "blast.hitChance": 0.5,
      "check.tie": "hero",
      "blast.damage": expect.stringContaining("area"),
    });
    expect(work.rules["blast.tierCost"]).toBe("1o");
    expect(work.heroes.map(({ fields }) => [fields.name, fields.htk])).toEqual([
      ["Ember", "60"],
      ["Ember", "45"],
      ["Flint", "40"],
      ["Wren", "30"],
    ]);
    expect(work.encounters.map(({ file }) => file)).toEqual(["ambush.yaml", "evening.yaml", "half-done.yaml"]);
    expect(valuesOf(work, 0)).toMatchObject({ "Thug.count": 12, "Ember.htk": 60, "Ember.attack.type": "htc" });
    expect(valuesOf(work, 1)).toMatchObject({ "Ember.htk": 45, "Bunker.after": 130, "Bunker.Ember.tactic.darkEgo": 6 });
    expect(readEncounter(work.encounters[2], work.heroes).fault.place).toBe("foes/0/htk");
    expect(await goalsFault(work.audits.blast, work)).toBeUndefined();
    expect(work.audits.blast).toMatchObject({
      across: { "blast.baseDamage": "1d6, 2d6" },
      vary: { "Bunker.Robot.htk": "40..70" },
    });
    expect(work.audits.blast.goals[2]).toMatchObject({
      fields: { holdsIn: "75%" },
      inputs: { preset: "gang" },
      over: { area: "0" },
    });
    expect(work.asked.sleep.inputs).toEqual({ willpower: "7" });
  });
});

describe.each([
  ["the saved file", () => opened("test/stored/0.4-studio.yaml")],
  ["what the browser kept", () => workKeptIn(fileAt("test/stored/0.4-studio-kept.json").text)],
])("%s of version 0.4", (_, read) => {
  test("opens whole", async () => {
    const work = await read();
    const { rules, heroes, mechanics, audits, asked } = work;
    expect(readRules(rules).set).toEqual({
      "blast.hitChance": 0.6,
      "blast.refundLimit": 20,
      "check.secondChance": true,
    });
    expect([rules["blast.tierCost"], asked["hit.dice"].trials]).toEqual(["1o", { "rule.need": "8" }]);
    expect(heroes[1].fields).toMatchObject({ name: "Wren", level: "2", "tactic.darkEgo": "3" });
    expect(valuesOf(work)).toMatchObject({ "Ash.ego": 13, "Rat.count": 3 });
    expect(mechanics).toEqual([
      { file: "hit.dice", text: expect.stringMatching(/^# A hit.*\n\troll = 0\nshow hit = roll >= need\n$/s) },
      { file: "half-written.dice", text: "roll = 2d\n" },
    ]);
    expect(audits).toMatchObject({
      blast: { goals: [{ anywhere: { tier: "1..20", htk: "1..200" } }] },
      call: { goals: [{ inputs: { team: "6", scenes: "20" } }] },
      darkcity: { goals: [{ fields: { atLeast: "5o%" } }] },
      mine: { vary: { "rule.need": "2..12" }, goals: [{ fields: { scenario: "hit.dice" } }] },
    });
  });
});

const encounters = ["examples", "test/stored"]
  .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`))
  .filter((path) => /^heroes:/m.test(fileAt(path).text));

test.each(encounters)("%s is the same encounter after the forms, and after a save", async (path) => {
  const wanted = defaultsOf(keysOf(readFile(join(ROOT, path))));
  const work = await reopened(await opened(path));
  expect(defaultsOf(keysOf(readFile(fileWith(encounterText(work.encounters[0], work.heroes)))))).toEqual(wanted);
});

test("goals are the same after the forms, and after a save", async () => {
  const meaning = async (text) => {
    const { across, vary, goals } = await goalsIn(treeOf("g.yaml", text), "g.yaml", filesOf(NO_WORK));
    return { across, vary, goals: goals.map((goal) => ({ ...goal, place: undefined, scenario: goal.scenario.name })) };
  };
  const lists = `vary:\n  levels.callsToAdvance: [[1, 2, 3, 4], [2, 2, 2, 2]]\n  blast.refund: [usual, "min(usual, 10)"]\ngoals:\n  - { scenario: campaign, atLeast: 1/8 }`;
  expect(await meaning(goalsText((await auditDrafts(NO_WORK)).blast))).toEqual(await meaning(AUDIT_GOALS));
  const third = await reopened(await withFiles(NO_WORK, [{ path: "g.yaml", text: lists.replace("1/8", "1/3") }]));
  expect((await meaning(goalsText(Object.values(third.audits)[0]))).goals[0].bounds.atLeast).toBeCloseTo(1 / 3, 11);
  for (const text of [lists, fileAt("examples/blast-goals.yaml").text, fileAt("test/stored/0.1-goals.yaml").text]) {
    const work = await reopened(await withFiles(NO_WORK, [{ path: "g.yaml", text }]));
    expect(await meaning(goalsText(Object.values(work.audits)[0]))).toEqual(await meaning(text));
  }
});

test("whatever is typed in a name or a box survives a save", async () => {
  const typed = fc.oneof(
    fc.stringMatching(/^[!-~][ -~]{0,8}[!-~]$/),
    fc.constantFrom("<b>", "a: b", "*x", "#1", "- a", "__proto__"),
  );
  await fc.assert(
    fc.asyncProperty(typed, typed, async (name, text) => {
      const start = exampleWork(nodeHost);
      const heroes = start.heroes.map((hero, i) =>
        i > 0 ? hero : { ...hero, fields: { ...hero.fields, name: name.replaceAll(/ +/g, " ") } },
      );
      const work = { ...start, heroes, rules: { "blast.tierCost": text } };
      const again = await reopened(work);
      expect(again.heroes.map(({ fields }) => fields.name)).toEqual(heroes.map(({ fields }) => fields.name));
      expect(readRules(again.rules)).toEqual(readRules(work.rules));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a hero of two encounters is kept once, and a ruleset's encounter keys go into the forms", async () => {
  const { text } = fileAt("examples/ambush.yaml");
  const work = await withFiles(NO_WORK, [
    { path: "rules.yaml", text: "Ember: { htk: 7 }\nblast.tierCost: 12" },
    { path: "a.yaml", text },
    { path: "b.yaml", text },
  ]);
  expect(work.heroes).toHaveLength(exampleWork(nodeHost).heroes.length);
  expect([valuesOf(work, 0)["Ember.htk"], valuesOf(work, 1)["Ember.htk"], work.rules]).toEqual([
    7,
    7,
    { "blast.tierCost": "12" },
  ]);
});

test("a key that two encounters give different values is not set in both", async () => {
  const work = await opened("examples/ambush.yaml", "examples/evening.yaml");
  await expect(withFiles(work, [{ path: "r.yaml", text: "Ember.htk: 7" }])).rejects.toThrow(/one value in ambush/);
});

test("every kind of key of an evening can be set in its forms", async () => {
  const keys = {
    cityCost: 9,
    "Flint.attack.damage": "1d4",
    "Docks.rounds": 4,
    "Kennels.after": 60,
    "Docks.Docker.count": 3,
    "Bunker.Robot.htk": 41,
    "Docks.Flint.tactic.darkEgo": 9,
  };
  const work = await opened("examples/evening.yaml");
  expect(valuesOf(withKeys(work, keys, ["evening.yaml"]))).toEqual({ ...valuesOf(work), ...keys });
});

test("goals follow an encounter whose file follows its name", async () => {
  const work = await withFiles(NO_WORK, [
    { path: "ambush.yaml", text: fileAt("examples/ambush.yaml").text.replace("Ambush at the docks", "Ambush") },
    fileAt("examples/even-fight.yaml"),
  ]);
  const after = renamed(work, 0, "Night raid");
  expect([after.encounters[0].file, after.audits.mine.goals[0].fields.scenario]).toEqual([
    "night-raid.yaml",
    "night-raid.yaml",
  ]);
});

test.each([
  ["r.yaml", "blast.tierCots: 3", /r\.yaml:1.*Did you mean blast\.tierCost/],
  ["r.yaml", "round.frames: 1", /no action would fit/],
  ["r.yaml", "", /is empty/],
  ["s.yaml", "studio: 3\nrules: {}", /later/],
  ["s.yaml", "studio: 1\ndrafts: { heroes: [3] }", /drafts is damaged at heroes\.0/],
  ["s.yaml", "studio: 2\naudits: { cal: {} }\nend: x", /Did you mean call/],
  ["p.mjs", "export default 1", /runs none/],
  ["g.yaml", "goals:\n  - { scenario: p.mjs, atLeast: 1 }", /runs none/],
  ["g.yaml", "goals:\n  - { scenario: gone.yaml, atLeast: 1 }", /gone\.yaml/],
])("%s holding %j is refused", (path, text, message) =>
  expect(withFiles(exampleWork(nodeHost), [{ path, text }])).rejects.toThrow(message),
);

test("sim studio reads the encounters that goals name, and writes nothing if a file is bad", () => {
  const folder = folderWith({ "bad.yaml": "blast.tierCost: many" });
  expect(sim(["studio", join(ROOT, "examples", "fair-evening.yaml"), "--out", "s.html"], folder).status).toBe(0);
  const [, data] = /id="studio-data"[^>]*>(.*?)<\/script>/.exec(readFileSync(join(folder, "s.html"), "utf8"));
  expect(JSON.parse(data).first.encounters.map(({ file }) => file)).toEqual(["evening.yaml"]);
  expect(sim("studio bad.yaml", folder).stderr).toMatch(/bad\.yaml:1: blast\.tierCost/);
  expect(sim("studio bad.yaml --out bad.yaml", folder).status).not.toBe(0);
  expect(readdirSync(folder).toSorted()).toEqual(["bad.yaml", "s.html"]);
});

test("the command takes a saved studio's rules, unless one is half typed, and says what to do for its other parts", async () => {
  const folder = folderWith({
    "s.yaml": await savedText({ ...exampleWork(nodeHost), rules: { "blast.tierCost": "13" } }),
  });
  expect(sim("rules --prose --rules s.yaml", folder).stdout).toContain("costs 13 points a tier");
  expect(sim(["rules", "--rules", join(ROOT, "test/stored/0.3-studio.yaml")]).stderr).toMatch(
    /tierCost was saved half/,
  );
  for (const command of ["encounter", "audit"]) expect(sim([command, "s.yaml"], folder).stderr).toMatch(/saved studio/);
});
