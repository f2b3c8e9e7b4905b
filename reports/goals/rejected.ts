import type { Rejection, Tuned } from "../../analysis/goals/verdict.ts";
import type { Keys } from "../../sim/rules/key.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { tableExhibit } from "../charts/tables.ts";
import { capital, counted } from "../format.ts";
import { planWords } from "../stories/plans.ts";
import type { Exhibit } from "../story.ts";
import { worstWords } from "./fixes.ts";
import { changeWords, type ToldGoal } from "./words.ts";

/** Why each smaller change fails. A long list is preceded by a short one. */
export function rejectedTables(tuned: Tuned, goals: ToldGoal[], keys: Keys): Exhibit[] {
  const rejected = tuned.rejected.filter(({ changes }) => Object.keys(changes).length > 0);
  const nearest = rejected.filter((rejection) => rejection.nearest);
  const unlisted = tuned.failed - tuned.rejected.length;
  const missWords = ({ goal, cell }: Rejection): string =>
    goals[goal].verdict.holdsIn === "every" ? capital(worstWords(goals[goal], cell)) : "Too few cases meet it";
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
