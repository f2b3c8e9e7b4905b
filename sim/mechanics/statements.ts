import { type Expression, nodesOf, type TextSpan } from "../grammar/tree.ts";
import type { Line } from "./mistake.ts";

export interface Name {
  /** In small letters, as expressions hold it. */
  key: string;
  typed: string;
  at: TextSpan;
}

export type Statement = { line: Line } & (
  | { type: "set"; name: Name; value: Expression }
  /** An `else if` is the one statement of `no`, and is `chained`. */
  | { type: "if"; test: Expression; yes: Statement[]; no: Statement[]; chained: boolean }
  | { type: "loop"; times?: Expression; test?: Expression; body: Statement[] }
  | { type: "stop" }
  | { type: "give"; value: Expression }
  /** Of a range, the options are its two ends. */
  | { type: "choose"; name: Name; options: Expression[]; isRange: boolean }
);

/** What stands outside every block. */
export type Declaration = { line: Line; name: Name } & (
  | { type: "input"; values: string }
  | { type: "rule"; value: number }
  | { type: "define"; parameters: Name[]; body: Statement[] }
  | { type: "show"; value: Expression }
  | { type: "aim"; way: "most" | "least" }
);

export type StatementOf<T extends Statement["type"]> = Extract<Statement, { type: T }>;
export type DeclarationOf<T extends Declaration["type"]> = Extract<Declaration, { type: T }>;

/** A mechanic as it was written. */
export interface Mechanic {
  about: string | undefined;
  /** Where a mistake in the whole is shown. */
  lastLine: Line;
  constants: DeclarationOf<"input" | "rule">[];
  definitions: DeclarationOf<"define">[];
  body: Statement[];
  shows: DeclarationOf<"show">[];
  aims: DeclarationOf<"aim">[];
}

export const blocksOf = (statement: Statement): Statement[][] =>
  statement.type === "if" ? [statement.yes, statement.no] : statement.type === "loop" ? [statement.body] : [];

/** The statements of a block and of all blocks in it, in the order of their lines. */
export const allIn = (block: readonly Statement[]): Statement[] =>
  block.flatMap((statement) => [statement, ...blocksOf(statement).flatMap(allIn)]);

export function expressionsOf(statement: Statement | DeclarationOf<"show">): Expression[] {
  if (statement.type === "choose") return statement.options;
  if (statement.type === "loop") return [statement.times ?? statement.test ?? []].flat();
  return statement.type === "if" ? [statement.test] : statement.type === "stop" ? [] : [statement.value];
}

export const nodesIn = (statement: Statement | DeclarationOf<"show">): Expression[] =>
  expressionsOf(statement).flatMap((expression) => nodesOf(expression));

export const isNamed = (node: Expression, key: string): boolean => node.type === "name" && node.name === key;
