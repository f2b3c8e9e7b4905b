import type { Host, Script } from "../../analysis/host.ts";
import { InputError } from "../../sim/errors.ts";
import type { Files } from "../../sim/files/files.ts";
import { allGames } from "../../sim/games.ts";
import { webWorkerPools } from "./pool.ts";

/** What a page holds in place of a disk. */
export interface Holdings extends Pick<Host, "version" | "launcher" | "known"> {
  /** Files, by their paths. */
  texts: Readonly<Record<string, string>>;
  /** The path that a name in one of them stands for, where that is not the name itself. */
  paths?: Readonly<Record<string, string>>;
  /** Threads run the worker's. */
  scripts: Partial<Record<Script, string>> & Record<"page-worker", string>;
}

function held(what: string, text: unknown): string {
  if (typeof text === "string") return text;
  throw new InputError(`Cannot read ${what}: this page does not hold it.`);
}

export const heldFiles = ({ texts, paths = {}, known }: Omit<Holdings, "scripts">): Files => ({
  games: allGames,
  known,
  readText: (path) => held(path, texts[path]),
  pathBeside: (_, name) => (Object.hasOwn(paths, name) ? paths[name] : name),
  loadProgram: (path) => Promise.reject(new InputError(`${path} is a program, and a page runs none. Use the command.`)),
  readExample: (name) => held(name, texts[name]),
});

export function browserHost(holdings: Holdings): Host {
  const { version, launcher, scripts } = holdings;
  const cores = navigator.hardwareConcurrency;
  return {
    ...heldFiles(holdings),
    version,
    launcher,
    cores,
    // Some threads play and some solve.
    openPool: webWorkerPools(scripts["page-worker"], 2 * cores),
    script: async (name) => held(`the script ${name}`, scripts[name]),
  };
}
