import { Z } from "../../analysis/intervals.ts";
import { quickLook } from "../../analysis/quick-look.ts";
import { type Measure, valueOf } from "../../analysis/result.ts";
import { type Check, type Reading, statusOf, type Tuned, type Verdict } from "../../analysis/verdict.ts";
import type { Rules } from "../../sim/rules/key.ts";
import type { Scenario } from "../../sim/scenario.ts";
import { scenarios } from "../../sim/scenarios/index.ts";
import { listed } from "../../sim/values/names.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { MEASURE_COLUMNS, measureRow } from "../charts/gauge.ts";
import { barsSpec } from "../charts/specs.ts";
import { tableExhibit } from "../charts/tables.ts";
import { assignments } from "../command.ts";
import { capital, counted, inUnit, nounOf, say, signed } from "../format.ts";
import type { Exhibit, Finding, Opening } from "../story.ts";
import { unwritten } from "./common.ts";

export const builtInOf = ({ file, scenario }: Verdict): Scenario | undefined =>
  file ? undefined : scenarios[scenario];

const changeWords = (changes: Rules): string => listed(assignments(changes)) || "no change";
const baseOf = ({ value, difference }: Reading): number => (valueOf(value) ?? NaN) - (valueOf(difference) ?? NaN);

function boundWords({ kind, atLeast, atMost, withinOfBase, worst }: Verdict): string {
  return listed([
    ...(atLeast === undefined ? [] : [`at least ${inUnit(kind, atLeast, 4)}`]),
    ...(atMost === undefined ? [] : [`at most ${inUnit(kind, atMost, 4)}`]),
    ...(withinOfBase === undefined
      ? []
      : [
          `within ${signed(kind, withinOfBase, 4).replace("+", "")} of the default rules' ${inUnit(kind, baseOf(worst), 3)}`,
        ]),
  ]);
}

/** With a digit more than elsewhere, since a goal may be met or missed narrowly. */
function valueWords({ kind, worst: { value } }: Verdict): string {
  const best = valueOf(value);
  return best ? `${value.exact === null ? "about " : ""}${inUnit(kind, best, 3)}` : say(kind, value, 1);
}

/** A verdict under rules changed in the page, from its worst cell alone. */
export function rejudge(verdict: Verdict, rules: Rules, seed: number): Verdict {
  const scenario = builtInOf(verdict);
  if (!scenario) return verdict;
  const { inputs } = verdict.worst;
  const cell = quickLook(scenario, { inputs, rules }, seed);
  if (!cell) return { ...verdict, met: false, status: "undecided" };
  const value = cell.metrics[verdict.metric];
  const less = (figure: number | null): number | null => (figure === null ? null : figure - baseOf(verdict.worst));
  const difference: Measure | undefined = verdict.worst.difference && {
    estimate: less(value.estimate),
    low: less(value.low),
    high: less(value.high),
    exact: less(value.exact),
  };
  const worst = { inputs, runs: cell.runs, value, difference };
  const status = statusOf(worst, verdict, Z);
  return { ...verdict, worst, status, met: status === "met" };
}

function findingOn(verdict: Verdict, before?: Verdict): Finding {
  const { name, status, cells, worst } = verdict;
  const where = cells > 1 ? ` in the worst of ${grouped(cells)} cells (${assignments(worst.inputs).join(", ")})` : "";
  const source =
    worst.runs > 0
      ? ` Simulated ${grouped(worst.runs)} times${status === "undecided" ? ", and still too near the bound to call" : ""}.`
      : "";
  const text = `In ${verdict.scenario}, the ${nounOf(verdict)} is ${valueWords(verdict)}${where}, and should be ${boundWords(verdict)}.${before ? ` Before, it was ${valueWords(before)}.` : ""}${source}`;
  return {
    label: name,
    figure: capital(status),
    text,
    restsOn: unwritten(builtInOf(verdict)?.keys ?? {}),
    fault: !verdict.met,
  };
}

