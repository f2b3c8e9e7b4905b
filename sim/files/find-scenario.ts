import { InputError } from "../errors.ts";
import { mechanicScenario } from "../mechanics/scenario.ts";
import type { Scenario } from "../scenario.ts";
import { pathOf } from "../source.ts";
import { matchName } from "../values/names.ts";
import { isEncounterFile, isMechanicFile, isProgramFile, stemOf } from "./file-kinds.ts";
import type { Files } from "./files.ts";

export { isEncounterFile, isMechanicFile, isProgramFile, isScenarioFile } from "./file-kinds.ts";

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

const readMechanic = (path: string, files: Files): Scenario =>
  files.known?.find((scenario) => pathOf(scenario) === path) ??
  mechanicScenario({ kind: "mechanic", path, text: files.readText(path) });

/** A scenario by its file, or by its name and any `file` that it is made from. Loading a program runs it. */
export async function findScenario(typed: string, files: Files, file?: string): Promise<Scenario> {
  const { scenarios, formats } = files.games;
  if (isProgramFile(file ?? typed)) return files.loadProgram(file ?? typed);
  if (isMechanicFile(file ?? typed)) return readMechanic(file ?? typed, files);
  if (isEncounterFile(typed)) return readScenario(Object.keys(formats)[0], typed, files);
  const name = matchName(typed, Object.keys({ ...scenarios, ...formats }), "scenario");
  return file === undefined && name in scenarios ? scenarios[name] : readScenario(name, file, files);
}
