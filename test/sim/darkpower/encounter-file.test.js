import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { nodeHost } from "../../../cli/host.ts";
import { keysOf } from "../../../sim/darkpower/encounter/encounter.ts";
import { attackFields, beingFields, callerFields, tacticFields } from "../../../sim/darkpower/encounter/fields.ts";
import { forbidden } from "../../../sim/engine/grid.ts";
import { InputError } from "../../../sim/errors.ts";
import { findScenario } from "../../../sim/files/find-scenario.ts";
import { plainText } from "../../../sim/message.ts";
import { defaultsOf, flatten, nest } from "../../../sim/rules/ruleset.ts";
import { parseDistance, placesOf } from "../../../sim/values/distance.ts";
import { fileWith, ROOT, readEncounter } from "../../helpers.js";

const valuesIn = (text, name) => defaultsOf(keysOf(readEncounter(fileWith(text, name))));
const FOE = "foes:\n  - { name: Thug, htk: 10 }\n";
const withHero = (fields) => `${FOE}heroes:\n  - name: Ash\n${fields.map((line) => `    ${line}\n`).join("")}`;

test("an encounter stored by version 0.2 opens whole", () => {
  const encounter = readEncounter(join(ROOT, "test", "stored", "0.2-encounter.yaml"));
  const values = nest(defaultsOf(keysOf(encounter)));
  expect(encounter.name).toBe("Every field");
  expect(values).toMatchObject({
    first: "random",
    rounds: 12,
    Volt: { htk: 20, ego: 12, distance: 20, picks: "first", tactic: { darkEgo: 4, use: "energyBlast", calls: 1 } },
    Ox: { attack: { hitChance: 0.5, damage: 4, type: "htk" }, tactic: { use: "grade" } },
    Drone: { count: 3, living: false, picks: "first", distance: 2.5 },
    Thug: { count: 4, distance: "0 to 6", picks: "random", living: true },
    Docker: { count: 5, htk: 8, htc: 6, living: true, distance: "3 to 30" },
  });
  const { attack, tactic, ...own } = values["Dr. Zoë"];
  // prettier-ignore
  expect([own, attack, tactic]).toMatchObject([
    { count: 2, htk: 40, htc: 45, divider: 2, htcDivider: 3, living: true, distance: "21 to 25", picks: "weakest", ego: 15, level: 0.5, growth: 1, heroPoints: "always" },
    { hitChance: 0.6, damage: "2d6", type: "htc", gradeDamage: "3d6+1" },
    { darkEgo: 7, calls: 2, maxRisk: 0.25, healBelow: 12, use: "blast", tier: 2, area: 4, quick: true, buyFrames: true, damageType: "htc" },
  ]);
});

test("a file reads the same as people type it", () => {
  const clean = withHero([
    "htk: 20",
    "ego: 14",
    "distance: 0..10",
    "attack: { hitChance: 0.6, damage: 2d6+1, type: htc }",
    "tactic: { darkEgo: 8, use: energyBlast, area: 4, quick: true }",
  ]);
  const typed = withHero([
    "HTK: 20",
    "Ego: '14'",
    "Distance: 0 – 10 metres",
    "htc: null",
    "Attack: { hit chance: 60 %, Damage: 2D6 + 1, type: HTC }",
    "Tactic: { Dark Ego: 8, use: Energy Blast, area: 4m, quick: yes }",
  ]);
  expect(valuesIn(`${typed}Bystanders:\n`)).toEqual(valuesIn(clean));
  expect(valuesIn(`heroes:\n  name: Ash\n  htk: 5\n${FOE}`)).toMatchObject({ "Ash.htk": 5 });
});

