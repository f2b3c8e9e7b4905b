// A question's boxes, drawn from its scenario's declarations, and the grid that they ask for.
import type { GridRequest } from "../../../sim/engine/grid.ts";
import type { Message } from "../../../sim/message.ts";
import { type Input, type Inputs, type Outline, PRESET } from "../../../sim/scenario.ts";
import { choice, same, show, type Value } from "../../../sim/values/kinds.ts";
import { parseValues, writeValues } from "../../../sim/values/lists.ts";
import type { Question } from "../declared.ts";
import { isBlank, problemOf, typedText } from "../work/texts.ts";
import type { Asked } from "../work/work.ts";

export const NOTHING_ASKED: Asked = { inputs: {}, options: {}, trials: {} };

/** What an empty box says where the choice is left to the player. */
const BEST = "best";

export interface Box {
  name: string;
  input: Input;
  text: string;
  /** What an empty box stands for. */
  usual: string;
  values: Value[];
  problem?: Message;
}

/** A scenario's inputs, with the choice of a preset as one more. */
export const inputsOf = ({ inputs, presets }: Outline): Record<string, Input> => ({
  ...(presets && {
    [PRESET]: { kind: choice(...Object.keys(presets)), label: "start from", values: Object.keys(presets) },
  }),
  ...inputs,
});

/** A mechanic has no boxes for its choices, so its player always makes the best ones. */
export const isAlwaysBest = ({ source }: Outline): boolean => source?.kind === "mechanic";

export const isBest = (outline: Outline, { options }: Asked): boolean =>
  outline.aims !== undefined && (options.play === BEST || isAlwaysBest(outline));

export const typicalOf = ({ kind, values, typical }: Input): Value | undefined =>
  values === undefined ? undefined : (typical ?? parseValues(kind, values)[0]);

/** Under best play the player's own choices start empty, so that they are the player's. */
export function boxesOf(outline: Outline, { first }: Question, asked: Asked): Box[] {
  const inputs = inputsOf(outline);
  const best = isBest(outline, asked);
  const preset = outline.presets?.[asked.inputs[PRESET] ?? first[PRESET]];
  const names = [...new Set([...Object.keys(first), ...Object.keys(inputs)])].filter(
    (name) => best || !inputs[name].ofBestPlay,
  );
  return names.map((name) => {
    const input = inputs[name];
    const isOpen = best && input.choice === true;
    const typical = isOpen ? undefined : typicalOf(input);
    const text = asked.inputs[name] ?? (isOpen ? "" : (first[name] ?? ""));
    const standing = typical ?? preset?.[name];
    const usual = isOpen ? BEST : standing === undefined ? "" : typedText(input.kind, standing);
    const isLeft = isBlank(text) || (isOpen && text === BEST);
    let values = isLeft && typical !== undefined ? [typical] : [];
    const problem = isLeft ? undefined : problemOf(() => (values = parseValues(input.kind, text)));
    return { name, input, text, usual, values, problem };
  });
}

/** A told run takes one of a box's values: that which the reader has picked, or else the first. */
export const oneOf = (box: Box, picked: Inputs): Box => ({
  ...box,
  values:
    box.values.length > 1
      ? [box.values.find((value) => show(value) === show(picked[box.name] ?? "")) ?? box.values[0]]
      : box.values,
});

/** The usual values of an input with one more among them. */
function among({ kind, values = [] }: Input, value: Value): Value[] {
  const usual = parseValues(kind, values);
  if (usual.some((each) => same(each, value))) return usual;
  return [...usual, value].toSorted((a, b) => Number(a) - Number(b));
}

/** The grid to run, and the case on it that the boxes name. With no `charted` inputs, the grid is just what they hold. */
export function gridOf(boxes: readonly Box[], charted: readonly string[] = []): { grid: GridRequest; point: Inputs } {
  const given = boxes.filter(({ values }) => values.length > 0);
  const spread = given.filter(({ name, values }) => values.length === 1 && charted.includes(name));
  const { [PRESET]: preset, ...inputs } = Object.fromEntries(
    given.map((box) => {
      const values = spread.includes(box) ? among(box.input, box.values[0]) : box.values;
      return [box.name, box.input.kind.type === "dice" ? values.map(show) : writeValues(values, box.input.kind)];
    }),
  );
  return { grid: { inputs, preset }, point: Object.fromEntries(spread.map(({ name, values }) => [name, values[0]])) };
}
