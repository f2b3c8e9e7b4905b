import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { newRunner } from "../../analysis/workers/tasks.ts";
import { heldFiles } from "../../reports/browser/host.ts";
import { editedRequest } from "../../reports/edited.ts";
import { withoutComments } from "../../reports/goals-held.ts";
import { holdingsOf } from "../../reports/model.ts";
import { unpackReport } from "../../reports/packed-report.ts";
import { LiveReport } from "../../reports/page/worker/live-report.ts";
import { overviewText } from "../../reports/story.ts";
import { scenarioFrom } from "../../sim/games.ts";
import { alternatives } from "../../sim/rules/ruleset.ts";
import { flagOf } from "../../sim/values/names.ts";
import { folderWith, sim } from "../helpers.js";

const attack = { hitChance: "60%", damage: "1d6" };
const necros = { scenario: "necros", inputs: { tuning: [1, 3], rank: 1, spend: 0, place: "city" } };
const FILES = {
  "duel.json": JSON.stringify({
    rounds: 3,
    heroes: [{ name: "Ember", htk: 8, attack }],
    foes: [{ name: "Boss: Dr. No", htk: 6, attack }],
  }),
  "hard.yaml": "sleep.resistDifficulty: 7\n",
  "goals/check.yaml": `# The secret plot.\ngoals: [${JSON.stringify({ ...necros, atLeast: 0.5 })}, { scenario: ../duel.json, atLeast: 40% }]`,
  "tune.json": JSON.stringify({ vary: { "necros.difficulty": "3..7" }, goals: [{ ...necros, atLeast: 0.6 }] }),
};

/** A command's page, from the data written into it, with this thread for its workers. */
async function pageOf(words) {
  const folder = folderWith(FILES);
  const { stderr } = sim([...words, "--seed", "1", "--out", "r.html"], folder);
  expect(stderr).not.toMatch(/^sim:/m);
  const html = readFileSync(join(folder, "r.html"), "utf8");
  const text = (id) => new RegExp(`<script id="${id}"[^>]*>(.*?)</script>`).exec(html)[1];
  const [{ model }, report] = [JSON.parse(text("start")), await unpackReport(text("report"))];
  const holdings = holdingsOf(report);
  const openPool = () => ({ run: newRunner(scenarioFrom), close: async () => {} });
  const live = new LiveReport(report, { host: { ...holdings, ...heldFiles(holdings), cores: 2, openPool } });
  async function tell(choices) {
    const enough = new AbortController();
    let overview;
    const hear = ({ kind, told }) => {
      if (kind === "overview") overview = told;
      // A run's charts come next, and take far longer. Goals are told twice: first without where they stop holding.
      if (kind === ("cells" in report.result ? "overview" : "exhibits")) enough.abort(overview);
      enough.signal.throwIfAborted();
    };
    await live.tell(choices, hear, enough.signal);
    return enough.signal.reason;
  }
  async function expectAgreed(point, whatIf) {
    const told = await tell({ point: { ...model.start, ...point }, whatIf });
    const { stdout, stderr: complaint } = sim([...told.command, "--json", "--findings", "--workers", "1"], folder);
    expect(complaint).not.toMatch(/^sim:/m);
    const { headline, findings } = JSON.parse(stdout);
    const page = JSON.parse(JSON.stringify(overviewText(told.overview, flagOf)));
    expect({ headline: page.headline, findings: page.findings }, told.command.join(" ")).toEqual({
      headline,
      findings,
    });
    return told;
  }
  return { html, model, live, expectAgreed };
}

const editsOf = ({ axes, keys, rules }) =>
  fc.tuple(
    fc.record(Object.fromEntries(Object.entries(axes).map(([axis, values]) => [axis, fc.constantFrom(...values)]))),
    fc.uniqueArray(
      fc.constantFrom(
        ...Object.keys(keys)
          .filter((key) => !(key in axes))
          .flatMap((key) => alternatives(keys[key], rules[key]).map((value) => [key, value])),
      ),
      { minLength: 1, maxLength: 3, selector: ([key]) => key },
    ),
  );

