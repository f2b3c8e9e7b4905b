import { expect, test } from "vitest";
import { compare, simulate } from "../../index.ts";
import { exhibitCsv } from "../../reports/csv.ts";
import { fightPlanWords } from "../../reports/darkpower/fight/plan.ts";
import { findingsText } from "../../reports/terminal.ts";
import { scenarios } from "../../sim/games.ts";
import { cellOf, sim } from "../helpers.js";
import { expectWellWorded, tell } from "./telling.js";

const told = async (name, options) => tell(await simulate(name, { exact: true, workers: 1, ...options }));
const finding = ({ overview }, label) => overview.findings.find((each) => each.label.includes(label));
const exhibit = ({ exhibits }, id) => exhibits.find((each) => each.id === id);

test("a story names the ends of a large grid, where they differ", async () => {
  const inputs = cellOf(scenarios.darkpower, { ego: "12,60", darkEgo: "5..20", heroPoints: 0 });
  expect(finding(await told("darkpower", { inputs }), "all the cases").text).toMatch(
    /lowest at 1\.1% \(Ego 60, Dark Ego 5\) and highest at 8\d% \(Ego 12, Dark Ego 20\)/,
  );
  const alike = await told("necros", { inputs: cellOf(scenarios.necros), sweep: { "blast.tierCost": "1..30" } });
  expect(finding(alike, "all the cases")).toBeUndefined();
});

test("a small grid is given whole instead", async () => {
  const inputs = cellOf(scenarios.darkpower, { ego: "12,60", darkEgo: "5,20", heroPoints: 0 });
  const content = await told("darkpower", { inputs });
  expect(finding(content, "all the cases")).toBeUndefined();
  expect(content.overview.table.body.map((line) => line.slice(0, 2).join())).toEqual([
    "12,5",
    "12,20",
    "60,5",
    "60,20",
  ]);
  expect(exhibit(content, "grid").tables).toEqual([content.overview.table]);
});

test("a refund that runs away in one cell is a fault in them all", async () => {
  const inputs = { darkEgo: 10, divider: "100,1" };
  const { overview } = await tell(
    await simulate("fight", { preset: "crowd", inputs, runs: 2000, skipExact: true, seed: 1, workers: 1 }),
    {},
    { divider: 100 },
  );
  expect(finding({ overview }, "Points left")).toMatchObject({
    fault: true,
    text: expect.stringMatching(/another case \(divider 1\)/),
  });
  expect(finding({ overview }, "A fix").text).toMatch(/in the worst of your 2 crowd fights \(divider 1\)/);

  const blasts = await simulate("blast", {
    inputs: cellOf(scenarios.blast, { divider: "100,1" }),
    exact: true,
    workers: 1,
  });
  expect(finding(await tell(blasts, {}, { divider: 100 }), "Area")).toMatchObject({
    fault: true,
    text: expect.stringContaining("(divider 1)"),
  });
});

test("a fix that fails one hero of the grid is not offered", async () => {
  const inputs = { darkEgo: 10, ego: 18, level: "1,4", foes: 24 };
  const content = await told("fight", { preset: "crowd", inputs, exact: false, skipExact: true, runs: 500, seed: 1 });
  expect(finding(content, "A fix")).toMatchObject({
    figure: "none found",
    text: expect.stringMatching(/not enough here: it leaves [\d.]+% \(level 4\)/),
  });
});

test("the fixed tactic beside best play gives its figure by its own command", async () => {
  const content = await told("fight", {
    preset: "gang",
    play: "best",
    inputs: { maxRisk: 0.05 },
    rules: { "blast.tierCost": 12 },
  });
  expectWellWorded(content);
  const { figure, text, command } = finding(content, "best fixed tactic");
  expect(text).toMatch(/quick\..*risks a catastrophe in [\d.]+%/);
  expect(sim(`${command.line.replace(/^.*? fight/, "fight")} --exact`).stdout.replaceAll("\n", " ")).toContain(
    `${figure} of the time`,
  );
  expect(exhibit(content, "cell").tables.flatMap(({ head }) => head)).not.toContain("Most likely choice");
});

