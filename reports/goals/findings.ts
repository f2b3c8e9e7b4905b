import { cellsNeeded } from "../../analysis/goals/verdict.ts";
import type { Message } from "../../sim/message.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { capital } from "../format.ts";
import { gameAudit } from "../games.ts";
import { unwritten } from "../stories/common.ts";
import { planWords } from "../stories/plans.ts";
import type { Finding } from "../story.ts";
import { boundWords, casesWords, caseWords, figureWords, measuredWords, sentences, type ToldGoal } from "./words.ts";

function playerWords({ outline, verdict }: ToldGoal): string {
  if (verdict.aim === undefined) return outline.aims ? "With one fixed tactic, the" : "The";
  const isFixed = verdict.worst.play?.optimal === false && verdict.worst.play.bound === undefined;
  return isFixed ? "With the best fixed tactics found, the" : "For a player who adapts, the";
}

function countWords({ verdict }: ToldGoal): string {
  const { cells, cellsMet, cellsMissed, cellsUndecided, holdsIn } = verdict;
  const open = cellsUndecided > 0 ? `, and is undecided in ${grouped(cellsUndecided)}` : "";
  if (holdsIn !== "every")
    return `It holds in ${casesWords(cellsMet, cells)}${open}; ${grouped(cellsNeeded(holdsIn, cells))} would do.`;
  return cellsMissed > 0
    ? `It fails in ${casesWords(cellsMissed, cells)}${open}.`
    : `It holds in ${casesWords(cellsMet, cells)}${open}.`;
}

/** Whether a goal only guards against change, and no cell has changed. */
export const isUnchanged = ({ verdict }: ToldGoal): boolean =>
  (verdict.atLeast ?? verdict.atMost) === undefined &&
  verdict.grid.statuses.every((status, i) => status === null || verdict.grid.differences?.[i] === 0);

function figuresText(told: ToldGoal, changed: boolean): Message {
  const { outline, verdict } = told;
  const { cells, worst, worstBefore, holdsIn, grid } = verdict;
  const subject = `${playerWords(told)} ${measuredWords(told)}`;
  if (cells > 1 && isUnchanged(told)) return `${subject} is unchanged in all ${grouped(cells)} cases.`;
  // Where some cells may miss, the worst of them says little.
  if (cells > 1 && holdsIn !== "every") return `${subject} should be ${boundWords(verdict)}. ${countWords(told)}`;
  const figure = figureWords(verdict, worst);
  const isBaseNamed = verdict.withinOfBase !== undefined && worstBefore?.difference?.exact === 0;
  // A plan that only shows how little has changed can wait for a tap on the map.
  const plan = (cells === 1 || !verdict.met || verdict.atMost !== undefined) && planWords(outline, worst);
  return sentences(
    cells > 1
      ? `${countWords(told)} ${subject} is ${figure} at worst (${caseWords(outline, grid, worst.index)}),`
      : `${subject} is ${figure},`,
    `and should be ${boundWords(verdict, worst)}.`,
    changed &&
      worstBefore &&
      !isBaseNamed &&
      `Before the change it was ${figureWords(verdict, worstBefore)}${cells > 1 ? " there" : ""}.`,
    plan && `The plan: ${plan}`,
  );
}

/** A key to which the goal gives values of its own is not assumed. */
function assumedIn({ outline, verdict: { grid } }: ToldGoal): string[] {
  const unused = gameAudit.unusedKeys(outline, grid.axes);
  return unwritten(outline.keys).filter((key) => !(key in grid.axes) && !unused.includes(key));
}

/** `changed` says whether the verdict is on rules that a search has changed. */
export function findingOn(told: ToldGoal, changed: boolean): Finding {
  const { name, status, searched, met, worst } = told.verdict;
  const isRange = (worst.value.range ?? worst.difference?.range) !== undefined;
  const text = sentences(
    figuresText(told, changed),
    searched && "Where best play is too big to solve, only its range is known, and all of that range must agree.",
    worst.runs > 0 &&
      `Simulated ${grouped(worst.runs)} times${status === "undecided" && !isRange ? ", which is not enough to call it either way" : ""}.`,
  );
  return { label: capital(name), figure: capital(status), text, restsOn: assumedIn(told), fault: !met };
}
