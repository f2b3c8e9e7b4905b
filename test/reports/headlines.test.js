import { describe, expect, test } from "vitest";
import { compare, sensitivity, simulate } from "../../index.ts";
import { bounded } from "../../reports/figure.ts";
import { describeValue, hedgedWords, oneIn, say, sayEstimate } from "../../reports/format.ts";
import { findingsText, rulesText, tableText } from "../../reports/terminal.ts";
import { scenarios } from "../../sim/games.ts";
import { cellOf } from "../helpers.js";
import { expectWellWorded, tell } from "./telling.js";

const told = async (name, inputs, options = {}, point = {}) =>
  tell(await simulate(name, { inputs, seed: 1, workers: 1, exact: !options.skipExact, ...options }), {}, point);
const exhibit = ({ exhibits }, wanted) => exhibits.find(({ id }) => id === wanted);
const finding = ({ overview }, wanted) => overview.findings.find(({ label }) => label.startsWith(wanted));
const hero = { ego: 13, growth: 4, level: 1, heroPoints: 1 };
const hunters = { strangers: 2, tuning: 4, pool: 5, willpower: 7, target: "human", source: "hose" };

describe("the first line answers what was asked", () => {
  test.each([
    [
      "darkpower",
      { ...hero, darkEgo: 3 },
      /^A call at Dark Ego 3 destroys a city .* \(Ego 13, growth 4, level 1, 1 hero point\)$/,
    ],
    [
      "darkpower",
      { ...hero, need: 25 },
      /^For 25 points, call at Dark Ego 8: it meets the need 90\.5% of the time, at a risk of 7\.6%/,
    ],
    [
      "darkpower",
      { ...hero, need: 25, darkEgo: 5 },
      /^For 25 points, a call at Dark Ego 5 meets the need 65% of the time/,
    ],
    ["darkpower", { ...hero, need: 25, darkEgo: "4..6" }, /^For 25 points, the best of your Dark Egos is 6/],
    ["scene", { ...hero, darkEgo: 3, calls: 2, gap: 60 }, /^A scene of 2 calls at Dark Ego 3 .*60 minutes apart\)$/],
    [
      "scene",
      { ...hero, calls: 3, gap: 10, need: 40 },
      /^In up to 3 calls, a hero who picks each Dark Ego well wins 40 points/,
    ],
    ["scene", { ...hero, calls: 3, gap: 10, need: 40, darkEgo: 4 }, /a hero who keeps to Dark Ego 4 wins 40 points/],
    [
      "campaign",
      { ego: 10, darkEgo: 3, team: 4, heroPoints: 0 },
      /^Of teams of 4 with Ego 10, .*\(Dark Ego 3, 0 hero points\)$/,
    ],
    ["blast", { area: 0, targets: 1 }, /^A tier 1 blast at one target costs 10 points, refunds 4\.2/],
    ["blast", { area: 8, targets: 25, tier: 2 }, /^A tier 2 blast over 8 m at 25 targets costs 40 points/],
    ["blast", { area: 8 }, /^A tier 1 blast over 8 m needs 6 targets to pay for itself$/],
    ["blast", { damageType: "htc", area: 0 }, /HTC on average and refunds nothing$/],
    [
      "tuning",
      { caster: "mage", duringTuning: true },
      /a mage with 3 dice succeeds 87% of the time \(during the Tuning\)$/,
    ],
    [
      "sleep",
      { target: "tuner", place: "earth" },
      /^Tuning 3 puts a tuner with Willpower 5 and Tuning 3 to sleep .*\(on Earth\)$/,
    ],
    ["recharge", { pool: 20 }, /full already$/],
    ["necros", { tuning: 5, rank: 3, spend: 2 }, /^Tuning 5 at rank 3 takes a body .*\(2 points spent\)$/],
    ["telekinetics", { tuning: 2 }, /flies 21\.6 feet a round on average, and is too low to strike$/],
    ["telekinetics", { tuning: 3, defenderTuning: 3 }, /65% of the time against Tuning 3, which is too low to resist/],
    ["soak", { source: "dagger" }, /^A dagger with Strength 2 behind it deals 1\.1 wounds/],
    [
      "soak",
      { source: "sun", stamina: 5, blob: true, levels: 1, difficulty: 4 },
      /out of action in 2[45]\d turns on average/,
    ],
    [
      "hunt",
      hunters,
      /^2 Strangers with Tuning 4 catch a human with Willpower 7 within 5 turns 96.6% of the time, always spending 1 a turn/,
    ],
    ["hunt", { ...hunters, spend: 2 }, /97% of the time, always spending 2 a turn from a pool of 5/],
    ["stranger", { xp: 24, first: "tuning" }, /24 experience buy Tuning 4 and one power at rank 1/],
  ])("for %s with %j", async (name, inputs, headline) => {
    const content = await told(name, inputs);
    expect(content.overview.headline).toMatch(headline);
    expectWellWorded(content);
  });

  test("with or without best play", async () => {
    const [fixed, best] = await Promise.all(
      [{}, { play: "best" }].map((how) => told("darkpower", { ...hero, need: 25 }, how)),
    );
    expect(best.overview.headline).toBe(fixed.overview.headline);
  });
  test("where no call is within the risk", async () =>
    expect((await told("darkpower", { ...hero, maxRisk: 0.001 })).overview.headline).toMatch(
      /^No Dark Ego is within a risk of 0\.1%, so the hero does not call/,
    ));
  test("for a sweep", async () =>
    expect(
      (await told("necros", cellOf(scenarios.necros), { sweep: { "necros.difficulty": "5..9" } })).overview.headline,
    ).toMatch(/^The chance of taking the body falls from 86% at difficulty of Necros 5 to 45%/));
  test("for a grid of tactics", async () => {
    const result = await simulate("fight", {
      preset: "gang",
      inputs: { foes: 3, darkEgo: "2,8", tier: "1,2" },
      exact: true,
    });
    const [{ inputs }] = result.cells.toSorted((a, b) => b.metrics.cleared.exact - a.metrics.cleared.exact);
    expect((await tell(result)).overview.headline).toMatch(`is Dark Ego ${inputs.darkEgo}, tier ${inputs.tier}:`);
  });
  test("and a caveat comes after it, only where it bears on the question", async () => {
    const [water, dagger] = await Promise.all(["hose", "dagger"].map((source) => told("soak", { source })));
    expect(findingsText(water.overview, water.model.allKeys, 200).split("\n").slice(0, 2)).toEqual([
      water.overview.headline,
      water.overview.caveat,
    ]);
    expect(JSON.stringify(dagger.overview)).not.toMatch(/water/);
  });
});

