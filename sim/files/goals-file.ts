import { aimOf, type PlayRequest } from "../engine/aim.ts";
import { blamedOn, blaming, InputError } from "../errors.ts";
import { type Bounds, type Goal, type Goals, type HoldsIn, type Ranges, rangesOf } from "../goals/goal.ts";
import { formulaOrder } from "../goals/input-formulas.ts";
import { ACROSS, ANYWHERE, INPUTS, nameIn, VARY } from "../goals/sections.ts";
import { advice, type Message, message, ruleKey } from "../message.ts";
import type { Keys } from "../rules/key.ts";
import { headlineOf, PRESET, type Scenario } from "../scenario.ts";
import { pathOf } from "../source.ts";
import { same } from "../values/kinds.ts";
import { findName, matchName, quoted } from "../values/names.ts";
import { parseDecimal } from "../values/numbers.ts";
import type { Files } from "./files.ts";
import { findScenario, isScenarioFile } from "./find-scenario.ts";
import { acrossEntries, acrossIn, overIn, ownEntries, rangesIn, spansIn, valuesOf } from "./goals-ranges.ts";
import { keyEntries } from "./ruleset-file.ts";
import { unlessStudio } from "./studio-file.ts";
import { complaint, type Entry, fieldsOf, type Node, refuseRepeats, textOf, treeOf } from "./yaml-tree.ts";

const BOUNDS = ["atLeast", "atMost", "withinOfBase"] as const;
const FIELDS = [
  "name",
  "scenario",
  "inputs",
  PRESET,
  "anywhere",
  "over",
  "metric",
  "play",
  "aim",
  ...BOUNDS,
  "holdsIn",
] as const;
type Fields = Partial<Record<(typeof FIELDS)[number], Node>>;

function boundsOf(goal: Node, fields: Fields, isChance: boolean): Bounds {
  const bounds: Bounds = {};
  for (const name of BOUNDS) {
    const node = fields[name];
    if (!node) continue;
    const text = textOf(node);
    const bound = parseDecimal(text) ?? NaN;
    const least = name === "withinOfBase" ? 0 : !isChance ? -Infinity : fields.over ? -1 : 0;
    const wanted = isChance
      ? `a chance from ${least} to 1, or a percentage such as 10%`
      : "a plain number, since this figure is an average";
    const problem = text === "" ? "the value is missing" : `${quoted(text)} is not allowed`;
    if (!(bound >= least && (isChance ? bound <= 1 : !text.includes("%"))))
      throw new InputError(`${problem}. Give ${wanted}.`, message`${node.place}: ${name}`);
    bounds[name] = bound;
  }
  if (Object.keys(bounds).length === 0)
    throw complaint(
      goal,
      message`this goal has no bound. ${advice("Give atMost, atLeast or withinOfBase.", "Tick one under “Edit this goal”.")}`,
    );
  if ((bounds.atLeast ?? -Infinity) > (bounds.atMost ?? Infinity))
    throw complaint(
      fields.atLeast ?? goal,
      message`${advice("atLeast is above atMost", "The least is above the most")}, so nothing can meet this goal.`,
    );
  return bounds;
}

function holdsInOf(node: Node | undefined): HoldsIn {
  if (!node) return "every";
  const text = textOf(node);
  const word = findName(text, ["every", "all", "some", "any"]);
  if (word) return word === "every" || word === "all" ? "every" : "some";
  const share = parseDecimal(text) ?? 0;
  // A bare 1 could be one cell or all of them.
  if (share > 0 && (share < 1 || (share === 1 && text.includes("%")))) return share === 1 ? "every" : share;
  throw new InputError(
    `${quoted(text)} is not allowed. Give every, some, or a share such as 75%.`,
    message`${node.place}: holdsIn`,
  );
}

async function scenarioAt(
  node: Node,
  goalsPath: string,
  files: Files,
  found: Map<string, Scenario>,
): Promise<Scenario> {
  const name = textOf(node);
  const path = isScenarioFile(name) ? files.pathBeside(goalsPath, name) : name;
  const scenario =
    found.get(path) ??
    (await findScenario(path, files).catch((error: unknown) => {
      throw blamedOn(node.place, error);
    }));
  if (scenario.source && !pathOf(scenario))
    throw complaint(node, 'name the encounter\'s own file here, as in "scenario: ambush.yaml".');
  found.set(path, scenario);
  return scenario;
}

/** A rule is balanced only if it holds against a player who adapts, so a goal on an aim is played best unless it says otherwise. */
function aimFor(goal: Node, fields: Fields, scenario: Scenario, given: string[], metric?: string): string | undefined {
  const [play, aim] = [fields.play, fields.aim].map((node) => node && textOf(node));
  const ask = (request: PlayRequest): string | undefined =>
    blaming((fields.aim ?? fields.play ?? goal).place, () => {
      try {
        return aimOf(scenario, request, given);
      } catch (error) {
        // In a file, options go by their plain names.
        throw error instanceof InputError ? new InputError(error.message) : error;
      }
    });
  const measured = metric ?? headlineOf(scenario);
  const isAim = measured in (scenario.aims ?? {});
  // An encounter's tactics are the designer's own.
  const bestByDefault = isAim && play === undefined && pathOf(scenario) === undefined;
  const asked = ask({ play: bestByDefault ? "best" : play, aim });
  return asked !== undefined && aim === undefined && isAim ? measured : asked;
}

interface Listed {
  node: Node;
  fields: Fields;
  scenario: Scenario;
  keys: Keys;
}

