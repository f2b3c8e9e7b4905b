import { groupBy } from "../../group-by.ts";
import { entryOf } from "../../memo.ts";
import { type Being, beingsOf } from "./beings.ts";
import type { Group } from "./encounter.ts";
import { type BeingQueue, queuesOf, type Targets, targetsOf } from "./lists.ts";

/** Who takes part in a scene, sorted in the ways that the rule needs. It is the same whatever the tactics. */
export interface SceneCast {
  beings: Being[];
  heroes: Being[];
  foes: Being[];
  /** The foes who have an attack. */
  attackers: BeingQueue;
  /** The living foes of each group, and a queue for each. */
  livingGroups: Being[][];
  foesByGroup: BeingQueue;
  /** The living heroes and bystanders, nearest first. */
  others: BeingQueue;
  /** By round, the foes who arrive at its start. Those of round 1 are there from the first. */
  arrivals: Being[][];
  /** By round, how many foes arrive after it. */
  toCome: number[];
  /** For each hero, the foes that an attack picks from, and those that a blast does. */
  targets: { all: Targets; living: Targets }[];
  /** Those of them that must hear of every wound. */
  watching: Targets[];
  /** The hits with which all but the heroes begin. A foe who has yet to arrive has none. */
  freshHits: Int32Array;
  freshLivingFoes: number;
  freshLists: Int32Array;
  /** Room for the numbers of a blast's victims, and for what each adds to the refund. */
  caught: Int32Array;
  shares: Int32Array;
}

const nearestFirst = (beings: Being[]): Being[] => beings.toSorted((a, b) => a.distance - b.distance);

export function castOf(groups: Group[]): SceneCast {
  const beings = beingsOf(groups);
  const [heroes, foes] = ["heroes", "foes"].map((wanted) => beings.filter(({ side }) => side === wanted));
  const [living, livingFoes] = [beings, foes].map((some) => some.filter((being) => being.living));
  const fresh: number[] = [];
  const byWay = new Map<Being["picks"], SceneCast["targets"][number]>();
  const targets = heroes.map(({ picks }) =>
    entryOf(byWay, picks, () => {
      const all = targetsOf(foes, picks, beings.length, fresh);
      return {
        all,
        living: livingFoes.length < foes.length ? targetsOf(livingFoes, picks, beings.length, fresh) : all,
      };
    }),
  );
  const armed = foes.filter(({ attack }) => attack);
  const livingGroups = [...groupBy(livingFoes, ({ entry }) => entry).values()];
  const byArrival = groupBy(foes, ({ arrives }) => arrives);
  const arrivals = Array.from(
    { length: Math.max(1, ...byArrival.keys()) + 1 },
    (_, round) => byArrival.get(round) ?? [],
  );
  let toCome = foes.length;
  return {
    beings,
    heroes,
    foes,
    attackers: queuesOf([armed], fresh),
    livingGroups,
    foesByGroup: queuesOf(livingGroups, fresh),
    others: queuesOf([nearestFirst(living.filter(({ side }) => side !== "foes"))], fresh),
    arrivals,
    toCome: arrivals.map(({ length }) => (toCome -= length)),
    targets,
    watching: [...new Set(targets.flatMap((both) => Object.values(both)))].filter(({ picks }) => picks !== "first"),
    freshHits: Int32Array.from(
      beings.slice(heroes.length).flatMap(({ htk, htc, arrives }) => (arrives > 1 ? [0, 0] : [htk, htc])),
    ),
    freshLivingFoes: arrivals[1].filter((foe) => foe.living).length,
    freshLists: Int32Array.from(fresh),
    caught: new Int32Array(living.length),
    shares: new Int32Array(living.length),
  };
}

/** How many foes have yet to arrive once a round has begun. */
export const foesToCome = ({ toCome }: SceneCast, round: number): number => (round < toCome.length ? toCome[round] : 0);
