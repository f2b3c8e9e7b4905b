import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bestDarkEgo, callOf } from "../../reports/darkpower/phone/calls.ts";
import { percent } from "../../reports/format.ts";
import { houseRules, proseText } from "../../reports/rules/rule-book.ts";
import { gameKeys } from "../../sim/games.ts";
import { alternatives, defaultsOf } from "../../sim/rules/ruleset.ts";
import { folderWith, ROOT, sim } from "../helpers.js";

const DEFAULTS = defaultsOf(gameKeys);
const sentencesUnder = (rules) =>
  houseRules({ ...DEFAULTS, ...rules }, "both").sections.flatMap((one) => one.sentences);

const NEEDS = {
  "blast.freeVictims": { "blast.extraVictimCost": 2 },
  "check.fumbleAtMost": { "check.roll": "3d6" },
  "blast.extraVictimCost": { "blast.refundVictims": 5 },
};

test.each(Object.keys(gameKeys))(
  "another value of %s changes a sentence, which is marked as changed and with the key's basis",
  (name) => {
    const key = gameKeys[name];
    const before = sentencesUnder(NEEDS[name]).map(({ text }) => text);
    for (const value of alternatives(key, key.value)) {
      const rules = { ...NEEDS[name], [name]: value };
      const fresh = sentencesUnder(rules).filter(({ text }) => !before.includes(text));
      expect(fresh).not.toEqual([]);
      for (const { changed, marks } of fresh) {
        expect(changed).toBe(true);
        if (key.basis === "reading") expect(marks).toContain("†");
        if (key.basis === "assumed") expect(marks).toContain("‡");
      }
      const text = proseText(houseRules({ ...DEFAULTS, ...rules }, "both"));
      expect(text).toContain(`- ${key.label}`);
      expect(text).not.toMatch(/undefined|NaN|false|\[object|\bnone dice| 1 (points|dice|frames)/);
    }
  },
);

test("--prose marks what is changed, and nothing else", () => {
  expect(sim("rules --prose").stdout).not.toMatch(/★|CHANGED/);
  const { stdout } = sim([
    "rules",
    "--prose",
    "--game",
    "darkpower",
    "--set",
    "check.tie=hero",
    "blast.cost=usual * 2^earlier",
  ]);
  expect(stdout.match(/^- ★.*/gm)).toEqual([
    "- ★ You win a tie.†",
    "- ★ A blast's cost is the usual cost, doubled for each blast that you have already fired this round.",
  ]);
  expect(stdout).toContain("- Tied checks†: hero (was stalemate)");
  expect(stdout).not.toContain("Stranger");
});

function handoutOf(heroes, ...changes) {
  const folder = folderWith({ "party.yaml": JSON.stringify({ heroes, foes: [{ name: "Thug", htk: 5 }] }) });
  const { stderr } = sim(
    ["handout", "party.yaml", "--out", "h.html", ...changes.flatMap((one) => ["--set", one])],
    folder,
  );
  expect(stderr).toBe("");
  return readFileSync(join(folder, "h.html"), "utf8");
}

test("the handout's prices and risks follow the formulas, and a name stays text", () => {
  const hero = { name: "<b>Zoë", htk: 9, ego: 12, growth: 2 };
  const rowOf = (html, head) =>
    html
      .split(head)[1]
      .split("</tr>")[0]
      .match(/(?<=>)[\d.]+(?=<)/g)
      .map(Number);
  const usual = handoutOf([hero]);
  const changed = handoutOf([hero], "blast.cost=usual + area", "check.resistance=darkEgo + growth^2");
  expect([rowOf(usual, "Tier 2"), rowOf(changed, "Tier 2")]).toEqual([
    [20, 30, 35, 40, 45],
    [20, 32, 39, 48, 61],
  ]);
  // Ego 12 against a resistance of 5 fails 14.22% of the time.
  expect([rowOf(usual, "Zoë")[2], rowOf(changed, "Zoë")[0]]).toEqual([14, 14]);
  expect([usual, changed].map((html) => html.includes("one column to the right"))).toEqual([true, false]);
  expect(usual).toContain("&lt;b>Zoë");
});

test("the handout gives each hero their own points, and leaves out those who are not there", () => {
  const html = handoutOf([
    { name: "Low", htk: 9, ego: 12, level: 1 },
    { name: "High", htk: 9, ego: 12, level: 3 },
    { name: "Away", htk: 9, ego: 12, count: 0 },
  ]);
  const [low, high] = [...html.matchAll(/points of a success<\/th>(?:<td>\d+<\/td>){9}<td>(\d+)/g)].map(
    ([, points]) => points,
  );
  const exact = (level) =>
    JSON.parse(
      sim(`darkpower --ego 12 --dark-ego 10 --growth 0 --hero-points 0 --level ${level} --exact --json`).stdout,
    ).cells[0].metrics.pointsOnSuccess.exact;
  expect([low, high].map(Number)).toEqual([1, 3].map((level) => Math.round(exact(level))));
  expect(html).not.toContain("Away");
});

test("the handout's prices stop at the widest area, and say what else they rest on", () => {
  const html = handoutOf(
    [{ name: "A", htk: 9, ego: 15, level: 2 }],
    "blast.maxArea=4",
    "blast.cost=usual + level * ego + victims",
  );
  expect(html).toContain("with one victim, at level 2, for Ego 15</caption>");
  expect(html).toContain("<th>Tier 1</th><td>41</td><td>51</td><td>56</td></tr>");
});

test("an evening's handout has rows for the growth that its heroes come to", () => {
  const folder = folderWith();
  expect(sim(["handout", join(ROOT, "examples", "evening.yaml"), "--out", "h.html"], folder).stderr).toBe("");
  const rows = readFileSync(join(folder, "h.html"), "utf8").match(/<th>Ember: .*?<\/tr>/g);
  expect(rows.map((row) => /level \d(.*?)</.exec(row)[1])).toEqual(["", ", hero point", ", growth 2", ", growth 4"]);
  const risks = (row) => row.match(/[\d.]+(?=<\/td>)/g);
  expect(risks(rows[2]).slice(0, 10)).toEqual(risks(rows[0]).slice(2, 12));
});

test("a ruleset saved from an encounter's report is taken, but a misspelt rule is not", () => {
  const folder = folderWith({
    "saved.yaml":
      "blast: { refundCap: 7 }\nrounds: 3\nEmber: { ego: 15, attack: { hitChance: 70% } }\nNecros: { count: 2 }",
  });
  for (const command of ["table --out t.html", "handout --out h.html", "rules --prose"]) {
    const { status, stderr, stdout } = sim(`${command} --rules saved.yaml`, folder);
    expect([status, stderr]).toEqual([
      0,
      expect.stringContaining("rounds, Ember.ego, Ember.attack.hitChance and Necros.count"),
    ]);
    const page = /\w\.html/.exec(command);
    expect(page ? readFileSync(join(folder, page[0]), "utf8") : stdout).toContain("its cost plus 7 points");
  }
  for (const slip of ["blast.refundCapp", "blats.refundCap", "refundCap"])
    expect(sim("rules --prose --rules r.yaml", folderWith({ "r.yaml": `${slip}: 7` }))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Did you mean blast.refundCap?"),
    });
});

test("the best call keeps within the risk, and is none where no call helps", () => {
  const hero = { ego: 12, level: 1, growth: 0, heroPoints: 0 };
  expect([1, 0.15, 0.01].map((risk) => bestDarkEgo(hero, 20, risk, {}))).toEqual([6, 5, undefined]);
  expect(bestDarkEgo(hero, 20, 1, { "points.multiplier": 0 })).toBeUndefined();
});

test("the phone shows 0% only for what cannot happen", () => {
  const hero = { ego: 12, level: 1, growth: 0, heroPoints: 0 };
  const shown = (rules) => percent(callOf(hero, 1, 1000, rules).enough);
  expect([shown({}), shown({ "points.bonusDiceChain": false })]).toEqual(["under 0.0001%", "0%"]);
});
