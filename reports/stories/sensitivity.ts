import { type KeyEffects, type Sensitivity } from "../../analysis/result.ts";
import { sureShift } from "../../analysis/statistics/averages.ts";
import { leastChange, spanOf } from "../../analysis/statistics/ranges.ts";
import type { View } from "../../analysis/views/view.ts";
import { keysWith } from "../../sim/games.ts";
import { message } from "../../sim/message.ts";
import type { Basis } from "../../sim/rules/key.ts";
import { show } from "../../sim/values/kinds.ts";
import { listed } from "../../sim/values/names.ts";
import { fixedAxes, gaugeOf, MEASURE_COLUMNS } from "../charts/gauge.ts";
import { tornadoSpec } from "../charts/specs.ts";
import { tableExhibit } from "../charts/tables.ts";
import { bounded, boundIn } from "../figure.ts";
import {
  counted,
  describe,
  hedged,
  hedgedWords,
  ruleMessage,
  ruleName,
  ruleWords,
  unsigned,
  valueText,
} from "../format.ts";
import type { Exhibit, Finding, Overview } from "../story.ts";
import { alsoAsked } from "./asked.ts";
import { changeWords, differenceRow, isUndecided, RANGE_NOTE } from "./changes.ts";
import { isOpen } from "./common.ts";
import { playWords } from "./play-words.ts";

const SERIES: Record<Basis, string> = {
  written: "Written rule",
  reading: "† Our reading",
  assumed: "‡ Assumed",
  variant: "§ Our variant",
  given: "Given in the file",
};
const GROUPS: [Basis, string, string][] = [
  ["assumed", "Assumptions", "assumption"],
  ["reading", "Open readings", "open reading"],
  ["written", "Written rules", "written rule"],
  ["variant", "Our variants", "variant"],
  ["given", "Figures in the file", "figure in the file"],
];

const moves = ({ effects }: KeyEffects): boolean =>
  effects.some(
    ({ change, largest }) =>
      sureShift(change) > 0 ||
      ((largest.change.exact !== null || largest.change.range) && sureShift(largest.change) > 0),
  );

const isRanged = ({ effects }: KeyEffects): boolean => effects.some(({ change }) => change.range);

