import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { keysOf } from "../../../sim/darkpower/encounter/encounter.ts";
import { encounterScenario } from "../../../sim/darkpower/encounter/scenario.ts";
import { solveTrial } from "../../../sim/engine/exact.ts";
import { forbidden } from "../../../sim/engine/grid.ts";
import { tellRun } from "../../../sim/engine/trace.ts";
import { settingsOf } from "../../../sim/engine/trial.ts";
import { InputError } from "../../../sim/errors.ts";
import { plainText } from "../../../sim/message.ts";
import { defaultsOf, flatten, nest } from "../../../sim/rules/ruleset.ts";
import { factOf } from "../../../sim/scenario.ts";
import { fileWith, readEncounter, ROOT } from "../../helpers.js";

const scenarioOf = (encounter) => encounterScenario(readEncounter(fileWith(JSON.stringify(encounter), "a.json")));
const exactOf = (encounter, rules = {}) => solveTrial(scenarioOf(encounter), { inputs: {}, rules }, false).exact;

/** The lines of a run that match, on faces that it must use up. */
function told(encounter, faces, wanted, rules = {}) {
  const luck = { seed: 0, dice: "faces", run: 0, faces: faces.flat() };
  const { lines } = tellRun(scenarioOf(encounter), { inputs: {}, rules }, luck);
  expect(lines.at(-1)).not.toMatch(/faces/i);
  return lines.filter((line) => wanted.test(line));
}
const wins = (...points) => [9, 8, 1, 2, ...points];
const [HIT, MISS] = [1, 100];
const sure = (damage, type) => ({ hitChance: 1, damage, type });
const ash = (tactic, more) => ({ name: "Ash", htk: 30, ego: 14, level: 3, tactic: { darkEgo: 2, ...tactic }, ...more });
const imp = (more) => ({ name: "Imp", htk: 1, ...more });
const ONE_ACTION = { "round.frames": 2 };

test("an evening of one scene has that encounter's exact values", () => {
  const references = JSON.parse(readFileSync(join(ROOT, "test", "reference", "encounter.json"), "utf8"));
  const { encounter, metrics } = references.find((each) => each.encounter.name === "Last resort");
  const { heroes, ...scene } = encounter;
  const exact = exactOf({ heroes, scenes: [{ ...scene, name: "Only", after: "3 h", recover: 1 }] });
  for (const [name, want] of Object.entries(metrics)) expect(exact[name], name).toBeCloseTo(want, 10);
  expect([exact["Only.won"], exact["Only.lost"], exact["Only.catastrophe"]]).toEqual([
    exact.won,
    exact.lost,
    exact.catastrophe,
  ]);
});

test("each scene's chances are out of all evenings, and only a won scene leads on", () => {
  const heroes = [{ name: "Ash", htk: 1, attack: { hitChance: 0.5, damage: 1 } }];
  const scenes = ["A", "B"].map((name) => ({
    name,
    rounds: 1,
    foes: [imp({ attack: { hitChance: 0.2, damage: 1 } })],
  }));
  expect(exactOf({ heroes, scenes }, ONE_ACTION)).toMatchObject({
    "A.won": 0.5,
    "A.lost": 0.1,
    "B.won": 0.25,
    "B.lost": 0.05,
    unfinished: 0.6,
    scenesWon: 0.75,
    rounds: 1.5,
    heroesDown: 0.15,
  });
});

