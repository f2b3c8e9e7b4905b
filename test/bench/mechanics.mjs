import { join } from "node:path";
import { line, ROOT, sideBySide, sim, times } from "./timing.mjs";

const [own, example] = [(name) => join(import.meta.dirname, "mechanics", name), (name) => join(ROOT, "examples", name)];
const pair = (name) => [example(`${name}.dice`), own(`${name}.mjs`)];

/** A mechanic and the same rule as a program, with the flags for solving and for sampling. */
const RULES = {
  move: { files: pair("move"), solving: "--stat=-1000..1000", sampling: "--stat 1 --runs 3e7" },
  "push your luck": { files: pair("push-your-luck"), solving: "--skill 0..4", sampling: "--skill 1 --runs 3e6" },
  countdown: { files: pair("countdown"), solving: "--pool 100", sampling: "--pool 6 --runs 2e6" },
  check: { files: pair("dark-power-check"), solving: "--ego 1..20", sampling: "--ego 12 --dark-ego 5 --runs 5e6" },
  sleep: { files: pair("sleep"), solving: "--tuning 3..11", sampling: "--tuning 6 --willpower 4 --runs 5e6" },
  pig: { files: [own("pig.dice"), example("pig.mjs")], solving: "--target 100", sampling: "--target 30 --runs 5e5" },
};

export function mechanics(rounds = 3) {
  line("A mechanic's time ÷ its program's", "solving (2×)", "seconds", "sampling (4×)", "seconds");
  for (const [name, { files, solving, sampling }] of Object.entries(RULES)) {
    const columns = [`${solving} --exact`, `${sampling} --skip-exact`].flatMap((flags) => {
      const [mechanic, program] = sideBySide(
        files.map((file) => [...sim("run"), file, ...`${flags} --workers 1 --json --no-findings`.split(" ")]),
        rounds,
      );
      return [times(mechanic / program), mechanic.toFixed(2)];
    });
    line(name, ...columns);
  }
}
