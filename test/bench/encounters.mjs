import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder, line, node, sideBySide, sim, times } from "./timing.mjs";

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
  line("Seconds, one worker", "200 beings", "2,000 beings", "ratio");
  for (const [name, { encounterOf, runs }] of Object.entries(CROWDS)) {
    const commands = [200, 2000].map((beings) => {
      writeFileSync(join(folder, `${beings}.json`), JSON.stringify(encounterOf(beings)));
      return sim(`encounter ${beings}.json --runs ${runs} --workers 1 --skip-exact --json`);
    });
    const [small, large] = sideBySide(commands, 3);
    line(name, small.toFixed(2), large.toFixed(2), times(large / small));
  }
}
