// Reads files into the work, with the command's own readers.
import * as z from "zod/mini";
import { blaming, InputError } from "../../../sim/errors.ts";
import { isEncounterFile, isProgramFile } from "../../../sim/files/file-kinds.ts";
import type { Files } from "../../../sim/files/files.ts";
import { goalsIn, refuseShared } from "../../../sim/files/goals-file.ts";
import { rulesetIn } from "../../../sim/files/ruleset-file.ts";
import { partOf, refuseUnreadable, STUDIO_PARTS } from "../../../sim/files/studio-file.ts";
import { complaint, entriesOf, fieldsOf, type Node, textOf, treeOf } from "../../../sim/files/yaml-tree.ts";
import { keysWith } from "../../../sim/games.ts";
import { refuseContradiction } from "../../../sim/rules/ruleset.ts";
import { findName } from "../../../sim/values/names.ts";
import { gameForms as forms } from "../../games.ts";
import { withEncounters, withKeys } from "./changes.ts";
import { draftOf, readEncounter, stemOf } from "./encounters.ts";
import { filesOf, goalsDraftOf } from "./goals.ts";
import { plainOf } from "./plain.ts";
import { KEYS, worthKeeping } from "./rules.ts";
import { FIRST_AUDIT, firstWorkShape, NO_WORK, type Work, workShape } from "./work.ts";

export interface OpenedFile {
  path: string;
  text: string;
}

function withEncounter(work: Work, root: Node, path: string): Work {
  const stem = stemOf(path);
  return withEncounters(work, draftOf(forms.read(root, stem), `${stem}.yaml`));
}

/** A ruleset may set an encounter's keys too, and those go into its forms. */
function withRuleset(work: Work, root: Node): Work {
  const scenarios = work.encounters.flatMap((draft) => readEncounter(draft, work.heroes).scenario ?? []);
  const rules = rulesetIn(root, keysWith(...scenarios));
  refuseContradiction(rules, KEYS);
  for (const key in rules) if (!Object.hasOwn(KEYS, key)) blaming(root.place, () => refuseShared(scenarios, key));
  return withKeys(
    { ...work, rules: {} },
    worthKeeping(rules),
    work.encounters.map(({ file }) => file),
  );
}

async function withGoals(work: Work, root: Node, path: string, audit = FIRST_AUDIT): Promise<Work> {
  const draft = goalsDraftOf(await goalsIn(root, path, filesOf(work)));
  return { ...work, audits: { ...work.audits, [audit]: draft } };
}

const draftsShape = z.partial(z.extend(workShape, firstWorkShape.shape));

function withDrafts(work: Work, node: Node): Work {
  const { data, error } = z.safeParse(draftsShape, plainOf(node));
  if (error)
    throw complaint(node, `drafts is damaged at ${error.issues[0].path.join(".")}. Remove that, or all of drafts.`);
  const { rules, heroes = [], encounters = [], goals, asked = {} } = data;
  const audits = { ...work.audits, ...(goals && { [FIRST_AUDIT]: goals }), ...data.audits };
  return { ...withEncounters(work, { heroes, encounters }), rules: { ...work.rules, ...rules }, audits, asked };
}

async function everythingIn(root: Node, path: string): Promise<Work> {
  refuseUnreadable(root);
  const parts = fieldsOf(root, STUDIO_PARTS, "part of a studio's file");
  let work = NO_WORK;
  for (const { name, node } of parts.encounters ? entriesOf(parts.encounters, "ambush:") : [])
    work = withEncounter(work, node, `${isEncounterFile(name) ? stemOf(name) : name}.yaml`);
  const mechanics = (parts.mechanics ? entriesOf(parts.mechanics, "wild-magic: |") : []).map(({ name, node }) => ({
    file: `${name}.dice`,
    text: `${textOf(node)}\n`,
  }));
  work = { ...work, mechanics };
  if (parts.rules) work = withRuleset(work, parts.rules);
  if (parts.goals?.entries) work = await withGoals(work, parts.goals, path);
  else if (parts.goals) entriesOf(parts.goals, "goals:");
  for (const { name, node } of parts.audits ? entriesOf(parts.audits, "blast:") : [])
    work = await withGoals(work, node, path, name);
  return parts.drafts ? withDrafts(work, parts.drafts) : work;
}

/** In the order in which they are read, since goals and rulesets may name an encounter's keys. */
const SIGNS = {
  everything: ["studio", "rules", "encounters"],
  encounter: ["heroes", "foes", "scenes"],
  goals: ["goals", "across", "vary"],
};
const ORDER = [...Object.keys(SIGNS), "ruleset"];

const kindOf = ({ entries = [] }: Node): string =>
  Object.entries(SIGNS).find(([, signs]) => entries.some(({ name }) => findName(name, signs)))?.[0] ?? "ruleset";

/** The work with these files opened. Rules and goals replace its own, and encounters are added. It throws if any is bad. */
export async function withFiles(before: Work, files: readonly OpenedFile[]): Promise<Work> {
  const trees = files.map(({ path, text }) => {
    if (isProgramFile(path)) throw new InputError(`${path} is a program, and the studio runs none. Use sim run.`);
    const root = treeOf(path, text);
    if (root.text === "") throw new InputError(`${path} is empty.`);
    const kind = kindOf(root);
    return { path, root, kind, role: kind === "encounter" ? `${stemOf(path)}.yaml` : kind };
  });
  for (const { path, role } of trees) {
    const rival = trees.find((other) => other.role === role);
    if (rival && rival.path !== path) throw new InputError(`${path} would replace ${rival.path}. Open one of them.`);
  }
  let work = before;
  for (const { path, root, kind } of trees.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))) {
    if (kind === "everything") work = await everythingIn(root, path);
    else if (kind === "encounter") work = withEncounter(work, root, path);
    else work = kind === "goals" ? await withGoals(work, root, path) : withRuleset(work, root);
  }
  return work;
}

/** The worked example. */
export const exampleWork = (): Work => withEncounter(NO_WORK, treeOf("the example", forms.example), "ambush.yaml");

/** The work that files start a studio with. Where they bring no encounter, it has the example's. */
export function startingWork(files: readonly OpenedFile[]): Promise<Work> {
  const bringsOne = files.some(({ path, text }) => !isProgramFile(path) && kindOf(treeOf(path, text)) === "encounter");
  return withFiles(bringsOne ? NO_WORK : exampleWork(), files);
}

/** These files, and the encounters that their goals name, where there is a disk to read those from. */
export function withNamedEncounters(paths: readonly string[], disk: Files): OpenedFile[] {
  const named = paths.flatMap((path) =>
    ((isProgramFile(path) ? undefined : partOf(treeOf(path, disk.readText(path)), "goals"))?.items ?? [])
      .map((goal) => partOf(goal, "scenario")?.text ?? "")
      .filter(isEncounterFile)
      .map((name) => disk.pathBeside(path, name)),
  );
  const files = [...paths, ...named].map((path) => ({ path, text: disk.readText(path) }));
  return files.filter(
    (file) => file === files.find(({ path, text }) => stemOf(path) === stemOf(file.path) && text === file.text),
  );
}
