import { blaming, InputError } from "../errors.ts";
import { parseValue, same, type Value } from "../values/kinds.ts";
import { matchName } from "../values/names.ts";
import { tidy } from "../values/numbers.ts";
import * as city from "./darkcity/keys.ts";
import * as power from "./darkpower/keys.ts";
import type { Key, Keys, Rules } from "./key.ts";

/** Every key of the two games. */
export const gameKeys = {
  ...power.callKeys,
  ...power.decayKeys,
  ...power.levelKeys,
  ...power.priceKeys,
  ...power.blastKeys,
  ...power.energyBlastKeys,
  ...power.roundKeys,
  ...city.tuningKeys,
  ...city.casterKeys,
  ...city.sleepKeys,
  ...city.rechargeKeys,
  ...city.necrosKeys,
  ...city.telekineticsKeys,
  ...city.soakKeys,
  ...city.buildKeys,
};

/** A ruleset as files and results hold it: sections of keys. */
export type Ruleset = Record<string, Record<string, Value>>;

/** Changes as a program gives them: by dotted name, nested, or both. */
export type RuleChanges = Readonly<Record<string, Value | Readonly<Record<string, Value>>>>;

/** The games' keys, with any that these scenarios declare. */
export const keysWith = (...scenarios: { keys: Keys }[]): Keys =>
  Object.fromEntries([gameKeys, ...scenarios.map(({ keys }) => keys)].flatMap((keys) => Object.entries<Key>(keys)));

export const defaultsOf = (keys: Keys): Rules =>
  Object.fromEntries(Object.entries(keys).map(([name, { value }]) => [name, value]));

/** The keys of `rules` that differ from `base`. */
export const changedFrom = (base: Rules, rules: Rules): Rules =>
  Object.fromEntries(Object.entries(rules).filter(([name, value]) => !same(value, base[name])));

export function nest(rules: Rules): Ruleset {
  const sections = new Map<string, Record<string, Value>>();
  for (const [name, value] of Object.entries(rules)) {
    const [section, key] = name.split(".");
    sections.set(section, { ...sections.get(section), [key]: value });
  }
  return Object.fromEntries(sections);
}

const isSection = (entry: RuleChanges[string]): entry is Readonly<Record<string, Value>> =>
  typeof entry === "object" && entry !== null && !Array.isArray(entry);

export const flatten = (changes: RuleChanges): Rules =>
  Object.fromEntries(
    Object.entries(changes).flatMap(([name, entry]): [string, Value][] =>
      isSection(entry) ? Object.entries(entry).map(([key, value]) => [`${name}.${key}`, value]) : [[name, entry]],
    ),
  );

export const keyName = (keys: Keys, typed: string): string =>
  matchName(typed, Object.keys(keys), "ruleset key", "The command `sim rules` lists them all.");

/** Checks each name and value, and spells them the one way. */
export function parseChanges(keys: Keys, changes: RuleChanges): Rules {
  return Object.fromEntries(
    Object.entries(flatten(changes)).map(([typed, value]) => {
      const name = keyName(keys, typed);
      return [name, blaming(name, () => parseValue(keys[name].kind, value ?? "null"))];
    }),
  );
}

/** Why the keys of a ruleset do not fit together, if they do not. */
export function contradiction(rules: Rules): string | undefined {
  const frames = Number(rules["round.frames"] ?? gameKeys["round.frames"].value);
  const needed = Number(rules["round.framesPerAction"] ?? gameKeys["round.framesPerAction"].value);
  if (needed <= frames) return undefined;
  return `round.framesPerAction (${needed}) is more than round.frames (${frames}), so no action would fit in a round`;
}

export function refuseContradiction(rules: Rules): void {
  const reason = contradiction(rules);
  if (reason) throw new InputError(`${reason}.`);
}

/** Other values worth trying for a key: its other choices, or a quarter less and more. */
export function alternatives({ kind, value, tries }: Key, current: Value): Value[] {
  const others: Value[] = [value, ...(tries ?? kind.words), ...(kind.type === "switch" ? [false, true] : [])];
  if (typeof current === "number" && kind.numbers) {
    const index = kind.numbers.indexOf(current);
    others.push(...kind.numbers.slice(Math.max(0, index - 1), index + 2));
  } else if (typeof current === "number" && kind.type !== "dice" && !tries) {
    const step = kind.type === "whole" ? Math.max(1, Math.round(current / 4)) : Number((current / 4).toFixed(3)) || 0.1;
    others.push(
      ...[tidy(current - step), tidy(current + step)].filter((number) => number >= kind.min && number <= kind.max),
    );
  }
  return others.filter(
    (other, i) => !same(other, current) && others.findIndex((earlier) => same(earlier, other)) === i,
  );
}
