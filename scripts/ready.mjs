// Installs and builds whatever is missing or out of date. It needs only Node, and keeps standard output clear.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(...words) {
  const { status } = spawnSync(process.execPath, words, { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(1);
}

const installedAt = () => changedAt(join("node_modules", ".package-lock.json"));
if (
  installedAt() === 0 ||
  (process.argv[2] !== "--installed" && installedAt() < changedAt("package-lock.json") - 2000)
) {
  console.error("Installing what dark-odds needs…");
  // npm hands its settings down, and --global would send this install elsewhere.
  run(
    process.env.npm_execpath,
    "ci",
    "--ignore-scripts",
    "--include=dev",
    "--global=false",
    "--prefix=.",
    "--dry-run=false",
    "--no-audit",
    "--no-fund",
  );
}

const sources = ["sim", "analysis", "reports", "cli", "scripts"].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);
const newest = Math.max(installedAt(), ...[...sources, "index.ts", "tsconfig.json"].map(changedAt));
if (changedAt(join("dist", ".built")) < newest) {
  console.error("Building dark-odds…");
  run(join("scripts", "build.mjs"));
}
