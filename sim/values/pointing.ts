import { InputError } from "../errors.ts";
import { type Message, message } from "../message.ts";

/** A complaint that shows the text, with the place at fault marked. */
export const faultAt = (text: string, from: number, problem: Message, to = from + 1): InputError =>
  new InputError(message`${problem}${{ kind: "mark", text, from, to }}`);
