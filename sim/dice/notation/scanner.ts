import type { InputError } from "../../errors.ts";
import { faultAt } from "../../values/pointing.ts";

/** Text being read from left to right, in any letter case and with any spacing. */
export class Scanner {
  readonly text: string;
  /** Where the next piece begins. */
  at = 0;
  /** What has been read, in its one spelling. */
  spelled = "";

  constructor(text: string) {
    this.text = text;
    this.skipSpace();
  }

  get rest(): string {
    return this.text.slice(this.at);
  }

  /** Reads a piece if it comes next. The pattern must begin with ^. Returns it as it is spelled. */
  take(pattern: RegExp, spell = (piece: string): string => piece): string | undefined {
    const found = pattern.exec(this.rest)?.[0];
    if (found === undefined) return undefined;
    const piece = spell(found.toLowerCase().replaceAll(/\s/g, ""));
    this.spelled += piece;
    this.at += found.length;
    this.skipSpace();
    return piece;
  }

  /** Reads digits if they come next. */
  takeWhole(pattern = /^\d+/): number | undefined {
    const digits = this.take(pattern, withoutLeadingZeros);
    return digits === undefined ? undefined : Number(digits) + 0;
  }

  fault(problem: string, at = this.at): InputError {
    return faultAt(this.text, at, problem);
  }

  private skipSpace(): void {
    this.at = this.text.length - this.rest.trimStart().length;
  }
}

export const withoutLeadingZeros = (digits: string): string => digits.replace(/^(-?)0+(?=\d)/, "$1");
