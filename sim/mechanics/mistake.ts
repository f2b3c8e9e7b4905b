import { InputError } from "../errors.ts";
import type { TextSpan } from "../grammar/tree.ts";
import { message } from "../message.ts";

/** A line of a mechanic. Its text is without its comment. */
export interface Line {
  file: string;
  /** From 1. */
  number: number;
  /** Where it starts in the whole text. */
  start: number;
  text: string;
  /** What follows its #. */
  comment?: string;
}

const wholeOf = ({ text }: Line): TextSpan => ({
  from: text.length - text.trimStart().length,
  to: text.trimEnd().length,
});

/** Something wrong at a place in a mechanic. */
export class Mistake extends InputError {
  readonly problem: string;
  /** These two count from 1. */
  readonly line: number;
  readonly column: number;
  /** Where the fault begins, in the whole text. */
  readonly index: number;

  constructor(line: Line, at: TextSpan | undefined, problem: string) {
    const { from, to } = at ?? wholeOf(line);
    super(
      message`${problem}${{ kind: "mark", text: line.text.trimEnd(), from, to }}`,
      { kind: "line", file: line.file, line: line.number },
      `column ${from + 1}`,
    );
    this.problem = problem;
    this.line = line.number;
    this.column = from + 1;
    this.index = line.start + from;
  }
}
