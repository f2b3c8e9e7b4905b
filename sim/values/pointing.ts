import { InputError } from "../errors.ts";
import { listed, oneLine, quoted, suggestion } from "./names.ts";

// Characters shown on each side of the place, so that both lines fit a terminal.
const AROUND = 34;

/** A complaint that shows the text, with a mark under the place at fault. */
export function faultAt(text: string, index: number, problem: string): InputError {
  const [from, to] = [Math.max(0, index - AROUND), index + AROUND];
  const before = `${from > 0 ? "…" : ""}${text.slice(from, index)}`;
  const shown = oneLine(`${before}${text.slice(index, to)}${to < text.length ? "…" : ""}`);
  return new InputError(`${problem}\n  ${shown}\n  ${" ".repeat(before.length)}^`);
}

export function unknownWord(text: string, index: number, word: string, allowed: readonly string[]): InputError {
  const choices = `You can use ${listed(allowed, "or")}.`;
  return faultAt(text, index, `${quoted(word)} is not a known name.${suggestion(word, allowed)} ${choices}`);
}
