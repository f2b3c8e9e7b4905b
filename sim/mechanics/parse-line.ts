import { InputError } from "../errors.ts";
import { Parser, readsAsDice } from "../grammar/parse.ts";
import { WORD } from "../grammar/scanner.ts";
import type { Expression, TextSpan } from "../grammar/tree.ts";
import { refuseDashedRange } from "../grammar/two-readings.ts";
import { parseValue, whole } from "../values/kinds.ts";
import { parseValues } from "../values/lists.ts";
import { listed, quoted, suggestion } from "../values/names.ts";
import { type Line, Mistake } from "./mistake.ts";
import type { Declaration, Name, Statement } from "./statements.ts";

/** What an input or a rule may be. */
export const CONSTANT = whole(-1_000_000, 1_000_000);

const STARTS = ["input", "rule", "if", "else", "repeat", "while", "stop", "choose", "define", "give", "show", "aim"];
export const RESERVED = [...STARTS, "and", "or", "not", "in", "x"];

/** What other languages begin a line with. */
const HABITS = new Map([
  ...["elif", "elsif", "elseif"].map((word) => [word, "Write else if."] as const),
  ...["end", "endif", "done"].map((word) => [word, "Leave it out: a block ends where its indent does."] as const),
  ...["for", "loop", "until"].map((word) => [word, "Write repeat, repeat 3 times or while."] as const),
  ...["output", "print"].map((word) => [word, "Write show."] as const),
  ...Object.entries({ otherwise: "Write else.", break: "Write stop.", return: "Write give." }),
]);

/** One line on its own. Its block is still empty. */
export type Head = Statement | Declaration | { type: "else"; line: Line };

export class LineParser extends Parser {
  private readonly line: Line;

  constructor(line: Line) {
    super(line.text, "mechanic");
    this.line = line;
  }

