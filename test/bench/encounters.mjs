import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { folder, line, node, ROOT, sideBySide, sim, times } from "./timing.mjs";

const RUNS = 4e6;

const attacking = (picks) => (beings) => ({
  rounds: 100,
  heroes: [{ name: "Hero", htk: 10, picks, attack: { hitChance: 0.6, damage: "3d6" } }],
  foes: [{ name: "Foe", count: beings - 1, htk: 10 }],
});

/** Blasts that pay for themselves for 20 rounds, since nobody falls. */
const blasting = (caught) => (beings) => ({
  rounds: 20,
  heroes: [{ name: "Hero", htk: 10, ego: 30, level: 3, tactic: { darkEgo: 10, area: 2 } }],
  foes: [
    { name: "Near", count: caught(beings), htk: 5000 },
    { name: "Far", count: beings - 1 - caught(beings), htk: 5000, distance: 10 },
  ],
});

const CROWDS = {
  "200 attacks on the first": { encounterOf: attacking("first"), runs: 2e5 },
  "200 attacks on the weakest": { encounterOf: attacking("weakest"), runs: 2e5 },
  "200 attacks at random": { encounterOf: attacking("random"), runs: 2e5 },
  "40 blasts that catch 20": { encounterOf: blasting(() => 20), runs: 1e5 },
  "40 blasts that catch all": { encounterOf: blasting((beings) => beings - 1), runs: 1e4 },
};

const written = (name, encounter) => {
  writeFileSync(join(folder, name), JSON.stringify(encounter));
  return name;
};
const exampleEvening = () => parse(readFileSync(join(ROOT, "examples", "evening.yaml"), "utf8"));

/** With sure wins, full healing and hours of rest, an evening plays the very scenes that separate files do. */
function eveningAgainstItsScenes() {
  const example = exampleEvening();
  const heroes = example.heroes.map((hero) => ({ ...hero, htk: 1000, ...(hero.tactic && { ego: 40 }) }));
  const scenes = example.scenes.map(({ name, first, foes, bystanders }) => ({ name, first, foes, bystanders }));
  const files = [
    written("evening.json", { heroes, scenes: scenes.map((scene) => ({ ...scene, after: "9 h", recover: 1 })) }),
    ...scenes.map((scene) => written(`${scene.name}.json`, { ...scene, heroes })),
  ];
  const withRuns = (runs) =>
    files.map((file) => sim(`encounter ${file} --runs ${runs} --workers 1 --skip-exact --json`));
  const seconds = sideBySide([...withRuns(1e6), ...withRuns(1)], 3);
  // Three commands start three times, which is no cost of their scenes.
  const [evening, ...apart] = files.map((_, i) => seconds[i] - seconds[files.length + i]);
  line(
    "An evening of three scenes",
    `${times(evening / apart.reduce((sum, time) => sum + time))} the time of its scenes apart`,
  );
}

function searchOfAnEvening() {
  const example = exampleEvening();
  const heroes = [
    ...example.heroes.map((hero) => ({ ...hero, tactic: undefined })),
    { name: "Wisp", htk: 25, ego: 13, level: 3, heroPoints: 2, attack: { hitChance: 0.5, damage: "1d6" } },
    { name: "Ox", htk: 60, ego: 11, attack: { hitChance: 0.55, damage: "2d6", gradeDamage: "5d6" } },
  ];
  const doubled = (foe) => ({ ...foe, count: 2 * (foe.count ?? 1) });
  const scenes = example.scenes.map((scene) => ({ ...scene, tactics: undefined, foes: scene.foes.map(doubled) }));
  const search = `encounter ${written("four.json", { heroes, scenes })} --play best --runs 1e4`;
  const [usual, alone, reported] = sideBySide([sim("encounter"), sim(`${search} --json`), sim(search)], 3);
  line(
    "Four heroes' plan for three scenes",
    `${times(alone / usual)} the time of sim encounter; ${times(reported / usual)} with both plans' report`,
  );
}

function reportOfACrowd() {
  const attack = { hitChance: 0.5, damage: "1d6" };
  const heroes = [{ name: "Hero", count: 20, htk: 100_000, ego: 14, attack, tactic: { darkEgo: 1 } }];
  const file = written("crowd.json", { rounds: 100, heroes, foes: [{ name: "Foe", count: 1980, htk: 50, attack }] });
  const [data, report, start] = sideBySide(
    [`${file} --runs 20 --json`, `${file} --runs 20`, "--runs 20"].map((words) => sim(`encounter ${words}`)),
    3,
  );
  line(
    "2,000 beings, 20 runs",
    `${report.toFixed(2)} s with its report, ${data.toFixed(2)} s with --json; the example's takes ${start.toFixed(2)} s`,
  );
}

function solvingTwoThugs() {
  const heroes = [{ name: "Ash", htk: 30, ego: 14, attack: { hitChance: 0.6, damage: "2d6" }, tactic: { darkEgo: 5 } }];
  const foes = [{ name: "Thug", count: 2, htk: 12, attack: { hitChance: 0.4, damage: "1d6" } }];
  const solving = `encounter ${written("thugs.json", { heroes, foes })} --exact`;
  const [unit, data, report] = sideBySide(
    [node(join(import.meta.dirname, "darkpower.mjs")), sim(`${solving} --json`), sim(solving)],
    3,
  );
  line(
    "Solving one caller against two thugs",
    `${(data / unit).toFixed(1)} units; ${(report / unit).toFixed(1)} with its report`,
  );
}

export function encounters() {
  const [script, ours, usual, fight] = sideBySide(
    [
      node(join(import.meta.dirname, "encounter.mjs"), String(RUNS)),
      sim(`encounter --runs ${RUNS} --workers 1 --out report.html`),
      sim("encounter"),
      sim("fight"),
    ],
    3,
  );
  line("The example, one worker", `${times(script / ours)} the rate of encounter.mjs`);
  line("sim encounter", `${usual.toFixed(2)} s, ${times(usual / fight)} the time of sim fight`);
  solvingTwoThugs();
  eveningAgainstItsScenes();
  searchOfAnEvening();
  reportOfACrowd();
  line("Seconds, one worker", "200 beings", "2,000 beings", "ratio");
  for (const [name, { encounterOf, runs }] of Object.entries(CROWDS)) {
    const commands = [200, 2000].map((beings) => {
      const file = written(`${beings}.json`, encounterOf(beings));
      return sim(`encounter ${file} --runs ${runs} --workers 1 --skip-exact --json`);
    });
    const [small, large] = sideBySide(commands, 3);
    line(name, small.toFixed(2), large.toFixed(2), times(large / small));
  }
}
