// Between the forms of the goals and their file.
import type { Files } from "../../../sim/files/files.ts";
import { goalsIn } from "../../../sim/files/goals-file.ts";
import { writeGoals } from "../../../sim/files/goals-text.ts";
import { treeOf } from "../../../sim/files/yaml-tree.ts";
import { auditLoader } from "../../../sim/games.ts";
import { type Goals, kindIn, type Ranges } from "../../../sim/goals/goal.ts";
import type { Kind } from "../../../sim/values/kinds.ts";
import { writeValues } from "../../../sim/values/lists.ts";
import { splitOutsideBrackets } from "../../../sim/values/splitting.ts";
import { heldFiles } from "../../browser/host.ts";
import type { Texts } from "../declared.ts";
import { readEncounter, stemOf } from "./encounters.ts";
import { nodeOf, type Plain, type PlainMap, type Fault, faultIn, yamlOf } from "./plain.ts";
import { filled, typedText } from "./texts.ts";
import { FIRST_AUDIT, type GoalsDraft, type Work } from "./work.ts";

export const GOALS_FILE = "my-goals.yaml";

/** A box holds a list as "8, 13, 18". A comma without a space is left for the reader to judge. */
function listOf(text: string): Plain {
  const items = splitOutsideBrackets(text.trim().replace(/[,;]$/, ""), /;|,(?=\s)/g).map((item) => item.trim());
  return items.length > 1 && !text.includes("[") ? items : text.trim();
}

function rangesTree(texts: Texts): PlainMap | undefined {
  const entries = Object.entries(texts).map(([name, text]) => [name, listOf(text)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export const goalsTree = ({ across, vary, goals }: GoalsDraft): PlainMap => ({
  across: rangesTree(across),
  vary: rangesTree(vary),
  goals: goals.map(({ fields, inputs, over }) => ({
    ...filled(fields),
    inputs: rangesTree(inputs),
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

/** The forms of goals that were read from a file. */
export function goalsDraftOf(read: Goals): GoalsDraft {
  const { across, vary, goals, keys } = read;
  const file = treeOf(
    GOALS_FILE,
    writeGoals(read, (path) => `${stemOf(path)}.yaml`),
  );
  const written = file.entries?.find(({ name }) => name === "goals")?.node.items ?? [];
  return {
    across: textsOf(across, (name) => goals.map(({ scenario }) => kindIn(scenario, name)).find(Boolean)),
    vary: textsOf(vary, (name) => keys[name].kind),
    goals: goals.map((goal, i) => {
      const kindOf = (name: string): Kind | undefined => kindIn(goal.scenario, name);
      const fields = written[i].entries?.flatMap(({ name, node }) => (node.text ? [[name, node.text]] : []));
      const over = Object.entries(goal.over ?? {}).map(([name, value]) => [name, [value]]);
      return {
        fields: Object.fromEntries(fields ?? []),
        inputs: textsOf(goal.inputs, kindOf),
        over: textsOf(Object.fromEntries(over), kindOf),
      };
    }),
  };
}

/** The work's encounters as the files that goals may name, in whatever folder. */
export function filesOf({ encounters, heroes }: Work): Files {
  const held = encounters.flatMap((draft) => {
    const { scenario } = readEncounter(draft, heroes);
    return scenario ? [scenario] : [];
  });
  return {
    ...heldFiles({ version: "", launcher: [], texts: {}, known: held }),
    pathBeside: (_, name) => (/\.(ya?ml|json)$/i.test(name) ? `${stemOf(name)}.yaml` : name),
  };
}

export const auditDrafts = async (work: Work): Promise<Work["audits"]> => ({
  [FIRST_AUDIT]: goalsDraftOf(
    await goalsIn(treeOf("the audit", (await auditLoader()).AUDIT_GOALS), undefined, filesOf(work)),
  ),
});

/** What the command would object to in these goals, if anything. */
export const goalsFault = (draft: GoalsDraft, work: Work): Promise<Fault | undefined> =>
  goalsIn(nodeOf(goalsTree(draft)), GOALS_FILE, filesOf(work)).then(() => undefined, faultIn);
