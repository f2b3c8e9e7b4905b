import type { Outcome } from "./analysis/ask.ts";
import { allAudits } from "./analysis/goals/all.ts";
import { check as checkGoals } from "./analysis/goals/check.ts";
import type { GoalsContext } from "./analysis/goals/context.ts";
import { ALL_AUDITS, type GoalOptions as GoalsAsked, type GoalsRequest } from "./analysis/goals/request.ts";
import { tune as tuneRules } from "./analysis/goals/tune.ts";
import type { Audits } from "./analysis/goals/verdict.ts";
import type { Context } from "./analysis/host.ts";
import * as types from "./analysis/option-types.ts";
import type * as asked from "./analysis/request.ts";
import type { Simulation } from "./analysis/result.ts";
import { compare as compareVariants } from "./analysis/runs/compare.ts";
import { sensitivity as rankKeys } from "./analysis/runs/sensitivity.ts";
import { simulate as simulateGrid } from "./analysis/runs/simulate.ts";
import { trace as traceRun } from "./analysis/runs/trace.ts";
import { nodeHost } from "./cli/host.ts";
import * as render from "./reports/render.ts";
import type { ReportOptions } from "./reports/report.ts";
import { InputError } from "./sim/errors.ts";
import { readAnyRuleset } from "./sim/files/ruleset-file.ts";
import { audits, type gameKits } from "./sim/games.ts";
import type { kit } from "./sim/programs/kit.ts";
import type { Rules } from "./sim/rules/key.ts";

export type {
  Bin,
  Cell,
  Comparison,
  Measure,
  Perversity,
  Sensitivity,
  Simulation,
  Variant,
} from "./analysis/result.ts";
export type { Request } from "./analysis/ask.ts";
export type { Trace } from "./analysis/runs/trace.ts";
export type { Audits, Break, Candidate, Check, Nearest, Rejection, Tuned, Verdict } from "./analysis/goals/verdict.ts";
export type { Progress } from "./analysis/host.ts";
export type { ReportOptions } from "./reports/report.ts";
export type { FindingText as Finding } from "./reports/story.ts";
export type { Run as Result } from "./reports/model.ts";
export type { Roll } from "./sim/dice/roll.ts";
export type { Play } from "./sim/engine/settle.ts";
export type { ProgramDice as Dice } from "./sim/programs/program-dice.ts";
export type { RuleChanges, Ruleset } from "./sim/rules/ruleset.ts";
export type { Scenario } from "./sim/scenario.ts";
export type Kit = typeof kit & typeof gameKits;
export { InputError };

type Running = Omit<Context, "host" | "toBeTold" | "onSimulated">;
export type RunOptions = asked.RunOptions & Running;
export type CompareOptions = asked.CompareOptions & Running;
export type SensitivityOptions = asked.SensitivityOptions & Running;
export type TraceOptions = asked.TraceOptions & Running;
export type GoalOptions = GoalsAsked & Running & Pick<GoalsContext, "onVerdict">;
export type AuditOptions = GoalOptions &
  Pick<GoalsRequest, "audit" | "goalsOf"> &
  Pick<GoalsContext, "stop" | "onNearest">;

/** Parts a caller's options into what is asked and how it is run. */
function asking<const Command, Options extends Running>(
  command: Command,
  scenario: string,
  { workers, signal, onProgress, ...options }: Options,
): [{ command: Command; scenario: string } & Omit<Options, keyof Running>, Context] {
  return [
    { command, scenario, ...options },
    { host: nodeHost, workers, signal, onProgress },
  ];
}

const askingGoals = (
  command: GoalsRequest["command"],
  goals: string | undefined,
  { workers, signal, onProgress, onVerdict, stop, onNearest, ...options }: AuditOptions = {},
): [GoalsRequest, GoalsContext] => [
  { command, goals, ...options },
  { host: nodeHost, workers, signal, onProgress, onVerdict, stop, onNearest },
];

/** The same function, refusing arguments of the wrong type. */
function checked<Arguments extends unknown[], Output>(
  work: (...given: Arguments) => Promise<Output>,
  checkFirst: (first: unknown) => void,
  options: types.OptionTypes,
): (...given: Arguments) => Promise<Output> {
  return async (...given) => {
    checkFirst(given[0]);
    types.checkOptions(options, given[1]);
    return work(...given);
  };
}

