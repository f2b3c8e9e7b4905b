// What a page knows of the editor, which only the studio and a mechanic's report carry.
import type { ComponentType } from "preact";
import type { Refusal } from "../../sim/errors.ts";
import { coloursOf } from "../../sim/mechanics/colours.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { show } from "../../sim/values/kinds.ts";

export interface EditorProps {
  text: string;
  /** Gets the text after each key, and the line that the cursor is on. */
  type: (text: string, line: number) => void;
  /** Why this text failed in play, if it did. */
  failure?: Refusal;
  /** Set where the page has no Undo. */
  hasOwnUndo?: boolean;
}

export type Editor = ComponentType<EditorProps>;

/** A mechanic's text with these values in its `rule` lines. */
export function withRuleLines(text: string, rules: Rules): string {
  const values = new Map(Object.entries(rules).map(([key, value]) => [key.toLowerCase(), show(value)]));
  const changed = (line: string): string => {
    const pieces = coloursOf(line).filter(({ kind }) => kind !== "comment");
    const [head, name] = pieces.map(({ from, to }) => line.slice(from, to));
    const value = pieces.length > 3 ? values.get(`${head}.${name}`.toLowerCase()) : undefined;
    return value === undefined ? line : line.slice(0, pieces[3].from) + value + line.slice(pieces.at(-1)?.to);
  };
  return text.split("\n").map(changed).join("\n");
}