test.each([
  [withHero(["htk: 5", "dividr: 2"]), /:6: "dividr" is not a known field of a hero\. Did you mean divider\?/],
  [withHero(["ego: 14"]), /:4: "Ash" has no htk\. Add one/],
  [withHero(["htk: 5", "tactic: { darkEgo: 3 }"]), /:6: "Ash" has a tactic but no ego/],
  [withHero(["htk: 5", "attack: { damage: 1d6 }"]), /:6: the attack of "Ash" has no hitChance/],
  [withHero(["htk: 5", "attack: { hitChance: 60, damage: 1d6 }"]), /:6: hitChance: "60" is not allowed.*50%/],
  [withHero(["htk: 5", "ego: 14", "dark ego: 3"]), /:7: "dark ego" belongs to the tactic/],
  [
    withHero(["htk: 5", "ego: 14", "tactic: { darkEgo: 3, area: 5 m }"]),
    /:7: area: "5 m" is not allowed\. Give 0, 2, 4/,
  ],
  [withHero(["htk: 5", "distance: 10..3"]), /:6: distance: "10..3" is not allowed/],
  [withHero(["htk: 5", "count: 21"]), /:4: with "Ash", that is more than the limit of 20 heroes/],
  [`${withHero(["htk: 5"])}  - { name: thug, htk: 1 }`, /:2: the name "Thug" is also used at .*:6\. Rename/],
  [`${withHero(["htk: 5"])}  - { name: Blast, htk: 1 }`, /:6: the name "Blast" is taken/],
  [`${withHero(["htk: 5"])}  - { htk: 1 }`, /:6: this hero has no name/],
  [`${withHero(["htk: 5"])}bystanders: [{ name: B, htk: 1, count: 1999 }]`, /:6: .* limit of 2,000 beings/],
  [`${withHero(["htk: 5"])}bystanders: [{ name: B, htk: 1, ego: 3 }]`, /:6: bystanders have no "ego"/],
  [`${withHero(["htk: 5"])}rounds: 201`, /:6: rounds: "201" is not allowed/],
  [`heroes:\n  Ash: { htk: 5 }\n${FOE}`, /:1: list the heroes one below another/],
  [FOE, /:1: there are no heroes/],
])("a mistake names its line and what to do: %#", (text, message) => {
  expect(() => valuesIn(text)).toThrow(message);
  expect(() => valuesIn(text)).toThrow(InputError);
});

test("fixed play needs a tactic's Dark Ego, and best play does not", async () => {
  const scenario = await findScenario(fileWith(withHero(["htk: 5", "ego: 14", "tactic: { tier: 2 }"])), nodeHost);
  expect(plainText(forbidden(scenario, {}, {}))).toMatch(/"Ash" has no darkEgo\. Add one at .*:7/);
  expect(forbidden(scenario, { aim: "won" }, {})).toBeUndefined();
  expect(forbidden(scenario, {}, { "Ash.tactic.darkEgo": 3 })).toBeUndefined();
});

test("keys are held to the limits of a file", async () => {
  const scenario = await findScenario("encounter", nodeHost);
  expect(forbidden(scenario, { "Thug.count": 1978 }, {})).toMatch(/2,000 beings/);
  expect(forbidden(scenario, { "Thug.count": 1977 }, {})).toBeUndefined();
  expect(forbidden(scenario, { "Thug.count": 0, "Robot.count": 0 }, {})).toBe("there are no foes");
});

test("any name that is taken gives keys that survive nesting", () => {
  const fields = { ...beingFields.heroes, ...callerFields, ...attackFields, ...tacticFields };
  const names = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 8 }),
    fc.constantFrom("__proto__", "a.b", "Thug.htk"),
  );
  fc.assert(
    fc.property(names, (name) => {
      const heroes = [{ name, htk: 5, ego: 3, attack: { hitChance: 1, damage: 1 } }];
      let values;
      try {
        values = valuesIn(JSON.stringify({ heroes, foes: [{ name: "Thug", htk: 1 }] }), "file.json");
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(Object.keys(values)).toHaveLength(4 + Object.keys(fields).length + Object.keys(beingFields.foes).length);
      expect(flatten(nest(values))).toEqual(values);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a ring is covered evenly", () => {
  expect(placesOf(parseDistance("0..4 m", 100), 2)).toEqual([2, Math.sqrt(12)]);
  expect(placesOf(parseDistance("3 to 5", 100), 1)).toEqual([Math.sqrt(17)]);
  expect(placesOf(parseDistance("2,5 m", 100), 2)).toEqual([2.5, 2.5]);
  for (const typed of ["-3", "1..2..3", "4 ft", "", "101"]) expect(parseDistance(typed, 100), typed).toBeUndefined();
});
