// Reads files into the work, with the command's own readers.
import * as z from "zod/mini";
import { blaming, InputError } from "../../../sim/errors.ts";
import { isEncounterFile, isMechanicFile, isProgramFile } from "../../../sim/files/file-kinds.ts";
import type { Files } from "../../../sim/files/files.ts";
import { goalsIn, refuseShared } from "../../../sim/files/goals-file.ts";
import { rulesetIn } from "../../../sim/files/ruleset-file.ts";
import { partOf, refuseUnreadable, STUDIO_PARTS } from "../../../sim/files/studio-file.ts";
import { complaint, entriesOf, type Entry, fieldsOf, type Node, textOf, treeOf } from "../../../sim/files/yaml-tree.ts";
import { keysWith } from "../../../sim/games.ts";
import { refuseContradiction } from "../../../sim/rules/ruleset.ts";
import { matchName } from "../../../sim/values/names.ts";
import { gameForms as forms } from "../../games.ts";
import { withKeys } from "./changes.ts";
import { draftOf, readEncounter, stemOf } from "./encounters.ts";
import { auditOf, AUDITS, filesOf, goalsDraftOf } from "./goals.ts";
import { type Cast, type Joining, withCast, withMechanic } from "./join.ts";
import { mechanicFile, scenarioOf, withMechanicRules } from "./mechanics.ts";
import { plainOf } from "./plain.ts";
import { KEYS, worthKeeping } from "./rules.ts";
import { withUnused } from "./unused.ts";
import { type Drafts, draftsShape, FIRST_AUDIT, NO_WORK, type Work } from "./work.ts";

export interface OpenedFile {
  path: string;
  text: string;
}

const castIn = (root: Node, stem: string): Cast => draftOf(forms.read(root, stem), `${stem}.yaml`);

/** A ruleset may set the keys of an encounter or a mechanic too, and those go into its forms or its text. */
function withRuleset(work: Work, root: Node): Work {
  const scenarios = [
    ...work.encounters.flatMap((draft) => readEncounter(draft, work.heroes).scenario ?? []),
    ...work.mechanics.flatMap((draft) => scenarioOf(draft) ?? []),
  ];
  const rules = rulesetIn(root, keysWith(...scenarios));
  refuseContradiction(rules, KEYS);
  for (const key in rules) if (!Object.hasOwn(KEYS, key)) blaming(root.place, () => refuseShared(scenarios, key));
  const files = [...work.encounters, ...work.mechanics].map(({ file }) => file);
  return withMechanicRules(withKeys({ ...work, rules: {} }, worthKeeping(rules), files), rules, files);
}

async function withGoals(work: Work, root: Node, path: string, audit?: string): Promise<Work> {
  const draft = goalsDraftOf(await goalsIn(root, path, filesOf(work)));
  return { ...work, audits: { ...work.audits, [audit ?? (await auditOf(draft))]: draft } };
}

function draftsIn(node: Node | undefined): Drafts {
  if (!node) return {};
  const { data, error } = z.safeParse(draftsShape, plainOf(node));
  if (data) return data;
  throw complaint(node, `drafts is damaged at ${error.issues[0].path.join(".")}. Remove that, or all of drafts.`);
}

async function everythingIn(root: Node, path: string): Promise<Work> {
  refuseUnreadable(root);
  const parts = fieldsOf(root, STUDIO_PARTS, "part of a studio's file");
  const under = (part: keyof typeof parts, example: string): Entry[] =>
    parts[part] ? entriesOf(parts[part], example) : [];
  const {
    rules,
    heroes = [],
    encounters = [],
    goals,
    audits: drafted,
    asked = {},
    unused = {},
  } = draftsIn(parts.drafts);
  let work = NO_WORK;
  for (const { name, node } of under("encounters", "ambush:")) {
    const stem = isEncounterFile(name) ? stemOf(name) : name;
    work = withCast(work, withUnused(castIn(node, stem), unused[stem]));
  }
  for (const { name, node } of under("mechanics", "wild-magic: |"))
    work = withMechanic(work, { file: mechanicFile(name), text: `${textOf(node)}\n` });
  if (parts.rules) work = withRuleset(work, parts.rules);
  if (parts.goals && under("goals", "goals:").length > 0) work = await withGoals(work, parts.goals, path, FIRST_AUDIT);
  for (const { name, node } of under("audits", "blast:"))
    work = await withGoals(
      work,
      node,
      path,
      blaming(node.place, () => matchName(name, AUDITS, "audit")),
    );
  return {
    ...withCast(work, { heroes, encounters }),
    rules: { ...work.rules, ...rules },
    audits: { ...work.audits, ...(goals && { [FIRST_AUDIT]: goals }), ...drafted },
    asked,
  };
}

