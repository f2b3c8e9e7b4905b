import type { Roll } from "../../dice/roll.ts";
import type { SceneInPlay, Evening } from "./battle.ts";
import { type Being, HTC, HTK } from "./beings.ts";

/** The count below is rough. The solver finds about three times as many positions, and seldom finishes past this. */
const MOST_WAYS = 360_000;
/** A scene with fewer rounds does not reach every way. */
const ROUNDS_TO_MIX = 5;
/** A hero comes to a later scene with or without a hero point spent and growth gained. */
const WAYS_TO_HAVE_CALLED = 3;

const product = (factors: number[]): number => factors.reduce((all, factor) => all * factor, 1);
const sum = (terms: number[]): number => terms.reduce((all, term) => all + term, 0);
const hitsOf = (being: Being, type: number): number => (type === HTK ? being.htk : being.htc);
const highest = ({ table: { values } }: Roll): number => values[values.length - 1];

/** In how many ways the victims can be hurt, by those who can deal at most so much damage of each type. */
function waysToHurt(victims: Being[], by: Being[], most: number[]): number {
  const each = victims.map((victim) =>
    product([HTK, HTC].map((type) => Math.min(hitsOf(victim, type), 1 + most[type] / victim.dividers[type]))),
  );
  if (most.every((damage) => damage === 0)) return 1;
  const oneByOne = by.every(
    ({ picks, attack }) => picks !== "random" && picks !== "strongest" && picks === by[0].picks && !attack?.hitsAll,
  );
  return oneByOne ? sum(each) : product(each.map((ways) => ways + 1));
}

function mostFrom({ rounds, framesPerAction }: SceneInPlay, beings: Being[], type: number): number {
  const most = ({ attack, frames }: Being): number =>
    attack?.type === type ? rounds * Math.floor(frames / framesPerAction) * highest(attack.gradeRoll.plain) : 0;
  return sum(beings.map(most));
}

function waysOfScene(battle: SceneInPlay, earlier: SceneInPlay[]): number {
  const { cast, heroes, rounds } = battle;
  const attackers = cast.attackers.members;
  const soFar = [...earlier, battle];
  const powered = heroes.map(({ blasts, shot }) => blasts?.type ?? (shot ? HTK : -1));
  const wounds = sum(soFar.map((scene) => mostFrom(scene, scene.cast.attackers.members, HTK)));
  const toFoes = [HTK, HTC].map((type) => (powered.includes(type) ? Infinity : mostFrom(battle, cast.heroes, type)));
  return product([
    waysToHurt(
      cast.heroes,
      soFar.flatMap((scene) => scene.cast.attackers.members),
      [wounds, mostFrom(battle, attackers, HTC)],
    ),
    waysToHurt(cast.foes, cast.heroes, toFoes),
    ...heroes.map(({ tactic }) => (tactic ? 10 * tactic.call.darkEgo * tactic.lasts * Math.min(3, tactic.calls) : 1)),
    ...heroes.map((_, hero) => (earlier.some((scene) => scene.heroes[hero].tactic) ? WAYS_TO_HAVE_CALLED : 1)),
    // An area wounds all inside it alike.
    ...heroes.map(({ blasts }) => {
      const inside = cast.beings.filter(
        ({ living, distance }) => living && blasts?.area.radius && distance <= blasts.area.radius,
      );
      return Math.max(1, ...inside.map((being) => hitsOf(being, blasts?.type ?? HTK) / 2));
    }),
    Math.min(1, rounds / ROUNDS_TO_MIX),
    2 * (heroes.length + attackers.length),
  ]);
}

/** Why the solver need not try, if it plainly cannot finish. Finding that out would take longer than all the runs. */
export const tooBigToSolve = ({ battles }: Evening): string | undefined =>
  sum(battles.map((battle, place) => waysOfScene(battle, battles.slice(0, place)))) > MOST_WAYS
    ? "its wounds and points can combine in millions of ways"
    : undefined;
