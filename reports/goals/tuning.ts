import type { Rejection, Tuned, Verdict } from "../../analysis/goals/verdict.ts";
import { advice, code, message, option } from "../../sim/message.ts";
import type { Keys } from "../../sim/rules/key.ts";
import { flatten } from "../../sim/rules/ruleset.ts";
import { listed } from "../../sim/values/names.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { tableExhibit } from "../charts/tables.ts";
import { settingAdvice } from "../command.ts";
import { capital, counted, nounOf } from "../format.ts";
import { ruleSentences } from "../rules/rule-book.ts";
import { planWords } from "../stories/plans.ts";
import type { Exhibit, Finding, Overview } from "../story.ts";
import { isUnchanged } from "./findings.ts";
import {
  casesWords,
  caseWords,
  changeOfWords,
  changeWords,
  figureWords,
  measuredWords,
  quotedNames,
  sentences,
  settingWords,
  type ToldGoal,
} from "./words.ts";

const MOST_NAMED = 3;

export function tuningLead(tuned: Tuned, keys: Keys): Pick<Overview, "headline" | "caveat"> {
  const { best, nearestMiss, conflicts, searched, candidates, undecided, confirmedOnSeed } = tuned;
  const more = undecided.length > MOST_NAMED ? [`${grouped(undecided.length - MOST_NAMED)} more`] : [];
  const named = undecided.slice(0, MOST_NAMED).map((changes) => `(${changeWords(keys, changes)})`);
  const doubt =
    undecided.length > 0 &&
    message`${counted(undecided.length, best ? "smaller candidate" : "candidate")} could not be called either way, and may meet every goal too: ${listed([...named, ...more])}.${advice(message` Raise ${option("runsPerCell")}, or check one with ${code("sim check")}.`)}`;
  const decided = `Decided ${grouped(searched)} of ${counted(candidates, "candidate ruleset")}, the smallest changes first.`;
  const again =
    confirmedOnSeed !== null && `Simulated figures were checked again on the fresh seed ${confirmedOnSeed}.`;
  if (best && Object.keys(best).length === 0)
    return { headline: "The rules meet every goal as they stand", caveat: again || undefined };
  if (best) {
    const rank = doubt ? "the smallest change that was shown to work" : "the smallest change that works";
    return {
      headline: `To meet every goal, set ${settingWords(keys, best)}`,
      caveat: sentences(
        message`That is ${advice(message`${settingAdvice(keys, best)}, `)}${rank}.`,
        decided,
        doubt,
        again,
      ),
    };
  }
  const nearest = settingWords(keys, nearestMiss ?? {});
  const clashes = conflicts.map((names) => `None meets ${quotedNames(names)}${names.length > 1 ? " together" : ""}.`);
  return {
    headline: doubt ? "No change was shown to meet every goal" : "None of the changes listed meets every goal",
    caveat: sentences(
      ...clashes,
      doubt,
      `The nearest found, shown here, is ${nearest ? `to set ${nearest}` : "the rules as they stand"}.`,
      decided,
    ),
  };
}

/** The fix as rules, the worst case that it leaves of each goal that it mends, and what it does to the goals that guard. */
function fixWords({ best, before, ruleset }: Tuned, goals: ToldGoal[], keys: Keys): [heading: string, text: string][] {
  const rules = ruleSentences(best ?? {}, flatten(ruleset), keys);
  // An encounter's fields are no rules, and the headline has said all there is to say of them.
  if (Object.keys(best ?? {}).every((key) => keys[key].basis === "given")) return [];
  const where = ({ outline, verdict: { cells, grid, worst } }: ToldGoal): string =>
    cells > 1 ? ` (${caseWords(outline, grid, worst.index)})` : "";
  const left = goals
    .filter(({ verdict }, i) => !before[i].met && verdict.holdsIn === "every")
    .map((told) => {
      const { worst, worstBefore } = told.verdict;
      const was = worstBefore ? `, where it was ${figureWords(told.verdict, worstBefore)}` : "";
      return `The ${measuredWords(told)} is ${figureWords(told.verdict, worst)}${was}${where(told)}.`;
    });
  const costs = goals.flatMap((told) => {
    const { name, kind, worst, cells } = told.verdict;
    if (!worst.difference) return [];
    const change = `the ${nounOf(told.verdict)} ${changeOfWords(kind, worst.difference)}${cells > 1 ? " at worst" : ""}`;
    return `“${capital(name)}”: ${isUnchanged(told) ? "no change at all" : change}.`;
  });
  const parts: [string, string[]][] = [
    ["For the rule book", rules],
    ["The worst case left", left],
    ["What it costs", costs],
  ];
  return parts.flatMap(([heading, lines]) =>
    lines.length > 0 ? [[heading, lines.join(" ")] as [string, string]] : [],
  );
}