const scenario = (first: unknown): void => types.checkText("the name or the file of a scenario", first);
const goals = (first: unknown): void => types.checkText("the path of a goals file", first);

/** Runs a scenario, named or in a file, over its grid. */
export const simulate = checked(
  (name: string, options: RunOptions = {}) => simulateGrid(...asking("simulate", name, options)),
  scenario,
  types.RUN,
);
/** Runs a mechanic that is given as text, over its grid. One in a file is for `simulate`. */
export const simulateMechanic = checked(
  async (text: string, options: RunOptions = {}): Promise<Simulation> => {
    const [request, context] = asking("simulate", "mechanic.dice", options);
    return {
      ...(await simulateGrid(request, { ...context, host: { ...nodeHost, readText: () => text } })),
      mechanic: text,
    };
  },
  (first) => types.checkText("the text of a mechanic", first),
  types.RUN,
);
/** Plays variants of the rules against the base, on the same luck. */
export const compare = checked(
  (name: string, options: CompareOptions) => compareVariants(...asking("compare", name, options)),
  scenario,
  types.COMPARE,
);
/** Ranks the keys that a scenario uses by how far they move a metric. */
export const sensitivity = checked(
  (name: string, options: SensitivityOptions = {}) => rankKeys(...asking("sensitivity", name, options)),
  scenario,
  types.SENSITIVITY,
);
/** Tells one run die by die. */
export const trace = checked(
  (name: string, options: TraceOptions = {}) => traceRun(...asking("trace", name, options)),
  scenario,
  types.TRACE,
);
/** Holds the rules against a file of goals. */
export const check = checked(
  (path: string, options?: GoalOptions) => checkGoals(...askingGoals("check", path, options)),
  goals,
  types.GOALS,
);

interface Auditing<Output> {
  (all: typeof ALL_AUDITS, options?: AuditOptions): Promise<Audits>;
  (options: AuditOptions & { audit: typeof ALL_AUDITS }): Promise<Audits>;
  (options?: AuditOptions): Promise<Output>;
  (auditOrPath: string | undefined, options?: AuditOptions): Promise<Output>;
}

/** The same function for an audit's name, "all", a file, or nothing. */
function auditing<Output>(
  command: GoalsRequest["command"],
  work: (request: GoalsRequest, context: GoalsContext) => Promise<Output>,
): Auditing<Output> {
  const run = checked(
    (word?: string, options?: AuditOptions): Promise<Output | Audits> => {
      const isName = word === ALL_AUDITS || audits.some(({ name }) => name === word);
      const [request, context] = isName
        ? askingGoals(command, undefined, { ...options, audit: word })
        : askingGoals(command, word, options);
      return (request.audit === ALL_AUDITS ? allAudits : work)(request, context);
    },
    (word) => word === undefined || goals(word),
    types.AUDITS,
  );
  const either = (first?: string | AuditOptions, options?: AuditOptions): Promise<Output | Audits> =>
    typeof first === "object" ? run(undefined, first) : run(first, options);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only "all" gives `Audits`
  return either as Auditing<Output>;
}

/** Holds the rules against goals for the whole game: those of an audit, or of a file. */
export const audit = auditing("audit", checkGoals);
/** Finds the smallest change of the rules that meets a file of goals, or the audit's own. */
export const tune = auditing("tune", tuneRules);
/** What a result's report opens with. */
export const findings = checked(
  (result: Outcome, options: ReportOptions = {}) => render.findings(result, options, nodeHost),
  types.checkResult,
  types.REPORT,
);
/** A result's report, as one self-contained page. */
export const toHtml = checked(
  (result: Outcome, options: ReportOptions = {}) => render.toHtml(result, options, nodeHost),
  types.checkResult,
  types.REPORT,
);

/** A result's cells, as a table. */
export const toCsv: typeof render.toCsv = (result) => {
  types.checkResult(result);
  return render.toCsv(result);
};

/** The keys that a YAML or JSON ruleset sets, for the option `rules`. */
export const readRuleset: (path: string) => Rules = (path) => {
  types.checkText("the path of a ruleset", path);
  return readAnyRuleset(path, nodeHost);
};
