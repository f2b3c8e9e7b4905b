import { blaming, InputError } from "../errors.ts";
import { entryOf } from "../memo.ts";
import { advice, type Message, message, ruleKey } from "../message.ts";
import { parseValue, same, type Value } from "../values/kinds.ts";
import { fold, matchName } from "../values/names.ts";
import { type Key, type Keys, labelled, type Rules } from "./key.ts";

/** A ruleset as files and results hold it: keys in groups, which for an encounter hold further groups. */
export interface Ruleset {
  [name: string]: Value | Ruleset;
}

/** Changes as a program gives them: by dotted name, nested, or both. */
export type RuleChanges = Readonly<Ruleset>;

// An encounter has thousands of keys, so what is worked out from them is kept.
const foldedNames = new WeakMap<Keys, { keys: Map<string, string>; groups: Set<string> }>();
const boundedKeys = new WeakMap<Keys, string[]>();

/** Gives the games' keys, with any that some scenarios declare. */
export function keysAmong(gameKeys: Keys): (...scenarios: { keys: Keys }[]) => Keys {
  const kept = new WeakMap<Keys, Keys>();
  const withOwn = (own: Keys[]): Keys =>
    Object.fromEntries(
      [gameKeys, ...own]
        .flatMap((keys) => Object.entries<Key>(keys))
        .map(([name, key]) => [name, key.label ? key : labelled(name, key)]),
    );
  return (...scenarios) => {
    const own = scenarios.map(({ keys }) => keys);
    return own.length === 1 ? entryOf(kept, own[0], () => withOwn(own)) : withOwn(own);
  };
}

export const defaultsOf = (keys: Keys): Rules =>
  Object.fromEntries(Object.entries(keys).map(([name, { value }]) => [name, value]));

/** The keys of `rules` that differ from `base`. */
export const changedFrom = (base: Rules, rules: Rules): Rules =>
  Object.fromEntries(Object.entries(rules).filter(([name, value]) => !same(value, base[name])));

/** The groups that hold a key, from the outermost. The dots in "Dr. Doom" and "R.O.B." part nothing. */
const groupsOf = (name: string): string[] =>
  [...name.matchAll(/\S\.(?=[a-z])/g)].map(({ index }) => name.slice(0, index + 1));

export function nest(rules: Rules): Ruleset {
  // A being may be called __proto__, which plain assignment would lose.
  const put = (group: Ruleset, name: string, value: Ruleset[string]): void =>
    void Object.defineProperty(group, name, { value, enumerable: true, writable: true, configurable: true });
  const root: Ruleset = {};
  const groups = new Map<string, Ruleset>();
  for (const [name, value] of Object.entries(rules)) {
    let [group, start] = [root, 0];
    // Beside the key `rounds`, the keys of a being called "rounds" stay dotted.
    for (const path of groupsOf(name).filter((other) => !Object.hasOwn(rules, other))) {
      const inner = entryOf(groups, path, () => ({}));
      put(group, path.slice(start), inner);
      [group, start] = [inner, path.length + 1];
    }
    put(group, name.slice(start), value);
  }
  return root;
}

export const holdsKeys = (entry: Ruleset[string]): entry is Ruleset =>
  typeof entry === "object" && entry !== null && !Array.isArray(entry);

const entriesUnder = (prefix: string, group: RuleChanges): [string, Value][] =>
  Object.entries(group).flatMap(([name, entry]) =>
    holdsKeys(entry) ? entriesUnder(`${prefix}${name}.`, entry) : [[prefix + name, entry]],
  );

export const flatten = (changes: RuleChanges): Rules => Object.fromEntries(entriesUnder("", changes));

const namesOf = (keys: Keys): { keys: Map<string, string>; groups: Set<string> } =>
  entryOf(foldedNames, keys, () => ({
    keys: new Map(Object.keys(keys).map((name) => [fold(name), name])),
    groups: new Set(Object.keys(keys).flatMap(groupsOf).map(fold)),
  }));

/** Whether this names a group of keys, such as `blast` or `Ember.tactic`, and no key. */
export const isGroup = (keys: Keys, typed: string): boolean =>
  namesOf(keys).groups.has(fold(typed)) && !namesOf(keys).keys.has(fold(typed));

/** The proper name of the key that was meant. */
export function keyName(keys: Keys, typed: string): string {
  if (Object.hasOwn(keys, typed)) return typed;
  const found = namesOf(keys).keys.get(fold(typed));
  if (found !== undefined) return found;
  const names = Object.keys(keys);
  const help = "The command `sim rules` lists them all, and `sim rules FILE` those of a file too.";
  return matchName(typed, names, "ruleset key", advice(help));
}

/** Checks each name and value, and spells them the one way. */
export function parseChanges(keys: Keys, changes: RuleChanges): Rules {
  return Object.fromEntries(
    entriesUnder("", changes).map(([typed, value]) => {
      const name = keyName(keys, typed);
      return [name, blaming(ruleKey(name), () => parseValue(keys[name].kind, value ?? "null"))];
    }),
  );
}

/** Why some of these keys do not fit together, if they do not. A key that the rules lack has its default. */
export function contradiction(rules: Rules, keys: Keys): { reason: Message; keys: readonly string[] } | undefined {
  for (const name of entryOf(boundedKeys, keys, () => Object.keys(keys).filter((each) => keys[each].notAbove))) {
    const { key: other = name, otherwise } = keys[name].notAbove ?? {};
    const [value, most] = [name, other].map((each) => Number(rules[each] ?? keys[each]?.value));
    if (value > most) {
      const reason = message`${ruleKey(name)} (${value}) is more than ${ruleKey(other)} (${most}), so ${otherwise}`;
      return { reason, keys: [name, other] };
    }
  }
  return undefined;
}

export function refuseContradiction(rules: Rules, keys: Keys): void {
  const clash = contradiction(rules, keys);
  if (clash) throw new InputError(message`${clash.reason}.`);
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
      ...[current - step, current + step]
        .map((number) => Number(number.toFixed(6)))
        .filter((number) => number >= kind.min && number <= kind.max),
    );
  }
  return others.filter(
    (other, i) => !same(other, current) && others.findIndex((earlier) => same(earlier, other)) === i,
  );
}
