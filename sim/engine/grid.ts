import { blaming, InputError } from "../errors.ts";
import { joined, type Message, message, option, plainText, ruleKey } from "../message.ts";
import type { Keys, Rules } from "../rules/key.ts";
import { contradiction, keyName } from "../rules/ruleset.ts";
import { AIM, type Inputs, isKey, type Outline, PRESET, type Scenario } from "../scenario.ts";
import { choice, type Value } from "../values/kinds.ts";
import { MOST_CELLS, parseValues, type Values } from "../values/lists.ts";
import { listed, matchName, terminalText } from "../values/names.ts";
import { grouped } from "../values/numbers.ts";
import { aimOf, type PlayRequest } from "./aim.ts";
import { playing, rulesIn } from "./trial.ts";

/** The values along each axis of a grid: `preset`, inputs that no preset sets, any `aim`, and swept keys. */
export type Axes = Record<string, Value[]>;

export interface GridRequest extends PlayRequest {
  /** Values by input name. An input left out keeps its defaults. */
  inputs?: Readonly<Record<string, Values | undefined>>;
  preset?: Values;
  /** Values by ruleset key, each an axis of the grid. */
  sweep?: Readonly<Record<string, Values>>;
}

export interface Grid {
  axes: Axes;
  cells: Inputs[];
  notes: string[];
}

/** The inputs of the cell at a point, which has one value on each axis. Their order is always the same. */
export function inputsAt(scenario: Outline, point: Inputs): Inputs {
  const preset = scenario.presets?.[String(point[PRESET])];
  const filled = scenario.fillIn?.(point, preset ?? {});
  const best = AIM in point;
  const inputs: Record<string, Value> = {};
  for (const name in scenario.inputs) {
    const offered =
      filled && name in filled ? filled[name] : best && scenario.inputs[name].choice ? undefined : preset?.[name];
    const value = point[name] ?? offered;
    if (value !== undefined) inputs[name] = value;
  }
  if (best) inputs[AIM] = point[AIM];
  for (const name in point) if (isKey(scenario, name)) inputs[name] = point[name];
  return inputs;
}

export function cellKey(inputs: Inputs): string {
  // Under best play, cells may lack different inputs.
  return (AIM in inputs ? Object.entries(inputs) : Object.values(inputs)).join("|");
}

/** Presets that the other axes have made alike are run once. */
function presetAxis(scenario: Outline, asked: Values | undefined, others: Axes): Axes {
  const kind = choice(...Object.keys(scenario.presets ?? {}));
  if (asked !== undefined && kind.words.length === 0)
    throw new InputError(message`${option(PRESET)}: ${scenario.name} has no presets.`);
  const names = asked === undefined ? kind.words : blaming(option(PRESET), () => parseValues(kind, asked));
  const point = Object.fromEntries(Object.entries(others).map(([name, [first]]) => [name, first]));
  const cells = [point, ...names.map((name) => ({ ...point, [PRESET]: name }))].map((at) =>
    JSON.stringify(inputsAt(scenario, at)),
  );
  const distinct = names.filter((_, i) => cells.indexOf(cells[i + 1]) === i + 1);
  return distinct.length > 0 ? { [PRESET]: distinct } : {};
}

/** `keys` are those that may be swept. */
export function axesOf(scenario: Outline, request: GridRequest, keys: Keys = scenario.keys): Axes {
  const { inputs = {}, preset, sweep = {} } = request;
  const given: Axes = {};
  for (const [typed, values] of Object.entries(inputs)) {
    const name = matchName(typed, Object.keys(scenario.inputs), `input of ${scenario.name}`);
    if (values !== undefined)
      given[name] = blaming(option(name), () => parseValues(scenario.inputs[name].kind, values));
  }
  const aim = aimOf(scenario, request, Object.keys(given));
  const own: Axes = {};
  for (const [name, { kind, values, choice: isChoice }] of Object.entries(scenario.inputs)) {
    if (name in given) own[name] = given[name];
    else if (values !== undefined && !(aim && isChoice)) own[name] = parseValues(kind, values);
  }
  if (aim) own[AIM] = [aim];
  const axes = { ...presetAxis(scenario, preset, own), ...own };
  for (const [typed, values] of Object.entries(sweep)) {
    const name = blaming(option("sweep"), () => keyName(keys, typed));
    if (name in axes)
      throw new InputError(message`${option("sweep")}: ${name} is swept twice. Give all its values in one list.`);
    axes[name] = blaming(message`${option("sweep")} ${name}`, () => parseValues(keys[name].kind, values));
  }
  return axes;
}

