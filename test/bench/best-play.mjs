import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { sum } from "simple-statistics";
import { folder, line, node, sideBySide, sim, times, withMemory } from "./timing.mjs";

const HERO = "--ego 14 --growth 0 --level 1 --hero-points 1";
const WORKLOADS = {
  "The villain": ["--preset villain", "1 60 2 0 0"],
  "The gang": ["--preset gang", "6 20 1 3 0"],
  "The crowd": ["--preset crowd", "200 10 1 1.6 0"],
  "The crowd in round one": ["--preset crowd --aim clearedInRoundOne", "200 10 1 1.6 1"],
  "The same, ten victims refunding": [
    "--preset crowd --aim clearedInRoundOne --set blast.refundVictims=10",
    "200 10 1 1.6 1 10",
  ],
};
/** Each is timed in units of the plain script's ten million calls. */
const WAITS = {
  "A foe far beyond any hero": "fight --preset villain --play best --htk 100000",
  "A fight too large to solve": "fight --preset villain --play best --htk 3000 --level 20",
  "Two such fights": "fight --preset villain --play best --htk 3000,4000 --level 20",
  "A large fight, solved and played": "fight --preset villain --play best --htk 400 --level 4",
  "sim scene --need 100": "scene --need 100",
};

const canPin = spawnSync("taskset", ["-c", "0", "true"]).status === 0;

export function play() {
  const baseline = join(folder, "best_play");
  execFileSync("cc", ["-O3", "-march=native", "-o", baseline, join(import.meta.dirname, "best_play.c"), "-lm"]);
  const rows = Object.entries(WORKLOADS).map(([name, [flags, words]]) => {
    const ours = sim(`fight --play best --exact --json --workers 1 ${HERO} ${flags}`);
    // Even with one worker, Node compiles and collects on other cores unless it is pinned.
    const pinned = canPin ? [["taskset", "-c", "0", ...ours]] : [];
    return { name, seconds: sideBySide([[baseline, ...words.split(" ")], ours, ...pinned], 5) };
  });
  const total = {
    name: "All five",
    seconds: rows[0].seconds.map((_, i) => sum(rows.map(({ seconds }) => seconds[i]))),
  };
  line("Best play", "C, seconds", "one worker", "C ÷ ours", ...(canPin ? ["pinned", "C ÷ pinned"] : []));
  for (const { name, seconds } of [...rows, total]) {
    const [c, ...ours] = seconds;
    line(name, c.toFixed(2), ...ours.flatMap((time) => [time.toFixed(2), times(c / time)]));
  }

  const [unit] = sideBySide([node(join(import.meta.dirname, "darkpower.mjs"), "1e7")], 3);
  console.log();
  line("Time, as a multiple of darkpower.mjs", "ratio", "seconds", "memory");
  for (const [name, command] of Object.entries(WAITS)) {
    const { time, memory } = withMemory(sim(command));
    line(name, times(time / unit), time.toFixed(1), `${memory.toFixed(0)} MB`);
  }
}
