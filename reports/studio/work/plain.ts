// Files as trees of text. A form's tree goes through the command's own reader, whose messages then name a box.
import { Document, isScalar, visit } from "yaml";
import { placeOf, refusalOf } from "../../../sim/errors.ts";
import type { Node } from "../../../sim/files/yaml-tree.ts";
import type { Message, Place } from "../../../sim/message.ts";
import { problemWords } from "./texts.ts";

export type Plain = string | Plain[] | PlainMap;
export interface PlainMap {
  [name: string]: Plain | undefined;
}

/** What is wrong, and where: the names and places that lead there, such as `scenes/0/foes/1/htk`. */
export interface Fault {
  place: string;
  words: Message;
}

export function nodeOf(plain: Plain, steps: readonly string[] = []): Node {
  const place: Place = { kind: "box", steps };
  if (typeof plain === "string") return { place, text: plain.trim() };
  if (Array.isArray(plain)) return { place, items: plain.map((item, i) => nodeOf(item, [...steps, String(i)])) };
  const entries = Object.entries(plain).flatMap(([name, part]) =>
    part === undefined ? [] : { name, node: nodeOf(part, [...steps, name]) },
  );
  return { place, entries };
}

export function plainOf({ text = "", items, entries }: Node): Plain {
  if (entries) return Object.fromEntries(entries.map(({ name, node }) => [name, plainOf(node)]));
  return items ? items.map(plainOf) : text;
}

/** The box that an error about a tree of `nodeOf` blames, and what to say beside it. */
export function faultIn(error: unknown): Fault {
  const refusal = refusalOf(error);
  const place = placeOf(refusal);
  return { place: place?.kind === "box" ? place.steps.join("/") : "", words: problemWords(refusal) };
}

export function yamlOf(plain: Plain, comment: string): string {
  const document = new Document(plain, { schema: "failsafe", aliasDuplicateObjects: false });
  visit(document, { Seq: (_, node) => void (node.flow = node.items.every(isScalar)) });
  document.commentBefore = comment.replaceAll(/^/gm, " ");
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
