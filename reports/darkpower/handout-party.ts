import { callerOf, canCall, type Encounter } from "../../sim/darkpower/encounter/encounter.ts";
import darkpower from "../../sim/darkpower/scenarios/darkpower.ts";
import { axesOf, eachPoint, sizeOf } from "../../sim/engine/grid.ts";
import { InputError } from "../../sim/errors.ts";
import type { Rules } from "../../sim/rules/key.ts";
import type { Values } from "../../sim/values/lists.ts";
import type { Party } from "../game.ts";
import type { HeroAtTable } from "./phone/calls.ts";

/** One hero of the handout, in each state that gets a row. The first is the one that they start in. */
export interface HandoutHero {
  name?: string;
  states: HeroAtTable[];
}

/** As many rows of risks as an encounter's heroes can take, and as stay legible on one sheet. */
const MOST_ROWS = 40;

function heroesOver(inputs: Readonly<Record<string, Values>>): HandoutHero[] {
  const { ego, level, growth, heroPoints } = axesOf(darkpower, { inputs });
  // One call spends one hero point at most, so any larger stock has the same odds.
  const stocks = [...new Set(heroPoints.map((stock) => Number(stock !== 0)))];
  const rows = sizeOf({ level, ego, growth, stocks });
  if (rows > MOST_ROWS)
    throw new InputError(`That is ${rows} heroes, and a sheet holds ${MOST_ROWS}. Give fewer values.`);
  const heroes: HandoutHero[] = [];
  eachPoint({ level, ego }, (at) => {
    const hero = { ego: Number(at.ego), level: Number(at.level) };
    heroes.push({
      states: growth.flatMap((grown) => stocks.map((stock) => ({ ...hero, growth: Number(grown), heroPoints: stock }))),
    });
  });
  return heroes;
}

/** In an evening, a hero also gets a row for the growth after so many calls, as far as there is room. */
const LATER_CALLS = [2, 4];

/** Each hero without a hero point, and with one if they have one. */
function rowsFor(heroes: readonly (HeroAtTable & { name: string })[], rules: Rules, hasScenes: boolean): HandoutHero[] {
  const perCall = Number(rules["growth.perCall"]);
  const room = Math.max(0, Math.floor(MOST_ROWS / heroes.length) - 2);
  const gains = hasScenes && perCall > 0 ? LATER_CALLS.slice(0, room).map((calls) => calls * perCall) : [];
  return heroes.map((hero) => {
    const without = { ...hero, heroPoints: 0 };
    const later = gains.map((gain) => ({ ...without, growth: hero.growth + gain }));
    return { name: hero.name, states: [without, ...(hero.heroPoints === 0 ? [] : [hero]), ...later] };
  });
}

/** Those who are there and can call. */
function heroesIn({ name, entries, scenes }: Encounter, rules: Rules): HandoutHero[] {
  const present = entries.filter((entry) => canCall(entry) && rules[`${entry.name}.count`] !== 0);
  if (present.length === 0)
    throw new InputError(
      `${name}: no hero has an Ego and a count above 0, so none can call and there is no risk to show.`,
    );
  const heroes = present.map((entry) => ({ name: entry.name, ...callerOf(entry, rules) }));
  return rowsFor(heroes, rules, scenes !== undefined);
}

export function heroesOf(party: Party, rules: Rules): HandoutHero[] {
  if ("inputs" in party) return heroesOver(party.inputs);
  return "encounter" in party ? heroesIn(party.encounter, rules) : rowsFor(party.heroes, rules, false);
}
