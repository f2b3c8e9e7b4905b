import { faultOf, termWith } from "../dice/notation/pool.ts";
import { allBut, type Faces, just, MOST_DICE, MOST_SIDES, type Term, TOP } from "../dice/notation/term.ts";
import { grouped } from "../values/numbers.ts";
import { COMPARISON, comparisonSign, type Scanner, withoutLeadingZeros } from "./scanner.ts";
import { type Expression, type NodeOf, numberNode } from "./tree.ts";

export const LARGEST_FACE = 1_000_000;

const SIGNED = /^([-+]\s*)?\d+/;
/** A whole number that does not begin dice, as the 4 of 4d6 does. */
const PLAIN_NUMBER = /^\s*([-+]\s*)?\d+(?!\d|\s*d\s*[\d%({f])/i;

/** Reads some dice, from their d on: the d6r1kh3 of 4d6r1kh3. */
export class TermParser {
  private readonly scanner: Scanner;
  /** In a mechanic, dice hold no spaces, and only `count` counts them. */
  private readonly inMechanic: boolean;
  private readonly from: number;
  private readonly term: Term = {
    type: "dice",
    count: 1,
    die: { least: 1, most: 1 },
    rerolls: [],
    rerollsOnce: false,
    compounds: false,
    cuts: [],
  };

  /** `from` is where the number of dice stands, which has been read. */
  constructor(scanner: Scanner, from: number, inMechanic: boolean) {
    this.scanner = scanner;
    this.from = from;
    this.inMechanic = inMechanic;
  }

  read(typed: number | Expression | undefined, bracket: () => Expression): NodeOf<"dice" | "pool"> {
    const { scanner, term } = this;
    const count = typed ?? 1;
    if (typeof count === "number" && (count < 1 || count > MOST_DICE))
      throw scanner.fault(`roll from 1 to ${grouped(MOST_DICE)} dice at a time.`, this.from);
    scanner.take(/^d/i, "dice", () => (typed === undefined ? "1d" : "d"));
    const sides = this.joined && scanner.rest.startsWith("(") ? bracket() : this.die();
    while (this.modifier());

    const at = { from: this.from, to: scanner.end };
    if (typeof count !== "number" || typeof sides !== "number")
      return { type: "pool", term, count: nodeOf(count), sides: nodeOf(sides), at };
    const whole = termWith(term, count, sides);
    const fault = faultOf(whole);
    if (fault) throw scanner.fault(`${fault}.`, at);
    return { ...whole, at };
  }

  private get joined(): boolean {
    return !(this.inMechanic && this.scanner.spaced);
  }

  private take(pattern: RegExp, spell?: (token: string) => string): string | undefined {
    const { scanner } = this;
    const spaced = this.inMechanic && /\s/.test(pattern.exec(scanner.rest)?.[0] ?? "");
    return this.joined && !spaced ? scanner.take(pattern, "dice", spell) : undefined;
  }

  private takeWhole(pattern = /^\d+/): number | undefined {
    const digits = this.take(pattern, withoutLeadingZeros);
    return digits === undefined ? undefined : Number(digits) + 0;
  }

  /** Gives the number of sides. */
  private die(): number {
    const { scanner, term } = this;
    const { at } = scanner;
    if (this.take(/^f/i, () => "F")) term.faces = [-1, 0, 1];
    else if (this.take(/^\{/)) term.faces = this.ownFaces();
    const sides = term.faces?.length ?? (this.take(/^%/) ? 100 : this.takeWhole());
    if (sides === undefined) throw scanner.fault("the number of sides, % or F must follow d, as in 2d6.");
    if (sides < 1 || sides > MOST_SIDES) throw scanner.fault(`a die has from 1 to ${grouped(MOST_SIDES)} sides.`, at);
    return sides;
  }

  private ownFaces(): number[] {
    const { scanner } = this;
    const faces: number[] = [];
    const misread = (): Error =>
      scanner.fault("a die's faces are whole numbers with commas between, as in d{0,1,1,3}.");
    do {
      const { at } = scanner;
      const digits = scanner.take(SIGNED, "dice", withoutLeadingZeros);
      if (digits === undefined) throw misread();
      if (Math.abs(Number(digits)) > LARGEST_FACE)
        throw scanner.fault(`a face must lie within ±${grouped(LARGEST_FACE)}.`, at);
      faces.push(Number(digits) + 0);
    } while (scanner.take(/^,/, "dice"));
    if (!scanner.take(/^\}/, "dice")) throw misread();
    return faces;
  }

  /** Reads a comparison such as >=6, if one comes next and a plain number follows it. Any other compares totals. */
  private comparison(): Faces[] | undefined {
    const { scanner } = this;
    const [typed] = COMPARISON.exec(scanner.rest) ?? [];
    const after = scanner.rest.slice(typed?.length);
    if (typed === undefined || !PLAIN_NUMBER.test(after)) return undefined;
    const mayBeNot = !typed.startsWith("!") || /^ro?$|^rr$/.test(scanner.tokens.at(-1)?.text ?? "");
    // Spelled != it would be read again as an explosion.
    const spell = (sign: string): string => (/^(≠|<>)$/.test(sign) ? "<>" : comparisonSign(sign).replace("==", "="));
    const sign = mayBeNot ? this.take(COMPARISON, spell) : undefined;
    if (sign === undefined) return undefined;
    const face = this.takeWhole(/^([-+]\s*)?\d+(?!\.?\d)/);
    if (face === undefined) throw scanner.fault(`a whole number must follow "${sign}" at once, as in 5d10!>=9.`);
    if (sign === "=") return [just(face)];
    if (sign === "!=" || sign === "<>") return allBut(just(face));
    const strict = Number(sign.length === 1);
    return [
      sign.startsWith(">") ? { least: face + strict, most: Infinity } : { least: -Infinity, most: face - strict },
    ];
  }

  /** Reads a comparison or one face, if either comes next. */
  private someFaces(): Faces[] | undefined {
    const face = this.takeWhole();
    return face === undefined ? this.comparison() : [just(face)];
  }

  private oneStretch(faces: Faces[] | undefined, at: number): Faces | undefined {
    if (faces && faces.length > 1) throw this.scanner.fault("give one face here, or those above or below one.", at);
    return faces?.[0];
  }

  /** Refuses a != that touches dice, unless it is plainly the notation's "explodes on". */
  private refuseNotEqual(): void {
    const { scanner } = this;
    const [typed] = (this.inMechanic ? /^!!?=/ : /^!\s*=/).exec(scanner.rest) ?? [];
    if (typed === undefined || !this.joined) return;
    const after = scanner.rest.slice(typed.length);
    if (!this.inMechanic && PLAIN_NUMBER.test(after)) return;
    const [dice, face] = [scanner.text.slice(this.from, scanner.end), /^\s*(\d+)(?![\dd])/i.exec(after)?.[1]];
    throw scanner.fault(
      face === undefined
        ? `this can be read two ways. For a total that differs, write (${dice}) != …. For dice that explode, write (${dice}!) = ….`
        : `this can be read two ways. For a total that is not ${face}, write ${dice} != ${face}. For dice that explode on ${face}, write ${dice}${typed.slice(0, -1)}${face}.`,
      { from: scanner.at, to: scanner.at + typed.length },
    );
  }

  /** Reads one thing that is done to the dice. Says whether one came next. */
  private modifier(): boolean {
    const { scanner, term } = this;
    const { at } = scanner;
    this.refuseNotEqual();
    const mark = this.take(
      this.inMechanic ? /^(!!?|r[or]?|[kd][hl]?)/i : /^(!(\s*!)?|r(\s*o(?!r\b)|r)?|[kd](\s*[hl])?|f(?![a-z]))/i,
    );
    const refuseSecond = (first: unknown, what: string): void => {
      if (first) throw scanner.fault(`these dice already have ${what}.`, at);
    };
    if (mark === undefined) {
      const passes = this.inMechanic ? undefined : this.comparison();
      if (!passes) return false;
      refuseSecond(term.passes, "faces that are counted. To compare their count, put them in brackets: (7d10>=6)>=3");
      term.passes = passes;
    } else if (mark.startsWith("!")) {
      refuseSecond(term.explodes, "faces that explode");
      // In "2d6! 1d8" the 1 begins other dice, and is no face.
      term.explodes = this.oneStretch(scanner.spaced ? this.comparison() : this.someFaces(), at) ?? TOP;
      term.compounds = mark === "!!";
    } else if (mark.startsWith("r")) {
      if (term.rerolls.length > 0 && term.rerollsOnce !== (mark === "ro"))
        throw scanner.fault("dice are rolled again either until they change (r) or once (ro), not both.", at);
      term.rerolls.push(...(this.someFaces() ?? [just(term.faces ? Math.min(...term.faces) : 1)]));
      term.rerollsOnce = mark === "ro";
    } else if (mark === "f") {
      refuseSecond(term.fails, "faces that count against");
      if (!term.passes) {
        const hint = term.explodes ? " A comparison straight after ! belongs to it, so write 7d10>=6f1! to count." : "";
        throw scanner.fault(`f must follow the faces that count, as in 7d10>=6f1.${hint}`, at);
      }
      term.fails = this.oneStretch(this.someFaces(), at);
      if (!term.fails) throw scanner.fault("a face must follow f, as in 7d10>=6f1.");
    } else {
      const keeps = mark.startsWith("k");
      const dice = this.takeWhole() ?? 1;
      if (keeps && dice === 0) throw scanner.fault("that keeps no dice.", at);
      if (dice > MOST_DICE) throw scanner.fault(`that is more than the limit of ${grouped(MOST_DICE)} dice.`, at);
      term.cuts.push({ keeps, highest: mark.endsWith("h") || mark === "k", dice });
    }
    return true;
  }
}

const nodeOf = (part: number | Expression): Expression => (typeof part === "number" ? numberNode(part) : part);