test("a plan's sentence gives every range of points that wins, or says that it is an example", () => {
  const opening = (tier) => ({
    from: 10 * tier,
    to: 10 * tier + 9,
    chance: 0.1,
    wins: [0, 0.0001, 0.09, 0.05, 0.05][tier],
    choices: { tier },
  });
  const words = (...tiers) =>
    fightPlanWords({ plan: { darkEgo: 5, area: 0, quick: false }, openings: tiers.map(opening) });
  expect(words(0, 1, 2).match(/With \d+/g)).toEqual(["With 10", "With 20"]);
  expect(words(0, 1, 2, 3, 4)).toMatch(
    /for example, with 20 to 29 points, take one target and open at tier 2, not quick\.$/,
  );
});

test("a chart that is drawn at another Dark Ego than the selected one says so, as does its CSV", async () => {
  const content = await told("scene", { inputs: { need: 60, ego: 12, heroPoints: 1, calls: 4, gap: 10 } });
  const rest = exhibit(content, "rest");
  const darkEgo = /For Dark Ego (\d+)\./.exec(rest.note)[1];
  expect([darkEgo, rest.fixed]).toEqual([/Dark Ego (\d+)/.exec(finding(content, "Risk over").text)[1], []]);
  const [head, line] = exhibitCsv(rest, { point: content.model.start, rules: {}, seed: 1 }).split("\n");
  expect(line.split(",")[head.split(",").indexOf("darkEgo")]).toBe(darkEgo);
});

test("a build's chance is that of the better order", async () => {
  const { rows } = exhibit(await told("stranger", { inputs: { xp: "60,80" } }), "asleep-by-xp");
  expect(rows.filter(({ series }) => series.includes("Necros")).map(({ value }) => value.toFixed(3))).toEqual([
    "0.715",
    "0.762",
  ]);
});

test("no chart has one bar", async () => {
  const variants = [{ name: "a", rules: { "sleep.resistDifficulty": 6 } }];
  const { exhibits } = await tell(
    await compare("sleep", { inputs: cellOf(scenarios.sleep), variants, exact: true, workers: 1 }),
  );
  expect(exhibits.filter(({ spec, rows }) => spec && rows.length < 2)).toEqual([]);
  expect(exhibits[0].tables[0].body[0]).toEqual([
    expect.any(String),
    ...[/%$/, /%$/, / pp$/].map((each) => expect.stringMatching(each)),
  ]);
});

test("the terminal has one line on what is assumed, which names only what is still ours", async () => {
  const { overview, model } = await told("blast", {
    inputs: cellOf(scenarios.blast),
    rules: { "blast.hitChance": 0.5 },
  });
  const last = (details) =>
    findingsText(overview, model.allKeys, 80, { rules: model.rules, details }).split("┘\n").at(-1);
  expect(last(false)).toMatch(/^Assumes our [^\n%]*damage dice 2d6[^\n%]*$/);
  expect(last(true)).toContain("(blast.refundOverkill)");
});

test.each([{}, { play: "best" }])("a fight with Energy Blast says nothing of blasts, with %j", async (how) => {
  const inputs = { use: "energyBlast", htk: 12, ...(!how.play && { darkEgo: 10 }) };
  const content = await told("fight", { preset: "villain", inputs, ...how });
  expectWellWorded(content);
  expect(JSON.stringify([content.overview.caveat, content.overview.findings])).not.toMatch(
    /tier|refund|baseDamage|2d6|3d6/,
  );
});

test("a preset's area is told as the rules cut it", async () => {
  const content = await told("fight", { preset: "crowd", inputs: { darkEgo: 4 }, rules: { "blast.maxArea": 4 } });
  expect(finding(content, "One fixed tactic").text).toContain("a radius of 4 m");
});
