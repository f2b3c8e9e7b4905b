import { InputError } from "../errors.ts";
import type { Scenario } from "../scenario.ts";
import { pathOf } from "../source.ts";
import { matchName } from "../values/names.ts";
import { isEncounterFile, isProgramFile } from "./file-kinds.ts";
import type { Files } from "./files.ts";

export { isEncounterFile, isProgramFile, isScenarioFile } from "./file-kinds.ts";

const stemOf = (path: string): string => path.replace(/^.*[/\\]/s, "").replace(/(.)\.[^.]*$/s, "$1");

/** The scenario of one of the games' file formats. Without a file it is the format's example. */
async function readScenario(name: string, path: string | undefined, files: Files): Promise<Scenario> {
  const known = files.known?.find((scenario) => scenario.name === name && pathOf(scenario) === path);
  if (known) return known;
  const format = files.games.formats[name];
  if (!format) throw new InputError(`${name} takes no file.`);
  const { treeOf } = await import("./yaml-tree.ts");
  const file = path ?? format.example ?? "";
  const text = path === undefined ? files.readExample(file) : files.readText(path);
  return format.scenarioOf(await format.read(treeOf(file, text), stemOf(file), path));
}

/** A scenario by its file, or by its name and any `file` that it is made from. Loading a program runs it. */
export async function findScenario(typed: string, files: Files, file?: string): Promise<Scenario> {
  const { scenarios, formats } = files.games;
  if (isProgramFile(file ?? typed)) return files.loadProgram(file ?? typed);
  if (isEncounterFile(typed)) return readScenario(Object.keys(formats)[0], typed, files);
  const name = matchName(typed, Object.keys({ ...scenarios, ...formats }), "scenario");
  return file === undefined && name in scenarios ? scenarios[name] : readScenario(name, file, files);
}