describe("from scene to scene", () => {
  test("the killed stay dead, the knocked out get up, and wounds mend by a share, rounded down", () => {
    const heroes = [
      { name: "Al", htk: 3 },
      { name: "Bo", htk: 109, htc: 4, ego: 9, growth: 5, heroPoints: 2 },
      { name: "Cy", htk: 5, attack: sure(1) },
    ];
    const foes = [sure(3), sure(100), sure(4, "htc")].map((attack, i) =>
      imp({ name: `F${i}`, picks: "first", attack, count: 1 }),
    );
    const scenes = [
      { name: "A", first: "foes", foes },
      {
        name: "B",
        after: "2 h 59 min",
        recover: "29%",
        first: "foes",
        foes: [imp({ picks: "first", attack: sure(3, "htc") })],
      },
    ];
    const faces = Array(3 + 1 + 2 + 1 + 1 + 1 + 2).fill(HIT);
    const rules = { ...ONE_ACTION, "A.F1.attack.damage": 100, "Cy.htk": 500, "Cy.htc": 500 };
    expect(told({ heroes, scenes }, faces, /^Scene|dead|^Bo (has|loses \d HTC)/, rules).slice(2)).toEqual([
      "Bo loses 4 HTC and is knocked out.",
      "Scene 2: B, 2 h 59 min later.",
      "Al is dead.",
      "Bo has 38 of 109 HTK, growth 3 and 2 hero points.",
      "Bo loses 3 HTC and has 1 left.",
    ]);
  });

  test("points and powers are gone, calls count afresh, and growth and a spent hero point carry over", () => {
    const heroes = [ash({ use: "energyBlast" }, { ego: 2, heroPoints: 1, attack: sure(1) })];
    const scenes = [
      { name: "A", foes: [imp()] },
      { name: "B", foes: [imp()], tactics: { Ash: { darkEgo: 3 } } },
      { name: "C", after: 60, foes: [imp()], tactics: { Ash: "never" } },
    ];
    // The first check is lost, and won when a hero point adds a pair.
    const faces = [[1, 2, 4, 5], [9, 8], [5, 6], HIT, [1, 1, 1], wins(2, 3, 4), HIT, [1, 1, 1], HIT];
    expect(told({ heroes, scenes }, faces, /^Ash (has|buys|attacks)/)).toEqual([
      "Ash has 30 of 30 HTK, growth 0 and 1 hero point.",
      "Ash buys Energy Blast. Points left: 13.",
      "Ash has 30 of 30 HTK, growth 1 and 0 hero points.",
      "Ash buys Energy Blast. Points left: 7.",
      "Ash has 30 of 30 HTK, growth 1 and 0 hero points.",
      "Ash attacks Imp.",
    ]);
  });

  test("the growth of a profitable blast carries over, even after the scene's last call", () => {
    const scenes = [
      { name: "A", foes: [imp({ htk: 24 })] },
      { name: "B", foes: [imp()], tactics: { Ash: "never" } },
    ];
    const lines = told({ heroes: [ash({}, { attack: sure(1) })], scenes }, [wins(3, 4), HIT, 6, 6, HIT], /^Ash has/);
    expect(lines[1]).toContain("growth 2");
  });
});

test("a hero point is spent: two calls with one risk more than with two", () => {
  const riskWith = (heroPoints) =>
    exactOf({ rounds: 2, heroes: [ash({ calls: 2, tier: 50 }, { heroPoints, level: 1 })], foes: [imp()] }).catastrophe;
  expect(riskWith(1)).toBeGreaterThan(riskWith(2) + 1e-4);
  expect(riskWith(2)).toBe(riskWith("always"));
});

describe("a hero calls", () => {
  /** The round of the call, for a hero of 10 HTK who loses one before each turn. */
  function roundOfCall(tactic, foe, others = []) {
    const heroes = [ash({ tier: 50, ...tactic }, { htk: 10 }), ...others];
    const encounter = { first: "foes", rounds: 9, heroes, foes: [imp({ picks: "first", attack: sure(1), ...foe })] };
    const { lines } = tellRun(
      scenarioOf(encounter),
      { inputs: {}, rules: ONE_ACTION },
      { seed: 1, dice: "tables", run: 0, faces: [] },
    );
    const call = lines.indexOf("Ash calls the Dark Power.");
    return call < 0 ? "never" : lines.slice(0, call).filter((line) => line.startsWith("Round")).length;
  }

  test.each([
    [{}, 1],
    [{ callFrom: 4 }, 4],
    [{ callBelow: 7 }, 4],
    [{ callBelow: "70%" }, 4],
    [{ callBelow: "71%" }, 3],
    [{ callBelow: 3, callFrom: 5 }, 5],
    [{ callBelow: 9, callFrom: 5 }, 2],
    [{ callBelow: 1 }, "never"],
  ])("with %j in round %s", (tactic, round) => expect(roundOfCall(tactic)).toBe(round));

  test.each([
    [{}, "never"],
    [{ healBelow: "75%" }, 3],
    [{ healBelow: 8, callFrom: 6 }, 6],
    [{ use: "energyBlast" }, 1],
  ])("against no living foe, with %j in round %s", (tactic, round) =>
    expect(roundOfCall(tactic, { living: false })).toBe(round),
  );

  test("again if the victims now inside the area put its price beyond the points", () => {
    const encounter = {
      rounds: 2,
      heroes: [ash({ area: 2, calls: 2 })],
      foes: [imp({ count: 4 }), imp({ name: "Far", distance: 3 })],
    };
    const rules = { "blast.refundVictims": 2, "blast.extraVictimCost": 1, ...ONE_ACTION };
    expect(told(encounter, [wins(3, 4), wins(3, 4), MISS], /calls|blasts/, rules)).toEqual([
      "Ash calls the Dark Power.",
      "Ash calls the Dark Power.",
      "Ash blasts all within 2 m for 22 points.",
    ]);
  });
});

