import type { Verdict } from "../../analysis/goals/verdict.ts";
import { AIM, type Outline, PRESET } from "../../sim/scenario.ts";
import { listed } from "../../sim/values/names.ts";
import { MEASURE_COLUMNS, measureRow } from "../charts/gauge.ts";
import { barsSpec } from "../charts/specs.ts";
import { tableExhibit } from "../charts/tables.ts";
import { capital, describe, describeValue, labelOf } from "../format.ts";
import type { Exhibit } from "../story.ts";
import { baseOf, boundWords, measuredWords, shortValue, type ToldGoal } from "./words.ts";

const MOST_LISTED = 8;

/** A goal of one cell, under each of these rulesets. The last is the one that is told. */
export function goalChart(outline: Outline, sides: [string, Verdict][], id: string): Exhibit {
  const [, verdict] = sides[sides.length - 1];
  const { kind, atLeast, atMost, withinOfBase, worst, aim } = verdict;
  const around = withinOfBase === undefined ? [] : [baseOf(worst) - withinOfBase, baseOf(worst) + withinOfBase];
  const rows = sides.map(([x, side]) => ({ ...measureRow(kind, side.worst.value, x, undefined, 1), x, series: "" }));
  return {
    id,
    title: `${capital(verdict.status)}: ${verdict.name}`,
    note: `${capital(measuredWords({ outline, verdict }))} should be ${boundWords(verdict, worst)}. Orange lines mark that.${aim ? " The player adapts to each set of rules." : ""}`,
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

/** The inputs that a goal's cells cover, and the choices that they leave to the player. */
function coverageOf({ outline, verdict: { grid, worst, anywhere } }: ToldGoal): [string, string] {
  const { [PRESET]: presets = [], [AIM]: aim, ...axes } = grid.axes;
  const inPreset = Object.keys(outline.inputs).filter((name) => !(name in axes) && name in worst.inputs);
  const covered = Object.entries(axes).map(([name, values]) => {
    if (values.length === 1) return describeValue(outline, name, values[0]);
    const [label, texts] = [labelOf(outline, name), values.map((value) => shortValue(outline, name, value))];
    if (anywhere?.[name]) return `${label} searched from ${texts[0]} to ${texts.at(-1)}`;
    return `${label} ${values.length > MOST_LISTED ? `at ${values.length} values from ${texts[0]} to ${texts.at(-1)}` : texts.join(", ")}`;
  });
  const named = presets.map(
    (name) => `${String(name)} (${describe(outline, outline.presets?.[String(name)] ?? {}, inPreset)})`,
  );
  const free = Object.keys(outline.inputs).filter((name) => outline.inputs[name].choice && !(name in worst.inputs));
  const play = aim
    ? free.length > 0
      ? `Best play, free to choose ${listed(free.map((name) => labelOf(outline, name)))}`
      : worst.play?.optimal
        ? "Best play"
        : "The best fixed tactics found"
    : outline.aims
      ? "One fixed tactic"
      : "Nothing to choose";
  return [capital([...covered, listed(named)].filter(Boolean).join("; ")) || listed(outline.cast ?? []) || "–", play];
}

export function testedTable(goals: ToldGoal[], subject: string): Exhibit {
  const words = {
    id: "tested",
    title: `What ${subject} tested against`,
    note: "The verdicts hold for these heroes and foes only. To test others, add their values to the goals.",
    fixed: [],
    wide: true,
  };
  const body = goals.map((told) => [
    capital(told.verdict.name),
    told.verdict.file ?? told.verdict.scenario,
    ...coverageOf(told),
  ]);
  return tableExhibit(words, [{ head: ["Goal", "Scenario", "Heroes and foes", "Play"], body }]);
}
