import { isAlias, isCollection, isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { blaming, InputError } from "../errors.ts";
import { advice, message, type Message, type Place } from "../message.ts";
import { fold, matchName, quoted } from "../values/names.ts";

// Aliases can make a small file endless or huge.
const MOST_NODES = 200_000;
const MOST_ALIASES = 200;
const DEEPEST = 12;

/** Part of a YAML or JSON file. Values stay text, to be read as flags are; one of the three forms is set. */
export interface Node {
  place: Place;
  text?: string;
  items?: Node[];
  entries?: Entry[];
}

export interface Entry {
  name: string;
  node: Node;
}

export const complaint = ({ place }: Pick<Node, "place">, problem: Message): InputError =>
  new InputError(problem, place);

const scalarText = (node: unknown): string => (isScalar(node) ? (node.source ?? "").trim() : "");

/** Inside [ ] and { } a comma ends a value, which cuts `min(usual, 10)` or `0,5` in two. */
function refuseCutValues(items: unknown[], place: Place): void {
  for (const [i, item] of items.entries()) {
    const value = isPair(item) ? item.value : item;
    const text = isScalar(value) && value.type === "PLAIN" ? scalarText(value) : "";
    const next = items[i + 1];
    if (next !== undefined && text.split("(").length > text.split(")").length)
      throw complaint({ place }, `inside [ ] or { } a value with a comma needs quotes, or it ends at ${quoted(text)}.`);
    if (/^\d+$/.test(text) && isPair(next) && next.value === null && /^\d+$/.test(scalarText(next.key)))
      throw complaint(
        { place },
        `inside { } a comma ends a value, so ${text},${scalarText(next.key)} is two. Write a number such as 0.5 or 1500.`,
      );
  }
}

/** Parses the text of a file. `path` names it in messages. */
export function treeOf(path: string, content: string): Node {
  const lines = new LineCounter();
  const typed = content.replaceAll(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  // YAML forbids indenting with tabs, but a file that uses nothing else can mean only one thing.
  const source = /^ +[^\s#]/m.test(typed) ? typed : typed.replaceAll(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
  const document = parseDocument(source, {
    schema: "failsafe",
    lineCounter: lines,
    prettyErrors: false,
    uniqueKeys: false,
  });
  const placeAt = (offset: number): Place => ({ kind: "line", file: path, line: lines.linePos(offset).line || 1 });
  const [error] = document.errors;
  if (error) {
    const stray = /^[ \t]*(```|\/\/|\/\*)/m.exec(source);
    if (stray)
      throw complaint(
        { place: placeAt(stray.index) },
        `a line cannot start with ${stray[1]}. Remove it; a comment starts with #.`,
      );
    const line = source.split("\n")[lines.linePos(error.pos[0]).line - 1] ?? "";
    if (/:.*\?.*:\s/.test(line))
      throw complaint(
        { place: placeAt(error.pos[0]) },
        'a formula that holds a colon needs quotes, as in damage: "usual / (area ? 2 : 1)".',
      );
    const problem = error.code === "MULTIPLE_DOCS" ? "it holds more than one document" : error.message;
    throw complaint({ place: placeAt(error.pos[0]) }, `this is not valid YAML or JSON: ${problem}.`);
  }

  let [nodes, aliases] = [0, 0];
  const convert = (node: unknown, place: Place, depth: number): Node => {
    if (isAlias(node)) aliases++;
    if (++nodes > MOST_NODES || aliases > MOST_ALIASES || depth > DEEPEST) {
      throw complaint({ place }, "the file nests too deeply, or repeats too much through aliases (*name).");
    }
    const placeOf = (part: unknown): Place => (isNode(part) && part.range ? placeAt(part.range[0]) : place);
    if (isAlias(node)) {
      const target = node.resolve(document);
      if (!target) throw complaint({ place }, `the alias *${node.source} names nothing.`);
      return convert(target, place, depth + 1);
    }
    if (isCollection(node) && node.flow) refuseCutValues(node.items, place);
    if (isSeq(node)) return { place, items: node.items.map((item) => convert(item, placeOf(item), depth + 1)) };
    if (!isMap(node)) return { place, text: scalarText(node) };
    const entries = node.items.map(({ key, value }) => ({
      name: scalarText(key),
      node: convert(value, placeOf(key), depth + 1),
    }));
    return { place, entries: merged(entries) };
  };
  return convert(document.contents, placeAt(document.contents?.range[0] ?? 0), 0);
}

/** Takes in the entries of `<<: *other`. The map's own win, and then those of the earlier map. */
function merged(entries: Entry[]): Entry[] {
  const own = entries.filter(({ name }) => name !== "<<");
  refuseRepeats(own);
  const curly = own.find(({ name }) => /^[“”„‘’]/.test(name));
  if (curly)
    throw complaint(curly.node, `${curly.name} has a word processor's curly quotes. Use straight ones ("), or none.`);
  const taken = new Set(own.map(({ name }) => fold(name)));
  const borrowed = entries
    .flatMap(({ name, node }) => (name === "<<" ? (node.items ?? [node]) : []))
    .flatMap((node) => entriesOf(node, "<<: *name"))
    .filter(({ name }) => !taken.has(fold(name)) && taken.add(fold(name)));
  return [...borrowed, ...own];
}

export function refuseRepeats(entries: Entry[]): void {
  const first = new Map<string, Node>();
  for (const { name, node } of entries) {
    const earlier = first.get(fold(name));
    if (earlier)
      throw complaint(
        node,
        message`${quoted(name)} is given twice${advice(message`; the first is at ${earlier.place}`)}. Keep one.`,
      );
    first.set(fold(name), node);
  }
}

/** The `name: value` lines under a node. Nothing at all counts as no lines. */
export function entriesOf(node: Node, example: string): Entry[] {
  if (node.entries || (node.text !== undefined && /^(|~|null)$/i.test(node.text))) return node.entries ?? [];
  throw complaint(node, `expected lines such as "${example}", with a space after the colon.`);
}

/** The entries under a node by their proper names, which must be among these. */
export function fieldsOf<N extends string>(node: Node, names: readonly N[], what: string): Partial<Record<N, Node>> {
  const fields: Partial<Record<N, Node>> = {};
  for (const entry of entriesOf(node, `${names[0]}: …`))
    fields[blaming(entry.node.place, () => matchName(entry.name, names, what))] = entry.node;
  return fields;
}

/** A value, or a list of them, as it would be typed after a flag. */
export function textOf(node: Node): string {
  if (node.entries) throw complaint(node, "expected a value here, not more keys.");
  // A space follows each comma, so that the list [1, 000] is not taken for one number.
  return node.text ?? `[${(node.items ?? []).map(textOf).join(", ")}]`;
}
