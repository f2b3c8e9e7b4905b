import type { Kind, Value } from "../values/kinds.ts";

/** Where a key's default comes from: the rule text, our reading of an unclear passage, or a game it does not quote. */
export type Basis = "written" | "reading" | "assumed";

/** One number or ruling of the ruleset. */
export interface Key<V extends Value = Value> {
  kind: Kind<V>;
  /** The default. */
  value: V;
  basis: Basis;
  about: string;
  /** Other values worth trying, where the kind does not suggest them. */
  tries?: readonly V[];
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
    about,
    tries,
  });

export const written = keyWith("written");
export const reading = keyWith("reading");
export const assumed = keyWith("assumed");
