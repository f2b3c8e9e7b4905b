import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { shellWord } from "../../reports/command.ts";
import { diceSetting, parseValue } from "../../sim/values/kinds.ts";

/** What bash makes of a pasted word, with its history at work as it is at a prompt. */
const pasted = (text) =>
  spawnSync("bash", { input: `set -o history -H\nprintf %s ${text}\n`, encoding: "utf8" }).stdout;
const noBash = process.platform === "win32";

const ORDINARY = [
  "blast.hitChance=60%",
  "0.5,1",
  "k=[5,5]",
  "Ember's night.yaml",
  "a&b|c",
  "7d10>=6",
  "a\\b.yaml",
  "x != 2",
];

test.each(ORDINARY)("%s is bare or in double quotes, which cmd and PowerShell know too", (word) =>
  expect(shellWord(word)).toBe(word.endsWith("%") ? word : `"${word}"`),
);

test.skipIf(noBash).each([...ORDINARY, "$(x)'.yaml", "`x`", "1d6!.yaml", "wow!s", 'a"b', "a\\", ""])(
  "%s survives bash",
  (word) => expect(pasted(shellWord(word))).toBe(word),
);

test.skipIf(noBash).each(["1d6!", "5d10!>=9", "10d10!!kh3", "max(1,1d6!-2)"])(
  "%s is the same roll in double quotes",
  (dice) => {
    expect(shellWord(dice)).toMatch(/^".*"$/);
    expect(parseValue(diceSetting(), pasted(shellWord(dice)))).toBe(parseValue(diceSetting(), dice));
  },
);
