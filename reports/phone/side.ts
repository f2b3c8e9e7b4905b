// What a game's side of the phone page is made of.
import type { JSX } from "preact";
import type { Keys, Rules } from "../../sim/rules/key.ts";
import { type Kind, parseValue, show, type Value } from "../../sim/values/kinds.ts";

/** Something that a player can set. */
export interface PhoneField<V extends Value = Value> {
  kind: Kind<V>;
  label: string;
  start: V;
  /** The page keeps count of it, so setting it by hand is a step that Undo takes back. */
  isCounted?: true;
  /** Each hero of a party has their own. */
  isOwn?: true;
  /** It holds the number before a % sign, which may be typed too. */
  isPercentage?: true;
}

export type PhoneFields = Readonly<Record<string, PhoneField>>;
export type PhoneValues<F extends PhoneFields = PhoneFields> = { readonly [Name in keyof F]: F[Name]["start"] };

export const field = <V extends Value>(
  label: string,
  { kind }: { kind: Kind<V> },
  start: NoInfer<V>,
  more?: Pick<PhoneField, "isCounted" | "isOwn" | "isPercentage">,
): PhoneField<V> => ({ kind, label, start, ...more });

export const readField = ({ kind, isPercentage }: PhoneField, typed: Value): Value =>
  parseValue(kind, isPercentage ? show(typed).replace(/\s*%\s*$/, "") : typed);

export interface PhoneHero<F extends PhoneFields = PhoneFields> {
  name: string;
  values: PhoneValues<F>;
}

export interface Form<F extends PhoneFields = PhoneFields> {
  fields: F;
  /** Those of the hero in hand. */
  values: PhoneValues<F>;
  /** Each hero of a party. A page for one player has none. */
  party: readonly PhoneHero<F>[];
  /** The keys that differ from their defaults. */
  rules: Rules;
  set(this: void, changes: Partial<PhoneValues<F>>): void;
  /** Makes changes that Undo can take back. `what` ends "Undo takes back …". */
  record(this: void, what: string, changes: Partial<PhoneValues<F>>): void;
  /** The same, with each hero's own changes. */
  recordForAll(this: void, what: string, change: (values: PhoneValues<F>) => Partial<PhoneValues<F>>): void;
  /** Makes changes, and shows another side. */
  turnTo(this: void, side: string, changes: Partial<PhoneValues<F>>): void;
  /** The last step, if there is one. */
  undo?: { what: string; now: () => void };
}

export interface PhoneSide<F extends PhoneFields = PhoneFields> {
  name: string;
  title: string;
  /** Sides that have a field of one name share its value. */
  fields: F;
  /** The keys that its odds rest on. */
  keys: Keys;
  View(this: void, props: { form: Form<F> }): JSX.Element;
  /** Set if a party gets a preview for each hero. */
  previewsEachHero?: true;
  /** Tables in its place, for a viewer that runs no scripts. It throws if the rules cannot be worked out. */
  Preview(this: void, props: { values: PhoneValues<F>; rules: Rules }): JSX.Element;
}

/** Declares a side. Its only work is to give the form its types. */
export const side = <F extends PhoneFields>(declared: PhoneSide<F>): PhoneSide => declared;
