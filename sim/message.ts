// Words stay data until they are shown, since the terminal, a report and the studio each name things their own way.

/** Where something was written: a line of a file, or the names and numbers that lead to a box of a form. */
export type Place = { kind: "line"; file: string; line: number } | { kind: "box"; steps: readonly string[] };

export type MessagePart =
  | string
  | Place
  /** A ruleset key. A sentence that is read rather than acted on gives its label too. */
  | { kind: "key"; name: string; label?: string }
  /** An input or an option: a flag, a program's property or a box. */
  | { kind: "input"; name: string }
  /** What the user typed, with the stretch at fault. */
  | { kind: "mark"; text: string; from: number; to: number }
  /** Something to type. */
  | { kind: "code"; text: string }
  /** A link to a room of the studio. */
  | { kind: "room"; room: string; text: string }
  /** What to do, for one who types commands and files, and for one who uses the studio. */
  | { kind: "advice"; typed: Message; studio: Message };

export type Message = MessagePart | readonly MessagePart[];

export const partsOf = (whole: Message): MessagePart[] => [whole].flat();

/** One message of several, without those that are left out. It is a string if they all are. */
export function joined(messages: readonly (Message | false | undefined)[], gap = ""): Message {
  const parts = messages.flatMap((each) => (each ? [gap, ...partsOf(each)] : [])).slice(1);
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts.filter(Boolean);
}

/** A template whose slots may hold parts: message`Give ${option("runs")}.` */
export const message = (texts: TemplateStringsArray, ...slots: (Message | number | undefined)[]): Message =>
  joined(texts.flatMap((text, i) => [text, typeof slots[i] === "number" ? String(slots[i]) : slots[i]]));

export const option = (name: string): MessagePart => ({ kind: "input", name });
export const ruleKey = (name: string, label?: string): MessagePart => ({ kind: "key", name, label });
export const code = (text: string): MessagePart => ({ kind: "code", text });
export const room = (name: string, text: string): MessagePart => ({ kind: "room", room: name, text });
export const advice = (typed: Message, studio: Message = ""): MessagePart => ({ kind: "advice", typed, studio });

/** Follows "use" or "with". */
export const BEST_PLAY = advice(message`${option("play")} best`, "best play (under “More to set”)");

// Characters shown on each side of a mark, so that its line fits a terminal.
const AROUND = 34;

/** The marked stretch on one line, between as much of its text as is shown. */
export function aroundMark({ text, from, to }: { text: string; from: number; to: number }): [string, string, string] {
  const [line, last] = [text.replaceAll(/\s/g, " "), Math.min(to, from + AROUND)];
  return [
    `${from > AROUND ? "…" : ""}${line.slice(Math.max(0, from - AROUND), from)}`,
    line.slice(from, last),
    `${line.slice(last, from + AROUND)}${from + AROUND < text.length ? "…" : ""}`,
  ];
}

/** A message for those who type. `spell` gives an input as they type it, which in a program is its name. */
export const plainText = (whole: Message, spell: (name: string) => string = String): string =>
  partsOf(whole)
    .map((part) => {
      if (typeof part === "string") return part;
      switch (part.kind) {
        case "line":
          return `${part.file}:${part.line}`;
        case "box":
          return part.steps.join(".");
        case "key":
          return part.label ? `“${part.label}” (${part.name})` : part.name;
        case "input":
          return spell(part.name);
        case "advice":
          return plainText(part.typed, spell);
        case "mark": {
          const [before, marked, after] = aroundMark(part);
          return `\n  ${before}${marked}${after}\n  ${" ".repeat(before.length)}${"^".repeat(marked.length || 1)}`;
        }
        default:
          return part.text;
      }
    })
    .join("");
