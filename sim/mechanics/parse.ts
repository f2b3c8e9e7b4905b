import { grouped } from "../values/numbers.ts";
import { type Line, Mistake } from "./mistake.ts";
import { type Head, LineParser } from "./parse-line.ts";
import type { Declaration, Mechanic, Statement, StatementOf } from "./statements.ts";

export const MOST_LINES = 500;
export const DEEPEST_BLOCK = 20;
export const LONGEST_LINE = 500;
/** Of a comment that a report shows. */
const LONGEST_COMMENT = 200;

/** A line without its comment. Signs that word processors substitute are put back, one for one, so places stay right. */
export const codeOf = (text: string): string => text.split("#", 1)[0].replaceAll(/[−–]/g, "-");

const commentOf = (text: string): string | undefined =>
  /#+(.*)/.exec(text)?.[1].trim().slice(0, LONGEST_COMMENT).replace(/\.$/, "") || undefined;

function linesOf(file: string, text: string): Line[] {
  const lines: Line[] = [];
  for (const { 1: typed, index: start } of text.trimEnd().matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (start > 0 && start === text.trimEnd().length) break;
    // Some editors begin a file with a byte-order mark.
    const marked = Number(typed.startsWith("\ufeff"));
    const line = {
      file,
      number: lines.length + 1,
      start: start + marked,
      text: codeOf(typed.slice(marked)),
      comment: commentOf(typed),
    };
    if (lines.push(line) > MOST_LINES)
      throw new Mistake(line, undefined, `the mechanic is longer than the limit of ${MOST_LINES} lines.`);
    if (line.text.trimEnd().length > LONGEST_LINE)
      throw new Mistake(line, undefined, `this line is longer than the limit of ${grouped(LONGEST_LINE)} characters.`);
  }
  return lines;
}

const indentOf = ({ text }: Line): string => text.slice(0, text.length - text.trimStart().length);

const isDeclaration = (head: Head): head is Declaration =>
  ["input", "rule", "define", "show", "aim"].includes(head.type);

/** Puts lines into blocks by their indents. */
class Blocks {
  readonly declarations: Declaration[] = [];
  private readonly lines: Line[];
  private next = 0;

  constructor(lines: Line[]) {
    this.lines = lines;
  }

  all(): Statement[] {
    // A mechanic that was pasted may be indented as a whole.
    const body = this.lines.length > 0 ? this.block(indentOf(this.lines[0]), 0) : [];
    if (this.next < this.lines.length) throw this.uneven();
    return body;
  }

  private block(indent: string, depth: number): Statement[] {
    const statements: Statement[] = [];
    let open: StatementOf<"if"> | undefined;
    while (this.next < this.lines.length && indentOf(this.lines[this.next]) === indent) {
      const head = new LineParser(this.lines[this.next++]).head();
      const refuse = (problem: string): Mistake => new Mistake(head.line, undefined, problem);
      const under = (): Statement[] => this.under(head.line, depth + 1);
      if (isDeclaration(head) && depth > 0)
        throw refuse(`${head.type} stands outside every block. Take its indent away.`);
      if (head.type === "if") head.yes = under();
      else if (head.type === "loop" || head.type === "define") head.body = under();

      if (head.type === "else" || (head.type === "if" && head.chained)) {
        if (!open) throw refuse("this else has no if above it, with the same indent.");
        open.no = head.type === "else" ? under() : [head];
      } else if (isDeclaration(head)) this.declarations.push(head);
      else statements.push(head);
      open = head.type === "if" ? head : undefined;
    }
    const after = this.lines.at(this.next);
    if (after && !indent.startsWith(indentOf(after))) throw this.uneven();
    return statements;
  }

  private under(head: Line, depth: number): Statement[] {
    const first = this.lines.at(this.next);
    const [own, indent] = [indentOf(head), first ? indentOf(first) : ""];
    if (own.startsWith(indent))
      throw new Mistake(head, undefined, "this block has nothing in it. Indent the lines that belong to it.");
    if (!indent.startsWith(own)) throw this.uneven();
    if (depth > DEEPEST_BLOCK)
      throw new Mistake(head, undefined, `blocks nest deeper than the limit of ${DEEPEST_BLOCK}.`);
    return this.block(indent, depth);
  }

  private uneven(): Mistake {
    const problem =
      "this line's indent is uneven. Line it up with the others of its block, with the same spaces or tabs.";
    return new Mistake(this.lines[this.next], undefined, problem);
  }
}

export function parseMechanic(file: string, text: string): Mechanic {
  const lines = linesOf(file, text);
  const blocks = new Blocks(lines.filter((line) => line.text.trim() !== ""));
  const body = blocks.all();
  const { declarations } = blocks;
  return {
    about: lines[0].text.trim() === "" ? lines[0].comment : undefined,
    lastLine: lines[lines.length - 1],
    constants: declarations.filter((each) => each.type === "input" || each.type === "rule"),
    definitions: declarations.filter((each) => each.type === "define"),
    body,
    shows: declarations.filter((each) => each.type === "show"),
    aims: declarations.filter((each) => each.type === "aim"),
  };
}
