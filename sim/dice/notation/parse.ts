import type { InputError } from "../../errors.ts";
import { exactDigits, FUNCTIONS } from "../../values/exact.ts";
import { listed, quoted, suggestion } from "../../values/names.ts";
import { grouped } from "../../values/numbers.ts";
import { boundsOf } from "./bounds.ts";
import { parseTerm, startsTerm, throwsOf } from "./parse-term.ts";
import { Scanner, withoutLeadingZeros } from "./scanner.ts";
import type { Expression, Operator } from "./tree.ts";

export const DEEPEST = 20;
/** The most dice that one roll may throw on average, with its re-rolls and explosions. */
export const MOST_THROWS = 10_000;

const NAMES = [...FUNCTIONS.keys()];
const FUNCTION = new RegExp(`^(${NAMES.join("|")})(?![a-z_])`, "i");
const WORD = /[\p{L}_]+/gu;

/** Reads arithmetic over dice by recursive descent: a library for expressions cannot read what follows a die. */
class Parser extends Scanner {
  private depth = 0;
  throws = 0;

  whole(): Expression {
    const expression = this.sum();
    if (this.rest.startsWith(")")) throw this.fault('this ")" closes no bracket.');
    if (this.rest !== "") throw this.unexpected("+, -, * or /");
    return expression;
  }

  private sum(): Expression {
    let left = this.product();
    for (let sign; (sign = this.take(/^[+-]/));)
      left = { type: "operation", operator: sign === "+" ? "+" : "-", left, right: this.product() };
    return left;
  }

  private product(): Expression {
    let left = this.signed();
    for (let sign; (sign = this.take(/^[*x×/÷]/i, (typed) => ("/÷".includes(typed) ? "/" : "*")));) {
      const operator: Operator = sign === "/" ? "/" : "*";
      const { at } = this;
      const right = this.signed();
      if (operator === "/") {
        const { least, most } = boundsOf(right);
        if (least <= 0 && most >= 0)
          throw this.fault("this could divide by zero: a divisor must stay on one side of 0.", at);
      }
      left = { type: "operation", operator, left, right };
    }
    return left;
  }

  private signed(): Expression {
    if (this.take(/^\+/, () => "")) return this.signed();
    return this.take(/^-/) ? { type: "negative", of: this.signed() } : this.operand();
  }

  private operand(): Expression {
    const { at } = this;
    if (startsTerm(this)) {
      const term = parseTerm(this);
      if ((this.throws += throwsOf(term)) > MOST_THROWS + 1e-6)
        throw this.fault(`one roll would throw more than the limit of ${grouped(MOST_THROWS)} dice, on average.`, at);
      return term;
    }
    const digits = this.take(/^(\d+(\.\d+)?|\.\d+)/, withoutLeadingZeros);
    if (digits !== undefined) return { type: "number", value: exactDigits(digits) };
    if (this.rest.startsWith("(")) return this.bracketed("one")[0];
    const name = this.take(FUNCTION);
    if (name === undefined) throw this.unexpected("dice such as 2d6, a number or a bracket");
    if (!this.rest.startsWith("(")) throw this.fault(`a bracket must follow ${name}, as in ${name}(1d6).`);
    return { type: "function", name, of: this.bracketed(FUNCTIONS.get(name)?.takes) };
  }

  private bracketed(takes: "one" | "several" | undefined): Expression[] {
    const { at } = this;
    if (++this.depth > DEEPEST) throw this.fault(`brackets nest deeper than the limit of ${DEEPEST}.`);
    this.take(/^\(/);
    const inside = [this.sum()];
    if (takes === "several") while (this.take(/^,/)) inside.push(this.sum());
    if (this.rest === "") throw this.fault("this bracket is never closed.", at);
    if (this.rest.startsWith(",")) throw this.fault("only min and max take several values.");
    if (!this.take(/^\)/)) throw this.unexpected("+, -, *, / or a closing bracket");
    this.depth--;
    return inside;
  }

  private unexpected(wanted: string): InputError {
    if (this.rest === "") return this.fault(`the dice end too soon: ${wanted} must come next.`);
    // Part of an unknown word may have been read already, as the k of "keep" is.
    const word = [...this.text.matchAll(WORD)].find(
      ({ 0: { length }, index }) => index <= this.at && this.at < index + length,
    );
    if (word && !startsTerm(this) && !FUNCTION.test(this.rest)) {
      const choices = `After dice you can use kh, kl, dh, dl, r, ro, f, ! or a comparison, and elsewhere ${listed(NAMES, "or")}.`;
      return this.fault(`${quoted(word[0])} is not a known word.${suggestion(word[0], NAMES)} ${choices}`, word.index);
    }
    const hint = /^[<>=≤≥!]/.test(this.rest) ? " It can only come straight after dice, as in 7d10>=6 or 1d6!." : "";
    return this.fault(`${quoted(Array.from(this.rest)[0])} cannot stand here: ${wanted} must come next.${hint}`);
  }
}

export function parse(text: string): { expression: Expression; spelled: string; hasDice: boolean } {
  const parser = new Parser(text);
  return { expression: parser.whole(), spelled: parser.spelled, hasDice: parser.throws > 0 };
}
