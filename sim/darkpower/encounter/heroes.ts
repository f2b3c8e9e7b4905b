import type { Roll } from "../../dice/roll.ts";
import { entryOf, memo } from "../../memo.ts";
import { amountOf } from "../../values/units.ts";
import { energyBlastPower, gradePower, type Power, shotRoll } from "../rules/bought-power.ts";
import { riskOf, withinRisk } from "../rules/call-risk.ts";
import { type Call, callFrom, fullLevel } from "../rules/call.ts";
import { heroPointStock } from "../rules/check.ts";
import { Aimed } from "./aimed.ts";
import type { Being } from "./beings.ts";
import { type Blasts, blastsOf } from "./blasts.ts";
import type { SceneCast } from "./cast.ts";
import {
  callerOf,
  canCall,
  type Encounter,
  type RosterEntry,
  type FixedTactic,
  fixedTacticOf,
  type EncounterScene,
} from "./encounter.ts";
import { MOST_ROUNDS } from "./fields.ts";
import type { BattleRules } from "./keys.ts";
import type { Targets } from "./lists.ts";
import { GROWTH, HERO_POINTS, POWER_SIZE } from "./state.ts";

/** More hero points than an evening can spend, or HTK than anyone has. */
export const ENDLESS = 1_000_000;

/** How a hero uses the Dark Power in one scene. */
export interface Tactic {
  call: Call;
  calls: number;
  /** The hero calls from this round on, or with fewer HTK than that. */
  callFrom: number;
  callBelow: number;
  /** The chance that a call ends in a catastrophe. */
  risk(growth: number, hasHeroPoint: boolean): number;
  /** Whether the risk of a call is one that the hero takes. */
  dares(growth: number, hasHeroPoint: boolean): boolean;
  heals: boolean;
  /** For each hero, the HTK below which they are healed. */
  healBelow: number[];
  /** What the points buy, unless they go on blasts. */
  power: Power | undefined;
  /** The rounds for which points last. */
  lasts: number;
}

interface DarkPower {
  /** Unless the hero never calls. */
  tactic: Tactic | undefined;
  blasts: Blasts | undefined;
  /** Where the power is Energy Blast. */
  shot: Aimed<Roll> | undefined;
}

export interface HeroInPlay extends DarkPower {
  being: Being;
  hasEgo: boolean;
  /** Where the hero's numbers start in `field.powers`. */
  at: number;
  targets: Targets;
  livingTargets: Targets;
}

const NO_DARK_POWER: DarkPower = { tactic: undefined, blasts: undefined, shot: undefined };

export const everCalls = ({ darkEgo, calls }: FixedTactic): boolean => darkEgo !== "none" && calls > 0;

// A search asks for the same few risks under thousands of tactics.
const knownRisks = memo((_check: Call["check"], _ego: number, _darkEgo: number) => new Map<number, number>());

function risksOf(call: Call): Tactic["risk"] {
  let known: Map<number, number> | undefined;
  return (growth, hasHeroPoint) =>
    entryOf((known ??= knownRisks(call.check, call.ego, call.darkEgo)), 2 * growth + Number(hasHeroPoint), () =>
      riskOf(call, growth, hasHeroPoint),
    );
}

function daring(call: Call, maxRisk: number): Tactic["dares"] {
  const known = new Map<number, boolean>();
  return (growth, hasHeroPoint) =>
    maxRisk >= 1 ||
    entryOf(known, 2 * growth + Number(hasHeroPoint), () => withinRisk(call, growth, hasHeroPoint, maxRisk));
}

/** HTK are whole, so to have fewer than 11.25 is to have fewer than 12. */
const threshold = (value: FixedTactic["healBelow"], { htk }: Being): number => Math.ceil(amountOf(value, htk)) | 0;

function darkPowerOf(
  entry: RosterEntry,
  choices: FixedTactic,
  being: Being,
  cast: SceneCast,
  rules: BattleRules,
  tableRisk: number,
): DarkPower {
  const { darkEgo, calls, callBelow, maxRisk, use } = choices;
  if (darkEgo === "none" || calls === 0) return NO_DARK_POWER;
  const { ego, level, growth, heroPoints } = callerOf(entry, rules);
  const call = callFrom({ ego, darkEgo, growth, level, heroPoints }, rules);
  const healBelow = cast.heroes.map((patient) => threshold(choices.healBelow, patient));
  const tactic = {
    call,
    calls,
    callFrom: choices.callFrom !== "none" ? choices.callFrom : callBelow === "none" ? 1 : MOST_ROUNDS + 1,
    callBelow: callBelow === "none" ? 0 : threshold(callBelow, being),
    risk: risksOf(call),
    dares: daring(call, Math.min(tableRisk, maxRisk === "none" ? 1 : maxRisk)),
    heals: healBelow.some((htk) => htk > 0),
    healBelow,
    power: use === "blast" ? undefined : (use === "grade" ? gradePower : energyBlastPower)(level, rules),
    lasts: fullLevel(level),
  };
  return {
    tactic,
    blasts: use === "blast" ? blastsOf(being, { ego, level }, choices, cast, rules) : undefined,
    shot: use === "energyBlast" ? new Aimed((defence) => shotRoll(rules, defence)) : undefined,
  };
}

/** The heroes with their tactics for a scene. None makes a call that risks more than `maxRisk`. */
export const heroesOf = (
  { entries }: Encounter,
  scene: EncounterScene,
  cast: SceneCast,
  rules: BattleRules,
  maxRisk: number,
): HeroInPlay[] =>
  cast.heroes.map((being, number) => {
    const entry = entries[being.entry];
    const hasEgo = canCall(entry);
    const { tactic, blasts, shot } = hasEgo
      ? darkPowerOf(entry, fixedTacticOf(entry, rules, scene), being, cast, rules, maxRisk)
      : NO_DARK_POWER;
    const { all, living } = cast.targets[number];
    return { being, hasEgo, at: POWER_SIZE * number, targets: all, livingTargets: living, tactic, blasts, shot };
  });

/** The growth and hero points with which the heroes begin. */
export function freshPowers({ entries }: Encounter, { heroes }: SceneCast, rules: BattleRules): Int32Array {
  const powers = new Int32Array(POWER_SIZE * heroes.length);
  for (const { number, entry } of heroes) {
    if (!canCall(entries[entry])) continue;
    const { growth, heroPoints } = callerOf(entries[entry], rules);
    powers[POWER_SIZE * number + GROWTH] = growth;
    powers[POWER_SIZE * number + HERO_POINTS] = Math.min(ENDLESS, heroPointStock(heroPoints));
  }
  return powers;
}
