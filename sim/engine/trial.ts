import { type StreamKey, streamKey } from "../dice/stream.ts";
import { blamedOn, InputError, reasonOf } from "../errors.ts";
import { entryOf } from "../memo.ts";
import { joined, message, option } from "../message.ts";
import type { Rules } from "../rules/key.ts";
import { defaultsOf } from "../rules/ruleset.ts";
import { type Inputs, isKey, type Outline, type Scenario } from "../scenario.ts";
import { isProgram } from "../source.ts";
import { show, type Value } from "../values/kinds.ts";
import { terminalText } from "../values/names.ts";

/** One cell under one ruleset. */
export interface Trial {
  inputs: Inputs;
  /** The keys that differ from their defaults. */
  rules: Rules;
  /** Another ruleset, to be played beside it on the same luck. */
  against?: Rules;
  /** Under best play, the fixed tactic that a search has already found, so that no thread searches again. */
  tactic?: Inputs;
  /** The same under the other ruleset. */
  tacticAgainst?: Inputs;
}

const defaults = new WeakMap<Outline, Rules>();
/** For each scenario, its defaults with each set of changes laid over them. */
const rulesets = new WeakMap<Outline, WeakMap<Rules, Rules>>();

function rulesUnder(scenario: Outline, changes: Rules): Rules {
  const known = entryOf(rulesets, scenario, () => new WeakMap<Rules, Rules>());
  return entryOf(known, changes, () => ({
    ...entryOf(defaults, scenario, () => defaultsOf(scenario.keys)),
    ...changes,
  }));
}

/** The rules in force in a cell. Swept keys sit among its inputs and have the last word. */
export function rulesIn(scenario: Outline, inputs: Inputs, changes: Rules): Rules {
  const shared = rulesUnder(scenario, changes);
  // A user's code may change the rules that it is handed, so it gets a copy.
  let own: Record<string, Value> | undefined = isProgram(scenario) ? { ...shared } : undefined;
  for (const name in inputs) if (isKey(scenario, name)) (own ??= { ...shared })[name] = inputs[name];
  return own ?? shared;
}

export const settingsOf = (scenario: Scenario, inputs: Inputs, changes: Rules): unknown =>
  scenario.setup(inputs, rulesIn(scenario, inputs, changes));

/** The cell's random numbers hang on this alone. Swept keys are left out, so that they too share their luck. */
export function luckOf(scenario: Outline, inputs: Inputs, seed: number): StreamKey {
  return streamKey(
    `${seed}|${scenario.name}|${Object.keys(scenario.inputs)
      .map((name) => inputs[name])
      .join("|")}`,
  );
}

/** Does work that runs a scenario's code. If that is a user's and it fails, says where. */
export function playing<T>(scenario: Outline, inputs: Inputs, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { source } = scenario;
    // A mistake in a mechanic has its line already.
    const isUnplaced = source?.kind === "mechanic" && error instanceof InputError && !error.place;
    if (source?.kind !== "program" && !isUnplaced) throw error;
    const frame =
      error instanceof Error && source.kind === "program" ? error.stack?.split(`${source.url}:`)[1] : undefined;
    const line = frame ? `:${Number.parseInt(frame)}` : "";
    const cell = Object.entries(inputs).map(
      ([name, value]) => message`${isKey(scenario, name) ? name : option(name)}=${show(value)}`,
    );
    const failure = message`${source.path}${line}: the scenario failed${cell.length > 0 ? " at " : ""}${joined(cell, " ")}`;
    throw error instanceof InputError
      ? blamedOn(failure, error)
      : new Error(`${terminalText(failure)}: ${reasonOf(error)}`, { cause: error });
  }
}
