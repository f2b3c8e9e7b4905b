import { messageOf } from "../../sim/errors.ts";
import { message, type Message } from "../../sim/message.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { changedFrom, contradiction } from "../../sim/rules/ruleset.ts";
import { parseValue, type Value } from "../../sim/values/kinds.ts";
import type { ReportInfo } from "../model.ts";

/** The text in each box that the reader has touched, by its key. */
export type BoxTexts = Readonly<Record<string, string>>;

export interface TypedRules {
  /** What makes the figures differ: a changed value, or any value for a key that goals range over. */
  whatIf: Rules;
  /** Every value that can be read, defaults too. */
  given: Rules;
  /** Why a box cannot be read, by its key. */
  problems: Map<string, Message>;
}

/**
 * The changes that the boxes make as they now stand. A box that cannot be read changes nothing, whatever it held a
 * keystroke ago, so a page never runs a rule that it does not show.
 */
export function readTyped(
  { keys, rules, ranged = {} }: Pick<ReportInfo, "keys" | "rules" | "ranged">,
  typed: BoxTexts,
): TypedRules {
  const values = new Map<string, Value>();
  const problems = new Map<string, Message>();
  for (const [name, text] of Object.entries(typed)) {
    if (name in ranged && !text.trim()) continue;
    try {
      values.set(name, parseValue(keys[name].kind, text));
    } catch (error) {
      problems.set(name, messageOf(error));
    }
  }
  const changes = (): Rules => changedFrom(rules, Object.fromEntries(values));
  for (let clash; (clash = contradiction({ ...rules, ...changes() }, keys));) {
    const { reason, keys: clashing } = clash;
    const changed = Object.keys(changes());
    const blamed = changed.findLast((name) => clashing.includes(name)) ?? changed.at(-1);
    if (blamed === undefined) break;
    values.delete(blamed);
    problems.set(blamed, message`${reason}.`);
  }
  const held = [...values].filter(([name]) => name in ranged);
  return { whatIf: { ...changes(), ...Object.fromEntries(held) }, given: Object.fromEntries(values), problems };
}
