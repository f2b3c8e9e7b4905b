// What an editor needs, from the parser itself.
import type { Token } from "../grammar/scanner.ts";
import { Mistake } from "./mistake.ts";
import { type Head, LineParser } from "./parse-line.ts";
import { codeOf, LONGEST_LINE } from "./parse.ts";

function read(line: string): { head?: Head; tokens: Token[] } {
  const parser = new LineParser({ file: "", number: 1, start: 0, text: codeOf(line).slice(0, LONGEST_LINE) });
  try {
    return { head: parser.head(), tokens: parser.tokens };
  } catch (error) {
    if (error instanceof Mistake) return { tokens: parser.tokens };
    throw error;
  }
}

/** The tokens of one line, as far as it can be read, and its comment. */
export function coloursOf(line: string): Omit<Token, "text">[] {
  const from = line.indexOf("#");
  return [...read(line).tokens, ...(from < 0 ? [] : [{ kind: "comment" as const, from, to: line.length }])];
}

/** Whether the line after this one must be indented further. */
export const opensBlock = (line: string): boolean =>
  ["if", "else", "loop", "define"].includes(read(line).head?.type ?? "");
