// From the boxes of a question to the library's request.
import { subjectOf } from "../../../analysis/runs/job.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import { type Inputs, metricsFor, type Scenario } from "../../../sim/scenario.ts";
import { parseValue, whole } from "../../../sim/values/kinds.ts";
import { choiceWords } from "../../format.ts";
import type { Question, Texts } from "../declared.ts";
import { isBlank, typedText, valueProblem } from "../work/texts.ts";
import type { Asked } from "../work/work.ts";
import type { StudioJob } from "../worker/messages.ts";
import { type Box, gridOf, isBest, oneOf } from "./form.ts";

export interface Asking {
  outline: Scenario;
  question: Question;
  asked: Asked;
  boxes: readonly Box[];
  way: string;
  /** The designer's changes to the rules. */
  changes: Rules;
  /** The scenario's file, if it has one. */
  texts: Texts;
}

const LUCK = {
  runs: { kind: whole(1, 1e12), label: "Runs", about: "how many times it is played with random dice" },
  seed: {
    kind: whole(0, Number.MAX_SAFE_INTEGER),
    label: "Seed",
    about: "the same number gives the same dice, and another gives new ones",
  },
};

/** A ranking measures dozens of rulesets, and the library knows the quickest way to. */
const AS_NEEDED = "as needed";

/** The page asks again at every key, so it plays fewer runs than the command does unasked, and always on one seed. */
export const luckBoxes = ({ outline, asked, way }: Asking): Omit<Box, "values">[] =>
  Object.entries(LUCK).map(([name, input]) => {
    const text = asked.options[name] ?? "";
    const runs = way === "matters" ? AS_NEEDED : outline.source ? "20,000" : "200,000";
    const usual = name === "seed" ? "1" : runs;
    return { name, input, text, usual, problem: isBlank(text) ? undefined : valueProblem(input.kind, text) };
  });

export const trialsOf = ({ outline, asked }: Asking): [string, string][] =>
  Object.entries(asked.trials).filter(([name]) => Object.hasOwn(outline.keys, name));

export const metricsAsked = ({ outline, boxes }: Asking): ReturnType<typeof metricsFor> =>
  metricsFor(outline, Object.fromEntries(boxes.flatMap(({ name, values }) => values.map((value) => [name, value]))));

/** Each trial is the designer's rules with one more change, and all are held against the rules as written. */
function variantsOf(asking: Asking): { name: string; rules: Rules }[] {
  const { keys } = asking.outline;
  const own = Object.fromEntries(Object.entries(asking.changes).filter(([name]) => name in keys));
  const hasOwn = Object.keys(own).length > 0;
  const trials = trialsOf(asking).map(([name, text]) => {
    const value = parseValue(keys[name].kind, text);
    const words = `“${keys[name].label}” set to ${choiceWords(typedText(keys[name].kind, value))}`.replaceAll(
      /[=:]/g,
      " ",
    );
    return { name: hasOwn ? `Your rules with ${words}` : words, rules: { ...own, [name]: value } };
  });
  return [...(hasOwn ? [{ name: "Your rules", rules: own }] : []), ...trials];
}

/** The job for a question, or else what stands in its way. `moved` is where the reader has moved the report's selectors. */
export function jobFor(asking: Asking, moved: Inputs = {}): StudioJob | string {
  const { outline, question, asked, boxes, way, changes, texts } = asking;
  const { options } = asked;
  const luck = luckBoxes(asking);
  const trials = way === "compare" ? trialsOf(asking) : [];
  const unread =
    [...boxes, ...luck].find(({ problem }) => problem)?.input.label ??
    trials.flatMap(([name, text]) => (valueProblem(outline.keys[name].kind, text) ? outline.keys[name].label : []))[0];
  if (unread) return `The box for “${unread}” cannot be read.`;
  const [runs, seed] = luck.map(({ input, text, usual }) =>
    isBlank(text) && usual === AS_NEEDED ? undefined : Number(parseValue(input.kind, text.trim() || usual)),
  );
  const { grid, point } = gridOf(
    way === "run" ? boxes.map((box) => oneOf(box, moved)) : boxes,
    way === "" ? question.charted : [],
  );
  const known = (name = ""): string | undefined => metricsAsked(asking).find(([each]) => each === name)?.[0];
  const aims = Object.keys(outline.aims ?? {}).filter(known);
  const common = {
    ...subjectOf(outline),
    ...grid,
    ...(isBest(outline, asked) && { play: "best", aim: aims.find((aim) => aim === options.aim) }),
    seed,
    rules: changes,
  };
  if (way === "run")
    return {
      kind: "trace",
      texts,
      request: { command: "trace", ...common, run: options.run, find: known(options.find) },
    };
  const job = { kind: "report", texts, point: { ...moved, ...point } } as const;
  if (way === "matters")
    return { ...job, request: { command: "sensitivity", ...common, runs, metric: known(options.metric) } };
  if (way !== "compare") return { ...job, request: { command: "simulate", ...common, runs } };
  const variants = variantsOf(asking);
  if (variants.length === 0)
    return "You have changed no rule that bears on this question. Pick one above to try a change in.";
  return { ...job, request: { command: "compare", ...common, runs, rules: {}, variants } };
}
