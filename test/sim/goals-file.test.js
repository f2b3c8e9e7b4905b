import { join } from "node:path";
import { expect, test } from "vitest";
import { nodeHost } from "../../cli/host.ts";
import { check } from "../../index.ts";
import { readGoals } from "../../sim/files/goals-file.ts";
import { fileWith, ROOT } from "../helpers.js";

const FIGHT = ["goals:", "  - scenario: fight", "    atMost: 10%"];
const checked = (lines) => check(fileWith(lines.join("\n"), "goals.yaml"));

test.each([
  [[...FIGHT, "    inputs: { foes: htk + 1, htk: 2 * foes }"], /:4: .*circle: foes needs htk and htk needs foes/],
  [[...FIGHT, "    inputs: { foes: foes }"], /:4: .*circle: foes needs foes/],
  [[...FIGHT, "    inputs: { foes: 10 * levle }"], /:4: foes: .*Did you mean level/],
  [[...FIGHT, "    inputs: { foes: 10 * tier }"], /:2: foes: .*needs a number for tier/],
  [[...FIGHT, "    inputs: { foes: level, level: 0.5 }"], /:2: foes: .*comes to 0 when level is 0.5/],
  [[...FIGHT, "    inputs: { foes: many }"], /:4: foes: "many" is not allowed/],
  [[...FIGHT, "    inputs: { tuning.poolMax: 3 }"], /:4: fight does not use tuning.poolMax/],
  [[...FIGHT, "    over: {}"], /:4: over names no input/],
  [[...FIGHT, "    over: area"], /:4: over names no input/],
  [[...FIGHT, "    over: { aera: 0 }"], /:4: .*Did you mean area/],
  [[...FIGHT, "    over: { area: [0, 2] }"], /:4: over takes one value of area/],
  ...["0", "1", "75", "most"].map((text) => [[...FIGHT, `    holdsIn: ${text}`], /:4: holdsIn: .*such as 75%/]),
  ...[
    ["htk: 60..1", /:5: htk: the range "60..1" runs backwards. Did you mean 1..60/],
    ["htk: many", /:5: htk: "many" is not a range of numbers/],
    ["htk: 1..many", /:5: htk: "many" is not allowed/],
    ["htk: 7", /:5: htk: "7" is not a range/],
    ["htk: [1, 60]", /:5: htk: .* is not a range/],
    ["htk: 1..60:5", /:5: htk: a searched range takes no step/],
    ["htk: 0..60", /:5: htk: "0" is not allowed/],
    ["heroPoints: 0..always", /:5: heroPoints: .* is not a range of numbers/],
    ["quick: 0..1", /:5: quick: only a number can be searched/],
    ["blast.baseDamage: 1..3", /:5: blast.baseDamage: only a number/],
    ["blast.refundCap: 0..900000", /:5: blast.refundCap: .*limit of 200,000 values/],
    ["hkt: 1..60", /:5: .*Did you mean htk/],
  ].map(([line, message]) => [[...FIGHT, "    anywhere:", `      ${line}`], message]),
  [
    [...FIGHT, "    inputs: { htk: 5 }", "    anywhere: { htk: 1..9 }"],
    /:5: htk is in both this goal's inputs and anywhere/,
  ],
  [[...FIGHT, "    anywhere: { blast.tierCost: 1..9 }", "vary: { blast.tierCost: 8 }"], /:4: .*both anywhere and vary/],
  [[...FIGHT, "    anywhere: { htk: 1..9 }", "    holdsIn: some"], /:5: .*holdsIn must be every/],
  [
    [...FIGHT, "    anywhere: { htk: 1..100000, foes: 1..10000, density: 0..1000, ego: 0..200, growth: 0..200 }"],
    /:2: a goal has too many cases to search/,
  ],
  [[...FIGHT, "across:", "  ego: 8", "  willpower: 5"], /:6: "willpower" is not a known input of any goal/],
  [[...FIGHT, "across:", "  tuning.poolMax: 5"], /:5: no goal's scenario has tuning.poolMax/],
  [[...FIGHT, "across:", "  level: [1, 99]"], /:5: level: "99"/],
  [[...FIGHT, "across: { blast.tierCost: 9 }", "vary: { blast.tierCost: 8 }"], /:5: .*both across \(.*:4\) and vary/],
  [
    [...FIGHT, "    inputs: { blast.tierCost: 9 }", "vary: { blast.tierCost: 8 }"],
    /:4: .*both this goal's inputs and vary/,
  ],
  [
    [...FIGHT, "across: { ego: 1..200, growth: 1..200, htk: 1..99 }"],
    /:2: .*limit is 200,000.*200 of ego × 200 of growth/,
  ],
])("%j is refused", (lines, message) => expect(checked(lines)).rejects.toThrow(message));

test.each([
  ["density: 0.5..12", [0.5, 12]],
  ["density: 0.5 - 12", [0.5, 12]],
  ["HTK: 1 to 60", [1, 60]],
  ["blast.hitChance: 40%-80%", [0.4, 0.8]],
  ["area: 2 m..16 m", [2, 16]],
])("anywhere reads %s", async (line, span) => {
  const { goals } = await readGoals(
    fileWith([...FIGHT, `    anywhere: { ${line} }`].join("\n"), "goals.yaml"),
    nodeHost,
  );
  expect(Object.values(goals[0].anywhere)).toEqual([span]);
});

test("the goals of 0.4 open whole", async () => {
  const { across, vary, goals } = await readGoals(join(ROOT, "test", "stored", "0.4-goals.yaml"), nodeHost);
  expect([across, vary]).toEqual([
    { ego: [10, 16], "blast.baseDamage": ["2d6", "3d6"] },
    { "blast.refundLimit": ["none", 20], "blast.freeVictims": ["refunded", 10] },
  ]);
  expect(goals).toMatchObject([
    { anywhere: { tier: [1, 20], htk: [1, 200], "blast.hitChance": [0.4, 0.8] }, bounds: { atMost: 0 } },
    { anywhere: { density: [0.5, 12] }, inputs: { foes: ["100 * max(1, level)"] }, metric: "clearedInRoundOne" },
    { over: { area: 0 }, aim: "cleared", bounds: { atLeast: 0.1, withinOfBase: 0.05 }, holdsIn: 0.75 },
  ]);
});
