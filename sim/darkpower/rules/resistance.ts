// The results of a designer's formula for the Dark Power's resistance, kept in a table as they come up.
import { memo } from "../../memo.ts";
import { emptyTable, formulasOf, type KeyFormula, NOT_YET } from "../../rules/formula-key.ts";
import type { RulesOf } from "../../rules/key.ts";
import { BILLION, checkKeys } from "../keys.ts";

/** Against a hero of one level. */
export interface Resistance {
  formula: KeyFormula;
  level: number;
  /** By growth and Dark Ego. */
  table: Int32Array;
}

const DARK_EGOS = 21;
const TABLED_GROWTH = 64;

// No roll makes up for a billion, so any more comes to the same.
const formulaIn = formulasOf(checkKeys, "check.resistance", BILLION);

const resistanceAt = memo((formula: KeyFormula, level: number): Resistance => ({
  formula,
  level,
  table: emptyTable(DARK_EGOS * TABLED_GROWTH),
}));

/** Nothing where the resistance is the usual one. */
export function resistanceFrom(rules: RulesOf<typeof checkKeys>, level: number): Resistance | undefined {
  const formula = formulaIn(rules);
  return formula && resistanceAt(formula, formula.uses("level") ? level : 0);
}

export const resisting = (
  { formula, level, table }: Resistance,
  usual: number,
  darkEgo: number,
  growth: number,
): number => {
  if (darkEgo >= DARK_EGOS || growth >= TABLED_GROWTH) return formula.at(usual, darkEgo, growth, level);
  const place = DARK_EGOS * growth + darkEgo;
  return table[place] > NOT_YET ? table[place] : (table[place] = formula.at(usual, darkEgo, growth, level));
};