function goalChart(sides: [string, Verdict][], index: number): Exhibit {
  const [, verdict] = sides[sides.length - 1];
  const { kind, atLeast, atMost, withinOfBase, worst } = verdict;
  const around = withinOfBase === undefined ? [] : [baseOf(worst) - withinOfBase, baseOf(worst) + withinOfBase];
  const rows = sides.map(([x, side]) => ({ ...measureRow(kind, side.worst.value, x, undefined, 1), x, series: "" }));
  return {
    id: `goal-${index + 1}`,
    title: `${capital(verdict.status)}: ${verdict.name}`,
    note: `${capital(nounOf(verdict))}. Orange lines mark the goal: ${boundWords(verdict)}.`,
    fixed: [],
    rows,
    columns: { x: "rules", ...MEASURE_COLUMNS },
    spec: barsSpec(
      { title: "", unit: kind },
      sides.map(([x]) => x),
      [""],
      [atLeast, atMost, ...around].filter((bound) => bound !== undefined && !Number.isNaN(bound)).map(Number),
    ),
  };
}

function runnersUpTable({ best, goals, runnersUp }: Tuned): Exhibit[] {
  if (!best || runnersUp.length === 0) return [];
  const body = [{ changes: best, goals }, ...runnersUp].map(({ changes, goals: verdicts }) => [
    changeWords(changes),
    ...verdicts.map(valueWords),
  ]);
  const words = {
    id: "runners-up",
    title: `${counted(runnersUp.length, "other change")} would also do`,
    note: "The smallest change first, with what each leaves of every goal's figure.",
    fixed: [],
  };
  return [tableExhibit(words, [{ head: ["Change", ...goals.map(({ name }) => name)], body }])];
}

function searchWords({
  best,
  nearestMiss,
  conflicts,
  searched,
  candidates,
  confirmedOnSeed,
}: Tuned): Pick<Opening, "headline" | "caveat"> {
  const tried = `Tried ${grouped(searched)} of ${counted(candidates, "candidate ruleset")}, the smallest changes first.`;
  if (best) {
    const headline =
      Object.keys(best).length > 0
        ? `The smallest change that meets every goal is ${changeWords(best)}`
        : "The rules meet every goal as they stand";
    return {
      headline,
      caveat: `${tried}${confirmedOnSeed === null ? "" : ` The winner was checked again, exactly where possible and otherwise on the fresh seed ${confirmedOnSeed}.`}`,
    };
  }
  const clashes = conflicts.map(
    (names) =>
      `No candidate meets ${listed(names.map((name) => `“${name}”`))}${names.length > 1 ? " together: they conflict" : ""}.`,
  );
  return {
    headline: `No candidate meets every goal; the nearest miss is ${changeWords(nearestMiss ?? {})}`,
    caveat: `${clashes.join(" ")} ${tried}`,
  };
}

/** Tells a check or a search. `whatIf` holds the verdicts under rules changed in the page. */
export function goalsStory(result: Check | Tuned, whatIf?: Verdict[]): { opening: Opening; exhibits: Exhibit[] } {
  const tuned = result.kind === "tuning" ? result : undefined;
  const verdicts = whatIf ?? result.goals;
  const count = `${verdicts.filter(({ met }) => met).length} of ${counted(verdicts.length, "goal")}`;
  const words = whatIf
    ? {
        headline: `With your changes the rules meet ${count}`,
        caveat:
          "Only each goal's worst cell is worked out again here. Save the ruleset and run sim check for the full answer.",
      }
    : tuned
      ? searchWords(tuned)
      : { headline: `The rules meet ${count}` };
  const sidesOf = (i: number): [string, Verdict][] => {
    const own: [string, Verdict][] = tuned
      ? [
          ["Before", tuned.before[i]],
          [tuned.best ? "Tuned" : "Nearest miss", result.goals[i]],
        ]
      : [["These rules", result.goals[i]]];
    return whatIf ? [...own, ["Your changes", whatIf[i]]] : own;
  };
  return {
    opening: { ...words, findings: verdicts.map((verdict, i) => findingOn(verdict, tuned?.before[i])) },
    exhibits: [
      ...verdicts.slice(0, 24).map((_, i) => goalChart(sidesOf(i), i)),
      ...(tuned ? runnersUpTable(tuned) : []),
    ],
  };
}
