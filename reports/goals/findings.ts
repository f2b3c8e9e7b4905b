import { allowsForbidden } from "../../analysis/goals/figure.ts";
import { cellsNeeded, type Verdict } from "../../analysis/goals/verdict.ts";
import { type Message, message } from "../../sim/message.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { capital, counted } from "../format.ts";
import { gameAudits } from "../games.ts";
import { unwritten } from "../stories/common.ts";
import { planWords } from "../stories/plans.ts";
import type { Finding } from "../story.ts";
import { caseWords } from "./cases.ts";
import { edgeWords } from "./edges.ts";
import {
  atWorst,
  boundWords,
  casesWords,
  differenceWords,
  figureWords,
  measuredWords,
  sentences,
  type ToldGoal,
} from "./words.ts";

/** "it fails in 12 of 36 cases". A search that found no break does not say that there is none. */
export function holdsWords(verdict: Verdict): string {
  const { cells, cellsInRange, cellsMet, cellsMissed, holdsIn } = verdict;
  if (holdsIn === "every" && cellsMissed > 0) return `it fails in ${casesWords(cellsMissed, verdict)}`;
  if (cellsInRange !== undefined && cellsMet === cells) return `no break found in ${counted(cells, "case")} tried`;
  return `it holds in ${casesWords(cellsMet, verdict)}`;
}

function countWords(verdict: Verdict): string {
  const { cells, cellsUndecided, holdsIn } = verdict;
  const open = cellsUndecided > 0 ? `, and is undecided in ${grouped(cellsUndecided)}` : "";
  const asked = holdsIn === "every" ? "" : ` The goal asks for ${grouped(cellsNeeded(holdsIn, cells))}.`;
  return `${capital(holdsWords(verdict))}${open}.${asked}`;
}

function playerWords({ outline, verdict: { aim, worst } }: ToldGoal): string {
  if (aim === undefined) return outline.aims ? "with one fixed tactic, " : "";
  const isFixed = worst.play?.optimal === false && worst.play.bound === undefined;
  return isFixed ? "with the best fixed tactics found, " : "for a player who adapts, ";
}

/** Whether a goal only guards against change, and no cell has changed. */
export const isUnchanged = ({ atLeast, atMost, grid }: Verdict): boolean =>
  (atLeast ?? atMost) === undefined &&
  grid.statuses.every((status, i) => status === null || grid.differences?.[i] === 0);

function figuresText(told: ToldGoal, changed: boolean): Message {
  const { outline, verdict } = told;
  const { cells, worst, worstBefore, holdsIn } = verdict;
  const subject = capital(`${playerWords(told)}${measuredWords(told)}`);
  if (cells > 1 && isUnchanged(verdict)) return `${subject} is unchanged in ${casesWords(cells, verdict)}.`;
  // Where some cells may miss, the worst of them says little.
  if (worst.forbidden || (cells > 1 && holdsIn !== "every"))
    return sentences(`${subject} should be ${boundWords(verdict)}.`, cells > 1 && countWords(verdict));
  const figure = figureWords(verdict, worst);
  const moved = worst.difference ? `, which is ${differenceWords(verdict.kind, worst.difference)}` : "";
  const isBaseNamed = verdict.withinOfBase !== undefined && worstBefore?.difference?.exact === 0;
  // A plan that only shows how little has changed can wait for a tap on the map.
  const plan = (cells === 1 || !verdict.met || verdict.atMost !== undefined) && planWords(outline, worst);
  return sentences(
    cells > 1
      ? `${countWords(verdict)} ${subject} is ${figure} ${atWorst(verdict)}${moved} (${caseWords(told, worst.index)}).`
      : `${subject} is ${figure}${moved}.`,
    `It should be ${boundWords(verdict, worst)}.`,
    changed &&
      worstBefore &&
      !isBaseNamed &&
      figureWords(verdict, worstBefore) !== figure &&
      `Before the change it was ${figureWords(verdict, worstBefore)}${cells > 1 ? " there" : ""}.`,
    plan && `The plan: ${plan}`,
  );
}

/** A case that cannot be played shows nothing about the rule, so it is never passed over in silence. */
export function forbiddenWords(told: ToldGoal): Message {
  const { forbidden, cells } = told.verdict;
  if (!forbidden) return "";
  const { cells: count, example } = forbidden;
  const which = `${counted(count, "case")}${count > 1 ? ", such as" : ":"} ${caseWords(told, example.index)}`;
  const countsAs = allowsForbidden(told.verdict) ? "met" : "missed";
  return message`These rules forbid ${cells > 1 ? which : "this case"} (${example.forbidden}). ${count > 1 ? "Those count" : "That counts"} as ${countsAs}.`;
}

/** A key to which the goal gives values of its own is not assumed. */
export function assumedIn({ outline, verdict: { grid } }: ToldGoal): string[] {
  const unused = Object.values(gameAudits).flatMap((audit) => audit.unusedKeys?.(outline, grid.axes) ?? []);
  return unwritten(outline.keys).filter((key) => !(key in grid.axes) && !unused.includes(key));
}

export const statusWords = ({ status, setAside }: Verdict): string => (setAside ? "Set aside" : capital(status));

/** `changed` says whether the verdict is on rules that a search has changed. */
export function findingOn(told: ToldGoal, changed: boolean): Finding {
  const { name, status, searched, met, worst } = told.verdict;
  const isRange = (worst.value.range ?? worst.difference?.range) !== undefined;
  const text = sentences(
    figuresText(told, changed),
    forbiddenWords(told),
    searched && "Where best play is too big to solve, only its range is known, and all of that range must agree.",
    worst.runs > 0 &&
      `Simulated ${grouped(worst.runs)} times${status === "undecided" && !isRange ? ", which is not enough to call it either way" : ""}.`,
    edgeWords(told),
  );
  return { label: capital(name), figure: statusWords(told.verdict), text, restsOn: assumedIn(told), fault: !met };
}
