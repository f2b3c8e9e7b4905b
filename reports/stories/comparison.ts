import { type Cell, type Comparison, valueOf, type Variant } from "../../analysis/result.ts";
import { largestShift, sureShift } from "../../analysis/statistics/averages.ts";
import { leastChange, spanOf } from "../../analysis/statistics/ranges.ts";
import { View } from "../../analysis/views/view.ts";
import { aimIn, headlineOf, metricsFor } from "../../sim/scenario.ts";
import { same } from "../../sim/values/kinds.ts";
import { curves } from "../charts/curves.ts";
import { figureOrDash, fixedAxes, gaugeOf, MEASURE_COLUMNS } from "../charts/gauge.ts";
import { tornadoSpec } from "../charts/specs.ts";
import { tableExhibit } from "../charts/tables.ts";
import { COLOURS } from "../charts/theme.ts";
import { capital, counted, describe, ruleWords, sayEstimate, signed } from "../format.ts";
import type { Exhibit, Finding, Row, Overview } from "../story.ts";
import { longestAxes } from "./any-scenario.ts";
import { alsoAsked } from "./asked.ts";
import { changeWords, differenceRow, isUndecided, RANGE_NOTE } from "./changes.ts";
import { takes, unwritten } from "./common.ts";
import { stakeWords } from "./plans.ts";
import { choiceWords, playWords } from "./play-words.ts";

interface Move {
  metric: string;
  cell: Cell;
  /** The player's aim comes first. Chances rank by percentage points, and after them means, by their share of the larger value. */
  rank: number;
}

function largestMoves({ outline }: View, cells: Cell[]): Move[] {
  const moves = Object.keys(cells[0].metrics).flatMap((metric) => {
    const cell = largestShift(cells, metric);
    const shift = sureShift(cell?.differences?.[metric]);
    if (!cell || shift === 0) return [];
    const after = valueOf(cell.metrics[metric]) ?? 0;
    const before = after - leastChange(cell.differences?.[metric]);
    const isChance = outline.metrics[metric].kind === "chance";
    const size = isChance ? shift : shift / Math.max(Math.abs(before), Math.abs(after), shift);
    return { metric, cell, rank: size + (metric === aimIn(cell.inputs) ? 2 : Number(isChance)) };
  });
  return moves.toSorted((a, b) => b.rank - a.rank);
}

/** A variant that was typed as one setting goes by its rule's label. Any other keeps the name that it was given. */
function titleOf({ outline }: View, { name, changes }: Variant): string {
  const [key, ...more] = Object.keys(changes);
  return key && more.length === 0 && key in outline.keys && name.includes("=")
    ? ruleWords(outline.keys, key, changes[key])
    : name;
}

