// npm run bench [-- PART…], where a part is one of those below. The default is all but scale and pages.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { folder, line, node, seconds, sideBySide, sim, times, withMemory } from "./timing.mjs";

const WORKLOADS = {
  darkpower: "--ego 10 --dark-ego 1..20 --growth 0 --level 2 --hero-points 0",
  sleep: "--tuning 1..10 --willpower 1..10 --spend 0 --place city --target human --target-dice 3 --during-tuning=false",
  fight:
    "--ego 14 --dark-ego 1..20 --growth 0 --level 2 --hero-points 0 --foes 5 --htk 35 --divider 1 --tier 1 --area 0 --targets 1 --quick=false --buy-frames=false",
};
const RUNS = { darkpower: 1e9, sleep: 1.4e9, fight: 2e8 };
const SCENARIOS =
  "darkpower scene campaign blast fight tuning sleep recharge necros telekinetics soak hunt stranger".split(" ");

const parts = {
  rates() {
    const baseline = join(folder, "baseline");
    execFileSync("cc", ["-O3", "-march=native", "-o", baseline, join(import.meta.dirname, "baseline.c")]);
    line("Rate, as a multiple of baseline.c", "one worker", "two workers", "two ÷ one", "C, runs a second");
    for (const [name, flags] of Object.entries(WORKLOADS)) {
      const ours = [1, 2].map((workers) =>
        sim(`${name} ${flags} --runs ${RUNS[name]} --workers ${workers} --out report.html`),
      );
      const [c, one, two] = sideBySide([[baseline, name, String(RUNS[name])], ...ours], 3);
      line(name, times(c / one), times(c / two), times(one / two), (RUNS[name] / c).toExponential(2));
    }
  },

  defaults() {
    const commands = SCENARIOS.map((name) => (name === "darkpower" ? "darkpower --runs 1e7" : name));
    const [script, ...ours] = sideBySide(
      [node(join(import.meta.dirname, "darkpower.mjs"), "1e7"), ...commands.map(sim)],
      5,
    );
    line("Time, as a multiple of darkpower.mjs", "ratio", "seconds");
    commands.forEach((command, i) => line(`sim ${command}`, times(ours[i] / script), ours[i].toFixed(2)));
  },

  memory() {
    line("Peak memory, two workers", "1e8 runs", "1e9 runs", "ratio");
    for (const [name, flags] of [
      ["the baseline's 20 cells", ` ${WORKLOADS.darkpower}`],
      ["the default 5,000 cells", ""],
    ]) {
      const [few, many] = ["1e8", "1e9"].map(
        (runs) => withMemory(sim(`darkpower${flags} --runs ${runs} --workers 2`)).memory,
      );
      line(name, `${few.toFixed(0)} MB`, `${many.toFixed(0)} MB`, times(many / few));
    }
  },

  tune() {
    const goal = (preset, bound) => ({
      scenario: "fight",
      inputs: { preset, darkEgo: 10 },
      metric: "cleared",
      play: "fixed",
      ...bound,
    });
    // The first two goals conflict, so no candidate is skipped.
    const goals = [
      goal("crowd", { atMost: 0.02 }),
      goal("gang", { atLeast: 0.7 }),
      goal("villain", { withinOfBase: 0.02 }),
    ];
    const vary = {
      "blast.refundCap": "none,40,30,25,20,15,10,5,2,0",
      "blast.tierCost": "6..15",
      "blast.quickCost": "5..14",
    };
    writeFileSync(join(folder, "goals.json"), JSON.stringify({ vary, goals }));
    const script = `const { tune } = await import(${JSON.stringify(import.meta.resolve("dark-odds"))});
      if ((await tune("goals.json", { workers: 2 })).searched !== 1000) throw new Error("the search was cut short");`;
    line(
      "1,000 candidates on three fight goals",
      `${seconds(node("--input-type=module", "--eval", script)).toFixed(1)} s`,
    );
  },

  play: async () => (await import("./best-play.mjs")).play(),
  audit: async () => (await import("./audit.mjs")).audit(),
  audits: async () => (await import("./audit.mjs")).audits(),
  encounters: async () => (await import("./encounters.mjs")).encounters(),
  mechanics: async () => (await import("./mechanics.mjs")).mechanics(),
  rolls: async () => (await import("./rolls.mjs")).rolls(),
  scale: async () => (await import("./scale.mjs")).scale(),
  pages: async () => (await import("./scale.mjs")).pages(SCENARIOS),
};

console.log(`Node ${process.version}, ${cpus().length} cores, ${process.arch}`);
for (const name of process.argv.length > 2
  ? process.argv.slice(2)
  : ["rates", "defaults", "play", "audit", "audits", "encounters", "rolls", "mechanics", "memory", "tune"]) {
  console.log();
  await parts[name]();
}