describe("the table of safe Dark Egos", () => {
  const inputs = { ego: "1..20", growth: "0..12", darkEgo: 5, level: 1, heroPoints: 1 };

  test("has every Ego and growth, and is as exact without exact values in the run", async () => {
    const [solved, noisy] = await Promise.all(
      [{}, { skipExact: true, runsPerCell: 10 }].map(async (how) =>
        exhibit(await told("darkpower", inputs, how), "safe-dark-ego"),
      ),
    );
    expect(new Set(solved.rows.map(({ ego, growth }) => `${ego} ${growth}`)).size).toBe(20 * 13);
    expect(noisy.tables).toEqual(solved.tables);
  });
  test("gives the least risk where no call is safe", async () => {
    const content = await told("darkpower", { ego: 6, growth: 0, darkEgo: 1, level: 1, heroPoints: 0 });
    expect(exhibit(content, "safe-dark-ego").tables[0].body).toEqual([["6", `(${finding(content, "Risk").figure})`]]);
  });
});

describe("a scene's charts", () => {
  const inputs = { ego: 12, darkEgo: 5, calls: 3, heroPoints: "0,1", gap: "10,100" };

  test("of rest follow the hero points", async () => {
    const [none, one] = await Promise.all(
      [0, 1].map(
        async (heroPoints) => exhibit(await told("scene", inputs, {}, { heroPoints }), "rest").rows.at(-1).value,
      ),
    );
    expect([none, one]).toEqual([expect.closeTo(0.142, 3), expect.closeTo(0.034, 3)]);
  });
  test("of the gap step at the hour", async () => {
    const { rows, spec } = exhibit(await told("scene", inputs), "catastrophe-by-gap");
    expect([...new Set(rows.map(({ x }) => x))]).toEqual([10, 60, 100]);
    expect(JSON.stringify(spec)).toContain("step-after");
  });
});

test("a build's least experience is its cost, whatever budgets were tried", async () => {
  const { tables } = exhibit(await told("stranger", { xp: "0,25,50,100" }), "milestones");
  expect(tables[0].body.map(([least]) => least)).toEqual(["0", "24", "42", "96"]);
});

test("no chart offers a strike or a resistance without the rank", async () => {
  const { exhibits } = await told("telekinetics", { defenderTuning: "0..5" });
  const strikes = (axis) => exhibits.find(({ id }) => id === `lands-by-${axis}`).rows.map(({ x }) => x);
  expect(Math.min(...strikes("tuning"))).toBe(3);
  expect(strikes("defenderTuning")).toEqual([0, 4, 5]);
  expect((await told("telekinetics", { tuning: 2 })).exhibits.filter(({ id }) => id.startsWith("lands"))).toEqual([]);
});

