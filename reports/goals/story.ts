import { type Check, rulesShown, type Tuned, type Verdict } from "../../analysis/goals/verdict.ts";
import { advice, code, message } from "../../sim/message.ts";
import type { Keys, Rules } from "../../sim/rules/key.ts";
import { flatten } from "../../sim/rules/ruleset.ts";
import { isKey, type Outline, type Scenario } from "../../sim/scenario.ts";
import { counted, describe } from "../format.ts";
import { gameAudit } from "../games.ts";
import type { Exhibit, Overview } from "../story.ts";
import { goalChart, testedTable } from "./exhibits.ts";
import { findingOn } from "./findings.ts";
import { goalMap } from "./map.ts";
import { caseTable } from "./tapped-case.ts";
import { fixFindings, fixTable, rejectedTables, runnersUpTable, tuningLead } from "./tuning.ts";
import { boundWords, casesWords, figureWords, measuredWords, quotedNames, sentences, type ToldGoal } from "./words.ts";

const MOST_CHARTS = 24;

/** A goal's scenario. The rule of a user's program never goes into a page. */
export interface GoalScenario {
  outline: Outline;
  scenario?: Scenario;
}

export interface GoalsStory {
  overview: Overview;
  /** `tap` is that of a map's square, whose case is then told under the map. */
  exhibits(this: void, tap?: string): Exhibit[];
}

const byShortfall = (a: ToldGoal, b: ToldGoal): number =>
  Number(a.verdict.met) - Number(b.verdict.met) || (a.verdict.met ? 0 : b.verdict.shortfall - a.verdict.shortfall);

function checkLead(goals: ToldGoal[]): Pick<Overview, "headline" | "caveat"> {
  const having = (status: Verdict["status"]): ToldGoal[] => goals.filter(({ verdict }) => verdict.status === status);
  const [met, missed, undecided] = [having("met"), having("missed").toSorted(byShortfall), having("undecided")];
  const count = `The rules meet ${met.length} of ${counted(goals.length, "goal")}`;
  if (missed.length === 0) {
    const names = quotedNames(undecided.map(({ verdict }) => verdict.name));
    return { headline: undecided.length === 1 ? `${count}; ${names} cannot be called either way` : count };
  }
  const [{ verdict }] = missed;
  const miss = `miss “${verdict.name}”${verdict.cells > 1 ? ` in ${casesWords(verdict.cellsMissed, verdict.cells)}` : ""}`;
  const isOneOfMany = verdict.cells > 1 && verdict.holdsIn === "every";
  return {
    headline: `${count}, and ${missed.length > 1 ? "above all " : ""}${miss}`,
    caveat: isOneOfMany
      ? `At worst the ${measuredWords(missed[0])} is ${figureWords(verdict, verdict.worst)}, where it should be ${boundWords(verdict, verdict.worst)}.`
      : undefined,
  };
}

/** The keys that the goals would range over, had the user's rules not set them. */
function heldWords({ request }: Check | Tuned, goals: ToldGoal[]): string {
  const set = flatten(request.rules ?? {});
  const held = goals.flatMap(({ outline, verdict }) =>
    Object.keys(verdict.grid.axes).flatMap((name) =>
      isKey(outline, name) && name in set ? describe(outline, set, [name]) : [],
    ),
  );
  return held.length > 0 ? `Every case has your own ${[...new Set(held)].join(" and ")}.` : "";
}

/** Tells an audit, a check or a search. */
export function goalsStory(result: Check | Tuned, scenarios: GoalScenario[], keys: Keys): GoalsStory {
  const goals = result.goals.map((verdict, i) => ({ outline: scenarios[i].outline, verdict }));
  const tuned = result.kind === "tuning" ? result : undefined;
  const changed = tuned && Object.keys(tuned.best ?? tuned.nearestMiss ?? {}).length > 0 ? tuned : undefined;
  const lead = tuned ? tuningLead(tuned, keys) : checkLead(goals);
  const surveyed = gameAudit.tell(result.surveys, rulesShown(result));
  const caveat = sentences(
    lead.caveat,
    !result.met && surveyed.warning,
    heldWords(result, goals),
    result.file === undefined &&
      message`The bounds are our taste; ${advice(message`${code("sim audit --init")} writes them to a file for you to edit`, "you can edit them under “The goals”")}.`,
  );
  const findings = [
    ...(tuned ? fixFindings(tuned, goals, keys) : []),
    ...goals.toSorted(byShortfall).map((told) => findingOn(told, changed !== undefined)),
    ...surveyed.findings,
  ];

  const isMoved = (i: number): boolean =>
    changed !== undefined && changed.before[i].grid.statuses.join() !== result.goals[i].grid.statuses.join();
  const chartsOf = (i: number, tap = ""): Exhibit[] => {
    const { outline, scenario } = scenarios[i];
    const id = `goal-${i + 1}`;
    const sides: [name: string, Verdict, Rules][] = [
      ...(changed ? [["Before", changed.before[i], flatten(result.ruleset)] as [string, Verdict, Rules]] : []),
      [changed ? (changed.best ? "After" : "Nearest miss") : "These rules", result.goals[i], rulesShown(result)],
    ];
    if (result.goals[i].grid.figures.length === 1)
      return [
        goalChart(
          outline,
          sides.map(([name, verdict]) => [name, verdict]),
          id,
        ),
      ];
    // A map that the change leaves as it was is drawn once.
    const maps = isMoved(i) ? sides : sides.slice(-1);
    return maps.map(([name, verdict, rules]) => {
      const side = isMoved(i) ? name : "Before and after";
      const own = verdict === result.goals[i] ? id : `${id}-before`;
      const [tapped, place] = tap.split(":");
      const open =
        tapped === own && /^\d+$/.test(place) && verdict.grid.statuses[Number(place)] ? Number(place) : undefined;
      const map = goalMap({ outline, verdict }, { id: own, side: changed && side, open });
      return open === undefined ? map : { ...map, tables: [caseTable({ outline, verdict }, open, rules, scenario)] };
    });
  };
  // Pairs of maps come first, so that each stands side by side, and then the goals that are missed.
  const rankOf = (i: number): number => 2 * Number(!isMoved(i)) + Number((changed?.before ?? result.goals)[i].met);
  const order = [...goals.keys()].toSorted((a, b) => rankOf(a) - rankOf(b));
  return {
    overview: { headline: lead.headline, caveat: caveat || undefined, findings },
    exhibits: (tap) => [
      ...order.slice(0, MOST_CHARTS).flatMap((i) => chartsOf(i, tap)),
      ...surveyed.exhibits,
      testedTable(goals, changed?.best ? "the fix was" : "the rules were"),
      ...(tuned ? [runnersUpTable, rejectedTables, fixTable].flatMap((tables) => tables(tuned, goals, keys)) : []),
    ],
  };
}
