import type { Rules } from "../../sim/rules/key.ts";
import { choice, type Value } from "../../sim/values/kinds.ts";
import { gameSides } from "../games.ts";
import { field, type PhoneFields, readField, type PhoneValues } from "./side.ts";

export const SIDES = gameSides;

/** All that a player can set on the page. */
export const FIELDS: PhoneFields = {
  side: field("Page", { kind: choice(...SIDES.map(({ name }) => name)) }, SIDES[0].name),
  ...Object.fromEntries(SIDES.flatMap(({ fields }) => Object.entries(fields))),
};

/** What `sim table` writes into the page. */
export interface PhoneData {
  /** The keys that differ from their defaults. */
  rules: Rules;
  start: PhoneValues;
}

/** Each field's value: the one typed, or else the one that it had. `blame` may name a field whose text is bad. */
export const valuesFrom = (
  typed: (name: string) => Value | undefined,
  blame: (name: string, read: () => Value) => Value | undefined,
  before: PhoneValues = {},
): PhoneValues =>
  Object.fromEntries(
    Object.entries(FIELDS).map(([name, declared]) => {
      const text = typed(name);
      const given = text === undefined ? text : blame(name, () => readField(declared, text));
      return [name, given ?? before[name] ?? declared.start];
    }),
  );
