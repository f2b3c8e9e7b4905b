// A formula that restates a plain key must give that key's odds, in every scenario and under best play.
import { expect, test } from "vitest";
import { simulate } from "../../index.ts";
import { fileWith } from "../helpers.js";

const CALL = [{ "check.resistance": "usual + growth" }, { "growth.perCall": 2 }];
const BLAST = [
  {
    "blast.cost": "usual + 2 * tier + 0 * earlier",
    "blast.refund": "min(lost * 2/3, cost + 1)",
    "blast.damage": "(roll + 1) * (tier + 1) / max(1, divider - tier)",
  },
  { "blast.tierCost": 12, "blast.refundShare": "2/3", "blast.refundCap": 1, "blast.baseDamage": "2d6+1" },
];
const HERO = { ego: 10, darkEgo: 4, heroPoints: 1 };
const GANG = { preset: "gang", inputs: { ...HERO, foes: 4, htk: 12 } };
const skirmish = fileWith(`rounds: 2
heroes: [{ name: Ember, htk: 9, ego: 10, tactic: { darkEgo: 4, calls: 2, area: 2, quick: true } }]
foes: [{ name: Thug, count: 2, htk: 12 }, { name: Brute, htk: 14, divider: 3 }]
`);

async function oddsOf(scenario, options, rules) {
  const { cells } = await simulate(scenario, { ...options, rules, exact: true, workers: 1 });
  return Object.values(cells[0].metrics).map(({ exact }) => exact);
}

test.each([
  ["a scene", "scene", { inputs: { ...HERO, calls: 3, gap: 10 } }, CALL],
  [
    "a scene played best",
    "scene",
    { play: "best", inputs: { ego: 10, heroPoints: 1, calls: 2, gap: 10, need: 40 } },
    CALL,
  ],
  ["a career", "campaign", { inputs: { ...HERO, callsPerScene: 3, team: 1 } }, CALL],
  ["a fight", "fight", GANG, BLAST],
  ["a fight played best", "fight", { ...GANG, play: "best" }, BLAST],
  ["an encounter's blasts", skirmish, {}, BLAST],
])("in %s", async (_, scenario, options, [formulas, plain]) => {
  const odds = await oddsOf(scenario, options, plain);
  expect(odds).not.toContain(null);
  expect(odds).not.toEqual(await oddsOf(scenario, options, {}));
  expect(await oddsOf(scenario, options, formulas)).toEqual(odds.map((value) => expect.closeTo(value, 9)));
});