/** Tells a comparison. It opens at the cell that moved most. */
export function comparisonStory(
  base: View,
  comparison: Comparison,
): { start: View; overview: Overview; exhibits: (view: View) => Exhibit[] } {
  const { outline } = base;
  const numbered = (i: number): string =>
    comparison.variants.findIndex(({ name }) => name === comparison.variants[i].name) === i ? "" : ` (${i + 1})`;
  const variants = comparison.variants.map((variant, i) => ({
    name: `${variant.name}${numbered(i)}`,
    title: `${titleOf(base, variant)}${numbered(i)}`,
    view: View.of(outline, undefined, { ...comparison, ...variant }),
    moves: largestMoves(base, variant.cells),
    undecided: variant.cells.filter(({ differences, play }) => play && isUndecided(differences?.[play.aim])),
  }));
  type Side = (typeof variants)[number];

  const moveWords = ({ view }: Side, { metric, cell }: Move): string => {
    const before = base.toCell(cell.inputs);
    const { noun, unit } = gaugeOf(base, metric);
    const difference = cell.differences?.[metric];
    if (difference?.range) return `moves the ${noun} by ${changeWords(unit, difference)}`;
    return takes(`the ${noun}`, before, view.at(before.point), metric);
  };
  const whereWords = ({ cell }: Pick<Move, "cell">): string =>
    fixedAxes(base).length > 0 ? ` (${describe(outline, base.toCell(cell.inputs).point, fixedAxes(base))})` : "";
  const replyWords = ({ cell }: Move): string => {
    const before = base.toCell(cell.inputs).cell;
    if (!before?.play || !cell.play) return "";
    if (cell.play.tables) {
      const isSame = JSON.stringify(cell.play.tables) === JSON.stringify(before.play.tables);
      return isSame ? " The player's best choices stay the same." : " The player's best choices change with it.";
    }
    // The likeliest choices together need be no tactic that works, so only those that change are named.
    const [old, now] = [
      [before.play, cell.play],
      [cell.play, before.play],
    ].map(([own, other]) => {
      const plan = Object.entries(own.plan).filter(
        ([name, value]) => !(name in other.plan && same(value, other.plan[name])),
      );
      return choiceWords(outline, { inputs: cell.inputs, play: { ...own, plan: Object.fromEntries(plan) } });
    });
    const stake = stakeWords(outline, cell);
    const change = old || now ? `choice goes from ${old || "none"} to ${now || "none"}` : "choices stay the same";
    return ` The player's usual ${change}${stake && `, and ${stake}`}.`;
  };
  const openWords = ({ undecided }: Side): string => {
    const [cell] = undecided;
    if (!cell) return "";
    const aim = headlineOf(outline, cell.inputs);
    const { noun, unit } = gaugeOf(base, aim);
    const where = undecided.length > 1 ? ` in ${counted(undecided.length, "case")}` : "";
    return `Best play is not solved${where}, so the change in the ${noun} is only known to lie from ${changeWords(unit, cell.differences?.[aim])}${whereWords({ cell })}.`;
  };
  const findingOn = (variant: Side): Finding => {
    const [first, ...rest] = variant.moves;
    const common = { label: variant.title, restsOn: unwritten(outline.keys) };
    const open = openWords(variant);
    if (!first && open) return { ...common, figure: "undecided", text: open };
    if (!first)
      return { ...common, figure: "no change", text: "It moves no figure in any case by more than noise could." };
    const { unit } = gaugeOf(base, first.metric);
    const difference = first.cell.differences?.[first.metric];
    const simulated =
      difference && difference.estimate !== null
        ? ` On the same luck over ${counted(first.cell.runs, "run")}: ${sayEstimate(unit, difference, signed)}.`
        : "";
    const next = rest.find(({ metric }) => gaugeOf(base, metric).unit !== unit) ?? rest[0];
    const text = `Where it matters most, it ${moveWords(variant, first)}${whereWords(first)}.${simulated}${replyWords(first)}${next ? ` It also ${moveWords(variant, next)}${next.cell === first.cell ? "" : whereWords(next)}.` : ""}`;
    return { ...common, figure: changeWords(unit, difference), text: `${text}${open && ` ${open}`}` };
  };

  const [top] = variants.filter(({ moves }) => moves.length > 0).toSorted((a, b) => b.moves[0].rank - a.moves[0].rank);
  const moved = [
    ...new Set([...(top?.moves ?? []), ...variants.flatMap(({ moves }) => moves)].map(({ metric }) => metric)),
  ];
  const metrics = moved.length > 0 ? moved : [headlineOf(outline, base.inputs)];

  const beforeAndAfter = (view: View, metric: string, x: string): Exhibit | undefined => {
    const shown = variants.slice(0, COLOURS.length - 1);
    const series = [
      { name: "Base rules", view, metric },
      ...shown.map(({ name, view: own }) => ({ name, view: own.at(view.point), metric })),
    ];
    const lead = top ?? variants[0];
    const title = `${capital(gaugeOf(view, metric).noun)}: ${figureOrDash(view, metric)} before, ${figureOrDash(lead.view.at(view.point), metric)} with ${lead.title}`;
    const exhibit = curves(view, { metric, x, series, title, id: `before-and-after-${metric}-by-${x}` });
    return exhibit && { ...exhibit, fixed: fixedAxes(view) };
  };
  const differences = (view: View, metric: string): Exhibit | undefined => {
    const { noun, unit } = gaugeOf(view, metric);
    const rows = variants.flatMap(({ name, view: own }): Row[] => {
      const difference = own.at(view.point).cell?.differences?.[metric];
      return difference && spanOf(difference)
        ? [{ ...differenceRow(unit, difference, name), x: name, series: "" }]
        : [];
    });
    if (rows.length < 2) return undefined;
    const isRanged = rows.some(({ estimate, low }) => estimate === null && low !== null);
    const [most] = rows.toSorted((a, b) => Math.abs(Number(b.value)) - Math.abs(Number(a.value)));
    return {
      id: `difference-${metric}`,
      title: most?.value
        ? `${variants.find(({ name }) => name === most.x)?.title} moves the ${noun} by ${String(most.mark)}`
        : `No variant ${isRanged ? "is known to move" : "moves"} the ${noun} in this case`,
      note: `Variant minus base. Bars are exact where they can be; thin lines are 95% intervals from runs on the same luck.${isRanged ? RANGE_NOTE : ""}`,
      fixed: fixedAxes(view),
      rows,
      columns: { x: "variant", ...MEASURE_COLUMNS },
      spec: tornadoSpec(
        { title: "Change", unit },
        variants.map(({ name }) => name),
        [""],
      ),
    };
  };

  const everyChange = (view: View): Exhibit =>
    tableExhibit(
      {
        id: "changes",
        wide: true,
        title: "Every figure, before and after",
        note: "The change is variant minus base.",
        fixed: fixedAxes(view),
      },
      variants.map(({ name, view: own }) => ({
        caption: name,
        head: ["Figure", "Before", "After", "Change"],
        body: metricsFor(outline, view.inputs).map(([metric]) => {
          const [{ noun, unit }, after] = [gaugeOf(view, metric), own.at(view.point)];
          const difference = after.cell?.differences?.[metric];
          const about = difference?.exact === null && difference.estimate ? "about " : "";
          return [
            capital(noun),
            figureOrDash(view, metric),
            figureOrDash(after, metric),
            `${about}${changeWords(unit, difference)}`,
          ];
        }),
      })),
    );
  const unmoved = (): string => {
    const [one, open] = [variants.length === 1, variants.some(({ undecided }) => undecided.length > 0)];
    if (open)
      return `Whether ${one ? variants[0].title : "any variant"} makes a difference is undecided, since best play is not solved`;
    return `${one ? `${variants[0].title} makes no` : "No variant makes a"} measurable difference${playWords(base)}`;
  };

  return {
    start: top ? base.toCell(top.moves[0].cell.inputs) : base,
    overview: {
      headline: top
        ? `${top.title} ${moveWords(top, top.moves[0])}${playWords(base)}${whereWords(top.moves[0]) || alsoAsked(base)}`
        : `${unmoved()}${alsoAsked(base)}`,
      findings: variants.map(findingOn),
    },
    exhibits(view) {
      const [x, ...others] = longestAxes(view);
      const charts = metrics
        .slice(0, 3)
        .flatMap((metric, i) => [
          ...(x ? [x, ...(i === 0 ? others.slice(0, 1) : [])] : []).map((axis) => beforeAndAfter(view, metric, axis)),
          differences(view, metric),
        ]);
      return [...charts, everyChange(view)].filter((exhibit) => exhibit !== undefined);
    },
  };
}
