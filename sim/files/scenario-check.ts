import * as z from "zod";
import { blaming, InputError } from "../errors.ts";
import { AIM, PRESET, type Scenario } from "../scenario.ts";
import { parseValue } from "../values/kinds.ts";
import { parseValues } from "../values/lists.ts";
import { listed, matchName } from "../values/names.ts";

const code = z.custom((value) => typeof value === "function", "expected a function");
const kind = z.object(
  { type: z.string(), min: z.number(), max: z.number() },
  "expected a kind, such as kit.whole(1, 20)",
);
const named = (pattern: RegExp, example: string, entry: z.ZodType): z.ZodType =>
  z.record(z.string().regex(pattern), entry, {
    error: ({ code: fault }) => (fault === "invalid_key" ? `expected a name such as ${example}` : undefined),
  });
const NAME = /^[a-z][a-zA-Z\d]*$/;

const shape = z.object({
  name: z.string().regex(/^[a-z][\w-]*$/i, "expected letters, digits and hyphens"),
  about: z.string(),
  inputs: named(
    NAME,
    "armourClass",
    z.object({ kind, label: z.string(), ought: z.record(z.string(), z.enum(["rise", "fall"])).optional() }),
  ),
  presets: named(NAME, "boss", z.object({})).optional(),
  keys: named(
    /^[a-z][a-zA-Z\d]*\.[a-z][a-zA-Z\d]*$/,
    "attack.critOn",
    z.object({ kind, basis: z.enum(["written", "reading", "assumed", "variant"]), about: z.string() }),
  ),
  metrics: named(
    NAME,
    "hit",
    z.object({
      kind: z.enum(["chance", "mean"]),
      label: z.string(),
      of: code.optional(),
      counter: z.string().min(1).optional(),
    }),
  ),
  aims: named(NAME, "won", z.enum(["most", "least"])).optional(),
  forbids: code.optional(),
  setup: code,
  rule: code,
});

/** Refuses a user's scenario that is not whole, before anything runs. */
export function checkScenario(scenario: Scenario): void {
  const [issue] = shape.safeParse(scenario).error?.issues ?? [];
  if (issue) throw new InputError(`${issue.path.join(".")}: ${issue.message}.`);
  const { inputs, keys, metrics, presets = {} } = scenario;
  if (Object.keys(metrics).length === 0) throw new InputError("metrics: give at least one.");
  for (const [name, { kind: given, values, ought = {} }] of Object.entries(inputs)) {
    blaming(`inputs.${name}`, () => {
      const inPresets = Object.values(presets).map((preset) => preset[name]);
      if (name === AIM || name === PRESET) throw new InputError("that name is taken. Choose another.");
      const optional = inputs[name].optional ?? Object.values(metrics).some(({ needs }) => needs === name);
      if (values !== undefined) parseValues(given, values);
      else if (inPresets.length > 0) for (const value of inPresets) parseValue(given, value ?? "");
      else if (!optional) throw new InputError('give its default values, such as values: "1..10".');
      if (values !== undefined && inPresets.some((value) => value !== undefined))
        throw new InputError("a preset sets it, so it takes no default values.");
      for (const metric of Object.keys(ought)) matchName(metric, Object.keys(metrics), "metric");
    });
  }
  for (const aim of Object.keys(scenario.aims ?? {})) {
    if (!Object.hasOwn(metrics, aim))
      throw new InputError(`aims: ${aim} is not a metric. Choose from ${listed(Object.keys(metrics), "or")}.`);
  }
  for (const [name, key] of Object.entries(keys)) blaming(name, () => parseValue(key.kind, key.value ?? ""));
}