describe("a blast", () => {
  const blasted = (foes, rules, tactic) =>
    told({ rounds: 1, heroes: [ash({ area: 4, ...tactic })], foes }, [wins(5, 6), HIT, 2, 3], /blasts|refund|loses/, {
      ...ONE_ACTION,
      ...rules,
    });

  test("is refunded nothing for those who are not sentient, though they are victims", () => {
    const foes = [imp({ name: "Dog", htk: 50, sentient: false }), imp({ htk: 4 })];
    expect(blasted(foes, { "blast.refundOverkill": true }).at(-1)).toMatch(/^The refund is 5\./);
    expect(blasted(foes, { "blast.refund": "lost + 100 * victims" }).at(-1)).toMatch(/^The refund is 204\./);
    expect(blasted(foes, { "blast.refund": "7", "Imp.sentient": false }).at(-1)).toMatch(/^The refund is 0\./);
  });

  test("gives its formulas the victims, the level and the Ego", () => {
    const rules = { "blast.cost": "victims + level + ego", "blast.damage": "100 * victims + ego" };
    expect(blasted([imp({ htk: 500, count: 2 }), imp({ name: "Far", distance: 5 })], rules).slice(0, 2)).toEqual([
      "Ash blasts all within 4 m for 19 points.",
      "Imp 1 loses 214 HTK and has 286 left.",
    ]);
  });

  test("is cut down to the widest area allowed", () => {
    expect(blasted([imp()], { "blast.maxArea": 2 })[0]).toBe("Ash blasts all within 2 m for 20 points.");
    expect(blasted([imp()], { "blast.maxArea": 0 })[0]).toBe("Ash blasts Imp for 10 points.");
  });
});

test.each([
  ["an attack", { darkEgo: "none" }, 0.5 - 0.2],
  ["a shot", { use: "energyBlast" }, 0.6 - 0.2],
  ["a blast", {}, 0.6 - 0.2],
  ["an area", { area: 2 }, 0.6 + 0.2],
])("defence and %s", (_, tactic, hits) => {
  const heroes = [ash(tactic, { level: 20, attack: tactic.darkEgo && { hitChance: 0.5, damage: 1 } })];
  const wonWith = (rules) =>
    exactOf(
      { rounds: 1, heroes, foes: [imp({ defence: "20%" })] },
      { ...ONE_ACTION, "energyBlast.shotsPerRound": 1, ...rules },
    ).won;
  const sureHit = { "Imp.defence": 0, "blast.hitChance": 1, "Ash.attack.hitChance": 1 };
  expect(wonWith({}) / wonWith(sureHit)).toBeCloseTo(hits, 9);
});

test("the order is tossed once under random, and every round under eachRound", () => {
  const duel = (first) =>
    exactOf(
      {
        first,
        heroes: [{ name: "Ash", htk: 1, attack: { hitChance: 0.5, damage: 1 } }],
        foes: [imp({ htk: 2, attack: { hitChance: 0.5, damage: 1 } })],
        rounds: 2,
      },
      ONE_ACTION,
    );
  expect(["heroes", "foes", "random", "eachRound"].map((first) => duel(first).won)).toEqual([
    1 / 8,
    1 / 16,
    3 / 32,
    3 / 32,
  ]);
  const tosses = (first, faces) =>
    told({ first, rounds: 2, heroes: [imp({ name: "Ash" })], foes: [imp()] }, faces, /^Who acts/);
  expect([tosses("random", [1]).length, tosses("eachRound", [1, 2]).length]).toEqual([1, 2]);
});

test("a tossed order has the mean of both orders' odds", () => {
  const attack = { hitChance: 0.5, damage: "1d3" };
  const scenario = scenarioOf({
    rounds: 6,
    heroes: [{ name: "Ash", htk: 9, attack }],
    foes: [imp({ htk: 9, attack })],
  });
  const wonWith = (first) => solveTrial(scenario, { inputs: {}, rules: { first } }, false).exact.won;
  expect(wonWith("random")).toBeCloseTo((wonWith("heroes") + wonWith("foes")) / 2, 10);
});