  head(): Head {
    const { line, word = "" } = this;
    const start = STARTS.find((keyword) => keyword === word.toLowerCase());
    if (start === undefined || /^\s*=/.test(this.rest.slice(word.length))) return this.assignment(word);
    this.takeKeyword(start);
    const head = this.after(start, line);
    if (/^(:|then|do|\{)\s*$/i.test(this.rest))
      throw this.fault("leave this out: the indent shows what belongs to a line.");
    if (this.rest !== "" && (head.type === "else" || head.type === "stop" || (head.type === "if" && this.word)))
      throw this.fault("a line holds one thing to do. Put this on a line of its own.");
    this.finish();
    return head;
  }

  protected override complaint(problem: string, at: TextSpan): Mistake {
    return new Mistake(this.line, at, problem);
  }

  private after(start: string, line: Line): Head {
    switch (start) {
      case "input":
        return {
          type: start,
          line,
          name: this.name(),
          values: this.typed((text) => (parseValues(CONSTANT, text), text)),
        };
      case "rule":
        return { type: start, line, name: this.name(), value: this.typed((text) => parseValue(CONSTANT, text)) };
      case "if":
      case "else":
        if (start === "else" && !this.takeKeyword("if")) return { type: start, line };
        return { type: "if", line, test: this.expression(), yes: [], no: [], chained: start === "else" };
      case "while":
        return { type: "loop", line, test: this.expression(), body: [] };
      case "repeat":
        return { type: "loop", line, times: this.times(), body: [] };
      case "give":
        return { type: start, line, value: this.expression() };
      case "choose":
        return { type: start, line, name: this.name(), ...this.options() };
      case "define":
        return { type: start, line, name: this.name("function"), parameters: this.parameters(), body: [] };
      case "show":
        return { type: start, line, ...this.shown() };
      case "aim":
        if (this.takeKeyword("most")) return { type: start, line, way: "most", name: this.name() };
        this.expect("least", "most or least must come next, as in aim most damage.");
        return { type: start, line, way: "least", name: this.name() };
      default:
        return { type: "stop", line };
    }
  }

  private assignment(word: string): Head {
    const after = this.rest.slice(word.length).trimStart();
    const [sign] = /^([-+*/]=|\+\+|--)/.exec(after) ?? [];
    if (word && sign) throw this.fault(`write this out, as in ${word} = ${word} ${sign[0]} 1.`);
    if (!word || !after.startsWith("=")) {
      const help = HABITS.get(word.toLowerCase()) ?? suggestion(word, word ? STARTS : []).trim();
      throw this.fault(
        `a line cannot begin like this. ${help || `Give a name a value, as in hit = 2d6, or begin with ${listed(STARTS, "or")}.`}`,
      );
    }
    const name = this.name();
    this.take(/^=/);
    return { type: "set", line: this.line, name, value: this.whole() };
  }

  private name(kind: "name" | "function" = "name"): Name {
    const { word: typed, at: from } = this;
    if (typed === undefined || typed.startsWith("_"))
      throw this.fault("a name must come next: a letter, then letters, digits or _.");
    const key = typed.toLowerCase();
    if (RESERVED.includes(key) || readsAsDice(kind === "function" ? `${key}(` : key)) {
      const reason =
        key === "x" ? "it means times" : RESERVED.includes(key) ? "the language uses it" : "it reads as dice";
      throw this.fault(`${quoted(typed)} cannot be a name, since ${reason}. Choose another.`);
    }
    this.take(WORD, kind);
    return { key, typed, at: { from, to: this.end } };
  }

  private expect(keyword: string, problem: string): void {
    if (!this.takeKeyword(keyword)) throw this.fault(problem);
  }

  /** Reads the rest of the line as it would be read after a flag. */
  private typed<T>(read: (text: string) => T): T {
    if (!this.take(/^=/))
      throw this.fault("= and a number must come next, as in input skill = 0..3 or rule limit = 4.");
    const at = { from: this.at, to: this.text.trimEnd().length };
    const text = this.rest.trim();
    this.take(/^.*\S/s, "number");
    try {
      return read(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A fault inside a sum has a mark of its own, which would not fit this line.
      const said = [error.refusal.problem].flat().filter((part) => typeof part === "string");
      throw this.fault(said.join(""), at);
    }
  }

  private times(): Expression | undefined {
    if (/^:?\s*$/.test(this.rest)) return undefined;
    const help = "write repeat, repeat 3 times, or while with a condition.";
    if (/^(until|while|forever)\b/i.test(this.rest)) throw this.fault(help);
    const times = this.expression();
    if (!this.takeKeyword("time")) this.expect("times", help);
    return times;
  }

  private options(): { options: Expression[]; isRange: boolean } {
    this.expect("from", "from must come next, as in choose move from hold, roll.");
    const options = [this.expression()];
    refuseDashedRange(this, options[0]);
    if (this.takeKeyword("to") || this.take(/^\.\./))
      return { options: [...options, this.expression()], isRange: true };
    while (this.take(/^,/)) options.push(this.expression());
    const [first] = options;
    if (this.word || (first.type === "operation" && first.operator === "or" && options.length === 1))
      throw this.fault(
        "each option is one word or a number, with commas between them.",
        this.word ? this.at : first.at,
      );
    return { options, isRange: false };
  }

  private parameters(): Name[] {
    const help = "round brackets must follow, as in define attack(bonus) or define luck().";
    if (!this.take(/^\(/)) throw this.fault(help);
    const names = this.rest.startsWith(")") ? [] : [this.name()];
    while (this.take(/^,/)) names.push(this.name());
    if (!this.take(/^\)/)) throw this.fault("a comma or a closing bracket must come next.");
    return names;
  }

  private shown(): { name: Name; value: Expression } {
    const help = "give what is shown a name, as in show hit = roll >= 7. Each line shows one thing.";
    if (!this.word || readsAsDice(this.word)) throw this.fault(help);
    const name = this.name();
    if (this.rest === "") return { name, value: { type: "name", name: name.key, at: name.at } };
    if (!this.take(/^=(?!=)/)) throw this.fault(help);
    return { name, value: this.expression() };
  }
}
