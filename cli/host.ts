import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism, homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import type { Host } from "../analysis/host.ts";
import { allGames } from "../sim/games.ts";
import { readText } from "./text-file.ts";
import { openPool } from "./threads/pool.ts";

const require = createRequire(import.meta.url);
const root = dirname(require.resolve("#package"));
const manifest: { version: string } = require("#package");

/** How the README has one start the command, for each way of having it: unpacked, in one project, or everywhere. */
export function launcherFor(packageFolder: string, here: string, home: string): string[] {
  const [project, installed] = packageFolder.split(`${sep}node_modules${sep}`);
  if (installed !== undefined) return (here + sep).startsWith(project + sep) ? ["npx", "sim"] : ["sim"];
  const steps = relative(here, join(packageFolder, "dist", "bin", "sim.js")).split(sep);
  // A report is sent to others, and must not tell them its author's user name.
  return steps.includes(basename(home)) ? ["sim"] : ["node", steps.join("/")];
}

export const nodeHost: Host = {
  version: manifest.version,
  cores: availableParallelism(),
  get launcher() {
    return launcherFor(root, process.cwd(), homedir());
  },
  readText,
  pathBeside: (file, name) => (isAbsolute(name) ? name : join(dirname(file), name)),
  loadProgram: async (path) => (await import("./programs.ts")).loadProgram(path),
  games: allGames,
  readExample: (name) => readText(join(root, "examples", name)),
  async deflate(rows) {
    const bytes = Buffer.concat(rows.map((row) => Buffer.from(row.buffer, row.byteOffset, row.byteLength)));
    return (await import("node:zlib")).deflateSync(bytes, { level: 2 }).toString("base64");
  },
  openPool,
  script: async (name) => readFileSync(require.resolve(`#${name}`), "utf8"),
};