export const fixFindings = (tuned: Tuned, goals: ToldGoal[], keys: Keys): Finding[] =>
  fixWords(tuned, goals, keys)
    .slice(0, 1)
    .map(([label, text]) => ({ label, figure: "The fix", text, restsOn: [] }));

export function fixTable(tuned: Tuned, goals: ToldGoal[], keys: Keys): Exhibit[] {
  const [head, ...body] = fixWords(tuned, goals, keys);
  const words = { id: "rule-book", title: "The fix in short", note: "The wording is ours.", fixed: [], wide: true };
  return head ? [tableExhibit(words, [{ head: ["", "In words"], body: [head, ...body] }])] : [];
}

export function runnersUpTable({ runnersUp }: Tuned, goals: ToldGoal[], keys: Keys): Exhibit[] {
  if (runnersUp.length === 0) return [];
  const resultWords = (verdict: Verdict): string => {
    const { worst, cells, cellsMet, holdsIn, kind } = verdict;
    if (holdsIn !== "every") return `holds in ${casesWords(cellsMet, cells)}`;
    return worst.difference ? changeOfWords(kind, worst.difference) : figureWords(verdict, worst);
  };
  const head = ["Goal", ...runnersUp.map(({ changes }) => changeWords(keys, changes))];
  const body = goals.map(({ verdict }, i) => [
    capital(verdict.name),
    ...runnersUp.map((each) => resultWords(each.goals[i])),
  ]);
  const words = {
    id: "runners-up",
    title: `${counted(runnersUp.length, "other change")} would also do`,
    note: "The next smallest that were found, with every goal's worst case.",
    fixed: [],
    wide: true,
  };
  return [tableExhibit(words, [{ head, body }])];
}

/** Why each smaller change fails. A long list is preceded by a short one, which is all that the terminal shows. */
export function rejectedTables(tuned: Tuned, goals: ToldGoal[], keys: Keys): Exhibit[] {
  const rejected = tuned.rejected.filter(({ changes }) => Object.keys(changes).length > 0);
  const nearest = rejected.filter((rejection) => rejection.nearest);
  const unlisted = tuned.failed - tuned.rejected.length;
  const missWords = ({ goal, cell }: Rejection): string => {
    const { outline, verdict } = goals[goal];
    if (verdict.holdsIn !== "every") return "Too few cases meet it";
    const figure = cell.difference
      ? `${figureWords(verdict, cell)}; it ${changeOfWords(verdict.kind, cell.difference)}`
      : figureWords(verdict, cell);
    return verdict.cells > 1 ? `${figure} (${caseWords(outline, verdict.grid, cell.index)})` : figure;
  };
  const tableOf = (id: string, title: string, note: string, rows: Rejection[]): Exhibit => {
    const planned = rows === nearest && rows.some(({ cell }) => cell.play);
    const head = ["Change", "Goal missed", "Its figure", ...(planned ? ["The player's plan"] : [])];
    const body = rows.map((rejection) => [
      changeWords(keys, rejection.changes),
      capital(goals[rejection.goal].verdict.name),
      missWords(rejection),
      ...(planned ? [planWords(goals[rejection.goal].outline, rejection.cell) || "–"] : []),
    ]);
    return tableExhibit({ id, title, note, fixed: [], wide: true }, [{ head, body }]);
  };
  const all = counted(rejected.length + unlisted, tuned.best ? "smaller change" : "change");
  const each = `The smallest first, each with one case that it misses; others may be worse.${unlisted > 0 ? ` The last ${grouped(unlisted)} are not listed.` : ""}`;
  if (rejected.length === 0) return [];
  if (rejected.length === nearest.length) return [tableOf("rejected", `Why ${all} would not do`, each, nearest)];
  return [
    tableOf(
      "rejected",
      `${capital(all)} would not do; here ${nearest.length === 1 ? "is one" : `are ${nearest.length}`} of them`,
      "For each rule or set of rules, the change that seemed to come nearest to the goal that it misses.",
      nearest,
    ),
    tableOf("every-rejected", `Why each of the ${all} fails`, each, rejected),
  ];
}
