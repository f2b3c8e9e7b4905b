import { countersFor } from "../engine/counters.ts";
import { stemOf } from "../files/file-kinds.ts";
import { memo } from "../memo.ts";
import type { Metric } from "../metric.ts";
import { given, labelled } from "../rules/key.ts";
import type { Input, Outline, Scenario } from "../scenario.ts";
import type { MechanicSource } from "../source.ts";
import type { Value } from "../values/kinds.ts";
import { parseValues } from "../values/lists.ts";
import { areChances } from "./chances.ts";
import { choiceTables } from "./choices.ts";
import { compile, type Compiling, counterOf } from "./compile.ts";
import { checkDeclarations } from "./declarations.ts";
import { Machine, type Settings } from "./machine.ts";
import { Mistake } from "./mistake.ts";
import { notesOf } from "./notes.ts";
import { CONSTANT } from "./parse-line.ts";
import { parseMechanic } from "./parse.ts";
import { allIn, type Mechanic } from "./statements.ts";
import { whyTooBig } from "./too-big.ts";
import { isTotal, runningTotals } from "./totals.ts";
import { wordsByName } from "./words.ts";

/** Finds every mistake that needs no run. */
function readMechanic(path: string, text: string): { mechanic: Mechanic; how: Compiling } {
  const mechanic = parseMechanic(path, text);
  const words = wordsByName(mechanic);
  // With no running totals every name is read where it is written, which shows those that have no value yet.
  compile(mechanic, { words, totals: new Set() });
  checkDeclarations(mechanic);
  return { mechanic, how: { words, totals: runningTotals(mechanic) } };
}

export function mistakeIn(text: string): Mistake | undefined {
  try {
    readMechanic("", text);
    return undefined;
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}

const keyOf = (name: string): string => `rule.${name}`;

function middleOf(typed: string): Value {
  const values = parseValues(CONSTANT, typed);
  return values[(values.length - 1) >> 1];
}

function outlineOf(mechanic: Mechanic, { totals }: Compiling, source: MechanicSource): Outline {
  const { constants, shows, aims } = mechanic;
  const name = stemOf(source.path);
  const chances = areChances(mechanic);
  const inputs = constants.filter((each) => each.type === "input");
  const rules = constants.filter((each) => each.type === "rule");
  const shown = (key: string): string => shows.find((show) => show.name.key === key)?.name.typed ?? key;
  const chooses = allIn(mechanic.body).some(({ type }) => type === "choose");
  return {
    name,
    about: mechanic.about ?? name,
    inputs: Object.fromEntries(
      inputs.map(({ name: { typed }, values, line }): [string, Input] => [
        typed,
        { kind: CONSTANT, label: typed, about: line.comment, values, typical: middleOf(values) },
      ]),
    ),
    keys: Object.fromEntries(
      rules.map(({ name: { typed }, value, line }) => [
        keyOf(typed),
        labelled(typed, given(CONSTANT, value, line.comment ?? `Set on line ${line.number} of the mechanic`)),
      ]),
    ),
    metrics: Object.fromEntries(
      shows.map((show, i): [string, Metric] => [
        show.name.typed,
        {
          kind: chances[i] ? "chance" : "mean",
          label: show.name.typed,
          counter: counterOf(mechanic, totals, show),
          ...(!isTotal(show.value, totals) && { atEnd: true }),
        },
      ]),
    ),
    ...(chooses && { aims: Object.fromEntries(aims.map((aim) => [shown(aim.name.key), aim.way])) }),
    source,
  };
}

const scenarioOf = memo((path: string, text: string): Scenario => {
  const { mechanic, how } = readMechanic(path, text);
  const outline = outlineOf(mechanic, how, { kind: "mechanic", path, text });
  const quiet = new Machine(compile(mechanic, how));
  let teller: Machine | undefined;
  const telling = (): Machine => (teller ??= new Machine(compile(mechanic, { ...how, tells: true })));
  const step: Machine["step"] = (dice, settings, state) =>
    (dice.telling ? telling() : quiet).step(dice, settings, state);
  const scenario: Scenario<Settings> = {
    ...outline,
    setup: (inputs, rules) => ({
      values: mechanic.constants.map(({ type, name }) =>
        Number(type === "input" ? inputs[name.typed] : rules[keyOf(name.typed)]),
      ),
    }),
    rule: outline.aims
      ? (dice, settings) => dice.repeat(step, settings, (dice.telling ? telling() : quiet).begin())
      : (dice, settings) => (dice.telling ? telling() : quiet).play(dice, settings),
    notes: (cells) => notesOf(mechanic, how, outline, cells),
    whyTooBig: (error) => whyTooBig(quiet, error),
    choiceTables: (policy) => choiceTables(quiet, countersFor(outline), policy),
  };
  return scenario;
}, 32);

/** A designer's mechanic as one more scenario for the engine. Its text is only ever data. */
export const mechanicScenario = ({ path, text }: MechanicSource): Scenario => scenarioOf(path, text);