test("the score is the wins, less what the city and the bystanders cost", () => {
  const encounter = {
    cityCost: 2.5,
    bystanderCost: 0.125,
    rounds: 1,
    heroes: [ash({ area: 2 })],
    foes: [imp()],
    bystanders: [imp({ name: "Kid", count: 3 })],
  };
  const { score, won, catastrophe, bystandersKilled } = exactOf(encounter);
  expect(Math.min(won, catastrophe, bystandersKilled)).toBeGreaterThan(0.01);
  expect(score).toBeCloseTo(won - 2.5 * catastrophe - 0.125 * bystandersKilled, 10);
  expect(exactOf(encounter, { "Ash.tactic.damageType": "htc" }).bystandersKilled).toBe(0);
});

describe("an evening's file", () => {
  const valuesIn = (text) => defaultsOf(keysOf(readEncounter(fileWith(text))));
  const HEROES = "heroes: [{ name: Ash, htk: 5, ego: 9 }, { name: Bo, htk: 5 }]\n";
  const scene = (name, ...lines) =>
    [`  - name: ${name}`, "foes: [{ name: Imp, htk: 1 }]", ...lines].join("\n    ") + "\n";
  const evening = (...lines) => `${HEROES}scenes:\n${scene("Docks")}${scene("Roof", ...lines)}`;

  test("stored by version 0.3 opens whole", () => {
    const values = defaultsOf(keysOf(readEncounter(join(ROOT, "test", "stored", "0.3-evening.yaml"))));
    expect(flatten(nest(values))).toEqual(values);
    // prettier-ignore
    expect(nest(values)).toMatchObject({
      cityCost: 8, bystanderCost: 0.125,
      "Dr. Zoë": { defence: 0.15, sentient: true, picks: "strongest", tactic: { callBelow: "62.5%", callFrom: 4, healBelow: "25%" } },
      Volt: { tactic: { callBelow: 9, callFrom: "none" } },
      "Old docks": { first: "eachRound", rounds: 12, after: 0, recover: 0 },
      "Old docks.Thug": { count: 4, picks: "strongest" },
      "Old docks.Hound": { sentient: false, defence: 0.2 },
      "Old docks.Gull": { count: 5, sentient: false },
      Bunker: { after: 130, recover: 0.5, first: "foes", rounds: 30 },
      "Bunker.Thug": { count: 2, htk: 14 },
      "Bunker.Dr. Zoë": { tactic: { darkEgo: 9, calls: 3, callBelow: "none", callFrom: 1, maxRisk: 0.25, healBelow: 12, use: "blast", tier: 2, area: 8, quick: true, buyFrames: true, damageType: "htc" } },
      "Bunker.Volt": { tactic: { darkEgo: "none", use: "same" } },
      Roof: { after: 90 },
    });
  });

  test.each(["90", "90 min", "1.5 h", "1h30", "1 hour 30 minutes"])("takes the time %s", (time) =>
    expect(valuesIn(evening(`after: ${time}`))["Roof.after"]).toBe(90),
  );

  test.each([
    [`${evening()}foes: [{ name: Imp, htk: 1 }]`, /:7: "foes" cannot stand beside "scenes"\. Move it into/],
    [`${evening()}rounds: 3`, /:7: "rounds" cannot stand beside "scenes"/],
    [evening() + scene("docks"), /:7: the name "docks" is also used at .*:3\. Rename/],
    [evening() + scene("Ash"), /:7: the name "Ash" is also used at .*:1/],
    [evening("tactics: { Asch: { darkEgo: 3 } }"), /:7: tactics: "Asch" is not a known hero\. Did you mean Ash\?/],
    [evening("tactics: { Bo: { darkEgo: 3 } }"), /:7: "Bo" has no ego/],
    [evening("after: a while"), /:7: after: "a while" is not allowed\. Give .*min/],
    [evening("recover: 50"), /:7: recover: .*Did you mean 50%/],
    [evening("heroes: [{ name: Cy, htk: 1 }]"), /:7: "heroes" is for the whole evening/],
    [evening("bystanders: [{ name: Bo, htk: 1 }]"), /:7: the name "Bo" is also used/],
    [evening("bystanders: [{ name: Kid, htk: 1, count: 1998 }]"), /:7: .*limit of 2,000 beings/],
    [`${evening()}  - name: Attic`, /:7: there are no foes/],
    [`${evening()}  - foes: [{ name: Imp, htk: 1 }]`, /:7: this scene has no name/],
    [`${HEROES}scenes: []`, /:2: there are no scenes/],
    [`${HEROES}foes: [{ name: Imp, htk: 1 }]\nafter: 1 h`, /:3: "after" belongs to a scene/],
    [`${HEROES}scenes:\n${Array.from({ length: 21 }, (_, i) => scene(`S${i}`)).join("")}`, /:43: .*limit of 20 scenes/],
  ])("names the line of a mistake, and what to do: %#", (text, message) => {
    expect(() => valuesIn(text)).toThrow(message);
    expect(() => valuesIn(text)).toThrow(InputError);
  });

  test("may give a Dark Ego in one scene alone, but not half a tactic", () => {
    const scenario = encounterScenario(readEncounter(fileWith(evening("tactics: { Ash: { darkEgo: 3 } }"))));
    expect(forbidden(scenario, {}, {})).toBeUndefined();
    expect(plainText(forbidden(scenario, {}, { "Docks.Ash.tactic.tier": 2 }))).toMatch(
      /no darkEgo in Docks\. Set Docks.Ash.tactic.darkEgo/,
    );
    expect(forbidden(scenario, {}, { "Roof.Imp.count": 0 })).toBe("in Roof there are no foes");
  });
});

