// The types of the library's options, for callers whom no compiler checks. Their values are read later, as flags are.
// The command has no use for this, and so does not wait for zod to load.
import * as z from "zod";
import { InputError } from "../sim/errors.ts";
import { message, option } from "../sim/message.ts";
import { listed, quoted, suggestion } from "../sim/values/names.ts";

/** Each is described by what it must be. */
export type OptionTypes = Record<string, z.ZodType>;

const optional = (type: z.ZodType, words: string): z.ZodType => type.optional().describe(words);

const value: z.ZodType = z.lazy(() => z.union([z.number(), z.string(), z.boolean(), z.array(value)]));
const rules: z.ZodType = z.lazy(() => z.record(z.string(), z.union([z.null(), value, rules])));

const text = optional(z.string(), "text");
const onOff = optional(z.boolean(), "true or false");
const typed = optional(z.union([z.number(), z.string()]), "a number or text");
const values = optional(value, "a value or an array of values");
const valuesByName = optional(
  z.record(z.string(), values),
  "an object that holds a value or an array of values under each name",
);

const COMMON = {
  rules: optional(rules, 'an object of keys and values, such as { "check.tie": "hero" }; readRuleset reads a file'),
  seed: typed,
  workers: typed,
  dice: text,
  signal: optional(z.instanceof(AbortSignal), "an AbortSignal"),
  onProgress: optional(z.function(), "a function"),
};

const CELLS = { ...COMMON, file: text, inputs: valuesByName, preset: values, play: text, aim: text };

export const RUN = {
  ...CELLS,
  sweep: valuesByName,
  runs: typed,
  runsPerCell: typed,
  precision: typed,
  exact: onOff,
  skipExact: onOff,
  distributions: onOff,
};
export const COMPARE = {
  ...RUN,
  variants: z.array(z.object({ name: z.string(), rules })).describe("an array of { name, rules }"),
};
export const SENSITIVITY = { ...RUN, metric: text };
export const TRACE = { ...CELLS, run: typed, find: text, faces: values };
export const GOALS = { ...COMMON, runsPerCell: typed, across: valuesByName, onVerdict: COMMON.onProgress };
export const AUDITS = {
  ...GOALS,
  audit: text,
  goalsOf: optional(z.record(z.string(), z.string()), "an object that holds a path under an audit's name"),
  stop: COMMON.signal,
  onNearest: COMMON.onProgress,
};
export const REPORT = { risk: typed, select: valuesByName };

const list = z.custom(Array.isArray);
const result = z.union([z.object({ cells: list }), z.object({ goals: list }), z.object({ audits: list })]);

export function checkText(what: string, given: unknown): void {
  if (typeof given !== "string") throw new InputError(`The first argument must be text: ${what}.`);
}

export function checkResult(given: unknown): void {
  if (!result.safeParse(given).success)
    throw new InputError("The first argument must be a result, such as simulate resolves with. Is an await missing?");
}

export function checkOptions(types: OptionTypes, options: unknown = {}): void {
  const issues = z.strictObject(types).safeParse(options).error?.issues ?? [];
  const names = Object.keys(types);
  const [unknown] = issues.flatMap((issue) => (issue.code === "unrecognized_keys" ? issue.keys : []));
  if (unknown !== undefined)
    throw new InputError(
      `${quoted(unknown)} is not an option.${suggestion(unknown, names)} Choose from ${listed(names, "or")}.`,
    );
  if (issues.length === 0) return;
  const [name] = issues[0].path.map(String);
  throw new InputError(
    name ? message`${option(name)} must be ${types[name].description}.` : "The options must be an object.",
  );
}
