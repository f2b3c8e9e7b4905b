import { InputError } from "../errors.ts";
import { type Message, message } from "../message.ts";
import { listed, quoted, suggestion } from "./names.ts";

/** A complaint that shows the text, with the place at fault marked. */
export const faultAt = (text: string, from: number, problem: Message, to = from + 1): InputError =>
  new InputError(message`${problem}${{ kind: "mark", text, from, to }}`);

export function unknownWord(text: string, index: number, word: string, allowed: readonly string[]): InputError {
  const choices = `You can use ${listed(allowed, "or")}.`;
  return faultAt(text, index, `${quoted(word)} is not a known name.${suggestion(word, allowed)} ${choices}`);
}
