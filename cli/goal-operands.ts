// The words after `sim audit` and `sim tune`: an audit's name, a goals file, or both.
import { existsSync } from "node:fs";
import { ALL_AUDITS, type GoalsRequest } from "../analysis/goals/request.ts";
import { InputError } from "../sim/errors.ts";
import { isScenarioFile } from "../sim/files/file-kinds.ts";
import { audits } from "../sim/games.ts";
import { findName, listed, quoted, suggestion } from "../sim/values/names.ts";
import type { Operands } from "./operands.ts";

export type GoalsNamed = Pick<GoalsRequest, "audit" | "goals" | "goalsOf">;

const SINGLE_AUDITS = audits.map(({ name }) => name);
export const AUDIT_NAMES = [...SINGLE_AUDITS, ALL_AUDITS];

/** A word with a dot or a folder in it is a file, whatever else it spells. */
const isPath = (word: string): boolean => /[./\\]/.test(word);

const auditIn = (word: string): string | undefined => (isPath(word) ? undefined : findName(word, AUDIT_NAMES));

export const AUDIT_OR_GOALS: Operands = {
  usage: `[${AUDIT_NAMES.join("|")}] [goals]`,
  likely: (word) => isScenarioFile(word) || auditIn(word) !== undefined,
  read: (paths) => ({ paths, spare: [] }),
};

function fileIn(word: string): string {
  if (isPath(word) || existsSync(word)) return word;
  throw new InputError(
    `${quoted(word)} is neither an audit nor a file.${suggestion(word, AUDIT_NAMES)} The audits are ${listed(AUDIT_NAMES)}.`,
  );
}

/** After "all", each file says which audit it is for. */
function goalsOfEach(words: string[]): GoalsNamed["goalsOf"] {
  const files: Record<string, string> = {};
  for (const word of words) {
    const [, typed = "", path] = /^(.*?)=(.+)$/.exec(word) ?? [];
    const name = findName(typed, SINGLE_AUDITS);
    if (!name)
      throw new InputError(
        `${quoted(word)}: after all, name the audit that a file is for, as in ${SINGLE_AUDITS[0]}=my-goals.yaml. The audits are ${listed(SINGLE_AUDITS)}.`,
      );
    if (name in files) throw new InputError(`${name} is given two goals files. Keep one.`);
    files[name] = path;
  }
  return words.length > 0 ? files : undefined;
}

export function goalsNamed(words: string[]): GoalsNamed {
  const [audit, ...more] = words.flatMap((word) => auditIn(word) ?? []);
  if (more.length > 0) throw new InputError(`Name one audit, or ${ALL_AUDITS}.`);
  const files = words.filter((word) => !auditIn(word));
  if (audit === ALL_AUDITS) return { audit, goalsOf: goalsOfEach(files) };
  const [goals, ...spare] = files.map(fileIn);
  if (spare.length > 0) throw new InputError(`Give one goals file, not ${listed(files.map(quoted))}.`);
  return { audit, goals };
}
