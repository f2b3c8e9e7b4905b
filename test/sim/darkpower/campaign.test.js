import { describe, expect, test } from "vitest";
import { nodeHost } from "../../../cli/host.ts";
import { findings, simulate } from "../../../index.ts";
import { solveTrial } from "../../../sim/engine/exact.ts";
import { findScenario } from "../../../sim/files/find-scenario.ts";
import { scenarios } from "../../../sim/games.ts";
import { cellOf, fileWith, play, sim } from "../../helpers.js";

const [WIN, LOSE] = [
  [9, 10, 2, 3],
  [2, 3, 9, 10],
];
const short = { "levels.callsToAdvance": [1, 1, 1, 1] };
const career = (inputs, faces) => play("campaign", { ego: 2, darkEgo: 1, heroPoints: 0, ...inputs }, faces, short);
const exact = (inputs) =>
  solveTrial(scenarios.campaign, { inputs: cellOf(scenarios.campaign, inputs), rules: {} }, false).exact;

describe("a campaign of so many scenes", () => {
  test("ends after the last call of the last", () =>
    expect(career({ scenes: 1, callsPerScene: 2 }, [...WIN, ...WIN])).toMatchObject({
      survives: 1,
      reachLevel2: 1,
      reachLevel3: 0,
    }));
  test("has a level 4 hero go on calling, who keeps the level", () =>
    expect(career({ level: 3, scenes: 3 }, [...WIN, ...WIN, ...LOSE])).toMatchObject({ survives: 0, reachLevel4: 1 }));
  test("plays the other heroes after a catastrophe, while they may reach less", () =>
    expect(career({ level: 1, scenes: 2, team: 2 }, [...WIN, ...LOSE, ...LOSE])).toMatchObject({
      survives: 0,
      reachLevel1: 1,
      reachLevel2: 0,
    }));
  test("has its exact odds", () => {
    const odds = exact({ ego: 14, darkEgo: 4, heroPoints: 3, level: 2, scenes: 20 });
    expect(odds.survives).toBeCloseTo(0.5718797104672, 10);
    expect(odds.reachLevel3).toBeCloseTo(0.7704462221958, 10);
  });
});

test("without scenes, a hero who starts above level 3 never calls", () =>
  expect(career({ level: 7 }, [])).toMatchObject({ survives: 1, reachLevel4: 1 }));

describe("the campaign of a file", () => {
  const heroes = [
    { name: "Ash", htk: 30, ego: 14, level: 2, heroPoints: 2, growth: 9, tactic: { darkEgo: 5 } },
    { name: "Bryn", htk: 30, ego: 17, level: 0.5, count: 2, tactic: { darkEgo: 2 } },
    { name: "Cole", htk: 30, ego: 14 },
    { name: "Dell", htk: 30 },
  ];
  const file = (some = heroes) => fileWith(JSON.stringify({ heroes: some, foes: [{ name: "Brute", htk: 12 }] }));
  const run = (path, inputs) => simulate("campaign", { file: path, inputs, exact: true, workers: 1 });
  const partyIn = async (path) => (await findScenario("campaign", nodeHost, path)).source.party;

  test("has each hero who calls, as they are", async () => {
    const [{ metrics }] = (await run(file(), { scenes: 8 })).cells;
    expect(metrics.survives.exact).toBeCloseTo(0.08460604743404167, 10);
    expect(metrics.reachLevel1.exact).toBeCloseTo(0.13807972276480648, 10);
  });

  test("has every hero with an Ego call at a Dark Ego that is given, for 20 scenes", async () => {
    const [{ inputs, metrics }] = (await run(file(), { darkEgo: 3 })).cells;
    const each = [
      { ego: 14, level: 2, heroPoints: 2, team: 1 },
      { ego: 17, level: 0.5, heroPoints: 0, team: 2 },
      { ego: 14, level: 1, heroPoints: 0, team: 1 },
    ].map((hero) => exact({ ...hero, darkEgo: 3, scenes: 20 }).survives);
    expect(inputs.scenes).toBe(20);
    expect(metrics.survives.exact).toBeCloseTo(each[0] * each[1] * each[2], 10);
  });

  test("is told by the scene at which the city is likelier lost, and by each hero's share", async () => {
    const told = await findings(await run(file(), { scenes: 8 }));
    const risks = [
      { ego: 14, darkEgo: 5, level: 2, heroPoints: 2, team: 1 },
      { ego: 17, darkEgo: 2, level: 0.5, heroPoints: 0, team: 2 },
    ].map((hero) => [1, 2, 8].map((scenes) => -Math.log(exact({ ...hero, scenes }).survives)));
    expect([0, 1].map((i) => risks[0][i] + risks[1][i] > Math.LN2)).toEqual([false, true]);
    expect(told.headline).toMatch(/outlasts 8 scenes 8.5% of the time, and its chance falls below a half at scene 2/);
    const share = Math.round((100 * risks[1][2]) / (risks[0][2] + risks[1][2]));
    expect(JSON.stringify(told.findings)).toContain(`Bryn ×2 ${share}% and Ash ${100 - share}%`);
  });

  test("takes a saved studio's heroes once each, those of no encounter too", async () => {
    const ember = "{ name: Ember, htk: 9, ego: 14, tactic: { darkEgo: 5 } }";
    const party = await partyIn(
      fileWith(`studio: 2
rules: { check: { secondChance: true } }
encounters:
  one: { heroes: [${ember}], foes: [{ name: Imp, htk: 1 }] }
  two: { heroes: [${ember}, { name: Flint, htk: 9 }], foes: [{ name: Imp, htk: 1 }] }
drafts:
  heroes:
    - { id: a, fields: { name: Wren, htk: 9, ego: 11, level: "", tactic.darkEgo: 2 } }
    - { id: b, fields: { name: Moss, ego: "", level: 3 } }
end: of the saved studio`),
    );
    expect(party.heroes.map(({ name, ego, darkEgo }) => [name, ego, darkEgo])).toEqual([
      ["Ember", 14, 5],
      ["Wren", 11, 2],
    ]);
    expect(party.setKeys).toEqual(["check.secondChance"]);
  });

  test("names the cause where nobody can call, nobody does, or a flag would replace the heroes", async () => {
    await expect(run(file(heroes.slice(3)))).rejects.toThrow(/no hero has an Ego/);
    await expect(run(file(heroes.slice(2)))).rejects.toThrow(/none has a Dark Ego in their tactic/);
    expect(sim(["campaign", file(), "--team", "3"]).stderr).toMatch(/--team: the team is the file's heroes/);
  });
});