test.each([
  "darkpower --ego 9,15 --dark-ego 1..6 --level 1 --growth 0,2 --runs 9000 --risk 10% --set check.tie=hero",
  "blast --tier 1,2 --area 2,8 --htk 10 --exact --sweep blast.refundCap=none,5",
  "scene --play best --need 30 --ego 12 --calls 2,3 --hero-points 0 --exact",
  "tuning --precision 5% --skip-exact --dice faces --tuning 2,3",
  "encounter duel.json --runs 500",
  "compare sleep --tuning 3,5 --willpower 4,6 --runs-per-cell 200 --variant hard.yaml pool.botch=never",
  "sensitivity necros --tuning 3,5 --rank 1",
  "check goals/check.yaml",
  "tune tune.json",
])("after random edits, the page of `%s` says what its command says", async (command) => {
  const { model, expectAgreed } = await pageOf(command.split(" "));
  const told = [];
  for (const [point, edits] of fc.sample(editsOf(model), { seed: 16, numRuns: 3 }))
    told.push(await expectAgreed(point, Object.fromEntries(edits)));
  // Edits that the rules refuse are set aside, and would prove little.
  expect(told.some(({ original }) => original)).toBe(true);
});

test("a refund cap typed into the crowd's page gives its command's findings", async () =>
  (await pageOf("fight --preset crowd --dark-ego 10 --exact".split(" "))).expectAgreed({}, { "blast.refundCap": 7 }));

test("a variant that equalled the old base is kept under the new one", async () => {
  const words = "compare sleep --tuning 5 --willpower 5 --exact --set pool.botch=never --variant pool.botch=never";
  const { overview, original } = await (
    await pageOf(words.split(" "))
  ).expectAgreed({}, { "pool.botch": "netNegative" });
  expect(overview.findings[0].figure).toMatch(/[1-9]/);
  expect(overview.findings[0].figure).not.toBe(original.findings[0].figure);
});

test("the command carries the selectors, and only those that were moved", async () => {
  const { model, expectAgreed } = await pageOf("sleep --tuning 3,5 --willpower 4,6 --exact".split(" "));
  const other = 8 - model.start.tuning;
  const { command, overview } = await expectAgreed({ tuning: other }, {});
  expect(command.join(" ").match(/--select \S+/g)).toEqual([`--select tuning=${other}`]);
  expect(overview).not.toEqual((await expectAgreed({}, {})).overview);
});

test("an edited tuning is a check of its fix, with no search to tell, and gives its verdict first", async () => {
  const { model, live } = await pageOf(["tune", "tune.json"]);
  const told = async (whatIf) => {
    const said = [];
    await live.tell({ point: model.start, whatIf }, (news) => said.push(news));
    return {
      kinds: said.map(({ kind }) => kind),
      command: said[0].told.command.join(" "),
      ids: said.at(-1).told.map(({ exhibit }) => exhibit.id),
    };
  };
  expect((await told({})).ids).toContain("rejected");
  const { kinds, command, ids } = await told({ "pool.botch": "never" });
  expect(command).toMatch(/^check tune.json .*--set necros.difficulty=\d --set pool.botch=never$/);
  expect(ids).not.toContain("rejected");
  expect(kinds).toEqual(["overview", "overview", "exhibits"]);
});

test("a page holds its goals file without the comments", async () => {
  expect((await pageOf(["check", "goals/check.yaml"])).html).not.toContain("secret plot");
  const text = 'a: "x # y" # one\nb: |\n  # kept\nc: [ 1/3, # two\n  p#q ]\n';
  expect(withoutComments(text)).toBe(text.replace("# one", "").replace("# two", ""));
});

test("an edited page plays at most 20 million runs", () => {
  const request = { command: "simulate", scenario: "sleep", runsPerCell: 1e6, rules: { a: 1, b: 1 } };
  expect(editedRequest({ request, runs: 2e7 }, { b: 2 })).toEqual({ ...request, rules: { a: 1, b: 2 } });
  expect(editedRequest({ request, runs: 3e7 }, {})).toEqual({ ...request, runs: 2e7, runsPerCell: undefined });
});
