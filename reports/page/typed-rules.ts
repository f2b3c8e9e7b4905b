import { messageOf } from "../../sim/errors.ts";
import { message, type Message } from "../../sim/message.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { changedFrom, contradiction } from "../../sim/rules/ruleset.ts";
import { parseValue, type Value } from "../../sim/values/kinds.ts";
import type { ReportInfo } from "../model.ts";

/** The text in each box that the reader has touched, by its key. */
export type BoxTexts = Readonly<Record<string, string>>;

/**
 * The changes that the boxes make as they now stand. A box that cannot be read changes nothing, whatever it held a
 * keystroke ago, so a page never runs a rule that it does not show.
 */
export function readTyped(
  { keys, rules }: Pick<ReportInfo, "keys" | "rules">,
  typed: BoxTexts,
): { whatIf: Rules; problems: Map<string, Message> } {
  const values = new Map<string, Value>();
  const problems = new Map<string, Message>();
  for (const [name, text] of Object.entries(typed)) {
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
  return { whatIf: changes(), problems };
}
