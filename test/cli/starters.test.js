import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRuleset } from "../../index.ts";
import { gameKeys } from "../../sim/games.ts";
import { defaultsOf } from "../../sim/rules/ruleset.ts";
import { folderWith, sim } from "../helpers.js";

test.each(["rules.yaml", "rules.json"])("the starter %s sets only what the user set", (name) => {
  const folder = folderWith();
  sim(`rules --init ${name}`, folder);
  sim(`rules --init own-${name} --set blast.baseDamage=2d6`, folder);
  expect(readRuleset(join(folder, name))).toEqual({});
  expect(readRuleset(join(folder, `own-${name}`))).toEqual({ "blast.baseDamage": "2d6" });
});

test("each of the starter's keys works once its # is taken off", () => {
  const path = join(folderWith(), "rules.yaml");
  sim(["rules", "--init", path]);
  writeFileSync(path, readFileSync(path, "utf8").replaceAll(/^#(?=\w)/gm, ""));
  expect(readRuleset(path)).toEqual(defaultsOf(gameKeys));
});

test.each(["rules", "audit", "encounter"])("the command after %s --init quotes the file's name", (command) => {
  expect(sim([command, "--init", "my file.yaml"]).stderr).toMatch(/then run: .* "my file\.yaml"\n$/);
});
