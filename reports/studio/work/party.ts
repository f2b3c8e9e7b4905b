// The heroes apart from any encounter: for the campaign, the handout and the phone page.
import type { NamedHero } from "../../game.ts";
import { gameForms as forms } from "../../games.ts";
import type { Texts } from "../declared.ts";
import { keyOf } from "./changes.ts";
import { applies, mapOf } from "./encounters.ts";
import { type Fault, faultIn, nodeOf, type PlainMap, yamlOf } from "./plain.ts";
import { freeName } from "./texts.ts";
import type { Hero } from "./work.ts";

export const PARTY_FILE = "my-party.yaml";

const canCall = ({ fields }: Hero): boolean => applies(forms.tactic, fields);

/** Those who can call. The example's heroes stand in only until the designer has one of their own. */
export function ownHeroes(heroes: readonly Hero[], example: readonly Texts[]): Hero[] {
  const isExample = ({ fields }: Hero): boolean =>
    example.some((texts) => JSON.stringify(texts) === JSON.stringify(fields));
  const own = heroes.filter((hero) => canCall(hero) && !isExample(hero));
  return own.length > 0 ? own : heroes.filter(canCall);
}

function partyTree(heroes: readonly Hero[]): PlainMap {
  const names: string[] = [];
  return {
    heroes: heroes.filter(canCall).map(({ fields }) => {
      // Heroes of different encounters may have one name.
      names.push(freeName(keyOf(fields.name), names));
      return mapOf({ ...fields, name: names[names.length - 1] }, forms.heroes);
    }),
  };
}

export const partyText = (heroes: readonly Hero[]): string =>
  yamlOf(partyTree(heroes), "A party for dark-odds. Give it to sim campaign, sim table or sim handout.");

/** What the command makes of these heroes, or else the first who cannot be read, if it is one of them. */
export function readParty(heroes: readonly Hero[]): { party?: NamedHero[]; fault?: Fault; whose?: Hero } {
  try {
    return { party: forms.readParty(nodeOf(partyTree(heroes))) };
  } catch (error) {
    const fault = faultIn(error);
    return { fault, whose: heroes.filter(canCall)[Number(fault.place.split("/")[1])] };
  }
}
