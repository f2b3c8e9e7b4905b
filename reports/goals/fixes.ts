// A tuning's fix as rules, and the other fixes beside it.
import type { CellFigure } from "../../analysis/goals/figure.ts";
import { type Candidate, changesOf, type Tuned } from "../../analysis/goals/verdict.ts";
import type { Keys, Rules } from "../../sim/rules/key.ts";
import { flatten } from "../../sim/rules/ruleset.ts";
import { listed } from "../../sim/values/names.ts";
import { tableExhibit } from "../charts/tables.ts";
import { capital, counted } from "../format.ts";
import { ruleSentences } from "../rules/rule-book.ts";
import type { Exhibit } from "../story.ts";
import type { AuditStory } from "./audit-story.ts";
import { caseWords } from "./cases.ts";
import { holdsWords, isUnchanged, statusWords } from "./findings.ts";
import { changeWords, differenceWords, figureWords, type ToldGoal } from "./words.ts";

/** A case's figure, how far a change has moved it, and which case it is. */
export function worstWords(told: ToldGoal, cell: CellFigure): string {
  const { verdict } = told;
  const moved = cell.difference && !cell.forbidden ? `, ${differenceWords(verdict.kind, cell.difference)}` : "";
  return `${figureWords(verdict, cell)}${moved}${verdict.cells > 1 ? ` (${caseWords(told, cell.index)})` : ""}`;
}

/** A goal's verdict and worst case, for a table. */
export function verdictWords(told: ToldGoal): string {
  const { verdict } = told;
  const detail = isUnchanged(verdict)
    ? "Nothing changes"
    : verdict.holdsIn === "every"
      ? `${verdict.cells > 1 ? (verdict.cellsInRange ? "The worst found is" : "At worst") : "It is"} ${worstWords(told, verdict.worst)}`
      : capital(holdsWords(verdict));
  return `${statusWords(verdict)}. ${detail}.`;
}

/** Empty for an encounter's fields, which are no rules. */
const ruleBookWords = (changes: Rules, { ruleset }: Tuned, keys: Keys): string =>
  Object.keys(changes).every((key) => keys[key].basis === "given")
    ? ""
    : ruleSentences(changes, flatten(ruleset), keys).join(" ");

/** A tuning's fix for the rule book. Empty if it has none. */
export function fixWords(tuned: Tuned, keys: Keys): string {
  const changes = tuned.best ?? {};
  const rules = ruleBookWords(changes, tuned, keys);
  const isReading = rules !== "" && Object.keys(changes).every((name) => keys[name].basis === "reading");
  return isReading
    ? `${rules} That is only another reading of an unclear passage, so the author may have meant it all along.`
    : rules;
}

export function fixesTable(tuned: Tuned, goals: ToldGoal[], keys: Keys, story: AuditStory): Exhibit[] {
  const { best, runnersUp, nearMisses } = tuned;
  if (runnersUp.length + nearMisses.length === 0) return [];
  const shown = { changes: changesOf(tuned), goals: tuned.goals, surveys: tuned.surveys };
  const columns: Omit<Candidate, "steps">[] = [shown, ...runnersUp, ...nearMisses];
  const head = [
    "",
    best ? "The smallest fix" : "The nearest miss",
    ...runnersUp.map((_, i) => (i === 0 ? "Another fix" : "A third fix")),
    ...nearMisses.map((_, i) => (i === 0 && best ? "A near miss" : "Another near miss")),
  ];
  const unbought = columns.map(({ surveys }) => story.notWorthBuying?.(surveys));
  const lines: [heading: string, entries: string[]][] = [
    ["The change", columns.map(({ changes }) => changeWords(keys, changes))],
    ["For the rule book", columns.map(({ changes }) => ruleBookWords(changes, tuned, keys))],
    ...goals.map(({ outline, verdict }, i): [string, string[]] => [
      capital(verdict.name),
      columns.map((column) => verdictWords({ outline, verdict: { ...column.goals[i], setAside: verdict.setAside } })),
    ]),
    ["Not worth buying", unbought.map((names) => (names ? capital(listed(names)) || "Every option has a use" : ""))],
  ];
  const others = [
    ...(runnersUp.length > 0 ? [counted(runnersUp.length, "other fix", "other fixes")] : []),
    ...(nearMisses.length > 0 ? [counted(nearMisses.length, "near miss", "near misses")] : []),
  ];
  const words = {
    id: "fixes",
    title: `${head[1]}, beside ${listed(others)}`,
    note: `Each changes other rules than the rest.${nearMisses.length > 0 ? " A near miss fails at least one goal." : ""} The wording for the rule book is ours.`,
    fixed: [],
    wide: true,
  };
  const body = lines.flatMap(([heading, entries]) =>
    entries.some(Boolean) ? [[heading, ...entries.map((entry) => entry || "–")]] : [],
  );
  return [tableExhibit(words, [{ head, body }])];
}