test.each([
  ["darkpower", {}, { "check.tie": "hero" }, "stalemate", "0%"],
  ["darkpower", { ego: 60 }, { "check.roll": "2d10" }, "catastrophe", "0%"],
  ["darkpower", { need: 900 }, { "points.bonusDiceChain": false }, "enough", "0%"],
  ["darkpower", { need: 0 }, {}, "enough", "100%"],
  ["darkpower", { need: 5000 }, {}, "enough", "under 0.0001%"],
  [
    "fight",
    { foes: 3, htk: 2, area: 0, targets: 1, quick: false, buyFrames: false, darkEgo: 4 },
    {},
    "clearedInRoundOne",
    "0%",
  ],
  ["sleep", { tuning: 3, willpower: 10, target: "mage", targetDice: 10 }, {}, "halfHourOrMore", "0%"],
  ["hunt", { tuning: 10, need: 1, willpower: 2, source: "none" }, {}, "caught", "over 99.99%"],
  ["fight", { preset: "villain", darkEgo: 2 }, {}, "clearedInRoundOne", "0%"],
  ["fight", { preset: "villain", darkEgo: 2, divider: 100 }, {}, "cleared", "0%"],
  ["campaign", { ego: 0, darkEgo: 20 }, {}, "reachLevel4", "under 0.0001%"],
])("in %s with %j under %j, %s reads %s", async (name, inputs, rules, metric, words) => {
  const { rows } = exhibit(await told(name, cellOf(scenarios[name], inputs), { rules }), "cell");
  expect(rows.find((row) => row.metric === metric).exactText).toBe(words);
});

test("the blast is flagged by what it refunds, and not by whether a cap is set", async () => {
  const flagged = async (cap) =>
    finding(await told("blast", cellOf(scenarios.blast), { rules: { "blast.refundCap": cap } }), "Area").fault;
  expect(await Promise.all(["none", 100_000, 10].map(flagged))).toEqual([true, true, false]);
});

test("a designer is asked only for the figures that they have not given", async () => {
  const caveat = async (rules) => (await told("blast", cellOf(scenarios.blast), { rules })).overview.caveat;
  expect(await caveat({ "blast.hitChance": 0.5 })).toMatch(/^The rules give no base damage, so 2d6 is our placeholder/);
  expect(await caveat({ "blast.hitChance": 0.5, "blast.baseDamage": "3d6" })).toBeUndefined();
});

test("a study under best play says so, and names rules as a player would", async () => {
  const options = { inputs: { ...hero, need: 25 }, play: "best", exact: true, workers: 1 };
  const compared = await tell(
    await compare("darkpower", { ...options, variants: [{ name: "points.sides=6", rules: { "points.sides": 6 } }] }),
  );
  expect(compared.overview.headline).toMatch(
    /^“Sides of the point dice” set to 6 takes the chance of enough points from 90\.5% to .* with best play/,
  );
  expect(compared.overview.findings[0].text).toMatch(/usual choice goes from Dark Ego 8 to Dark Ego 1\d/);
  expect((await tell(await sensitivity("darkpower", options))).overview.headline).toMatch(
    /^“.+” moves the chance of enough points most, .* with best play/,
  );
});

test("a figure from a search is a bound, wherever it is told", async () => {
  const result = await simulate("hunt", { inputs: hunters, play: "best", exact: true, workers: 1 });
  Object.assign(result.cells[0].play, { optimal: false, bound: null });
  const content = await tell(result);
  expect(content.overview.headline).toMatch("at least 97.3% of the time");
  expect(finding(content, "Turns taken").text).not.toMatch("at least");
  expect(
    Object.entries({ about: "5%", over: "99%", under: "1%" }).map(([hedge, size]) =>
      hedgedWords(bounded({ hedge, size }, "at least")),
    ),
  ).toEqual(["at least 5%", "at least 99%", "at least 0%"]);
});

test("figures claim no more digits than they have, and an interval's ends differ", () => {
  expect([oneIn(0.2501), oneIn(0.4)]).toEqual(["1 in 4", "1 in 2.5"]);
  expect(say("chance", { estimate: 0, low: 0, high: 0.00096, exact: null })).toBe("under 0.1%");
  expect(sayEstimate("chance", { estimate: 0.13002, low: 0.12998, high: 0.13006 })).toBe("13% (13% to 13.01%)");
});

test("a chance among the inputs reads as a percentage", () =>
  expect(describeValue(scenarios.darkpower, "maxRisk", 0.015)).toBe("a risk of up to 1.5%"));

test("control characters never reach the terminal", () => {
  const bad = "a\u001B[2J\u009B\u0007\r\u202Eb";
  const keys = { [`k.${bad}`]: { ...scenarios.necros.keys["pool.botch"], label: bad, about: bad } };
  const findings = [{ label: bad, figure: bad, text: bad, restsOn: Object.keys(keys) }];
  const printed = [
    findingsText({ headline: bad, caveat: bad, findings }, keys, 80),
    tableText({ title: bad, tables: [{ head: [bad], body: [[bad]] }] }, 80),
    rulesText(keys, { [`k.${bad}`]: bad }, 80),
  ];
  expect(printed.join("").replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202E]/u);
});
