import { type Dice, NEVER_ALIKE } from "../../dice/dice.ts";
import { TIERS } from "../inputs.ts";
import { type BlastChoice, BLAST_RANGE, type BlastRules } from "../rules/blast-choice.ts";
import { tabled, type TabledBlast, untabled } from "../rules/blast-tables.ts";
import { type Blast, blastFrom, costOf, damageTo, pricingOf } from "../rules/blast.ts";

/** What the blasts of a fight have in common, with the tier and the quickness where those are held. */
export interface Aiming {
  divider: number;
  area: number;
  targets: number;
  tier: number | undefined;
  quick: boolean | undefined;
  /** The caster's, where a formula uses them. */
  level: number | undefined;
  ego: number | undefined;
}

/** The blasts that some number of points pays for at the start of a round. */
interface Menu {
  tiers: number[];
  /** For each of the tiers, whether the blast may be slow, quick or either. */
  speeds: (readonly boolean[])[];
}

const [SLOW, QUICK, EITHER] = [[false], [true], [false, true]];
/** A hero with more points than this has the menu worked out each time. */
const MOST_TABLED = 2 ** 14;
const TABLED_HTK = 128;

function leastKill(blast: Blast, htk: number): number {
  if (blast.damageFormula || blast.refundOverkill) return NEVER_ALIKE;
  const { values } = blast.attack.table;
  if (damageTo(blast, values[values.length - 1], blast.divider) < htk) return NEVER_ALIKE;
  return values.find((attack) => damageTo(blast, attack, blast.divider) >= htk) ?? NEVER_ALIKE;
}

/** A pick is a tier and a quickness as one number, from 1. */
const pickOf = (tier: number, quick: boolean): number => 2 * tier - (quick ? 0 : 1);
export const tierOf = (pick: number): number => (pick + 1) >> 1;
export const isQuick = (pick: number): boolean => (pick & 1) === 0;

/** The blasts that a hero may fire at so many victims. A free choice has hundreds, so each is made when first fired. */
export class Arsenal {
  /** Set where both the tier and the quickness are held. */
  readonly held: TabledBlast | undefined;
  readonly victims: number;
  readonly cheapest: number;
  readonly picks: readonly number[];
  /** For each place among the picks, the least that it or a later one costs. */
  readonly cheapestFrom: number[];
  /** A pick for each quickness that is open to the hero, the quick one last. */
  readonly speeds: readonly number[];
  readonly countsEarlier: boolean;
  /** Whether a tier's refund is the same whatever the blast cost and whenever it is fired. */
  readonly refundsAlike: boolean;
  /** Whether a blast that takes less HTK is known to refund no more. */
  readonly refundRises: boolean;
  /** Whether a tier above one that kills with every hit does just the same, and no refund makes up for its cost. */
  readonly killsAlike: boolean;

  readonly aiming: Aiming;
  private readonly rules: BlastRules;
  /** By pick. */
  private readonly costs: number[] = [];
  private readonly blasts: (TabledBlast | undefined)[];
  private readonly dearest: number;
  private readonly kills: (Int32Array | undefined)[] = [];
  private readonly menus: (Menu | undefined)[] = [];

  constructor(aiming: Aiming, rules: BlastRules) {
    const { tier, quick } = aiming;
    const speeds = quick === undefined ? EITHER : [quick];
    this.aiming = aiming;
    this.rules = rules;
    this.victims = aiming.targets;
    this.picks = (tier === undefined ? TIERS : [tier]).flatMap((each) => speeds.map((speed) => pickOf(each, speed)));
    this.speeds = this.picks.slice(0, speeds.length);
    for (const pick of this.picks) this.costs[pick] = costOf(pricingOf(this.choiceOf(pick), rules), 0);
    const costs = this.picks.map((pick) => this.costs[pick]);
    this.dearest = Math.max(...costs);
    for (let i = costs.length - 2; i >= 0; i--) costs[i] = Math.min(costs[i], costs[i + 1]);
    this.cheapestFrom = costs;
    this.cheapest = costs[0];
    this.blasts = Array<undefined>(this.costs.length).fill(undefined);
    const first = this.blastOf(this.picks[0]);
    const { countsEarlier, damageFormula, refundFormula, refundOverkill } = first;
    const refundUses = (...names: string[]): boolean => names.some((name) => refundFormula?.uses(name));
    const capped = rules["blast.refundCap"] !== "none";
    this.held = this.picks.length === 1 ? first : undefined;
    this.countsEarlier = countsEarlier;
    this.refundsAlike = !capped && !refundUses("cost", "earlier");
    this.refundRises = !refundFormula;
    this.killsAlike =
      !countsEarlier && !damageFormula && !refundOverkill && !refundUses("cost", "tier") && !(capped && refundFormula);
  }

  /** As the round's first blast. */
  costOf(pick: number): number {
    return this.costs[pick];
  }

  firstOfTier(pick: number): number {
    return pickOf(tierOf(pick), isQuick(this.picks[0]));
  }

  firstOfSpeed(pick: number): number {
    return pickOf(tierOf(this.picks[0]), isQuick(pick));
  }

  hitsAsOftenAsAny(pick: number): boolean {
    return this.blastOf(pick).attack === this.blastOf(this.picks[this.picks.length - 1]).attack;
  }

  /** The pick of a hero who takes the first option of each choice. */
  firstOnMenu(points: number): number {
    const { tiers, speeds } = this.menuFor(points);
    return pickOf(tiers[0], speeds[0][0]);
  }

  /** The hero picks a tier, and then whether the blast is quick. */
  choose(dice: Dice, points: number): TabledBlast {
    const { tiers, speeds } = this.menuFor(points);
    const place = dice.choose(tiers.length, "tier", tiers);
    return this.blastOf(pickOf(tiers[place], speeds[place][dice.choose(speeds[place].length, "quick", speeds[place])]));
  }

  /** The least attack roll with which a blast kills, where every higher roll does just the same. */
  killsFrom(blast: Blast, htk: number): number {
    if (htk >= TABLED_HTK) return leastKill(blast, htk);
    const kills = (this.kills[blast.tier] ??= new Int32Array(TABLED_HTK));
    return kills[htk] || (kills[htk] = leastKill(blast, htk));
  }

  blastOf(pick: number): TabledBlast {
    return (this.blasts[pick] ??= (this.picks.length === 1 ? tabled : untabled)(
      blastFrom(this.choiceOf(pick), this.rules),
    ));
  }

  private menuFor(points: number): Menu {
    const enough = Math.min(points, this.dearest);
    return enough < this.menus.length ? (this.menus[enough] ?? this.makeMenu(enough)) : this.makeMenu(enough);
  }

  private makeMenu(points: number): Menu {
    const menu: Menu = { tiers: [], speeds: [] };
    for (const pick of this.picks) {
      if (this.costs[pick] > points) continue;
      if (menu.tiers.at(-1) === tierOf(pick)) menu.speeds[menu.speeds.length - 1] = EITHER;
      else {
        menu.tiers.push(tierOf(pick));
        menu.speeds.push(isQuick(pick) ? QUICK : SLOW);
      }
    }
    if (points > MOST_TABLED) return menu;
    while (this.menus.length <= points) this.menus.push(undefined);
    return (this.menus[points] = menu);
  }

  private choiceOf(pick: number): BlastChoice {
    const { divider, area, targets, level, ego } = this.aiming;
    // A wider area would catch the caster, who so stands further off.
    return {
      tier: tierOf(pick),
      divider,
      area,
      targets,
      quick: isQuick(pick),
      level,
      ego,
      lineOfSight: area > BLAST_RANGE,
    };
  }
}