const SIGNS = {
  everything: ["studio", "rules", "encounters"],
  encounter: ["heroes", "foes", "scenes"],
  goals: ["goals", "across", "vary"],
};

/** The order in which they are read, since goals and rulesets may name the keys of an encounter or a mechanic. */
const ORDER = ["everything", "mechanic", "encounter", "goals", "ruleset"];

interface SortedFile extends OpenedFile {
  kind: string;
  root: Node;
  /** What it stands for in the work. No two files can. */
  role: string;
}

function sorted({ path, text }: OpenedFile): SortedFile {
  if (isProgramFile(path)) throw new InputError(`${path} is a program, and the studio runs none. Use sim run.`);
  const root: Node = isMechanicFile(path)
    ? { place: { kind: "line", file: path, line: 1 }, text: text.trim() }
    : treeOf(path, text);
  if (root.text === "") throw new InputError(`${path} is empty.`);
  if (isMechanicFile(path)) return { path, text, root, kind: "mechanic", role: mechanicFile(path) };
  const [kind = "ruleset"] = Object.entries(SIGNS).find(([, signs]) => signs.some((sign) => partOf(root, sign))) ?? [];
  return { path, text, root, kind, role: kind === "encounter" ? `${stemOf(path)}.yaml` : kind };
}

const areAdded = (files: readonly SortedFile[]): boolean =>
  files.every(({ kind }) => kind === "encounter" || kind === "mechanic");

/** Whether these files could go beside their namesakes. Goals and rules name things, so with those no name may change. */
export const canKeepBoth = (files: readonly OpenedFile[]): boolean => areAdded(files.map(sorted));

/**
 * The work with these files opened. Rules and goals replace its own. An encounter or a mechanic is added, and replaces
 * its namesake unless `keepsBoth`. It throws if any is bad.
 */
export async function withFiles(before: Work, given: readonly OpenedFile[], keepsBoth = false): Promise<Work> {
  const files = given.map(sorted);
  for (const { path, role } of files) {
    const rival = files.find((other) => other.role === role);
    if (rival && rival.path !== path) throw new InputError(`${path} would replace ${rival.path}. Open one of them.`);
  }
  const joining: Joining = areAdded(files)
    ? { keepsBoth, takenNames: before.heroes.map(({ fields }) => fields.name ?? "") }
    : {};
  let work = before;
  for (const { path, text, root, kind, role } of files.toSorted(
    (a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
  )) {
    if (kind === "everything") work = await everythingIn(root, path);
    else if (kind === "mechanic")
      work = withMechanic(work, { file: role, text: text.replaceAll(/\r\n?/g, "\n") }, joining);
    else if (kind === "encounter") work = withCast(work, castIn(root, stemOf(path)), joining);
    else work = kind === "goals" ? await withGoals(work, root, path) : withRuleset(work, root);
  }
  return work;
}

const EXAMPLE = "ambush";

/** The worked example. */
export function exampleWork({ readExample }: Files): Work {
  const file = `${EXAMPLE}.yaml`;
  return withCast(NO_WORK, castIn(treeOf(file, readExample(file)), EXAMPLE));
}

/** The work that files start a studio with. Where they bring no encounter, it has the example's. */
export function startingWork(files: readonly OpenedFile[], disk: Files): Promise<Work> {
  const bringsOne = files.map(sorted).some(({ kind }) => kind === "encounter");
  return withFiles(bringsOne ? NO_WORK : exampleWork(disk), files);
}

/** These files, and the encounters and mechanics that their goals name, where there is a disk to read those from. */
export function withNamedFiles(paths: readonly string[], disk: Files): OpenedFile[] {
  const read = (path: string): OpenedFile => ({ path, text: disk.readText(path) });
  const named = paths.flatMap((path) =>
    (partOf(sorted(read(path)).root, "goals")?.items ?? [])
      .map((goal) => partOf(goal, "scenario")?.text ?? "")
      .filter((name) => isEncounterFile(name) || isMechanicFile(name))
      .map((name) => disk.pathBeside(path, name)),
  );
  const files = [...paths, ...named].map(read);
  return files.filter(
    (file) => file === files.find(({ path, text }) => stemOf(path) === stemOf(file.path) && text === file.text),
  );
}
