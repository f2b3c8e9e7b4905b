import type { Rules } from "../../sim/rules/key.ts";
import { choice, type Value, whole } from "../../sim/values/kinds.ts";
import { gameSides } from "../games.ts";
import { field, type PhoneField, type PhoneFields, readField, type PhoneValues } from "./side.ts";

export const SIDES = gameSides;

/** All that a player can set on the page. */
export const FIELDS: PhoneFields = {
  side: field("Page", { kind: choice(...SIDES.map(({ name }) => name)) }, SIDES[0].name),
  hero: field("Hero", { kind: whole(0, 10_000) }, 0),
  ...Object.fromEntries(SIDES.flatMap(({ fields }) => Object.entries(fields))),
};

/** What `sim table` writes into the page. */
export interface PhoneData {
  /** The keys that differ from their defaults. */
  rules: Rules;
  /** The names of the sides that it shows. */
  sides: string[];
  /** The names of a party's heroes. A page for one player has none. */
  heroes: string[];
  /** The values that all share, and each hero's own under names such as `0.growth`. */
  start: PhoneValues;
}

/** The name under which a hero's value of a field is kept. */
export const keptName = ({ heroes }: Pick<PhoneData, "heroes">, hero: number, name: string): string =>
  heroes.length > 0 && FIELDS[name].isOwn ? `${hero}.${name}` : name;

export const fieldKeptAs = (name: string): PhoneField => FIELDS[name.slice(name.indexOf(".") + 1)];

/** One hero's values, out of all that are kept. */
export const valuesOfHero = (data: Pick<PhoneData, "heroes">, kept: PhoneValues, hero: number): PhoneValues =>
  Object.fromEntries(Object.keys(FIELDS).map((name) => [name, kept[keptName(data, hero, name)]]));

/** Each field's value: the one given, or else its usual one. `blame` may name a field whose text is bad. */
export const valuesFrom = (
  typed: (name: string) => Value | undefined,
  blame: (name: string, read: () => Value) => Value = (_, read) => read(),
): PhoneValues =>
  Object.fromEntries(
    Object.entries(FIELDS).map(([name, declared]) => {
      const text = typed(name);
      return [name, text === undefined ? declared.start : blame(name, () => readField(declared, text))];
    }),
  );
