import { attackRoll } from "../../dice/common-rolls.ts";
import type { Roll } from "../../dice/roll.ts";
import { entryOf } from "../../memo.ts";
import { placesOf } from "../../values/distance.ts";
import { Aimed } from "./aimed.ts";
import type { Group } from "./encounter.ts";
import { SAME, type EncounterSide } from "./fields.ts";

// The two types of damage. Each is also the place of those hits among a being's two.
export const HTK = 0;
export const HTC = 1;
export const damageTypeOf = (word: "htk" | "htc"): number => (word === "htk" ? HTK : HTC);

export interface BeingAttack {
  roll: Aimed<Roll>;
  /** With a bought grade. */
  gradeRoll: Aimed<Roll>;
  type: number;
  hitsAll: boolean;
}

/** What never changes about one hero, foe or bystander. */
export interface Being {
  /** "Thug 3" in a group. */
  name: string;
  /** Its place among all beings, and that of its entry among those of its scene. */
  number: number;
  entry: number;
  side: EncounterSide;
  htk: number;
  htc: number;
  /** By type of damage. */
  dividers: readonly [number, number];
  living: boolean;
  sentient: boolean;
  defence: number;
  /** A small number that those with the same defence share; 0 for none. */
  defenceClass: number;
  distance: number;
  attack: BeingAttack | undefined;
  picks: Group["picks"];
  frames: number;
  /** The round at whose start it appears. */
  arrives: number;
}

function attackOf({ hitChance, damage, gradeDamage, type, hitsAll }: NonNullable<Group["attack"]>): BeingAttack {
  const [roll, gradeRoll] = [damage, gradeDamage === SAME ? damage : gradeDamage].map(
    (dice) => new Aimed((defence) => attackRoll(hitChance - defence, dice)),
  );
  return { roll, gradeRoll, type: damageTypeOf(type), hitsAll };
}

/** Every member of every group, in file order. */
export function beingsOf(groups: Group[]): Being[] {
  let number = 0;
  const classes = new Map([[0, 0]]);
  return groups.flatMap(({ name, side, count, htk, htc, divider, htcDivider, living, picks, ...group }, entry) => {
    const attack = group.attack && attackOf(group.attack);
    const dividers = [divider, htcDivider === SAME ? divider : htcDivider] as const;
    return placesOf(group.distance, count).map((distance, i) => ({
      name: count > 1 ? `${name} ${i + 1}` : name,
      number: number++,
      entry,
      side,
      htk,
      htc: htc === SAME ? htk : htc,
      dividers,
      living,
      sentient: group.sentient,
      defence: group.defence,
      defenceClass: entryOf(classes, group.defence, () => classes.size),
      distance,
      attack,
      picks,
      frames: group.frames,
      arrives: group.arrives,
    }));
  });
}
