// Between the forms of the goals and their file.
import { placeOf, type Refusal } from "../../../sim/errors.ts";
import { isEncounterFile, isMechanicFile } from "../../../sim/files/file-kinds.ts";
import type { Files } from "../../../sim/files/files.ts";
import { goalsIn } from "../../../sim/files/goals-file.ts";
import { goalFields } from "../../../sim/files/goals-text.ts";
import { treeOf } from "../../../sim/files/yaml-tree.ts";
import { audits } from "../../../sim/games.ts";
import { type Goals, kindIn, type Ranges } from "../../../sim/goals/goal.ts";
import type { Kind } from "../../../sim/values/kinds.ts";
import { writeValues } from "../../../sim/values/lists.ts";
import { splitOutsideBrackets } from "../../../sim/values/splitting.ts";
import { heldFiles } from "../../browser/host.ts";
import type { Texts } from "../declared.ts";
import { readEncounter, stemOf } from "./encounters.ts";
import { mechanicFile, mechanicTexts } from "./mechanics.ts";
import { nodeOf, type Plain, type PlainMap, type Fault, faultIn, yamlOf } from "./plain.ts";
import { isBlank, problemWords, typedText, without } from "./texts.ts";
import { FIRST_AUDIT, type GoalsDraft, NO_WORK, type Work } from "./work.ts";

/** In place of an audit's name, for goals that belong to no audit. */
export const OWN_GOALS = "mine";
export const AUDITS = [...audits.map(({ name }) => name), OWN_GOALS];
export const NO_GOALS: GoalsDraft = { across: {}, vary: {}, goals: [] };

/** An audit always has goals, and the designer's own exist once they are written. */
export const hasGoals = (work: Work, audit: string): boolean => audit !== OWN_GOALS || audit in work.audits;

export const GOALS_FILE = "my-goals.yaml";
export const goalsFile = (audit: string): string =>
  audit === FIRST_AUDIT ? GOALS_FILE : `my-${audit === OWN_GOALS ? "own" : audit}-goals.yaml`;

/** An audit's goals as they stand: the designer's, or else the declared ones. */
export const draftOf = (studio: { work: Work; audits: Work["audits"] }, audit: string): GoalsDraft =>
  studio.work.audits[audit] ?? studio.audits[audit] ?? NO_GOALS;

/** A box holds a list as "8, 13, 18". A comma without a space is left for the reader to judge. */
function listOf(text: string): Plain {
  const items = splitOutsideBrackets(text.trim().replace(/[,;]$/, ""), /;|,(?=\s)/g).map((item) => item.trim());
  return items.length > 1 && !text.includes("[") ? items : text.trim();
}

function rangesTree(texts: Texts): PlainMap | undefined {
  const entries = Object.entries(texts).map(([name, text]) => [name, listOf(text)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A goal may go without a name. Any other box that is empty is refused, since leaving it out would change the goal. */
export const goalsTree = ({ across, vary, goals }: GoalsDraft): PlainMap => ({
  across: rangesTree(across),
  vary: rangesTree(vary),
  goals: goals.map(({ fields, inputs, anywhere = {}, over }) => ({
    ...(isBlank(fields.name) ? without(fields, "name") : fields),
    inputs: rangesTree(inputs),
    anywhere: rangesTree(anywhere),
    over: rangesTree(over),
  })),
});

export const goalsText = (draft: GoalsDraft): string =>
  yamlOf(goalsTree(draft), "Goals for dark-odds. Hold the rules against them with: sim audit THIS-FILE");

function textsOf(ranges: Ranges, kindOf: (name: string) => Kind | undefined): Texts {
  return Object.fromEntries(
    Object.entries(ranges).map(([name, values]) => {
      const short = writeValues(values);
      const isLongRange = values.length > 6 && /^\d+\.\.[\d:]+$/.test(short);
      return [name, isLongRange ? short : values.map((value) => typedText(kindOf(name), value)).join(", ")];
    }),
  );
}

/** A range that is searched, as its box holds it. */
export const spanText = (kind: Kind | undefined, ends: readonly number[]): string =>
  ends.map((end) => (kind?.max === 1 ? typedText(kind, end) : end)).join("..");

const fileInWork = (path: string): string =>
  isMechanicFile(path) ? mechanicFile(path) : isEncounterFile(path) ? `${stemOf(path)}.yaml` : path;

/** The forms of goals that were read from a file. */
export const goalsDraftOf = ({ across, vary, goals, keys }: Goals): GoalsDraft => ({
  across: textsOf(across, (name) => goals.map(({ scenario }) => kindIn(scenario, name)).find(Boolean)),
  vary: textsOf(vary, (name) => keys[name].kind),
  goals: goals.map((goal) => {
    const kindOf = (name: string): Kind | undefined => kindIn(goal.scenario, name);
    const over = Object.entries(goal.over ?? {}).map(([name, value]) => [name, [value]]);
    const spans = Object.entries(goal.anywhere ?? {}).map(([name, ends]) => [name, spanText(kindOf(name), ends)]);
    return {
      fields: goalFields(goal, fileInWork),
      inputs: textsOf(goal.inputs, kindOf),
      over: textsOf(Object.fromEntries(over), kindOf),
      ...(spans.length > 0 && { anywhere: Object.fromEntries(spans) }),
    };
  }),
});

/** The work's encounters and mechanics as the files that goals may name, in whatever folder. */
export function filesOf({ encounters, heroes, mechanics }: Work): Files {
  const held = encounters.flatMap((draft) => {
    const { scenario } = readEncounter(draft, heroes);
    return scenario ? [scenario] : [];
  });
  return {
    ...heldFiles({ version: "", launcher: [], texts: mechanicTexts(mechanics), known: held }),
    pathBeside: (_, name) => fileInWork(name),
  };
}

/** The goals that come with the games, by audit. A designer's own start with none. */
export async function auditDrafts(work: Work): Promise<Work["audits"]> {
  const drafts = audits.map(async ({ name, load }) => {
    const root = treeOf("the audit", (await load()).goals);
    return [name, goalsDraftOf(await goalsIn(root, undefined, filesOf(work)))];
  });
  return { ...Object.fromEntries(await Promise.all(drafts)), [OWN_GOALS]: NO_GOALS };
}

/** The audit that goals from a file take the place of: the one that is about all of their scenarios, if any is. */
export async function auditOf({ goals }: GoalsDraft): Promise<string> {
  const isAbout = ([, declared]: [string, GoalsDraft]): boolean =>
    goals.every(({ fields }) => declared.goals.some((each) => each.fields.scenario === fields.scenario));
  return Object.entries(await auditDrafts(NO_WORK)).find(isAbout)?.[0] ?? OWN_GOALS;
}

/** What the command would object to in these goals, if anything. */
export const goalsFault = (draft: GoalsDraft, work: Work): Promise<Fault | undefined> =>
  goalsIn(nodeOf(goalsTree(draft)), GOALS_FILE, filesOf(work)).then(() => undefined, faultIn);

/** The goal that an audit's refusal blames. Some faults show only when the cases are laid out, and name a line. */
export function faultAtLine(refusal: Refusal, draft: GoalsDraft, audit: string): Fault | undefined {
  const blamed = placeOf(refusal);
  if (blamed?.kind !== "line" || blamed.file !== goalsFile(audit)) return undefined;
  const goals = treeOf(blamed.file, goalsText(draft)).entries?.find(({ name }) => name === "goals")?.node.items ?? [];
  const i = goals.findLastIndex(({ place }) => place.kind === "line" && place.line <= blamed.line);
  return i < 0 ? undefined : { place: `goals/${i}`, words: problemWords(refusal) };
}