describe("at the edges", () => {
  test("nobody calls while a bought power runs", () => {
    const encounter = { rounds: 2, heroes: [ash({ use: "grade", calls: 2 })], foes: [imp()] };
    expect(told(encounter, [wins(3, 4)], /calls/)).toHaveLength(1);
  });

  test("healing goes by each patient's own HTK, and passes over the fallen", () => {
    const heroes = [{ name: "Al", htk: 6 }, { name: "Bo", htk: 10 }, ash({ healBelow: "50%", tier: 50 }, { htk: 4 })];
    const foes = [imp({ count: 2, picks: "first", attack: sure(6) })];
    expect(told({ first: "foes", rounds: 1, heroes, foes }, [HIT, HIT, wins(3, 4)], /heals/, ONE_ACTION)).toEqual([
      "Ash heals Bo by 6 HTK. Points left: 15.",
    ]);
  });

  test("a hero who was knocked out gets those HTK back once", () => {
    const heroes = [
      { name: "Bo", htk: 10, htc: 1 },
      { name: "Cy", htk: 5, attack: sure(1) },
    ];
    const foes = [imp({ picks: "first", attack: sure(1, "htc") })];
    const scenes = ["A", "B", "C"].map((name) => ({ name, first: name === "A" ? "foes" : "heroes", foes }));
    expect(told({ heroes, scenes }, [HIT, HIT, HIT, HIT], /^Bo has/, ONE_ACTION).at(-1)).toBe("Bo has 10 of 10 HTK.");
  });

  test("a caster who dies in the blast leaves no points to drain", () => {
    const heroes = [ash({ area: 2 }, { htk: 1, distance: 0, level: 1 }), { name: "Bo", htk: 1 }];
    expect(
      told({ rounds: 1, heroes, foes: [imp({ htk: 99 })] }, [wins(9, 9), HIT, 2, 3], /drain/, { "blast.areaCost": 0 }),
    ).toEqual([]);
  });

  test("a blast that only breaks even adds no growth", () => {
    const growthWith = (htk) =>
      told({ heroes: [ash()], foes: [imp({ htk })] }, [wins(3, 4), HIT, 6, 6], /growth rises/);
    expect([growthWith(20).length, growthWith(22).length]).toEqual([0, 1]);
  });

  test("those right on the radius are paid for and killed, and the knocked out are not killed", () => {
    const encounter = { heroes: [ash({ area: 2 })], foes: [imp()], bystanders: [imp({ name: "Kid", distance: 2 })] };
    const faces = [wins(3, 4), HIT, 2, 3];
    expect(told(encounter, faces, /blasts/, { "blast.cost": "victims" })[0]).toContain("for 2 points");
    const scenario = scenarioOf(encounter);
    expect(scenario.alwaysZero(settingsOf(scenario, {}, {}))).toEqual([]);
    const killedWith = (type) => {
      const trial = { inputs: {}, rules: { "Ash.tactic.damageType": type } };
      const { facts } = tellRun(scenario, trial, { seed: 0, dice: "faces", run: 0, faces: faces.flat() });
      return facts[factOf(scenario, scenario.metrics.bystandersKilled)];
    };
    expect([killedWith("htk"), killedWith("htc")]).toEqual([1, 0]);
  });

  test("the table's limit on risk binds every hero", () => {
    const trial = { inputs: { maxRisk: 0.001 }, rules: {} };
    const { lines } = tellRun(scenarioOf({ rounds: 1, heroes: [ash()], foes: [imp()] }), trial, {
      seed: 1,
      dice: "tables",
      run: 0,
      faces: [],
    });
    expect(lines.join()).not.toContain("calls");
  });
});
