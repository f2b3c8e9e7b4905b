import { placeOf, type Refusal, refusalMessage, refusalOf } from "../../../sim/errors.ts";
import { isMechanicFile } from "../../../sim/files/file-kinds.ts";
import { type Message, message } from "../../../sim/message.ts";
import { type Kind, parseValue, show, type Value } from "../../../sim/values/kinds.ts";
import { fold } from "../../../sim/values/names.ts";
import { sentence } from "../../format.ts";
import { shareText } from "../../rules/wording.ts";
import type { Texts } from "../declared.ts";

/** A value as a designer would type it: a chance or a share as a percentage. */
export function typedText(kind: Kind | undefined, value: Value): string {
  const isShare = kind?.type === "decimal" && kind.min === 0 && kind.max <= 10;
  if (typeof value === "object") return `[${value.join(", ")}]`;
  return isShare && typeof value === "number" ? shareText(value) : show(value);
}

export const isBlank = (text: string | undefined): text is "" | undefined => !text?.trim();

export const filled = (texts: Texts): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([, text]) => !isBlank(text)));

export const without = <T>(record: Readonly<Record<string, T>>, ...names: string[]): Record<string, T> =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));

/** A refusal as a sentence. Its place is left out, since the studio made the file that it names, unless it is a mechanic's line. */
export function problemWords({ blamed, problem }: Refusal): Message {
  const place = placeOf({ blamed, problem });
  if (place?.kind === "line" && isMechanicFile(place.file)) return message`${place}: ${sentence(problem)}`;
  return sentence(
    refusalMessage({ blamed: blamed.filter((subject) => !placeOf({ blamed: [subject], problem })), problem }),
  );
}

/** What `read` objects to, if anything. */
export function problemOf(read: () => unknown): Message | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    return problemWords(refusalOf(error));
  }
}

export const valueProblem = (kind: Kind, text: string): Message | undefined => problemOf(() => parseValue(kind, text));

/** The first of "Thug", "Thug 2", "Thug 3"… that is not taken. */
export function freeName(name: string, taken: readonly string[], gap = " "): string {
  const folded = new Set(taken.map(fold));
  let free = name;
  for (let i = 2; folded.has(fold(free)); i++) free = `${name}${gap}${i}`;
  return free;
}
