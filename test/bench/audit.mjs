import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { folder, line, node, seconds, sideBySide, sim, times, withMemory } from "./timing.mjs";

/** The C knows nothing of a refund limit, so it is set against these rules and against goals that list their crowds. */
const FEW_VICTIMS = { refundVictims: 5, extraVictimCost: 2 };
const LISTED_GOALS = join(import.meta.dirname, "listed-goals.yaml");
const FIX = { refundLimit: 20, extraVictimCost: 2, freeVictims: 10 };
const OWN_GAME = { baseDamage: "2d6", hitChance: 0.6 };
const VILLAINS = {
  "200 HTK, level 2": ["--level 2 --htk 200", "htk=200 divider=2 lasts=2"],
  "400 HTK, level 4": ["--level 4 --htk 400", "htk=400 divider=2 lasts=4"],
};

const each = (name, ...values) => values.map((value) => `${name}=${value}`);
const combined = (...lists) => lists.reduce((some, list) => some.flatMap((a) => list.map((b) => `${a} ${b}`)));

/** The arguments of every table that the listed goals need under these changes. */
function tablesFor(changes) {
  const rules = Object.entries(changes)
    .map((pair) => pair.join("="))
    .join(" ");
  const withBase = [...new Set([rules, ""])];
  const lasts = each("lasts", 1, 2, 3, 4);
  const fights = [
    ...combined(
      [`roundOne=1 ${rules}`],
      each("foes", 100, 200, 300, 400),
      each("htk", 10, 20),
      each("density", 1.6, 4),
    ),
    ...combined(["htk=60 divider=2"], lasts, withBase),
    ...combined(["foes=6 htk=20 density=3"], lasts, [...withBase, `${rules} maxArea=0`]),
  ];
  return combined(fights, each("damageDice", 1, 2, 3), each("hitChance", 0.4, 0.6, 0.8));
}

const setFlags = (changes) => Object.entries(changes).flatMap(([key, value]) => ["--set", `blast.${key}=${value}`]);

// Even with one worker, Node compiles and collects on other cores unless it is pinned.
const canPin = spawnSync("taskset", ["-c", "0", "true"]).status === 0;
const pinned = (command) => (canPin ? ["taskset", "-c", "0", ...command] : command);

/** An audit that finds a fault exits with 1. */
const mayMiss = (command) => ["sh", "-c", '"$@"; test $? -le 1', "sh", ...command];

const audited = (workers, changes, ...file) => [
  ...sim(`audit --workers ${workers} --out report.html`),
  ...file,
  ...setFlags(changes),
];

export function audit() {
  const baseline = join(folder, "every_point");
  execFileSync("cc", ["-O3", "-march=native", "-o", baseline, join(import.meta.dirname, "every_point.c"), "-lm"]);
  const inC = (tables) => ["sh", "-ec", tables.map((words) => `"$0" ${words}`).join("\n"), baseline];
  const row = (name, c, ours) => line(name, c.toFixed(1), ours.toFixed(1), times(c / ours));

  line("The whole game", "C, seconds", canPin ? "one core" : "one worker", "C ÷ ours");
  // The C takes minutes, so it runs once.
  const [written, fixed] = [{}, FEW_VICTIMS].map((changes) =>
    sideBySide([inC(tablesFor(changes)), mayMiss(pinned(audited(1, changes, LISTED_GOALS)))], 1),
  );
  row("Listed goals, written rules", ...written);
  row("Listed goals, five victims refunded", ...fixed);
  for (const [name, [flags, words]] of Object.entries(VILLAINS)) {
    const ours = sim(`fight --preset villain --play best --exact --json --workers 1 ${flags}`);
    row(`A villain of ${name}`, ...sideBySide([inC([words]), pinned(ours)], 3));
  }

  const [one, two] = [1, 2].map((workers) => withMemory(audited(workers, FIX)));
  line("The fix's audit, two workers", `${two.time.toFixed(1)} s, ${times(one.time / two.time)} as fast as one`);
  line("Its memory", `${one.memory.toFixed(0)} MB with one worker, ${two.memory.toFixed(0)} MB with two`);
}

/** The command ends as soon as it has printed its verdict. */
const untilVerdict = ([program, ...words]) =>
  node(
    "--eval",
    `const child = require("node:child_process").spawn(${JSON.stringify(program)}, ${JSON.stringify(words)});
    child.stdout.once("data", () => child.kill("SIGKILL"));`,
  );

/** With OLDER_BUILD set to the folder of another built release, the blast's rows are also set against that. */
export function audits() {
  const older = process.env.OLDER_BUILD && resolve(process.env.OLDER_BUILD, "dist", "bin", "sim.js");
  const script = node(join(import.meta.dirname, "darkpower.mjs"), "1e7");
  const quick = ["audit call", "audit darkcity", "tune call", "tune darkcity"];
  const [unit, main, ...others] = sideBySide([script, sim("darkpower --runs 1e7"), ...quick.map(sim).map(mayMiss)], 5);
  line("Against the main job", "ratio", "seconds");
  quick.forEach((command, i) => line(`sim ${command}`, times(others[i] / main), others[i].toFixed(2)));

  line("The blast, against darkpower.mjs", "ratio", "seconds", older ? "ours ÷ older" : "");
  const row = (name, ours, theirs = ours) => {
    const [time, before] = sideBySide([ours, ...(older ? [node(older, ...theirs.slice(2))] : [])].map(mayMiss), 1);
    line(name, times(time / unit), time.toFixed(1), before ? times(time / before) : "");
    return time;
  };
  row("sim audit", sim("audit"));
  row("The same under each one's fix", audited(2, FIX), audited(2, FEW_VICTIMS));
  row("Its verdict on one's own game, one worker", untilVerdict(audited(1, OWN_GAME)), audited(1, OWN_GAME));
  const answered = row("sim tune", sim("tune"));

  seconds(sim("audit --init goals.yaml"));
  const goals = readFileSync(join(folder, "goals.yaml"), "utf8");
  line("A tuning with no answer", "÷ sim tune", "seconds");
  for (const [name, from, to] of [
    ["A goal that nothing meets", "atMost: 10%", "atMost: 0.01%"],
    ["Goals that conflict", "withinOfBase: 10%", "withinOfBase: 1%"],
  ]) {
    writeFileSync(join(folder, "no-answer.yaml"), goals.replace(from, to));
    // Only a tuning that finds no fix exits with 1.
    const time = seconds(["sh", "-c", '"$@"; test $? -eq 1', "sh", ...sim("tune no-answer.yaml")]);
    line(name, times(time / answered), time.toFixed(1));
  }
}
