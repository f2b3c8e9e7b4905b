import { FUNCTIONS, HALF, type MathFunction, power } from "./exact.ts";
import { curlyQuotesIn, findName, quoted } from "./names.ts";
import { faultAt, unknownWord } from "./pointing.ts";

export const FORMULA_FUNCTIONS: ReadonlyMap<string, MathFunction> = new Map([
  ...FUNCTIONS,
  ["sqrt", { takes: "one", apply: ([x]) => power(x, HALF) }],
]);

const DEEPEST = 20;

export interface Word {
  type: "number" | "name" | "function" | "operator" | "comparison" | "(" | ")" | "," | "?" | ":" | "end";
  /** In its one spelling. */
  text: string;
  /** Where it starts and ends, as typed. */
  from: number;
  to: number;
}

const WORD =
  /(?<number>(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?(?: ?%)?)|(?<operator>\*\*|[-+*/^×·÷⁄]|x(?![\p{L}_]))|(?<name>[\p{L}_][\p{L}\d_]*)|(?<comparison>[<>=!]=|<>|=[<>]|[<>=≤≥≠])|\S/giu;

const SPELLINGS = new Map([
  ...["x", "X", "×", "·"].map((sign) => [sign, "*"] as const),
  ...Object.entries({ "**": "^", "÷": "/", "⁄": "/", "=": "==", "<>": "!=", "≠": "!=" }),
  ...Object.entries({ "≤": "<=", "=<": "<=", "≥": ">=", "=>": ">=" }),
]);
const MARKS = ["(", ")", ",", "?", ":"] as const;

function wordAt(text: string, match: RegExpExecArray, names: readonly string[]): Word {
  const { 0: typed, index: from, groups = {} } = match;
  const word = (type: Word["type"], spelt = SPELLINGS.get(typed) ?? typed): Word => ({
    type,
    text: spelt,
    from,
    to: from + typed.length,
  });
  if (groups.number) return word("number", typed.replace(" ", ""));
  if (groups.operator) return word("operator");
  if (groups.comparison) return word("comparison");
  if (groups.name) {
    const known = [...names, ...FORMULA_FUNCTIONS.keys()];
    const name = findName(typed, known);
    if (name) return word(names.includes(name) ? "name" : "function", name);
    const switched = names.length > 0 ? ["false", "true"].indexOf(typed.toLowerCase()) : -1;
    if (switched >= 0) return word("number", String(switched));
    if (/^d\d/i.test(typed)) throw faultAt(text, from, "a formula cannot roll dice.");
    throw unknownWord(text, from, typed, known);
  }
  const mark = MARKS.find((other) => other === typed);
  if (mark) return word(mark);
  const help = curlyQuotesIn(typed) || " You can use + - * / ^, round brackets, < <= == != >= > and a ? b : c.";
  throw faultAt(text, from, `${quoted(typed)} has no meaning here.${help}`);
}

const startsValue = ({ type }: Word): boolean => ["number", "name", "function", "("].includes(type);
const endsValue = (word?: Word): boolean => ["number", "name", ")"].includes(word?.type ?? "");

function faultBetween(last: Word | undefined, word: Word): string | undefined {
  if (last?.type === "function" && word.type !== "(") return `${last.text} needs brackets, as in ${last.text}(…).`;
  if (endsValue(last)) return startsValue(word) ? "an operator, such as * or +, is missing here." : undefined;
  return startsValue(word) || ["+", "-"].includes(word.text) ? undefined : "a value is missing here.";
}

/** What stands between a pair of brackets, as far as it has been read. */
interface Brackets {
  opened?: Word;
  call?: Word;
  compared?: boolean;
  /** Each ? that still waits for its colon. */
  questions: Word[];
}

/** Refuses, at its place, what jsep would pass over in silence or read as JavaScript does. */
function checkOrder(text: string, words: Word[]): void {
  const open: Brackets[] = [{ questions: [] }];
  words.forEach((word, i) => {
    const [last, inside] = [words[i - 1], open[open.length - 1]];
    const refuse = (problem: string | false | undefined, at = word): void => {
      if (problem) throw faultAt(text, at.from, problem);
    };
    refuse(faultBetween(last, word));
    if (word.type === "(")
      open.push({ opened: word, call: last?.type === "function" ? last : undefined, questions: [] });
    refuse(open.length > DEEPEST + 1 && `the brackets nest deeper than the limit of ${DEEPEST}.`);
    if (word.type === "comparison") {
      refuse(inside.compared && "comparisons cannot be chained. For both at once write (a < b) * (b < c).");
      inside.compared = true;
    } else if ([",", "?", ":"].includes(word.type)) inside.compared = false;
    if (word.type === "?") inside.questions.push(word);
    if (word.type === ":") refuse(!inside.questions.pop() && "this : has no ? before it. To divide, write /.");
    if ([",", ")", "end"].includes(word.type))
      refuse(inside.questions.length > 0 && "this ? has no : after it, as in area ? 2 : 1.", inside.questions[0]);
    if (word.type === ",") {
      refuse(!inside.call && "a comma belongs inside min(…) or max(…). Write numbers as 0.5 and 1000.");
      const takes = FORMULA_FUNCTIONS.get(inside.call?.text ?? "")?.takes;
      refuse(takes === "one" && `${inside.call?.text} takes one value.`);
    }
    if (word.type === ")") refuse(!open.pop()?.opened && "this bracket was never opened.");
    if (word.type === "end") refuse(inside.opened && "this bracket is never closed.", inside.opened);
  });
}

/** Refuses numbers that would not mean what a designer means by them. */
function checkNumbers(text: string, words: Word[], hasNames: boolean): void {
  const comma = /(?<=, [^(),]*\d),(?=\d)|(?<=\d),(?=\d[^(),]*, )|(?<=\d),(?=0\d\d)/.exec(text);
  if (comma) throw faultAt(text, comma.index, "this could be one number or two. Write 0.5 and 1000, or add a space.");
  words.forEach((word, i) => {
    const isFactor = ["*", "/"].includes(words[i - 1]?.text) || words[i + 1]?.text === "*";
    if (hasNames && word.text.endsWith("%") && !isFactor)
      throw faultAt(text, word.from, "say what this is a percentage of, as in usual * 110%.");
  });
}

/** The words of a formula over these names, once they are known to stand in a sound order. */
export function wordsOf(text: string, names: readonly string[]): Word[] {
  const words = [...text.matchAll(WORD)].map((match) => wordAt(text, match, names));
  checkOrder(text, [...words, { type: "end", text: "", from: text.length, to: text.length }]);
  checkNumbers(text, words, names.length > 0);
  return words;
}
