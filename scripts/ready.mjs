// Installs and builds whatever is missing or out of date. It needs only Node, and keeps standard output clear.
// With --tools it also makes sure of the tools that the tests use.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
// oxlint-disable-next-line import/no-unassigned-import -- it stops an old Node here
import "../cli/node-version.js";

process.chdir(join(import.meta.dirname, ".."));

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const packagesIn = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {});

function run(...words) {
  const { status } = spawnSync(process.execPath, words, { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(1);
}

const sources = ["sim", "analysis", "reports", "cli", "scripts"].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);
const newest = Math.max(...[...sources, "index.ts", "tsconfig.json", "package-lock.json"].map(changedAt));
const outOfDate = changedAt(join("dist", ".built")) < newest;
const needsTools = outOfDate || process.argv.includes("--tools");

// npm records what it installed. Dates would not do: an install with --omit=dev is new, and lacks the tools.
const installed = packagesIn(join("node_modules", ".package-lock.json"));
const lacking = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, dev, optional, devOptional }]) =>
    path !== "" && !optional && !devOptional && (needsTools || !dev) && installed[path]?.version !== version,
);
if (lacking) {
  console.error("Installing what dark-odds needs…");
  // npm hands its settings down, and --global would send this install elsewhere.
  run(
    process.env.npm_execpath,
    "ci",
    "--ignore-scripts",
    "--include=dev",
    "--include=optional",
    "--global=false",
    "--prefix=.",
    "--dry-run=false",
    "--no-audit",
    "--no-fund",
  );
}

if (outOfDate || lacking) {
  console.error("Building dark-odds…");
  run(join("scripts", "build.mjs"));
}