function refuseBoth(scenario: Scenario, entries: Entry[], others: string[], [one, other]: Message[]): void {
  const twice = entries.find(({ name }) => others.includes(name));
  if (twice)
    throw complaint(twice.node, message`${nameIn(scenario, twice.name)} is in both ${one} and ${other}. Keep one.`);
}

function goalOf({ node, fields, scenario, keys }: Listed, number: number, across: Ranges, varied: string[]): Goal {
  const entries = [
    ...(fields.inputs ? ownEntries(scenario, keys, fields.inputs) : []),
    ...(fields.preset ? [{ name: PRESET, node: fields.preset }] : []),
  ];
  refuseRepeats(entries);
  const searched = fields.anywhere ? ownEntries(scenario, keys, fields.anywhere) : [];
  refuseBoth(scenario, entries, varied, [INPUTS, VARY]);
  refuseBoth(scenario, searched, varied, [ANYWHERE, VARY]);
  const inputs = rangesIn(scenario, entries);
  refuseBoth(scenario, searched, Object.keys(inputs), [INPUTS, ANYWHERE]);
  const anywhere = searched.length > 0 ? spansIn(scenario, searched) : undefined;
  const holdsIn = holdsInOf(fields.holdsIn);
  if (anywhere && holdsIn !== "every")
    throw complaint(
      fields.holdsIn ?? node,
      message`a range under ${ANYWHERE} is searched for one bad case, so ${advice("holdsIn must be every", "the goal must hold in every case")}. Change that, or list the values under ${INPUTS}.`,
    );
  const over = fields.over && overIn(scenario, keys, fields.over);
  const ranges = rangesOf({ scenario, inputs, anywhere }, across);
  blaming((fields.inputs ?? node).place, () => formulaOrder(scenario, ranges));

  const named = fields.metric && { place: fields.metric.place, text: textOf(fields.metric) };
  const chosen =
    named &&
    blaming(named.place, () => matchName(named.text, Object.keys(scenario.metrics), `metric of ${scenario.name}`));
  const given = Object.keys({ ...ranges, ...over }).filter((name) => Object.hasOwn(scenario.inputs, name));
  const aim = aimFor(node, fields, scenario, given, chosen);
  const firsts = Object.fromEntries(Object.entries(ranges).map(([input, [first]]) => [input, first]));
  const metric = chosen ?? aim ?? headlineOf(scenario, firsts);
  const { needs, kind } = scenario.metrics[metric];
  if (needs && !(needs in ranges))
    throw complaint(
      node,
      message`${advice(`the metric ${metric} needs the input ${needs}`, `This figure needs a value for “${scenario.inputs[needs].label}”`)}.`,
    );
  const name = (fields.name && textOf(fields.name).replace(/^null$/, "")) || `goal ${number}`;
  const bounds = boundsOf(node, fields, kind === "chance");
  return { name, place: node.place, scenario, inputs, anywhere, over, metric, aim, bounds, holdsIn };
}

/** Two files may each have a key of one name, such as `rounds`. Unless they agree on it, a change could mean either. */
export function refuseShared(scenarios: Scenario[], key: string): void {
  const [first, ...others] = scenarios.filter(({ keys }) => key in keys);
  const other = others.find(({ keys }) => !same(keys[key].value, first.keys[key].value));
  if (other) {
    throw new InputError(
      `${key} has one value in ${pathOf(first) ?? first.name} and another in ${pathOf(other) ?? other.name}, so it cannot be changed for both. Rename one, or give each a goals file of its own.`,
    );
  }
}

/** Checks the tree of a goals file. The scenarios that it names are beside `path`. */
export async function goalsIn(root: Node, path: string | undefined, files: Files): Promise<Goals> {
  const sections = fieldsOf(root, ["goals", "across", "vary"], "section of a goals file");
  const nodes = sections.goals?.items ?? [];
  if (nodes.length === 0)
    throw complaint(
      sections.goals ?? root,
      message`there are no goals. ${advice('List them under "goals:", each starting with a dash.', "Add one.")}`,
    );

  const found = new Map<string, Scenario>();
  const listed: Listed[] = [];
  for (const node of nodes) {
    const fields = fieldsOf(node, FIELDS, "part of a goal");
    if (!fields.scenario) throw complaint(node, 'this goal names no scenario. Add a line such as "scenario: fight".');
    const scenario = await scenarioAt(fields.scenario, path ?? "", files, found);
    listed.push({ node, fields, scenario, keys: files.games.keysWith(scenario) });
  }
  const scenarios = [...found.values()];
  const keys = files.games.keysWith(...scenarios);
  const shared = sections.across ? acrossEntries(scenarios, keys, sections.across) : [];
  const across = acrossIn(scenarios, shared);
  const vary = Object.fromEntries(
    (sections.vary ? keyEntries(sections.vary, keys) : []).map((entry) => {
      const { name, node } = entry;
      blaming(node.place, () => refuseShared(scenarios, name));
      const twice = shared.find((other) => other.name === name);
      if (twice)
        throw complaint(
          node,
          message`${ruleKey(name)} is in both ${ACROSS}${advice(message` (${twice.node.place})`)} and ${VARY}. Keep one.`,
        );
      return [name, valuesOf(entry, keys[name].kind)];
    }),
  );
  return { path, keys, across, vary, goals: listed.map((each, i) => goalOf(each, i + 1, across, Object.keys(vary))) };
}

/** Reads and checks a YAML or JSON file of goals. */
export const readGoals = async (path: string, files: Files): Promise<Goals> =>
  goalsIn(unlessStudio(treeOf(path, files.readText(path)), "the goals"), path, files);
