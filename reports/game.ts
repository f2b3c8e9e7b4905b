import type { JSX } from "preact";
import type { Encounter } from "../sim/games.ts";
import type { Rules } from "../sim/rules/key.ts";
import type { Values } from "../sim/values/lists.ts";
import type { AuditStory } from "./goals/audit-story.ts";
import type { PhoneSide } from "./phone/side.ts";
import type { Chapter } from "./rules/wording.ts";
import type { ScenarioStory } from "./stories/common.ts";
import type { NamedHero, Question } from "./studio/declared.ts";

export type { NamedHero };

/** Whom a handout is for: the heroes of an encounter, some heroes alone, or every combination of some inputs. */
export type Party =
  | { encounter: Encounter }
  | { heroes: readonly NamedHero[] }
  | { inputs: Readonly<Record<string, Values>> };

/** A game's tables of odds on the handout. */
export interface HandoutTables {
  /** Those that follow a chapter, by its title. */
  after: Readonly<Partial<Record<string, JSX.Element>>>;
  /** Those that take the width of the sheet. */
  wide?: JSX.Element;
}

/** `rules` has every key, those of the party's encounter too. */
export type TablesFor = (party: Party, rules: Rules) => HandoutTables;

/** Parts of the games, by the name that `--game` takes. */
export type ByGame<Part> = Readonly<Partial<Record<string, Part>>>;

/** All that a game declares in `reports`. A page is built without the optional parts that it has no use for. */
export interface GameReports {
  /** The game's name in `sim`. */
  name: string;
  /** Its rules as sentences. */
  chapters: readonly Chapter[];
  /** Its scenarios as the studio offers them. */
  questions: readonly Question[];
  /** By scenario. One without a story of its own gets the general one. */
  stories?: Readonly<Partial<Record<string, ScenarioStory>>>;
  /** By scenario, the keys that its report shows beside those that its rule uses. */
  shownKeys?: Readonly<Partial<Record<string, readonly string[]>>>;
  /** By audit, what its report adds to the verdicts. */
  audits?: Readonly<Record<string, AuditStory>>;
  tablesFor?: TablesFor;
  /** Its sides of the phone page. */
  sides?: readonly PhoneSide[];
}
