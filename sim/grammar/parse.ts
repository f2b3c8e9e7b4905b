import type { InputError } from "../errors.ts";
import { divide, exactDigits, FUNCTIONS, NoValue } from "../values/exact.ts";
import { curlyQuotesIn, findName, listed, quoted, suggestion } from "../values/names.ts";
import { TermParser } from "./parse-term.ts";
import { COMPARISON, comparisonSign, Scanner, withoutLeadingZeros, WORD } from "./scanner.ts";
import { type Expression, IN, isComparison, isDice, nodesOf, numberNode, type Operator, PLACE } from "./tree.ts";
import { refuseBareNumber, refuseDashedRange, refuseOneHandful } from "./two-readings.ts";

export const DEEPEST = 20;

/** Where an expression stands. Dice have no names, a formula has these names and no dice, and a mechanic has both. */
export type Dialect = "dice" | "mechanic" | { names: readonly string[] };

const NUMBER = /^(\d+(\.(?!\.)\d*)?|\.\d+)(e[+-]?\d+)?( ?%)?/i;
/** The d of dice, which must not begin a word. Where spaces are free, one may follow it. */
const DIE = /^d([\d%({]|f(?![\p{L}_])|f(?=(k[hl]?|d[hl]?|r[or]?|x)(?![\p{L}_]))|(?![\p{L}_]))/iu;
const TIMES = /^([*×·/÷⁄]|x(?![\p{L}_])|x(?=d[\d%({f]|[a-z]+\s*\())/iu;

export const readsAsDice = (word: string): boolean => DIE.test(word) && word.length > 1;

/** What is wrong where a whole value is followed by one of these, and nothing waits for it. */
const STRAYS: [RegExp, string][] = [
  [/^\)/, "this bracket was never opened."],
  [/^\.\./, "a range belongs after in, as in roll in 7..9."],
  [/^:/, "this : has no ? before it. To divide, write /."],
  [/^,/, "a comma belongs inside min(…) or max(…). Write numbers as 0.5 and 1000."],
  [/^(&|\|)/, "write and or or as a word."],
  [COMPARISON, "comparisons cannot be chained. For both at once write a < b and b < c."],
];

/** The one grammar of dice, formulas and mechanics. No library for expressions can read what follows a die. */
export class Parser extends Scanner {
  private readonly dialect: Dialect;
  private depth = 0;

  constructor(text: string, dialect: Dialect) {
    super(text);
    this.dialect = dialect;
  }

  /** Reads an expression that the text ends with. */
  whole(): Expression {
    const tree = this.expression();
    this.finish();
    return tree;
  }

  finish(): void {
    if (this.rest !== "") throw this.stray();
  }

  expression(): Expression {
    const test = this.either("or", () => this.either("and", () => this.negation()));
    const question = this.at;
    if (!this.take(/^\?/)) return test;
    const yes = this.expression();
    if (this.take(/^:/)) return this.since(test, { type: "condition", test, yes, no: this.expression() });
    throw /^([,)]|$)/.test(this.rest)
      ? this.fault("this ? has no : after it, as in area ? 2 : 1.", question)
      : this.stray();
  }

  private since(start: Expression | number, tree: Expression): Expression {
    return { ...tree, at: { from: typeof start === "number" ? start : (start.at?.from ?? 0), to: this.end } };
  }

  private joined(left: Expression, operator: Operator, right: Expression): Expression {
    return this.since(left, { type: "operation", operator, left, right });
  }

  private either(word: "and" | "or", part: () => Expression): Expression {
    let left = part();
    while (this.takeKeyword(word)) {
      const right = part();
      refuseBareNumber(this, word, left, right);
      left = this.joined(left, word, right);
    }
    return left;
  }

  private negation(): Expression {
    const { at } = this;
    // With nothing to deny, it is one of the words that a player chooses from.
    if (/^not\s*([,=]|!=|$)/i.test(this.rest) || !this.takeKeyword("not")) return this.comparison();
    return this.since(at, { type: "operation", operator: "==", left: this.negation(), right: numberNode(0) });
  }

  private comparison(): Expression {
    const left = this.sum();
    if (this.takeKeyword(IN)) return this.since(left, { type: "function", name: IN, of: [left, ...this.ranges()] });
    // After dice, != would be read again as an explosion.
    const afterDice = this.dialect === "dice" && this.tokens.at(-1)?.kind === "dice";
    const spell = (typed: string): string => comparisonSign(typed).replace("!=", afterDice ? "<>" : "!=");
    const operator = comparisonSign(this.take(COMPARISON, "sign", spell) ?? "");
    if (!isComparison(operator)) return left;
    const right = this.sum();
    if (this.dialect === "mechanic") refuseDashedRange(this, right, "in ");
    return this.joined(left, operator, right);
  }

  private ranges(): Expression[] {
    const ends: Expression[] = [];
    do {
      const low = this.sum();
      const high = this.take(/^\.{2,3}/, "sign", () => "..") ? this.sum() : low;
      refuseDashedRange(this, low);
      const dice = [low, high].flatMap((end) => nodesOf(end)).find(isDice);
      if (dice) throw this.fault("the list after in cannot roll dice.", dice.at);
      if (low.type === "number" && high.type === "number" && Number(low.text) > Number(high.text))
        throw this.fault(`this range runs backwards. Did you mean ${high.text}..${low.text}?`, low.at);
      ends.push(low, high);
    } while (this.take(/^,/));
    return ends;
  }

  private sum(): Expression {
    let left = this.product();
    for (let sign; (sign = this.take(/^[+-]/));) left = this.joined(left, sign === "+" ? "+" : "-", this.product());
    return left;
  }

  private product(): Expression {
    let left = this.signed();
    const spell = (typed: string): string => ("/÷⁄".includes(typed) ? "/" : "*");
    for (let sign; (sign = this.take(TIMES, "sign", spell));)
      left = this.joined(left, sign === "/" ? "/" : "*", this.signed());
    return left;
  }

  /** A power binds tighter than the minus before it: -2^2 is -4. */
  private signed(): Expression {
    const { at } = this;
    // Dropped from dice's spelling, unless that would bring a number next to a comparison.
    const isIdle = this.dialect === "dice" && !/[<>=]/.test(this.tokens.at(-1)?.text ?? "");
    if (this.take(/^\+/, "sign", () => (isIdle ? "" : "+")) !== undefined) return this.signed();
    if (this.take(/^-/)) return this.since(at, { type: "negative", of: this.signed() });
    let left = this.since(at, this.value());
    while (this.dialect === "mechanic" && this.rest.startsWith("["))
      left = this.since(at, { type: "function", name: PLACE, of: [left, ...this.bracketed("[]")] });
    return this.take(/^(\^|\*\*)/, "sign", () => "^") ? this.joined(left, "^", this.signed()) : left;
  }

  private value(): Expression {
    const { at, dialect } = this;
    const [digits, gap] = /^(\d+)(\s*)(?=d)/i.exec(this.rest)?.slice(1) ?? [];
    if (digits !== undefined && DIE.test(this.rest.slice(digits.length + gap.length))) {
      if (gap && dialect === "mechanic") throw this.fault("write dice without spaces, as in 2d6.");
      return this.dice(at, Number(this.take(/^\d+/, "dice", withoutLeadingZeros)));
    }
    if (this.startsDice()) return this.dice(at);
    if (NUMBER.test(this.rest)) return this.number();
    if (this.rest.startsWith("(")) {
      const [inside] = this.bracketed("()");
      const isCount = this.startsDice() && (dialect === "dice" || !this.spaced);
      return isCount ? this.dice(at, inside) : { ...inside, bracketed: true };
    }
    if (this.word !== undefined) return this.named(this.word);
    throw this.meaningless() ?? this.fault("a value is missing here.");
  }

  /** Outside dice, a lone d may be a name. */
  private startsDice(): boolean {
    return DIE.test(this.rest) && (this.dialect === "dice" || /^d[\d%({f]/i.test(this.rest));
  }

  private dice(from: number, count?: number | Expression): Expression {
    if (typeof this.dialect === "object") throw this.fault("a formula cannot roll dice.", from);
    return new TermParser(this, from, this.dialect === "mechanic").read(count, () => this.bracketed("()")[0]);
  }

  private number(): Expression {
    const { at, dialect } = this;
    const isFactor = ["*", "/"].includes(this.tokens.at(-1)?.text ?? "");
    const text = this.take(NUMBER, "number", dialect === "dice" ? withoutLeadingZeros : undefined) ?? "";
    const span = { from: at, to: this.end };
    const isPercentage = text.endsWith("%");
    if (isPercentage && dialect === "mechanic")
      throw this.fault(
        `a percentage can be read two ways. For a chance, write d100 <= ${text.slice(0, -1)}. For a share, write * ${text.slice(0, -1)} / 100.`,
        span,
      );
    const isConstant = typeof dialect === "object" && dialect.names.length === 0;
    if (isPercentage && !isConstant && !isFactor && !/^[*×·x]/i.test(this.rest))
      throw this.fault(`say what this is a percentage of, as in ${dialect === "dice" ? "2d6" : "usual"} * 110%.`, span);
    try {
      return { type: "number", text, value: divide(exactDigits(text.replace("%", "")), isPercentage ? 100 : 1) };
    } catch (error) {
      throw error instanceof NoValue ? this.fault(`this ${error.message}.`, span) : error;
    }
  }

  private get names(): readonly string[] {
    return typeof this.dialect === "object" ? this.dialect.names : [];
  }

  private get known(): string[] {
    return [...this.names, ...FUNCTIONS.keys()];
  }

  private named(typed: string): Expression {
    const { dialect, at, names } = this;
    const isCalled = this.rest.slice(typed.length).trimStart().startsWith("(");
    const name = dialect === "mechanic" ? typed.toLowerCase() : findName(typed, this.known);
    if (name === undefined) {
      const switched = names.length > 0 ? ["false", "true"].indexOf(typed.toLowerCase()) : -1;
      if (switched < 0) throw this.unknownWord(typed, at);
      this.take(WORD, "number", () => String(switched));
      return numberNode(switched);
    }
    const isName = dialect === "mechanic" ? !isCalled : names.includes(name);
    this.take(WORD, isName ? "name" : "function", () => name);
    if (isName) return { type: "name", name };
    if (!isCalled) throw this.fault(`${name} needs brackets, as in ${name}(…).`);
    const of = this.bracketed("()", name);
    if (name === "min" || name === "max") refuseOneHandful(this, name, of);
    return { type: "function", name, of };
  }

  private bracketed(pair: "()" | "[]", called?: string): Expression[] {
    const opened = this.at;
    const closing = pair === "()" ? /^\)/ : /^\]/;
    if (++this.depth > DEEPEST) throw this.fault(`the brackets nest deeper than the limit of ${DEEPEST}.`);
    this.take(/^./);
    const takes = called === undefined ? "one" : (FUNCTIONS.get(called)?.takes ?? "any");
    const inside = takes === "any" && closing.test(this.rest) ? [] : [this.expression()];
    if (takes !== "one") while (this.take(/^,/)) inside.push(this.expression());
    if (called && this.rest.startsWith(",")) throw this.fault(`${called} takes one value.`);
    if (this.rest === "") throw this.fault("this bracket is never closed.", opened);
    if (!this.take(closing)) throw this.stray();
    this.depth--;
    return inside;
  }

  private unknownWord(typed: string, at: number): InputError {
    const { dialect, known } = this;
    const choices =
      dialect === "dice"
        ? `After dice you can use kh, kl, dh, dl, r, ro, f, ! or a comparison, and elsewhere ${listed(known, "or")}.`
        : `You can use ${listed(known, "or")}.`;
    const what = dialect === "dice" ? "word" : "name";
    return this.fault(`${quoted(typed)} is not a known ${what}.${suggestion(typed, known)} ${choices}`, at);
  }

  /** The complaint about a next character that has no place in any expression. */
  private meaningless(): InputError | undefined {
    if (/^([-+*/^×·÷⁄()<>=≤≥≠?:,\p{L}\d_]|!=|\.[.\d]|$)/u.test(this.rest)) return undefined;
    const [character] = this.rest;
    const help =
      curlyQuotesIn(character) || " You can use + - * / ^, round brackets, < <= = != >= >, and, or, not and a ? b : c.";
    return this.fault(`${quoted(character)} has no meaning here.${help}`);
  }

  private stray(): InputError {
    const known = STRAYS.find(([pattern]) => pattern.test(this.rest));
    if (known) return this.fault(known[1]);
    if (this.dialect === "mechanic" && this.startsDice())
      return this.fault("a worked-out number of dice goes in brackets, with no space after them: (n)d6.");
    // Part of an unknown word may have been read already, as the k of "keep" is.
    const word = [...this.text.matchAll(/[\p{L}_]+/gu)].find(
      ({ 0: { length }, index }) => index <= this.at && this.at < index + length,
    );
    const isUnknown = word && !this.startsDice() && findName(word[0], this.known) === undefined;
    if (isUnknown && this.dialect !== "mechanic") return this.unknownWord(word[0], word.index);
    return this.meaningless() ?? this.fault("an operator, such as * or +, is missing here.");
  }
}
