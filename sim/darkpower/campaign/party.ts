/** A hero who has an Ego, or several alike. One with no Dark Ego does not call. */
export type PartyHero = {
  name: string;
  count: number;
  ego: number;
  level: number;
  growth: number;
  heroPoints: number | "always";
  darkEgo?: number;
};

/** The heroes of a file, as plain data. */
export interface FileParty {
  heroes: PartyHero[];
  /** The keys that a saved studio sets beside them. */
  setKeys: string[];
}
