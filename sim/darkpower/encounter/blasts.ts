import { BLAST_RANGE } from "../rules/blast-choice.ts";
import { type Blast, blastFrom } from "../rules/blast.ts";
import { Aimed } from "./aimed.ts";
import { type Area, areaOf } from "./area.ts";
import { type Being, damageTypeOf } from "./beings.ts";
import type { SceneCast } from "./cast.ts";
import type { FixedTactic } from "./encounter.ts";
import type { BattleRules } from "./keys.ts";

/** The blasts of one hero's tactic. */
export interface Blasts {
  /** With the tactic's area, and with none. */
  wide: Blast;
  narrow: Aimed<Blast>;
  /** Whether the victims of the area must be counted before it is paid for. */
  countsVictims: boolean;
  /** No blast costs less. */
  leastCost: number;
  area: Area;
  type: number;
  frames: number;
  buyFrames: boolean;
}

export function blastsOf(
  { distance }: Being,
  { ego, level }: { ego: number; level: number },
  { tier, area, quick, buyFrames, damageType }: FixedTactic,
  cast: SceneCast,
  rules: BattleRules,
): Blasts {
  const [targets, lineOfSight] = [cast.caught.length, distance > BLAST_RANGE];
  const blastWith = (radius: number, defence: number): Blast =>
    blastFrom({ tier, quick, area: radius, targets, divider: 1, lineOfSight, level, ego, defence }, rules);
  const narrow = new Aimed((defence) => blastWith(0, defence));
  const wide = area > 0 ? blastWith(area, 0) : narrow.plain;
  return {
    wide,
    narrow,
    countsVictims: area > 0 && (wide.pricesVictims || wide.damageFormula !== undefined),
    leastCost: wide.costFormula ? 1 : narrow.plain.cost,
    area: areaOf(cast, area),
    type: damageTypeOf(damageType),
    frames: quick ? 1 : rules["round.framesPerAction"],
    buyFrames,
  };
}