/** Visits every combination, the last axis changing fastest. The point is reused between visits. */
export function eachPoint(axes: Axes, visit: (point: Inputs) => void): void {
  const names = Object.keys(axes);
  const point: Record<string, Value> = {};
  const descend = (depth: number): void => {
    if (depth === names.length) return visit(point);
    for (const value of axes[names[depth]]) {
      point[names[depth]] = value;
      descend(depth + 1);
    }
  };
  descend(0);
}

export const sizeOf = (axes: Axes): number => Object.values(axes).reduce((size, values) => size * values.length, 1);

/** Why the rules forbid a cell, if they do. `given` names the inputs that were asked for, as against those of a preset. */
export function forbidden(
  scenario: Scenario,
  inputs: Inputs,
  changes: Rules,
  given: readonly string[] = [],
): Message | undefined {
  const rules = rulesIn(scenario, inputs, changes);
  return (
    contradiction(rules, scenario.keys)?.reason ??
    playing(scenario, inputs, () => scenario.forbids?.(inputs, rules, given))
  );
}

export function buildGrid(scenario: Scenario, request: GridRequest, changes: Rules, keys?: Keys): Grid {
  const axes = axesOf(scenario, request, keys);
  if (sizeOf(axes) > MOST_CELLS) {
    const sizes = Object.entries(axes).flatMap(([name, { length }]) =>
      length > 1 ? [message`${length} of ${isKey(scenario, name) ? ruleKey(name) : option(name)}`] : [],
    );
    throw new InputError(
      message`The grid has ${grouped(sizeOf(axes))} cases (${joined(sizes, " × ")}), and the limit is ${grouped(MOST_CELLS)}. Give fewer values.`,
    );
  }
  const cells: Inputs[] = [];
  const given = Object.keys(axes);
  const leftOut = new Map<string, Message>();
  eachPoint(axes, (point) => {
    const inputs = inputsAt(scenario, point);
    const reason = forbidden(scenario, inputs, changes, given);
    if (reason) leftOut.set(plainText(reason), reason);
    else cells.push(inputs);
  });
  const reasons = listed([...leftOut.values()].slice(0, 3));
  if (cells.length === 0) throw new InputError(message`There is nothing to run: ${reasons}.`);
  const notes =
    leftOut.size > 0
      ? [
          `Left out ${grouped(sizeOf(axes) - cells.length)} of ${grouped(sizeOf(axes))} combinations: ${terminalText(reasons)}.`,
        ]
      : [];
  for (const name of Object.keys(axes)) {
    if (isKey(scenario, name) && !(name in scenario.keys))
      notes.push(`${scenario.name} does not use ${name}, so sweeping it changes nothing.`);
  }
  return { axes, cells, notes };
}

/** The point that a report or a trace starts from: on each axis, the value nearest the typical one. */
export function typicalPoint(scenario: Outline, axes: Axes, rules: Rules = {}): Inputs {
  return Object.fromEntries(
    Object.entries(axes).map(([name, values]) => {
      const typical = scenario.inputs[name]?.typical ?? rules[name];
      const gap = (value: Value): number =>
        value === typical
          ? 0
          : typeof value === "number" && typeof typical === "number"
            ? Math.abs(value - typical)
            : Infinity;
      return [name, values.reduce((best, value) => (gap(value) < gap(best) ? value : best))];
    }),
  );
}
