import type { Kind, Value } from "../values/kinds.ts";

/**
 * Where a key comes from: the rule text, our reading of an unclear passage, a game that the text does not quote, or a
 * variant of our own, whose default leaves the rules as written. The fields of an encounter are given by its file.
 */
export type Basis = "written" | "reading" | "assumed" | "variant" | "given";

/** One number or ruling of the ruleset. */
export interface Key<V extends Value = Value> {
  kind: Kind<V>;
  /** The default. */
  value: V;
  basis: Basis;
  /** What a player would call it, such as "Refund cap". It can head a row or start a sentence. */
  label: string;
  about: string;
  /** Another key that it may not exceed, and what would follow if it did. */
  notAbove?: { key: string; otherwise: string };
  /** Other values worth trying, where the kind does not suggest them. */
  tries?: readonly V[];
  /** Set on one that changes nothing. Files may still give it, but no page offers it. */
  isUnused?: true;
}

export type Keys = Record<string, Key>;

/** The values of these keys, by dotted name. */
export type RulesOf<K extends Keys> = { readonly [Name in keyof K]: K[Name]["value"] };
export type Rules = Readonly<Record<string, Value>>;

const keyWith =
  (basis: Basis) =>
  <V extends Value>(kind: Kind<V>, value: NoInfer<V>, about: string, tries?: readonly NoInfer<V>[]): Key<V> => ({
    kind,
    value,
    basis,
    label: about.split(/[,;:.](?:\s|$)| \(/)[0],
    about,
    tries,
  });

export const written = keyWith("written");
export const reading = keyWith("reading");
export const assumed = keyWith("assumed");
export const given = keyWith("given");
export const variant = keyWith("variant");

/** A key with a label of its own. Without one, its label is the first clause of what it is about. */
export const labelled = <V extends Value>(label: string, key: Key<V>): Key<V> => ({ ...key, label });

/** Just these keys of a ruleset. */
export const rulesFor = <K extends Keys>(keys: K, rules: RulesOf<K>): RulesOf<K> =>
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it has every name of K
  Object.fromEntries(Object.keys(keys).map((name) => [name, rules[name]])) as RulesOf<K>;
