import type { Rejection, Tuned, Verdict } from "../../analysis/verdict.ts";
import { axesOf, PRESET } from "../../sim/engine/grid.ts";
import type { Keys } from "../../sim/rules/key.ts";
import type { Outline } from "../../sim/scenario.ts";
import { writeValues } from "../../sim/values/lists.ts";
import { listed } from "../../sim/values/names.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { MEASURE_COLUMNS, measureRow } from "../charts/gauge.ts";
import { barsSpec } from "../charts/specs.ts";
import { tableExhibit } from "../charts/tables.ts";
import { capital, counted, describe, describeValue, labelOf, nounOf } from "../format.ts";
import type { Exhibit } from "../story.ts";
import { baseOf, boundWords, changeWords, figureWords, planWords } from "./goals-words.ts";

/** Each goal's scenario, and the keys of them all. */
export interface GoalScenarios {
  outlines: Outline[];
  keys: Keys;
}

export function goalChart(sides: [string, Verdict][], index: number): Exhibit {
  const [, verdict] = sides[sides.length - 1];
  const { kind, atLeast, atMost, withinOfBase, worst } = verdict;
  const around = withinOfBase === undefined ? [] : [baseOf(worst) - withinOfBase, baseOf(worst) + withinOfBase];
  const rows = sides.map(([x, side]) => ({ ...measureRow(kind, side.worst.value, x, undefined, 1), x, series: "" }));
  return {
    id: `goal-${index + 1}`,
    title: `${capital(verdict.status)}: ${verdict.name}`,
    note: `${capital(nounOf(verdict))}${worst.play ? ", for a player who adapts to each ruleset" : ""}. Orange lines mark the goal: ${boundWords(verdict, worst)}.`,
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

export function runnersUpTable({ goals, runnersUp }: Tuned, { outlines, keys }: GoalScenarios): Exhibit[] {
  if (runnersUp.length === 0) return [];
  const body = runnersUp.map(({ changes, goals: verdicts }) => [
    changeWords(keys, changes),
    ...verdicts.map((verdict, i) => figureWords(outlines[i], verdict, verdict.worst)),
  ]);
  const words = {
    id: "runners-up",
    title: `${counted(runnersUp.length, "other change")} would also do`,
    note: "The next smallest that were found, with what each leaves of every goal's figure.",
    fixed: [],
  };
  return [tableExhibit(words, [{ head: ["Change", ...goals.map(({ name }) => capital(name))], body }])];
}

/** Why each smaller change fails. Those that only a clever player breaks are the ones worth a table of their own. */
export function rejectedTables({ best, goals, rejected, failed }: Tuned, { outlines, keys }: GoalScenarios): Exhibit[] {
  const lineOf = ({ changes, goal, reading }: Rejection): string[] => [
    changeWords(keys, changes),
    capital(goals[goal].name),
    figureWords(outlines[goal], goals[goal], reading),
    planWords(outlines[goal], reading) || "–",
  ];
  const lines = rejected.filter(({ changes }) => Object.keys(changes).length > 0).map(lineOf);
  if (lines.length === 0) return [];
  const planned = rejected.some(({ reading }) => reading.play);
  const head = ["Change", "Goal missed", "Its figure", ...(planned ? ["The player's plan"] : [])];
  const words = {
    id: "rejected",
    title: `Why ${counted(lines.length, best ? "smaller change" : "change")} would not do`,
    note: [
      "The smallest first, each with one goal that it misses; it may miss others.",
      planned && "“At least” marks one fixed plan, which is enough to break the goal: best play would do better still.",
      failed > rejected.length && `${grouped(failed - rejected.length)} more are not listed.`,
    ]
      .filter(Boolean)
      .join(" "),
    fixed: [],
  };
  return [tableExhibit(words, [{ head, body: lines.map((line) => line.slice(0, head.length)) }])];
}

/** The inputs that a goal's cells cover, and the choices that they leave to the player. */
function coverageOf(outline: Outline, { request, worst }: Verdict): [string, string] {
  const { [PRESET]: presets = [], aim: _, ...axes } = axesOf(outline, request);
  const inPreset = Object.keys(outline.inputs).filter((name) => !(name in axes) && name in worst.inputs);
  const covered = Object.entries(axes)
    .map(([name, values]) =>
      values.length === 1
        ? describeValue(outline, name, values[0])
        : `${labelOf(outline, name)} ${writeValues(values)}`,
    )
    .join(", ");
  const named = presets.map(
    (name) => `${String(name)} (${describe(outline, outline.presets?.[String(name)] ?? {}, inPreset)})`,
  );
  const free = Object.keys(worst.play?.plan ?? {}).filter((name) => !(name in worst.inputs));
  const play = worst.play
    ? `${worst.play.optimal ? "Best play" : "The best tactic found"}${free.length > 0 ? `, free to choose ${listed(free.map((name) => labelOf(outline, name)))}` : ""}`
    : outline.aims
      ? "One fixed tactic"
      : "Nothing to choose";
  return [capital([covered, listed(named)].filter(Boolean).join("; ")) || "As in its file", play];
}

export function testedTable(verdicts: Verdict[], { outlines }: GoalScenarios, subject: string): Exhibit {
  const words = {
    id: "tested",
    title: `What ${subject} tested against`,
    note: "The verdicts hold for these heroes and foes only. To test others, add their values to a goal's inputs.",
    fixed: [],
  };
  const body = verdicts.map((verdict, i) => [
    capital(verdict.name),
    verdict.file ?? verdict.scenario,
    ...coverageOf(outlines[i], verdict),
  ]);
  return tableExhibit(words, [{ head: ["Goal", "Scenario", "Heroes and foes", "Play"], body }]);
}
