import type { JSX } from "preact";
import { BLAST_FORMULAS, costFormula } from "../../sim/darkpower/rules/blast-choice.ts";
import blast from "../../sim/darkpower/scenarios/blast.ts";
import { USUAL } from "../../sim/rules/formula-key.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { oddsOf } from "../phone/odds.ts";
import { TableOf } from "../table-of.tsx";
import { type HeroAtTable, levelWords } from "./phone/calls.ts";

const TIERS = [1, 2, 3, 4, 5];
const RADII = [0, 2, 4, 8, 16];

/** Whether any of the blast's formulas uses the name. */
export const isUsed = (name: string, rules: Rules, formulas = BLAST_FORMULAS): boolean => {
  const texts = { "blast.cost": USUAL, "blast.damage": USUAL, "blast.refund": USUAL, ...rules };
  return formulas.some((formula) => formula(texts)?.uses(name));
};

/** The widest radius that the rules allow. */
export const widestArea = (rules: Rules): number =>
  typeof rules["blast.maxArea"] === "number" ? rules["blast.maxArea"] : Infinity;

/** The caption names all else that the price depends on under these rules. */
export function BlastPrices({
  hero: { level, ego },
  rules,
}: {
  hero: Pick<HeroAtTable, "level" | "ego">;
  rules: Rules;
}): JSX.Element {
  const plain = { divider: 1, htk: 1, targets: 1, quick: false, lineOfSight: false, damageType: "htk", level, ego };
  const costs = (name: string): boolean => isUsed(name, rules, [costFormula]);
  const terms = [
    (costs("victims") || Number(rules["blast.extraVictimCost"]) > 0) && "with one victim",
    costs("level") && `at ${levelWords(level)}`,
    costs("ego") && `for Ego ${ego}`,
  ];
  return (
    <TableOf
      caption={["The cost of a round's first blast, within 20 m and not quick", ...terms.filter(Boolean)].join(", ")}
      corner="Radius"
      rows={TIERS}
      columns={RADII.filter((area) => area <= widestArea(rules))}
      rowHead={(tier) => `Tier ${tier}`}
      columnHead={(area) => (area > 0 ? `${area} m` : "none")}
      cell={(tier, area) => grouped(Math.round(oddsOf(blast, { ...plain, tier, area }, rules).cost))}
    />
  );
}
