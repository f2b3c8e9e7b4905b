import { blaming } from "../errors.ts";
import { kindIn, type Ranges, type Spans } from "../goals/goal.ts";
import { formulaIn, takesFormulas } from "../goals/input-formulas.ts";
import { ACROSS, nameIn, OVER } from "../goals/sections.ts";
import { parseSpan } from "../goals/spans.ts";
import { message } from "../message.ts";
import type { Keys } from "../rules/key.ts";
import { isGroup } from "../rules/ruleset.ts";
import { type Inputs, PRESET, type Scenario } from "../scenario.ts";
import { choice, type Kind, show, type Value } from "../values/kinds.ts";
import { parseFileValues } from "../values/lists.ts";
import { findName, fold, matchName, suggestion } from "../values/names.ts";
import { keyEntries } from "./ruleset-file.ts";
import { complaint, entriesOf, type Entry, type Node, refuseRepeats, textOf } from "./yaml-tree.ts";

/** Each item of a YAML list is one value, whatever commas it holds. */
export function valuesOf({ name, node }: Entry, kind: Kind): Value[] {
  const isOneList = kind.type === "list" && !node.items?.every(({ items }) => items);
  const typed = node.items && !isOneList ? node.items.map(textOf) : textOf(node);
  return blaming(message`${node.place}: ${name}`, () => parseFileValues(kind, typed));
}

/** Text is taken for a formula if it names an input, or nearly does, so that a slip gets the formula's own message. */
function looksLikeFormula(scenario: Scenario, kind: Kind, text: string): boolean {
  const names = Object.keys(scenario.inputs);
  const words = (text.match(/\p{L}{3,}/gu) ?? []).filter((word) => !findName(word, kind.words));
  return (
    text.split(/[^\p{L}\p{N}_]+/u).some((word) => names.some((name) => fold(name) === fold(word))) ||
    (/[-+*/^(]/.test(text) && words.some((word) => suggestion(word, names)))
  );
}

/** The values of an input or a key of this scenario, formulas among them. */
function rangeOf(scenario: Scenario, { name, node }: Entry): Value[] {
  if (name === PRESET && !scenario.presets) throw complaint(node, `${scenario.name} has no presets.`);
  const kind = kindIn(scenario, name) ?? choice();
  const items = node.items ?? [node];
  const isFormula = (item: Node): boolean =>
    takesFormulas(scenario, name) && looksLikeFormula(scenario, kind, textOf(item));
  if (!items.some(isFormula)) return valuesOf({ name, node }, kind);
  const values = items.flatMap((item) =>
    isFormula(item)
      ? blaming(message`${item.place}: ${name}`, () => formulaIn(scenario, textOf(item)).text)
      : valuesOf({ name, node: item }, kind),
  );
  return [...new Set(values)];
}

/** The entries under a node by their proper names: these inputs, or keys, which may be nested. */
function namedEntries(node: Node, inputs: string[], keys: Keys, what: string): Entry[] {
  const entries = entriesOf(node, "ego: 14").flatMap((entry) => {
    const isKey = entry.name.includes(".") || isGroup(keys, entry.name) || findName(entry.name, Object.keys(keys));
    if (isKey && !findName(entry.name, inputs)) return keyEntries({ place: node.place, entries: [entry] }, keys);
    return { name: blaming(entry.node.place, () => matchName(entry.name, inputs, what)), node: entry.node };
  });
  refuseRepeats(entries);
  return entries;
}

/** The entries of a goal's `inputs`, `anywhere` or `over`. */
export function ownEntries(scenario: Scenario, keys: Keys, node: Node): Entry[] {
  const names = [...Object.keys(scenario.inputs), PRESET];
  const entries = namedEntries(node, names, keys, `input of ${scenario.name}`);
  const unused = entries.find(({ name }) => name !== PRESET && !kindIn(scenario, name));
  if (unused) throw complaint(unused.node, `${scenario.name} does not use ${unused.name}. Remove it.`);
  return entries;
}

export const rangesIn = (scenario: Scenario, entries: Entry[]): Ranges =>
  Object.fromEntries(entries.map((entry) => [entry.name, rangeOf(scenario, entry)]));

export const spansIn = (scenario: Scenario, entries: Entry[]): Spans =>
  Object.fromEntries(
    entries.map(({ name, node }) => [
      name,
      blaming(message`${node.place}: ${name}`, () => parseSpan(kindIn(scenario, name) ?? choice(), textOf(node))),
    ]),
  );

export function overIn(scenario: Scenario, keys: Keys, node: Node): Inputs {
  const entries = node.entries ? ownEntries(scenario, keys, node) : [];
  if (entries.length === 0)
    throw complaint(node, 'over names no input. Give the inputs to change, as in "over: { area: 0 }".');
  return Object.fromEntries(
    entries.map((entry) => {
      const [value, ...more] = rangeOf(scenario, entry);
      if (more.length > 0)
        throw complaint(
          entry.node,
          message`${OVER} takes one value of ${nameIn(scenario, entry.name)}. Write a goal for each.`,
        );
      return [entry.name, value];
    }),
  );
}

/** The entries of `across`, each of which some goal's scenario must have. */
export function acrossEntries(scenarios: Scenario[], keys: Keys, node: Node): Entry[] {
  const names = [...new Set(scenarios.flatMap(({ inputs }) => Object.keys(inputs))), PRESET];
  const entries = namedEntries(node, names, keys, "input of any goal's scenario");
  const unused = entries.find(({ name }) => !scenarios.some((scenario) => kindIn(scenario, name)));
  if (unused) throw complaint(unused.node, message`no goal's scenario has ${unused.name}. Remove it from ${ACROSS}.`);
  return entries;
}

/** The values of `across`, which must suit every scenario that has them. */
export function acrossIn(scenarios: Scenario[], entries: Entry[]): Ranges {
  return Object.fromEntries(
    entries.map((entry) => {
      const [values, ...others] = scenarios
        .filter((scenario) => kindIn(scenario, entry.name))
        .map((scenario) => rangeOf(scenario, entry));
      if (others.every((other) => other.map(show).join() === values.map(show).join())) return [entry.name, values];
      throw complaint(
        entry.node,
        `${entry.name} means something else in each of two scenarios. Give it in each goal's inputs.`,
      );
    }),
  );
}
