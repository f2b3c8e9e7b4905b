import { gameKeys } from "../../../sim/games.ts";
import { entryOf } from "../../../sim/memo.ts";
import type { Message } from "../../../sim/message.ts";
import type { Keys, Rules } from "../../../sim/rules/key.ts";
import { defaultsOf } from "../../../sim/rules/ruleset.ts";
import { same } from "../../../sim/values/kinds.ts";
import { readTyped } from "../../page/typed-rules.ts";
import type { Texts } from "../declared.ts";
import { typedText } from "./texts.ts";

export const KEYS: Keys = gameKeys;
export const DEFAULTS = defaultsOf(KEYS);

export interface ReadRules {
  /** The keys that differ from their defaults. */
  changes: Rules;
  /** The same with any assumed figure that was typed as it stood, since that holds an audit to it. */
  set: Rules;
  /** Every key, with those changes. */
  inForce: Rules;
  problems: Map<string, Message>;
}

const read = new WeakMap<Texts, ReadRules>();

export const readRules = (texts: Texts): ReadRules =>
  entryOf(read, texts, () => {
    const known = Object.fromEntries(Object.entries(texts).filter(([name]) => Object.hasOwn(KEYS, name)));
    const { whatIf: changes, given, problems } = readTyped({ keys: KEYS, rules: DEFAULTS }, known);
    const held = Object.entries(given).filter(([name]) => KEYS[name].basis === "assumed");
    return {
      changes,
      set: { ...Object.fromEntries(held), ...changes },
      inForce: { ...DEFAULTS, ...changes },
      problems,
    };
  });

/** The texts that set these keys of the games. */
export const ruleTexts = (rules: Rules): Texts =>
  Object.fromEntries(
    Object.entries(rules)
      .filter(([name]) => Object.hasOwn(KEYS, name))
      .map(([name, value]) => [name, typedText(KEYS[name].kind, value)]),
  );

/** The keys of a file that are worth keeping: one that repeats a written default says nothing. */
export const worthKeeping = (rules: Rules): Rules =>
  Object.fromEntries(
    Object.entries(rules).filter(([name, value]) => KEYS[name]?.basis === "assumed" || !same(value, DEFAULTS[name])),
  );
