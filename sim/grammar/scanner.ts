import type { InputError } from "../errors.ts";
import { faultAt } from "../values/pointing.ts";
import type { TextSpan } from "./tree.ts";

/** One word, number or sign that has been read. */
export interface Token extends TextSpan {
  kind: "keyword" | "name" | "function" | "number" | "dice" | "sign" | "comment";
  /** In its one spelling. */
  text: string;
}

export const WORD = /^[\p{L}_][\p{L}\p{M}\d_]*/u;

/** Text being read from left to right, in any letter case. */
export class Scanner {
  readonly text: string;
  /** Where the next token begins. */
  at = 0;
  readonly tokens: Token[] = [];

  constructor(text: string) {
    this.text = text;
    this.skipSpace();
  }

  get rest(): string {
    return this.text.slice(this.at);
  }

  /** Where the last token ends. */
  get end(): number {
    return this.tokens.at(-1)?.to ?? 0;
  }

  /** Whether a space stands before the next token. */
  get spaced(): boolean {
    return this.at > this.end;
  }

  /** The word that comes next, as typed. */
  get word(): string | undefined {
    return WORD.exec(this.rest)?.[0];
  }

  /** Reads a token if it comes next. The pattern must begin with ^. Returns it as it is spelled. */
  take(pattern: RegExp, kind: Token["kind"] = "sign", spell = (token: string): string => token): string | undefined {
    const found = pattern.exec(this.rest)?.[0];
    if (found === undefined) return undefined;
    const text = spell(found.toLowerCase().replaceAll(/\s/g, ""));
    this.tokens.push({ kind, text, from: this.at, to: (this.at += found.length) });
    this.skipSpace();
    return text;
  }

  takeKeyword(keyword: string): boolean {
    return this.word?.toLowerCase() === keyword && this.take(WORD, "keyword") !== undefined;
  }

  /** What has been read between two places, with a space only round words. */
  spelled(from = 0, to = Infinity): string {
    return this.tokens
      .filter((token) => token.from >= from && token.to <= to)
      .map(({ kind, text }) => (kind === "keyword" ? ` ${text} ` : text))
      .join("")
      .replaceAll(/(^|[( ]) /g, "$1");
  }

  /** A complaint about a stretch of the text, or else about the word or character at a place. */
  fault(problem: string, at: number | TextSpan = this.at): InputError {
    const { from, to } = typeof at === "object" ? at : { from: at, to: at + this.lengthAt(at) };
    return this.complaint(problem, { from, to });
  }

  protected complaint(problem: string, { from, to }: TextSpan): InputError {
    return faultAt(this.text, from, problem, to);
  }

  private lengthAt(at: number): number {
    return /^([\p{L}\p{M}\d_]+|.)/u.exec(this.text.slice(at))?.[0].length ?? 1;
  }

  private skipSpace(): void {
    this.at = this.text.length - this.rest.trimStart().length;
  }
}

export const withoutLeadingZeros = (digits: string): string => digits.replace(/^\+?(-?)0*(?=\d)/, "$1");

export const COMPARISON = /^([<>!]\s*=|=\s*[<>=]|<\s*>|[<>=≤≥≠])/;

/** The one spelling of a comparison's sign. */
export const comparisonSign = (typed: string): string =>
  typed
    .replace(/^(≤|=<)$/, "<=")
    .replace(/^(≥|=>)$/, ">=")
    .replace(/^(≠|<>)$/, "!=")
    .replace(/^=$/, "==");
