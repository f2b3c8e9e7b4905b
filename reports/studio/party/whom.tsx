import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NamedHero } from "../../game.ts";
import { useStudio } from "../context.ts";
import { GoTo, type PickOption, Picker } from "../parts/controls.tsx";
import { heroesIn, titleOf } from "../work/encounters.ts";
import { ownHeroes, PARTY_FILE, readParty } from "../work/party.ts";
import type { EncounterDraft, Hero } from "../work/work.ts";

const [PARTY, ANYONE] = ["party", "anyone"];

export interface Whom {
  picker: JSX.Element;
  /** The heroes, and their file for a command. There are none for any table. */
  party?: NamedHero[];
  file?: string;
  /** The encounter that they are of, if one was picked. */
  draft?: EncounterDraft;
  blocker?: JSX.Element;
}

export const partyBlocker = (whose: Hero | undefined): JSX.Element => (
  <>
    {whose ? `A box of ${whose.fields.name?.trim() || "a hero"} cannot be read.` : "No hero here has an Ego."}{" "}
    <GoTo room="party">Go to Party and scenes</GoTo>
  </>
);

/** Lets the designer pick whom a page is for. It starts at their own party. */
export function useWhom(): Whom {
  const { work, exampleHeroes } = useStudio();
  const own = ownHeroes(work.heroes, exampleHeroes);
  const choices: PickOption[] = [
    ...(own.length > 0 ? [[PARTY, "Your party"] as const] : []),
    ...work.encounters.map((draft): PickOption => [draft.file, `The heroes of ${titleOf(draft)}`]),
    [ANYONE, "Any table"],
  ];
  const [picked, pick] = useState(PARTY);
  const value = choices.some(([each]) => each === picked) ? picked : ANYONE;
  const picker = <Picker label="For" value={value} choices={choices} pick={pick} />;
  if (value === ANYONE) return { picker };
  const draft = work.encounters.find(({ file }) => file === value);
  const { party, fault, whose } = readParty(draft ? heroesIn(draft, work.heroes) : own);
  return { picker, party, file: draft?.file ?? PARTY_FILE, draft, blocker: fault && partyBlocker(whose) };
}
