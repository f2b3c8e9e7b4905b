import { expect, test } from "vitest";
import { parse } from "yaml";
import { gameKeys, keysWith } from "../../sim/games.ts";
import { labelled, written } from "../../sim/rules/key.ts";
import { writeRuleset } from "../../sim/rules/ruleset-text.ts";
import { defaultsOf, flatten, isGroup, keyName, nest } from "../../sim/rules/ruleset.ts";
import { whole } from "../../sim/values/kinds.ts";
import { printable } from "../../sim/values/names.ts";

const keysNamed = (names) =>
  Object.fromEntries(names.map((name, i) => [name, labelled(name, written(whole(0, 1e6), i, "A field"))]));
const beings = [
  "Ember",
  "Dr. No",
  "R.O.B.",
  "mr.x",
  "Thug, big",
  "Zoë: 2",
  "__proto__",
  "constructor",
  "rounds",
  "#1",
  "*",
];
const odd = keysNamed(["rounds", ...beings.flatMap((name) => [`${name}.htk`, `${name}.tactic.darkEgo`])]);

test("every key of the games has a short label of its own", () => {
  const labels = Object.values(gameKeys).map(({ label }) => label);
  expect(new Set(labels).size).toBe(labels.length);
  expect(Object.values(gameKeys).filter(({ label, about }) => label.length > 40 || label === about)).toEqual([]);
});

test("a user's key is labelled by its first clause, or else by its name", () => {
  const keys = {
    "a.b": written(whole(0, 1), 0, "Each victim's worth, as a share"),
    "a.c": written(whole(0, 1), 0, ""),
  };
  const all = keysWith({ keys });
  expect([all["a.b"].label, all["a.c"].label]).toEqual(["Each victim's worth", "a.c"]);
});

test("keys of any depth and any name nest, flatten and are written without loss", () => {
  const rules = defaultsOf(odd);
  const nested = JSON.parse(JSON.stringify(nest(rules)));
  expect(nested).toMatchObject({
    rounds: 0,
    Ember: { tactic: { darkEgo: 2 } },
    "Dr. No": { htk: 3 },
    "R.O.B.": { htk: 5 },
  });
  expect(flatten(nested)).toEqual(rules);
  expect(flatten(parse(writeRuleset(odd, rules)))).toEqual(rules);
  expect({}.htk).toBeUndefined();
});

test("names are found however they are typed", () => {
  expect(["ROUNDS", "dr.no.HTK", "Zoe\u0308: 2.tactic.dark-ego"].map((typed) => keyName(odd, typed))).toEqual([
    "rounds",
    "Dr. No.htk",
    "Zoë: 2.tactic.darkEgo",
  ]);
  expect(() => keyName(odd, "toString")).toThrow(/not a known ruleset key.*`sim rules FILE`/);
  expect(() => keyName(gameKeys, "toString")).toThrow(/`sim rules` lists/);
  expect(() => keyName(odd, "Embre.htk")).toThrow(/Did you mean Ember.htk/);
  expect(() => keyName(odd, "“rounds”")).toThrow(/curly/);
  expect(["ember", "Ember.tactic", "rounds", "Ember.htk"].map((name) => isGroup(odd, name))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("thousands of keys are each found, and written", () => {
  const keys = keysNamed(Array.from({ length: 20_000 }, (_, i) => `Thug ${i}.htk`));
  expect(Object.keys(keys).map((name) => keyName(keys, name.toUpperCase()))).toEqual(Object.keys(keys));
  expect(writeRuleset(keys, defaultsOf(keys))).toMatch(/"Thug 19999":\n[^]*htk: 19999\n$/);
});

test.each(["a\u001b[2Jb", "a\u0000b", "a\u202eb", "a\uffffb", "a\ud800b", "a\tb"])("%j is printed harmless", (name) => {
  expect(printable(name)).toMatch(/^a (\[2J)?b$/);
});

test("a name may have accents, emoji and spaces", () => expect(printable("Zoë 👩‍🚀 2")).toBe("Zoë 👩‍🚀 2"));
