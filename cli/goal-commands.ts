import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { allAudits } from "../analysis/goals/all.ts";
import { check } from "../analysis/goals/check.ts";
import type { GoalsContext } from "../analysis/goals/context.ts";
import { auditNamed, goalsAsked } from "../analysis/goals/job.ts";
import { ALL_AUDITS, type GoalsRequest } from "../analysis/goals/request.ts";
import { tune } from "../analysis/goals/tune.ts";
import type { Audits, Check, Nearest, Tuned } from "../analysis/goals/verdict.ts";
import { assignments } from "../reports/command.ts";
import { InputError } from "../sim/errors.ts";
import { audits } from "../sim/games.ts";
import type { Keys, Rules } from "../sim/rules/key.ts";
import { writeRuleset } from "../sim/rules/ruleset-text.ts";
import { changedFrom, defaultsOf } from "../sim/rules/ruleset.ts";
import { pathOf } from "../sim/source.ts";
import { deliver, type Destinations, destinationsOf } from "./deliver.ts";
import { print, terminalWidth, writeStarter } from "./files.ts";
import type { Given } from "./flags.ts";
import { type GoalsNamed, goalsNamed } from "./goal-operands.ts";
import { nodeHost } from "./host.ts";
import { USUAL_HEROES } from "./options.ts";
import { endProgress, showBesideProgress } from "./progress.ts";
import { commonOptions, contextOf, valuesOf } from "./request.ts";
import { INTERRUPTED, stoppably } from "./signals.ts";

/** The last line of a saved ruleset, by which a later search knows that nobody has edited the file. */
const markFor = (text: string): string =>
  `# Saved by sim tune, which replaces it only while it is unedited (${createHash("sha256").update(text).digest("hex").slice(0, 8)}).\n`;

function refuseHandWritten(path: string): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile() || found.size === 0) return;
  const text = readFileSync(path, "utf8");
  if (!text.endsWith(markFor(text.slice(0, -markFor("").length))))
    throw new InputError(`--save: ${path} exists already, and may hold your work. Choose another name, or delete it.`);
}

/** The text of the rules with the fix in them, if every search found one. */
function fixedRules(tunings: Tuned[], given: Rules, keys: Keys): string | undefined {
  if (!tunings.every(({ best }) => best)) return undefined;
  // A key that the user held to its default stays held, or the saved rules would be judged over its whole range.
  const held = tunings.flatMap(({ narrowed }) => narrowed.map(({ key, value }) => [key, value]));
  const changes = changedFrom(defaultsOf(keys), Object.assign({}, given, ...tunings.map(({ best }) => best)));
  const text = writeRuleset(keys, { ...changes, ...Object.fromEntries(held) });
  return text + markFor(text);
}

async function writeAudit(
  path: string,
  { audit = audits[0].name, goals }: GoalsNamed,
  heroes: unknown[],
): Promise<void> {
  if (!/\.ya?ml$/i.test(path)) throw new InputError("--init: the goals are YAML, so give a name that ends in .yaml.");
  if (audit === ALL_AUDITS)
    throw new InputError(
      `--init writes the goals of one audit. Name it, as in \`sim audit ${audits[0].name} --init FILE\`.`,
    );
  if ([goals, ...heroes].some((other) => other !== undefined))
    throw new InputError("--init writes the audit's own goals, so it takes no file or heroes. Edit what it writes.");
  await writeStarter(path, (await auditNamed(audit).load()).goals, ["audit", audit]);
}

/** Prints what a report opens with, while its breaks and charts are still being worked out. */
async function printLead(verdict: Check, to: Destinations): Promise<void> {
  const [{ tell }, { findingsText }] = await Promise.all([import("./tell.ts"), import("../reports/terminal.ts")]);
  const { overview } = await tell(verdict, to);
  endProgress();
  await print([`${findingsText({ ...overview, findings: [] }, {}, terminalWidth())}\n`]);
}

async function checkAloud(request: GoalsRequest, context: GoalsContext, to: Destinations): Promise<Check> {
  let printed: Promise<void> | undefined;
  const result = await check(request, { ...context, onVerdict: (verdict) => void (printed = printLead(verdict, to)) });
  await printed;
  to.isLeadPrinted = printed !== undefined;
  return result;
}

const showNearest = ({ changes, missed }: Nearest): void =>
  showBesideProgress(`${missed ? "nearest" : "found"}: ${assignments(changes).join(" ") || "no change"}`);

function judge(request: GoalsRequest, context: GoalsContext, to: Destinations): Promise<Check | Tuned | Audits> {
  const isAll = request.audit === ALL_AUDITS;
  if (request.command === "tune")
    return stoppably(
      "Stopping, to report the nearest miss so far. Press Ctrl-C again to quit at once.",
      async (stop) => {
        const result = await (isAll ? allAudits : tune)(request, { ...context, stop, onNearest: showNearest });
        if (stop.aborted) process.exitCode = INTERRUPTED;
        return result;
      },
    );
  if (isAll) return allAudits(request, context);
  return to.json ? check(request, context) : checkAloud(request, context, to);
}

/** The exhibits that the terminal shows too. */
const TABLES = { audit: [], check: ["tested"], tune: ["fixes"] };

export async function runGoals(given: Given, words: string[], command: GoalsRequest["command"]): Promise<void> {
  const named = command === "check" ? { goals: words[0] } : goalsNamed(words);
  const across = Object.fromEntries(Object.keys(USUAL_HEROES).map((name) => [name, valuesOf(given, name)]));
  const [init, save] = [given.one("init"), given.one("save")];
  if (init !== undefined) return writeAudit(init, named, Object.values(across));
  const parts =
    named.audit === ALL_AUDITS ? audits.map(({ name }) => ({ audit: name, goals: named.goalsOf?.[name] })) : [named];
  const read = await Promise.all(parts.map((part) => goalsAsked(part, nodeHost)));
  const reads = read.flatMap(({ path, goals }) => [path, ...goals.map(({ scenario }) => pathOf(scenario))]);
  const to = destinationsOf(given, named.audit ? `${command}-${named.audit}` : command, { reads });
  if (save) refuseHandWritten(save);
  const keys: Keys = Object.assign({}, ...read.map((goals) => goals.keys));
  const options = await commonOptions(given, keys);
  const request = { command, ...named, across, runsPerCell: given.one("runsPerCell"), ...options };
  const result = await judge(request, contextOf(given), to);
  if (save && result.kind !== "check") {
    const tunings = result.kind === "tuning" ? [result] : (result.tunings ?? []);
    const text = fixedRules(tunings, options.rules, keys);
    if (text) to.ruleset = { path: save, text };
  }
  process.exitCode ??= result.met ? 0 : 1;
  await deliver(result, to, TABLES[command]);
  if (save && !to.ruleset) console.error(`No fix was found, so ${save} was not written.`);
}
