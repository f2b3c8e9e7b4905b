import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { namedVariant, splitAssignments } from "../../cli/assignments.ts";
import { launcherFor } from "../../cli/host.ts";
import { gameKeys } from "../../sim/games.ts";
import { folderWith, sim } from "../helpers.js";

const ONE = "darkpower --ego 12 --dark-ego 5 --growth 0 --level 1 --hero-points 0";

describe("bad input exits 2 with its cause, and writes nothing", () => {
  test.each([
    ["darkpowr", /Did you mean darkpower/],
    ["darkpower --rusn 5", /--rusn .* Did you mean --runs/],
    ["darkpower --runs abc", /--runs: "abc" .* 1e7/],
    ["darkpower --runs=", /--runs: ""/],
    ["darkpower --runs", /--runs needs a value/],
    ["darkpower --runs 2e12", /1 to 1e12/],
    ["darkpower --runs 4999", /fewer than the grid's 5,000 cases/],
    ["darkpower --runs 1e7 --runs 1e8", /given twice/],
    ["darkpower --runs 1e7 --runs-per-cell 5", /not both/],
    ["darkpower --dark-ego 21", /--dark-ego: "21" .* 1 to 20/],
    ["darkpower --level 1.5", /--level: "1.5"/],
    ["darkpower --growth -1", /--growth: "-1"/],
    ["darkpower --ego 18..6", /--ego: .* backwards/],
    ["darkpower --out my report.html", /"report.html" belongs to no flag/],
    ["darkpower --ego 6 --rusn 5", /--rusn .* Did you mean --runs/],
    ["darkpower --ego", /--ego needs a value/],
    ["darkpower --no-out", /--no-out is not a flag/],
    ["darkpower --no-csv", /--no-csv is not a flag/],
    ["darkpower --no-svg", /--no-svg is not a flag/],
    ["darkpower -- --json", /"--json" belongs to no flag/],
    ["--json darkpower", /Put the command before/],
    ["darkpower --exact=maybe", /--exact: "maybe"/],
    ["check --json=no good.yaml", /--json takes a value only after the goals file/],
    ["darkpower --set blast.tierCost=5,blast.refundCapp=3", /Did you mean blast.refundCap/],
    ["darkpower --rules good.yaml --out GOOD.yaml", /a file that this command reads/],
    ["darkpower --csv a.csv --out A.CSV", /the file of --out too/],
    ["darkpower --ego 0..200 --growth 0..9", /limit is 200,000/],
    ["darkpower --set refundCap=3", /Did you mean blast.refundCap/],
    ["darkpower --rules broken.yaml", /broken.yaml:2: check.tie: .* Did you mean hero/],
    ["darkpower --rules missing.yaml", /Cannot read missing.yaml/],
    ["darkpower --runs 1e12 --out nowhere/r.html", /--out: .* no folder/],
    ["darkpower --runs 1e12 --csv .", /--csv: .* a folder/],
    ["darkpower --runs 1e12 --svg broken.yaml", /--svg: .* not a folder/],
    ["darkpower --runs 1e12 --risk 5", /--risk/],
    ["darkpower --runs 1e12 --ego 9,12 --select ego=10", /--select: the grid has no ego of 10. It has 9,12/],
    ["darkpower --runs 1e12 --select egg=9", /--select: .* Did you mean ego/],
    ["darkpower --rules good.yaml --out good.yaml", /a file that this command reads/],
    ["fight --set blast.tierCost=0", /blast.tierCost/],
    ["fight --set round.frames=1", /no action would fit/],
    ["fight --foes 10001", /10,000/],
    ["blast --area 6", /--area: "6"/],
    ["roll --dice 2d6", /--dice: "2d6"/],
    ["encounter docks.txt", /not an encounter file/],
    ["encounter --init good.yaml", /exists already/],
    ["good.yaml", /put `encounter` before it/],
    ["necros --play best", /--play: there is nothing for a player to choose/],
    ["rules --prose --json", /not both/],
    ["table --ego 12,14", /--ego: "12,14"/],
    ["handout --ego 0..100", /202 heroes, and a sheet holds 40/],
    ["handout good.yaml --ego 3", /not both/],
    ["handout good.yaml --out good.yaml", /a file that this command reads/],
    ["necros --tuning 1 --rank 2", /nothing to run/],
    ["compare fight", /at least one --variant/],
    ["compare fight --variant round.frames=1", /--variant round.frames=1: /],
    ["trace darkpower --faces 11", /d10, which has no 11/],
    ["sensitivity sleep --metric aslep", /Did you mean asleep/],
    ["check", /Name the goals file/],
    ["rules --init good.yaml", /exists already/],
  ])("sim %s", (command, message) => {
    const folder = folderWith({ "broken.yaml": "check:\n  tie: heor\n", "good.yaml": "# mine\n" });
    const { status, stdout, stderr } = sim(command, folder);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
    expect(stderr.trim().split("\n")).toHaveLength(1);
    expect(readdirSync(folder)).toEqual(["broken.yaml", "good.yaml"]);
  });
});

test("flags as people type them give the same result as clean ones", () => {
  const clean = sim(
    "blast --tier 1,2 --targets 3..5 --quick=true --line-of-sight=false --set blast.baseDamage=2d6+1 --runs 100000 --seed 1 --json",
  );
  const typed = sim(
    "Blast --json --Tier 1, 2 --targets 3 .. 5 --quick --no-lineOfSight --set blast.base-damage = 2D6 + 1 —runs 100k -seed 1",
  );
  expect(JSON.parse(typed.stdout)).toEqual(JSON.parse(clean.stdout));
});

test.each([
  [
    "a space between values, as PowerShell leaves a list",
    ["necros", "--tuning", "4 5", "--sweep", "necros.difficulty=6 10"],
  ],
  ["values as words of their own", "necros --tuning 4 5 --sweep necros.difficulty=6 10"],
  ["a flag given twice", "necros --tuning 4 --tuning 5 --sweep necros.difficulty=6 --sweep necros.difficulty=10"],
])("%s makes a list", (_, words) => {
  const { axes } = JSON.parse(sim([...(Array.isArray(words) ? words : words.split(" ")), "--exact", "--json"]).stdout);
  expect(axes).toMatchObject({ tuning: [4, 5], "necros.difficulty": [6, 10] });
});

test("flags may come before the operand, and -- ends them", () => {
  const folder = folderWith({
    "--g.yaml": "goals: [{ scenario: necros, inputs: { tuning: 1, rank: 1 }, atLeast: 0.35 }]",
  });
  const met = (command) => JSON.parse(sim(command, folder).stdout).met;
  expect([met("check --json -- --g.yaml"), met("check --set tuning.earthPenalty=0 --json ./--g.yaml")]).toEqual([
    false,
    true,
  ]);
  expect(JSON.parse(sim("trace --seed 3 --json necros --tuning 4").stdout)).toMatchObject({
    seed: 3,
    inputs: { tuning: 4 },
  });
});

test.each([
  ["blast.tierCost=5,blast.refundCap=3", { "blast.tierCost": "5", "blast.refundCap": "3" }],
  ["blast.tierCost = 5 Blast.refund-cap=3", { "blast.tierCost": "5", "Blast.refund-cap": "3" }],
  [
    "blast.cost=max(1, tier == 2, area >= 4, tier != 1),rounds=3",
    { "blast.cost": "max(1, tier == 2, area >= 4, tier != 1)", rounds: "3" },
  ],
  ["points.drain=1d6,5d10=10, 2d6r=1", { "points.drain": "1d6,5d10=10, 2d6r=1" }],
  ["rounds=3, Dr. Zoë, Jr.htk=5", { rounds: "3", "Dr. Zoë, Jr.htk": "5" }],
  ["E=mc2.htk=5", { "E=mc2.htk": "5" }],
])("%s is split at its keys alone", (text, pairs) => {
  const keys = { ...gameKeys, rounds: {}, "Dr. Zoë, Jr.htk": {}, "E=mc2.htk": {} };
  expect(Object.fromEntries(splitAssignments("--set", text, keys, ""))).toEqual(pairs);
});

test("each operand of roll is one expression, whatever its signs, commas and spaces", () => {
  const words = [
    "roll",
    "-1d6",
    "max(1,1d6-2)",
    "2d6",
    "+",
    "1",
    "(-d4)",
    "7d10>=6",
    "--need",
    "-2",
    "--exact",
    "--json",
  ];
  const { cells } = JSON.parse(sim(words).stdout);
  expect(cells.map(({ metrics }) => metrics.total.exact)).toEqual([-3.5, 2, 8, -2.5, 3.5]);
  expect(cells[0].metrics.enough.exact).toBeCloseTo(1 / 3, 9);
  expect(sim("roll 2d").stderr).toMatch(/^sim: dice: /);
  expect(JSON.parse(sim("trace --json roll 1d6+10 --faces 4").stdout).metrics.total).toBe(14);
  expect(JSON.parse(sim("roll --exact --json --need 3 1d4 1d8").stdout).cells).toHaveLength(2);
});

test.each(["2d6 -1", "2d6 - 1", "2d6 −1", "2d6 -2 +1", "2d6 -d1"])("`roll %s` is one roll", (dice) => {
  const { cells } = JSON.parse(sim(`roll ${dice} --exact --json --no-findings`).stdout);
  expect(cells.map(({ metrics }) => metrics.total.exact)).toEqual([6]);
});

test.each([
  ["a.b=1", ["a.b=1", "a.b=1"]],
  ["the fix: a.b=1", ["the fix", "a.b=1"]],
  ["Boss: one.htk=1", ["Boss: one.htk=1", "Boss: one.htk=1"]],
  ["fix: two: Boss: one.htk=1", ["fix: two", "Boss: one.htk=1"]],
  ["a.b=x ? 1: 2", ["a.b=x ? 1: 2", "a.b=x ? 1: 2"]],
])("the variant %s has its name and its changes", (text, parts) =>
  expect(namedVariant(text, { "a.b": {}, "Boss: one.htk": {} })).toEqual(parts),
);

test.each([
  ["/home/ann/odds", "/home/ann/odds", "node dist/bin/sim.js"],
  ["/home/ann/odds", "/home/ann/games", "node ../odds/dist/bin/sim.js"],
  ["/home/ann/odds", "/mnt/games", "sim"],
  ["/home/ann/games/node_modules/dark-odds", "/home/ann/games/docks", "npx sim"],
  ["/usr/lib/node_modules/dark-odds", "/home/ann", "sim"],
])("a package in %s, used from %s, is started by `%s`", (folder, here, words) =>
  expect(launcherFor(resolve(folder), resolve(here), resolve("/home/ann")).join(" ")).toBe(words),
);

test("a user's own round.frames is not Dark Power's, and their help speaks of no game", () => {
  const folder = folderWith({
    "own.mjs": `export default (kit) => ({ name: "own", metrics: { m: kit.mean("m") },
      keys: { "round.frames": kit.written(kit.whole(1, 9), 1, "Frames") }, rule: (_, own) => own["round.frames"] });`,
  });
  const { cells } = JSON.parse(sim("run own.mjs --sweep round.frames=1,2 --exact --json", folder).stdout);
  expect(cells.map(({ metrics }) => metrics.m.exact)).toEqual([1, 2]);
  for (const command of ["run", "trace", "compare"])
    expect(sim(`${command} own.mjs --help`, folder).stdout).toMatch(
      /^(?!.*(dark|blast|catastrophe|--risk)).*Metrics.*m: the mean m/is,
    );
});

test("--play and --aim reach the run, whose JSON has findings only on request", () => {
  const hero = "darkpower --ego 12 --growth 0 --level 1 --hero-points 0 --need 20 --json";
  const run = (more) => JSON.parse(sim(`${hero} ${more}`).stdout);
  const best = run("--play best --exact");
  expect(best.cells.map(({ play }) => play)).toEqual([{ aim: "enough", optimal: true, plan: { darkEgo: 6 } }]);
  expect(run("--aim points --skip-exact --runs 2000 --findings")).toMatchObject({
    cells: [{ play: { aim: "points" } }],
    headline: expect.any(String),
  });
  expect([best, run("--exact"), run("--exact --no-findings")].map((result) => "findings" in result)).toEqual([
    false,
    true,
    false,
  ]);
  expect(JSON.parse(sim(`trace ${hero} --play best`).stdout).inputs).toMatchObject({ aim: "enough" });
});

test("formulas survive --set, --sweep and --variant", () => {
  const one = "--tier 2 --divider 1 --htk 10 --area 0 --targets 1 --exact --json".split(" ");
  const run = (...words) => JSON.parse(sim([...words, ...one]).stdout);
  const costs = ({ cells }) => cells.map(({ metrics }) => metrics.cost.exact);
  expect(costs(run("blast", "--set", "blast.cost=usual + (tier == 2), blast.tierCost=7"))).toEqual([15]);
  expect(costs(run("blast", "--sweep", "blast.cost=usual,min(usual, 3),usual + (tier >= 2)"))).toEqual([20, 3, 21]);
  const { variants } = run("compare", "blast", "--variant", "blast.cost=max(tier, 5)", "blast.cost=tier<=2 ? 6 : 7");
  expect(variants.map(costs)).toEqual([[5], [6]]);
});

test("an encounter's keys may hold spaces, dots and accents, and its file may come before or after flags", () => {
  const folder = folderWith({
    "duel.yaml": `rounds: 1
heroes: [{ name: Dr. Zoë, htk: 5, attack: { hitChance: 25%, damage: 5 } }]
foes: [{ name: Thug, htk: 5 }]`,
    "frail.yaml": "Dr. Zoë: { attack: { hitChance: 0 } }",
  });
  const run = (...words) => JSON.parse(sim(words, folder).stdout);
  const won = ({ cells }) => cells.map(({ metrics }) => metrics.won.exact);
  const key = "Dr. Zoë.attack.hitChance";
  expect(won(run("encounter", "duel.yaml", "--exact", "--json", "--sweep", `${key}=0.5,1`))).toEqual([0.75, 1]);
  expect(won(run("encounter", "--exact", "--json", "duel.yaml", "--set", `${key}=0.5,rounds=2`))).toEqual([0.9375]);
  expect(
    run("compare", "duel.yaml", "--exact", "--json", "--variant", `${key}=1`, "frail.yaml").variants.map(won),
  ).toEqual([[1], [0]]);
  expect(run("trace", "encounter", "--seed", "1", "duel.yaml", "--json").lines.join()).toMatch(/Zoë/);
  expect(run("rules", "duel.yaml", "--json").keys).toContainEqual(expect.objectContaining({ key, value: 0.25 }));
});

test("tune --save replaces what it saved, but nothing that was written or edited by hand", () => {
  const folder = folderWith({
    "g.yaml":
      "vary: { necros.difficulty: 6..8 }\ngoals: [{ scenario: necros, inputs: { tuning: 1, rank: 1, spend: 0, place: city }, atLeast: 0.45 }]",
    "mine.yaml": "# mine",
  });
  const save = (name) => sim(`tune g.yaml --json --save ${name}`, folder).status;
  expect([save("mine.yaml"), save("tuned.yaml"), save("tuned.yaml")]).toEqual([2, 0, 0]);
  expect(sim("check g.yaml --json --rules tuned.yaml", folder).status).toBe(0);
  appendFileSync(join(folder, "tuned.yaml"), "# my note\n");
  expect([save("tuned.yaml"), readFileSync(join(folder, "mine.yaml"), "utf8")]).toEqual([2, "# mine"]);
});

test("--set comes after --rules, wherever it is typed", () => {
  const folder = folderWith({ "r.yaml": "check: { tie: hero, halfEgo: up }" });
  expect(
    JSON.parse(sim(`${ONE} --set check.tie=darkPower --rules r.yaml --json`, folder).stdout).ruleset.check,
  ).toMatchObject({ tie: "darkPower", halfEgo: "up" });
});

test("a run prints its findings and the path of a new report; --json prints JSON alone and writes none", () => {
  const folder = folderWith();
  expect(JSON.parse(sim(`${ONE} --json`, folder).stdout)).toMatchObject({
    scenario: "darkpower",
    runs: 1e6,
    seed: expect.any(Number),
  });
  expect(readdirSync(folder)).toEqual([]);
  const { stdout } = sim(ONE, folder);
  expect(stdout).toMatch(/^A call at Dark Ego 5 destroys a city 14% of the time/);
  expect(readFileSync(join(folder, /Report: (.*)/.exec(stdout)[1]), "utf8")).toMatch(/<h1>A call at Dark Ego 5/);
});

test("--svg writes the same charts each time", () => {
  const folder = folderWith();
  for (const name of ["a", "b"]) sim(`necros --seed 1 --svg ${name}/charts`, folder);
  const charts = (name) =>
    readdirSync(join(folder, name, "charts")).map((file) => readFileSync(join(folder, name, "charts", file), "utf8"));
  expect(charts("a")[0]).toMatch(/^<svg/);
  expect(charts("a")).toEqual(charts("b"));
});

test("above 20,000 cells a CSV takes the report's place, and replaces no file that was not named", () => {
  const folder = folderWith({ "big.csv": "mine", "big.html": "an older report" });
  const { stdout } = sim("tuning --exact --sweep prices.ego=1..11 --out big.html", folder);
  expect(
    readFileSync(join(folder, /CSV: (.*)/.exec(stdout)[1]), "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(1920 * 11 + 1);
  expect(readFileSync(join(folder, "big.csv"), "utf8")).toBe("mine");
  expect(readFileSync(join(folder, "big.html"), "utf8")).toBe("an older report");
  expect(readdirSync(folder).map(extname)).toEqual([".csv", ".csv", ".html"]);
});

test("a search that fails exits 1 and saves nothing", () => {
  const folder = folderWith({
    "g.yaml": "vary: { necros.difficulty: 6..8 }\ngoals: [{ scenario: necros, atLeast: 1 }]",
  });
  const { status, stdout } = sim("tune g.yaml --save kept.yaml --json", folder);
  expect([status, JSON.parse(stdout).met, readdirSync(folder)]).toEqual([1, false, ["g.yaml"]]);
});

test("a user's scenario gets flags, exact values, compare and trace, and its logging stays off standard output", () => {
  const own = `export default (kit) => ({
    name: "own",
    inputs: { need: { kind: kit.whole(1, 6), label: "need", values: "1..6" } },
    keys: { "own.die": kit.written(kit.diceSetting(), "1d6", "The die") },
    metrics: { made: kit.chance("making it") },
    rule(dice, settings) { console.log("hello"); process.stdout.write("again"); return dice.roll(kit.roll(settings["own.die"])) >= settings.need; },
  });`;
  const json = (command) => JSON.parse(sim(`${command} --need 5 --json`, folderWith({ "own.mjs": own })).stdout);
  expect(json("run own.mjs --runs 500").cells[0].metrics.made.exact).toBeCloseTo(1 / 3, 9);
  expect(json("compare own.mjs --variant own.die=1d8 --exact").variants[0].cells[0].differences.made.exact).toBeCloseTo(
    1 / 6,
    9,
  );
  expect(json("trace own.mjs --faces 6").lines).toEqual(["Roll (1d6): 6 → 6"]);
});

test.each([
  ["", ["darkpower", "tune", "completion"]],
  ["tr", ["trace"]],
  ["fight --b", ["--buy-frames"]],
  ["compare sl", ["sleep"]],
  ["trace sleep --will", ["--willpower"]],
  ["blast --set blast.refundC", ["blast.refundCap"]],
])("completes %j", (words, choices) => {
  expect(sim(["--get-yargs-completions", "sim", ...words.split(" ")]).stdout.split("\n")).toEqual(
    expect.arrayContaining(choices),
  );
});

test("help passes on no control character from a user's scenario", () => {
  const own = `export default (kit) => ({ name: "own", metrics: { m: kit.mean("m") }, rule: () => 1,
    inputs: { n: { kind: kit.whole(1, 2), label: "ring\\u0007ring", values: 1 } } });`;
  expect(sim("run own.mjs --help", folderWith({ "own.mjs": own })).stdout).toContain("ring ring");
});

test("help gives defaults, bounds, units and examples", () => {
  const help = sim("blast --help").stdout.replaceAll(/\s+/g, " ");
  expect(help).toMatch(/--area the radius in metres.* by default 0,2,8/);
  expect(help).toMatch(/--tier .*from 1 to 100.*Examples: sim blast/);
  expect(sim("completion").stdout).toMatch(/--get-yargs-completions/);
});