export function sensitivityStory(
  view: View,
  { metric, average, keys, cells }: Sensitivity,
): { overview: Overview; exhibits: Exhibit[] } {
  const { noun, unit } = gaugeOf(view, metric);
  const declared = keysWith(view.outline);
  const named = (key: string): string => ruleWords(declared, key);
  const swing = (key: KeyEffects): string => `${isRanged(key) ? "at least " : ""}${unsigned(unit, key.swing)}`;
  const scope = cells.length > 1 ? `averaged over ${counted(cells.length, "case")}` : "in this case";
  const question = `${playWords(view)}${cells.length > 1 ? `, ${scope}` : ""}${alsoAsked(view, ...fixedAxes(view))}`;
  const [bound] = cells.flatMap((cell) => boundIn(view.outline, cell, metric) ?? []);
  const movers = keys.filter(moves);
  const undecided = keys.filter((key) => !moves(key) && key.effects.some(({ change }) => isUndecided(change)));
  const idle = keys.filter((key) => !moves(key) && !undecided.includes(key));
  const isBounded = cells.some(({ play }) => play?.bound !== undefined) || keys.some(isRanged);

  const findingOn = ([basis, label, one]: (typeof GROUPS)[number]): Finding[] => {
    const [first, ...rest] = movers.filter((key) => key.basis === basis);
    if (!first) return [];
    const { value, change, largest } = first.effects.reduce((most, effect) =>
      sureShift(effect.change) > sureShift(most.change) ? effect : most,
    );
    const where =
      cells.length > 1
        ? `, and by as much as ${changeWords(unit, largest.change)} (${describe(view.outline, view.toCell(largest.inputs).point, fixedAxes(view))})`
        : "";
    const next =
      rest.length > 0
        ? ` Next: ${listed(rest.slice(0, 2).map((key) => `“${declared[key.key].label}” (${swing(key)})`))}.`
        : "";
    const text = message`The ${one} that matters most is ${ruleMessage(declared, first.key)}. Going from ${valueText(first.value)} to ${valueText(value)} moves the ${cells.length > 1 ? "average" : "figure"} by ${changeWords(unit, change)}${where}.${next}`;
    return [{ label: `${label}: widest swing`, figure: swing(first), text, restsOn: isOpen(first) ? [first.key] : [] }];
  };
  const settled = idle.filter(isOpen).map(({ key }) => ruleMessage(declared, key));
  const idleFinding = {
    label: "Open questions that do not matter",
    figure: String(settled.length),
    text: message`No value tried for ${settled.length > 1 ? "these" : "this"} moves it measurably here: ${listed(settled)}.`,
    restsOn: [],
  };

  const undecidedFinding = {
    label: "Undecided rules",
    figure: String(undecided.length),
    text: `${isBounded ? "Best play is not solved" : "Too few runs count"}, so it cannot be said whether ${undecided.length > 1 ? "these move" : "this moves"} it: ${listed(undecided.map(({ key }) => `“${declared[key].label}”`))}.`,
    restsOn: [],
  };

  const tornado = (id: string, some: KeyEffects[], what: string): Exhibit[] => {
    const nameOf = ({ key }: KeyEffects): string => ruleName(declared, key);
    const rows = some.flatMap((key) => {
      const changes = key.effects.map(({ change }) => leastChange(change));
      // Bars on one side overlap, so the longest is drawn first and alone is named.
      return key.effects
        .filter(({ change }) => spanOf(change))
        .toSorted((a, b) => Math.abs(leastChange(b.change)) - Math.abs(leastChange(a.change)))
        .map(({ value, change }) => {
          const own = leastChange(change);
          const outermost =
            own !== 0 &&
            changes.indexOf(own < 0 ? Math.min(...changes) : Math.max(...changes)) ===
              key.effects.findIndex((effect) => effect.value === value);
          return {
            ...differenceRow(
              unit,
              change,
              `${ruleName(declared, key.key)} from ${valueText(key.value)} to ${valueText(value)}`,
            ),
            x: nameOf(key),
            key: key.key,
            to: show(value),
            series: SERIES[key.basis],
            mark: outermost ? valueText(value) : "",
          };
        });
    });
    if (rows.length < 2) return [];
    const note = `Change in the ${noun}, ${scope}, when one rule takes the value at the end of its bar.${some.some(isRanged) ? RANGE_NOTE : ""}`;
    const spec = tornadoSpec(
      { title: unit === "chance" ? "Change in the chance" : "Change in the mean", unit },
      some.map(nameOf),
      Object.values(SERIES).filter((name) => rows.some(({ series }) => series === name)),
    );
    return [
      {
        id,
        title: `Of ${what}, ${named(some[0].key)} swings it most, by ${swing(some[0])}`,
        note,
        fixed: [],
        rows,
        columns: { key: "key", to: "value", series: "basis", ...MEASURE_COLUMNS },
        spec,
      },
    ];
  };

  return {
    overview: {
      headline:
        movers.length > 0
          ? `${named(movers[0].key)} moves the ${noun} most, by ${swing(movers[0])}${question}`
          : `No rule ${undecided.length > 0 ? "is known to move" : "moves"} the ${noun} measurably${question}`,
      caveat: `As the rules now stand, the ${noun} is ${hedgedWords(bounded(hedged(unit, average), bound))}, ${scope}. Numbers are tried a quarter lower and higher, and rulings at each other choice.`,
      findings: [
        ...GROUPS.flatMap(findingOn),
        ...(settled.length > 0 ? [idleFinding] : []),
        ...(undecided.length > 0 ? [undecidedFinding] : []),
      ],
    },
    exhibits: [
      ...tornado("tornado-open-questions", movers.filter(isOpen), "our readings and assumptions"),
      ...tornado(
        "tornado-written-rules",
        movers.filter((key) => !isOpen(key)),
        "the other rules",
      ),
      tableExhibit(
        {
          id: "ranking",
          title: "Every rule that moves it, by its swing",
          note: "A swing runs from the lowest average that a rule's values give to the highest.",
          fixed: [],
        },
        [
          {
            head: ["Rule", "Swing", "Values tried"],
            body: movers.map((key) => [
              ruleName(declared, key.key),
              swing(key),
              key.effects.map(({ value, change }) => `${valueText(value)}: ${changeWords(unit, change)}`).join("; "),
            ]),
          },
        ],
      ),
    ],
  };
}
