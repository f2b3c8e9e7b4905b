import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Texts } from "./declared.ts";
import type { JobRunner } from "./job-runner.ts";
import type { Work } from "./work/work.ts";
import type { Release } from "./worker/messages.ts";

/** Where in the studio a tab is. The address holds it, so two tabs may be in two places. */
export interface StudioPlace {
  room: string;
  question: string;
  /** How the question is asked: for its answer, a comparison, and so on. */
  way: string;
  chapter: string;
  /** The place of the encounter in hand, in the work's list. */
  encounter: string;
  /** The same for the mechanic in hand. */
  mechanic: string;
  /** The audit that is open in Balance. */
  audit: string;
  /** The game whose handout and rule text Share gives. */
  game: string;
}

export type Runners = Record<"ask" | "mechanic" | "party" | "even" | "balance" | "handout" | "phone", JobRunner>;

/** What every room is given. */
export interface Studio extends Release {
  work: Work;
  /** The goals of each audit that hold until the designer edits them. */
  audits: Work["audits"];
  /** The forms of the example's heroes, by which the designer's own are told from them. */
  exampleHeroes: readonly Texts[];
  /** The mechanics to start from. */
  examples: Work["mechanics"];
  place: StudioPlace;
  runners: Runners;
  /** One for each audit, by its name. */
  auditRunners: Record<string, JobRunner>;
  /** Changes in a row are undone together if they are typed in one box, or have one `typedIn`. */
  change(this: void, edit: (work: Work) => Work, typedIn?: string): void;
  go(this: void, place: Partial<StudioPlace>): void;
  /** Says what has just been done. */
  announce(this: void, words: string): void;
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export function useStudio(): Studio {
  const studio = useContext(StudioContext);
  if (!studio) throw new Error("A room is drawn only inside the studio.");
  return studio;
}

export const encounterPlace = ({ work, place }: Pick<Studio, "work" | "place">): number =>
  Math.max(0, Math.min(work.encounters.length - 1, Number.parseInt(place.encounter) || 0));
