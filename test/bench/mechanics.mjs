import { join } from "node:path";
import { line, ROOT, sideBySide, sim, times } from "./timing.mjs";

const [own, example] = [(name) => join(import.meta.dirname, "mechanics", name), (name) => join(ROOT, "examples", name)];
const pair = (name) => [example(`${name}.dice`), own(`${name}.mjs`)];

/** A mechanic and the same rule as a program, with the flags for solving and for sampling. */
const RULES = {
  move: [pair("move"), "--stat=-1000..1000", "--stat 1 --runs 3e7"],
  "push your luck": [pair("push-your-luck"), "--skill 0..4", "--skill 1 --runs 3e6"],
  countdown: [pair("countdown"), "--pool 100", "--pool 6 --runs 2e6"],
  check: [pair("dark-power-check"), "--ego 1..20", "--ego 12 --dark-ego 5 --runs 5e6"],
  sleep: [pair("sleep"), "--tuning 3..11", "--tuning 6 --willpower 4 --runs 5e6"],
  pig: [[own("pig.dice"), example("pig.mjs")], "--target 100", "--target 30 --runs 5e5"],
};

export function mechanics(rounds = 3) {
  line("A mechanic's time ÷ its program's", "solving (2×)", "seconds", "sampling (4×)", "seconds");
  for (const [name, [files, solving, sampling]] of Object.entries(RULES)) {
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
