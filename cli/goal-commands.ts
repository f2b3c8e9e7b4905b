import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { check } from "../analysis/goals/check.ts";
import { goalsAsked } from "../analysis/goals/job.ts";
import type { GoalsRequest } from "../analysis/goals/request.ts";
import { tune } from "../analysis/goals/tune.ts";
import { InputError } from "../sim/errors.ts";
import { auditLoader } from "../sim/games.ts";
import { rangesOf } from "../sim/goals/goal.ts";
import { writeRuleset } from "../sim/rules/ruleset-text.ts";
import { changedFrom, defaultsOf } from "../sim/rules/ruleset.ts";
import { pathOf } from "../sim/source.ts";
import { deliver, destinationsOf } from "./deliver.ts";
import { writeStarter } from "./files.ts";
import type { Given } from "./flags.ts";
import { nodeHost } from "./host.ts";
import { USUAL_HEROES } from "./options.ts";
import { commonOptions, contextOf, valuesOf } from "./request.ts";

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

/** The exhibits that the terminal shows too. */
const TABLES = { audit: [], check: ["tested"], tune: ["fixes"] };

async function writeAudit(path: string, others: unknown[]): Promise<void> {
  if (!/\.ya?ml$/i.test(path)) throw new InputError("--init: the goals are YAML, so give a name that ends in .yaml.");
  if (others.some((other) => other !== undefined))
    throw new InputError("--init writes the audit's own goals, so it takes no file or heroes. Edit what it writes.");
  await writeStarter(path, (await auditLoader()).AUDIT_GOALS, ["audit"]);
}

export async function runGoals(
  given: Given,
  path: string | undefined,
  command: GoalsRequest["command"],
): Promise<void> {
  const across = Object.fromEntries(Object.keys(USUAL_HEROES).map((name) => [name, valuesOf(given, name)]));
  const [init, save] = [given.one("init"), given.one("save")];
  if (init !== undefined) return writeAudit(init, [path, ...Object.values(across)]);
  const goals = await goalsAsked({ goals: path }, nodeHost);
  const to = destinationsOf(given, command, { reads: [path, ...goals.goals.map(({ scenario }) => pathOf(scenario))] });
  if (save) refuseHandWritten(save);
  const options = await commonOptions(given, goals.keys);
  const request = { command, goals: path, across, runsPerCell: given.one("runsPerCell"), ...options };
  const result = await (command === "tune" ? tune : check)(request, contextOf(given));
  if (save && result.kind === "tuning" && result.best) {
    // A key that the user held to its default stays held, or the saved rules would be judged over its whole range.
    const ranged = goals.goals.flatMap((goal) => Object.keys(rangesOf(goal, goals.across)));
    const held = Object.fromEntries(Object.entries(options.rules).filter(([key]) => ranged.includes(key)));
    const changes = changedFrom(defaultsOf(goals.keys), { ...options.rules, ...result.best });
    const text = writeRuleset(goals.keys, { ...changes, ...held });
    to.ruleset = { path: save, text: text + markFor(text) };
  }
  process.exitCode = result.met ? 0 : 1;
  await deliver(result, to, TABLES[command]);
  if (save && !to.ruleset) console.error(`No ruleset met the goals, so ${save} was not written.`);
}
