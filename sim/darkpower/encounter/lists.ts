// Ways to find those who still stand without looking through the crowd. Each list keeps its numbers in `field.lists`,
// from its `at` on, and is made by adding their first values to `fresh`.
import type { Dice } from "../../dice/dice.ts";
import type { Being } from "./beings.ts";
import { oneOf } from "./one-of.ts";
import { htkLeft, stands, type Battlefield } from "./state.ts";

/** Before the first of a queue, and after the last. */
export const NOBODY = -1;

/** Beings to go through in order. For its start, and then by a being's number, it holds the number of the next. */
export interface BeingQueue {
  members: Being[];
  at: number;
}

/** Where one of several queues starts. A lone queue starts at NOBODY. */
export const startOf = (queue: number): number => NOBODY - queue;

/** Queues with no member in common, which can so share their numbers. */
export function queuesOf(queues: Being[][], fresh: number[]): BeingQueue {
  const members = queues.flat();
  const at = fresh.length + queues.length;
  const end = at + Math.max(NOBODY, ...members.map(({ number }) => number));
  while (fresh.length <= end) fresh.push(NOBODY);
  for (const [place, queue] of queues.entries())
    queue.forEach(({ number }, i) => (fresh[at + (queue[i - 1]?.number ?? startOf(place))] = number));
  return { members, at };
}

/** The number of the next standing member after this one. Those who are down are cut out on the way. */
export const nextStanding = ({ at }: BeingQueue, { lists, hits }: Battlefield, number: number): number => {
  let next = lists[at + number];
  while (next !== NOBODY && hits[2 * next] === 0) {
    const after = lists[at + next];
    lists[at + next] = NOBODY;
    lists[at + number] = next = after;
  }
  return next;
};

/**
 * Foes to pick one from, in one way. Its numbers are:
 * - for `first`, the first place that may still stand;
 * - for `weakest` and `strongest`, a knockout tree of ranks, whose entry i holds the lesser of entries 2i and 2i + 1;
 * - for `random`, how many stand, their places in any order, and where in that order each place is.
 */
export interface Targets extends BeingQueue {
  picks: Being["picks"];
  /** By a being's number, or -1. */
  places: Int32Array;
}

/** More than there are beings. */
const PLACES = 2048;
const DOWN = 2 ** 30 - 1;

/** A number that is least for the one to pick, and holds that one's place. */
const rankOf = (picks: Being["picks"], htk: number, place: number): number =>
  htk === 0 ? DOWN : (picks === "strongest" ? -htk : htk) * PLACES + place;

export function targetsOf(members: Being[], picks: Being["picks"], beings: number, fresh: number[]): Targets {
  const at = fresh.length;
  const all = members.map((_, place) => place);
  const places = new Int32Array(beings).fill(-1);
  members.forEach(({ number }, place) => (places[number] = place));
  if (picks === "first") fresh.push(0);
  else if (picks === "random") fresh.push(all.length, ...all, ...all);
  else {
    const tree = [...all.map(() => 0), ...members.map(({ htk }, place) => rankOf(picks, htk, place))];
    for (let i = all.length - 1; i > 0; i--) tree[i] = Math.min(tree[2 * i], tree[2 * i + 1]);
    fresh.push(...tree);
  }
  return { members, at, picks, places };
}

const passFallen = ({ members, at }: BeingQueue, field: Battlefield): Being => {
  let place = field.lists[at];
  while (!stands(field, members[place])) place++;
  field.lists[at] = place;
  return members[place];
};

/** The first standing member, of whom there must be one. */
const firstStanding = (targets: Targets, field: Battlefield): Being => {
  const first = targets.members[field.lists[targets.at]];
  return stands(field, first) ? first : passFallen(targets, field);
};

const pickOther = (dice: Dice, { members, at, picks }: Targets, { lists }: Battlefield): Being =>
  members[
    picks === "random"
      ? lists[at + 1 + oneOf(dice, lists[at], "Which of the standing foes")]
      : lists[at + 1] & (PLACES - 1)
  ];

/** One of the targets, of whom at least one must stand. */
export const pickFoe = (dice: Dice, targets: Targets, field: Battlefield): Being =>
  targets.picks === "first" ? firstStanding(targets, field) : pickOther(dice, targets, field);

const replayKnockout = ({ members, at, picks }: Targets, { lists }: Battlefield, place: number, htk: number): void => {
  let entry = members.length + place;
  let rank = (lists[at + entry] = rankOf(picks, htk, place));
  for (; entry > 1; entry >>= 1) lists[at + (entry >> 1)] = rank = Math.min(rank, lists[at + (entry ^ 1)]);
};

const takeOut = ({ members, at }: Targets, { lists }: Battlefield, place: number): void => {
  const order = at + 1;
  const where = order + members.length;
  const last = --lists[at];
  const moved = lists[order + last];
  lists[order + lists[where + place]] = moved;
  lists[where + moved] = lists[where + place];
  lists[order + last] = lists[where + place] = 0;
};

/** Keeps all targets but `first` in step with a foe that has been hurt. */
export const noteHurt = (targets: Targets, field: Battlefield, foe: Being): void => {
  const place = targets.places[foe.number];
  if (place < 0) return;
  if (targets.picks !== "random") replayKnockout(targets, field, place, htkLeft(field, foe));
  else if (!stands(field, foe)) takeOut(targets, field, place);
};

const pickHeroByHtk = (heroes: Being[], picks: Being["picks"], { hits }: Battlefield): Being => {
  let least = DOWN;
  for (let number = 0; number < heroes.length; number++)
    least = Math.min(least, rankOf(picks, hits[2 * number], number));
  return heroes[least & (PLACES - 1)];
};

/** The hero that a foe goes for. Heroes are few, and are simply looked through. */
export const pickHero = (dice: Dice, heroes: Being[], picks: Being["picks"], field: Battlefield): Being => {
  if (picks !== "random" && picks !== "first") return pickHeroByHtk(heroes, picks, field);
  let toPass = picks === "random" ? oneOf(dice, field.heroesUp, "Which of the standing heroes") : 0;
  if (field.heroesUp === heroes.length) return heroes[toPass];
  let number = 0;
  while (!stands(field, heroes[number]) || toPass-- > 0) number++;
  return heroes[number];
};
