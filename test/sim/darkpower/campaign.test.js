import { describe, expect, test } from "vitest";
import { solveTrial } from "../../../sim/engine/exact.ts";
import { scenarios } from "../../../sim/games.ts";
import { cellOf, play } from "../../helpers.js";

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
