import type { Message } from "./message.ts";
import type { Keys, Rules } from "./rules/key.ts";

/** Keys whose values must fit together. */
export interface Constraint {
  keys: readonly string[];
  /** Why these rules do not, if they do not. A key that they lack has its default. */
  brokenBy(this: void, rules: Rules): Message | undefined;
}

/** A game's rules, as the rest of `sim` knows them. */
export interface Game {
  /** As `--game` takes it. */
  name: string;
  title: string;
  keys: Keys;
  constraints: readonly Constraint[];
}
