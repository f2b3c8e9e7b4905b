import { gameKeys } from "../../sim/games.ts";
import type { Key, Keys, Rules } from "../../sim/rules/key.ts";
import { alternatives } from "../../sim/rules/ruleset.ts";
import { same } from "../../sim/values/kinds.ts";
import { BASIS_MARKS, valueText } from "../format.ts";
import { type Chapter, type SentencePart, partsOf, type Phrase, type KeyReader, type Slot } from "./wording.ts";

/** One rule as it is now set. */
export interface Sentence {
  parts: SentencePart[];
  /** The parts, joined. */
  text: string;
  /** † ‡ or both. */
  marks: string;
  /** Whether it rests on a key that is not at its default. */
  changed: boolean;
}

/** A rule that is not in force, and the changes that would bring it in. */
export interface Offer {
  sentence: Sentence;
  changes: Rules;
}

const declared: Keys = gameKeys;
const isChanged = (rules: Rules, name: string): boolean => name in rules && !same(rules[name], declared[name].value);
const textOf = (parts: SentencePart[]): string =>
  parts.map((part) => (typeof part === "string" ? part : part.text)).join("");
const MARKS_AT_END = /[†‡]+$/;

export const slotsOf = ({ parts }: Sentence): Slot[] => parts.filter((part) => typeof part !== "string");
export const hasSlot = (sentence: Sentence, name: string): boolean => slotsOf(sentence).some(({ key }) => key === name);

/** `read` gets the keys that it reads. */
function sentenceOf(phrase: Phrase, rules: Rules, read = new Set<string>()): Sentence | undefined {
  const rule: KeyReader = (name) => {
    read.add(name);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- every value was read by its own key's kind
    return (rules[name] ?? declared[name].value) as never;
  };
  const written = partsOf(phrase, rule);
  const ownMarks = MARKS_AT_END.exec(textOf(written))?.[0] ?? "";
  const parts = written
    .map((part) => (typeof part === "string" ? part.replace(MARKS_AT_END, "") : part))
    .filter(Boolean);
  if (parts.length === 0) return undefined;
  const marks = (["reading", "assumed"] as const)
    .filter((basis) => ownMarks.includes(BASIS_MARKS[basis]) || [...read].some((key) => declared[key].basis === basis))
    .map((basis) => BASIS_MARKS[basis]);
  return { parts, text: textOf(parts), marks: marks.join(""), changed: [...read].some((key) => isChanged(rules, key)) };
}

/** The sentences that apply. A key that `rules` lacks has its default. */
export const sentencesOf = (chapters: readonly Chapter[], rules: Rules): Sentence[] =>
  chapters.flatMap(({ sentences }) => sentences.flatMap((phrase) => sentenceOf(phrase, rules) ?? []));

/** For each of a game's keys that has no slot in the chapter as it stands, the sentences that it could add. */
export function offersOf(chapter: Chapter, rules: Rules): Offer[] {
  const needs: Partial<Record<string, Rules>> = chapter.needs ?? {};
  const standing = sentencesOf([chapter], rules);
  // Only a key that the chapter reads can change it.
  const read = new Set(Object.keys(needs));
  for (const phrase of chapter.sentences) sentenceOf(phrase, rules, read);
  return Object.entries(declared)
    .filter(([name]) => read.has(name) && !standing.some((sentence) => hasSlot(sentence, name)))
    .flatMap(([name, key]) => {
      const lacking = Object.entries(needs[name] ?? {}).filter(([needed]) => !isChanged(rules, needed));
      // A number can be edited once it stands, so one example of it is enough.
      const examples = alternatives(key, rules[name] ?? key.value).slice(0, key.kind.names ? undefined : 1);
      return examples.flatMap((example) => {
        const changes = { ...Object.fromEntries(lacking), [name]: example };
        const sentence = sentencesOf([chapter], { ...rules, ...changes }).find((one) => hasSlot(one, name));
        return sentence ? [{ sentence, changes }] : [];
      });
    });
}

const plain = (parts: SentencePart[]): Sentence => ({ parts, text: textOf(parts), marks: "", changed: true });

/**
 * What a rule book must say anew when `changes` are made to `base`. A key that no chapter words, such as an
 * encounter's, is told by its label in `keys`.
 */
export function sentencesOfChanges(
  chapters: readonly Chapter[],
  changes: Rules,
  base: Rules = {},
  keys: Keys = declared,
): Sentence[] {
  const pairs = chapters
    .flatMap(({ sentences }) => sentences)
    .map((phrase) => ({ was: sentenceOf(phrase, base), now: sentenceOf(phrase, { ...base, ...changes }) }));
  const anew = pairs.flatMap(({ was, now }) => {
    if (now) return now.text === was?.text ? [] : [now];
    return was ? [plain([`This no longer holds: “${was.text}”`])] : [];
  });
  const unworded = Object.keys(changes).filter(
    (name) =>
      !same(changes[name], base[name] ?? keys[name]?.value) &&
      !pairs.some(({ was, now }) => [was, now].some((sentence) => sentence && hasSlot(sentence, name))),
  );
  return [
    ...anew,
    ...unworded.map((key) => plain([`${keys[key]?.label ?? key}: `, { key, text: valueText(changes[key]) }, "."])),
  ];
}

/** The keys that a chapter words, whether or not their rules are in force. */
export const keysIn = (chapter: Chapter): string[] =>
  [...sentencesOf([chapter], {}), ...offersOf(chapter, {}).map(({ sentence }) => sentence)]
    .flatMap(slotsOf)
    .map(({ key }) => key);

export const marked = ({ text, marks, changed }: Sentence): string => `${changed ? "★ " : ""}${text}${marks}`;

const before = ({ basis, value }: Key): string => (basis === "variant" ? "new" : `was ${valueText(value)}`);

/** "Blast cost per tier: 15 (was 10)", for each of these keys that is changed. A formula is left to its sentence. */
export const changeLines = (rules: Rules, keys: Keys): string[] =>
  Object.entries(keys)
    .filter(([name]) => isChanged(rules, name))
    .map(([name, key]) => {
      const now = key.kind.names ? "" : `: ${valueText(rules[name])}`;
      return `${key.label}${BASIS_MARKS[key.basis].replace("§", "")}${now} (${before(key)})`;
    });
