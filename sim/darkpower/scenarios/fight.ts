import { damageRoll } from "../../dice/common-rolls.ts";
import { FLOW, type HasFlow } from "../../engine/solver/own-flow.ts";
import { playerWith } from "../../engine/tactics.ts";
import { entryOf, interning, memo } from "../../memo.ts";
import { chance, total } from "../../metric.ts";
import { rulesFor } from "../../rules/key.ts";
import { scenario } from "../../scenario.ts";
import { choice, decimal, onOff, whole } from "../../values/kinds.ts";
import { type Aiming, Arsenal } from "../fight/arsenal.ts";
import { type Battle, CLEARED, CLEARED_IN_ROUND_ONE, fightOut, FOES_STAND } from "../fight/battle.ts";
import { areasOf, densitiesWorthTrying, fillIn, victimsWithin, widestWanted } from "../fight/crowd.ts";
import { type EnergyBattle, shootOut } from "../fight/energy-battle.ts";
import { pruning } from "../fight/pruning.ts";
import { NO_PICKS } from "../fight/solver/area-play.ts";
import { type Fight, fightSolver } from "../fight/solver/best-play.ts";
import { energyFlow } from "../fight/solver/energy-flow.ts";
import { fightFlow } from "../fight/solver/flow.ts";
import { area, caller, divider, htk, maxRisk, quick, targets, tier, TIERS } from "../inputs.ts";
import { blastKeys, callKeys, energyBlastKeys, roundKeys } from "../keys.ts";
import { areaTooWide, type BlastRules, casterIn } from "../rules/blast-choice.ts";
import { blastTooLarge, mostRefunded } from "../rules/blast-limits.ts";
import { energyBlastPower, shotRoll } from "../rules/bought-power.ts";
import { callOptions, chooseCall } from "../rules/call-choice.ts";
import { callDarkPower, CATASTROPHE, fullLevel, mostPointsOf } from "../rules/call.ts";
import { idleBlastKeys } from "../rules/idle-keys.ts";

/** The fixed tactics that are searched where best play is too large to solve have these tiers. */
const SEARCHED_TIERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 60];

const arsenalOf = memo((aiming: Aiming, rules: BlastRules) => new Arsenal(aiming, rules));
const internedRules = interning<BlastRules>();
const known = new WeakMap<object, BlastRules>();

/** The blast's own keys, so that cells which differ in others share an arsenal, and so the solver's work. */
const blastRulesIn = (rules: BlastRules): BlastRules =>
  entryOf(known, rules, () => internedRules(rulesFor(blastKeys, rules)));

/** The fight's own flow holds a row of all the points that a hero could have, so it is for those with fewer than this. */
const MOST_FLOWING_POINTS = 200_000;

const battleOf = memo((terms: Battle, flows: boolean): Battle => {
  const battle: Battle & HasFlow = { [FLOW]: undefined, followsCounters: true, ...terms };
  if (flows) battle[FLOW] = fightFlow(battle, NO_PICKS, false);
  return battle;
});

const energyBattleOf = memo(
  (battle: EnergyBattle): EnergyBattle & HasFlow => ({ [FLOW]: energyFlow(battle), ...battle }),
  16,
);

export default scenario({
  name: "fight",
  about: "One call, then blasts at foes who do not act, until the points or the foes run out",
  inputs: {
    ego: { ...caller.ego, values: 14, typical: 14 },
    darkEgo: { ...caller.darkEgo, values: "2..20:2", typical: 10, choice: true },
    growth: { ...caller.growth, values: 0 },
    level: { ...caller.level, values: 1 },
    heroPoints: { ...caller.heroPoints, values: 1, typical: 1 },
    foes: {
      kind: whole(1, 10_000),
      label: "foes",
      words: "{} foe(s)",
      about: "identical living foes",
      ought: { cleared: "fall" },
    },
    htk: { ...htk, ought: { cleared: "fall" } },
    divider: { ...divider, ought: { cleared: "fall" } },
    density: {
      kind: decimal(0, 1000),
      label: "density",
      about: "the foes within 2 m of a blast's centre, which sets how many a wider area catches",
      optional: true,
    },
    tier: { ...tier, choice: true },
    area: { ...area, choice: true },
    targets: {
      ...targets,
      about: "the foes inside the area, in place of those that the density gives",
      ought: { cleared: "rise" },
      optional: true,
    },
    quick: { ...quick, choice: true },
    buyFrames: {
      kind: onOff(),
      label: "buying frames",
      about: "buy frames rather than wait for the next round",
      choice: true,
    },
    use: {
      kind: choice("blast", "energyBlast"),
      label: "power",
      words: "with blasts|with Energy Blast",
      about: "what the hero spends the points on; with Energy Blast, the blast's own choices count for nothing",
      values: "blast",
    },
    maxRisk,
  },
  presets: {
    crowd: { foes: 200, htk: 10, divider: 1, density: 1.6, tier: 1, area: 8, quick: true, buyFrames: true },
    gang: { foes: 6, htk: 20, divider: 1, density: 3, tier: 1, area: 2, quick: false, buyFrames: false },
    villain: { foes: 1, htk: 60, divider: 2, density: 0, tier: 1, area: 0, quick: false, buyFrames: false },
  },
  fillIn,
  keys: { ...blastKeys, ...roundKeys, ...callKeys, ...energyBlastKeys },
  metrics: {
    cleared: chance("clearing the foes", (end) => end >= CLEARED),
    clearedInRoundOne: chance("clearing the foes in round one", (end) => end === CLEARED_IN_ROUND_ONE),
    catastrophe: { ...chance("catastrophe", (end) => end === CATASTROPHE), beforeLoop: true },
    blasts: total("blasts fired", "blasts"),
    pointsLeft: total("points left at the end", "pointsLeft"),
    growthGained: total("growth from profitable blasts", "growthGained"),
  },
  aims: { cleared: "most", clearedInRoundOne: "most" },
  mostStates: 80_000,
  slowToSolve: true,
  forbids: (inputs, rules, given) =>
    (given?.includes("area") && inputs.use === "blast" ? areaTooWide(inputs.area ?? 0, rules) : undefined) ??
    blastTooLarge({ ...inputs, tier: inputs.tier ?? TIERS.length, area: 0, targets: 1, quick: false }, rules),
  idleKeys: (inputs, rules) =>
    idleBlastKeys({ widest: widestWanted(inputs), victims: inputs.foes, htk: inputs.htk }, rules),
  worthTrying: (name, inputs, rules) => (name === "density" ? densitiesWorthTrying(inputs.foes, rules) : []),
  setup(inputs, rules): Fight {
    const options = callOptions(inputs, rules);
    const common = {
      foes: inputs.foes,
      htk: inputs.htk,
      framesPerRound: rules["round.frames"],
      drain: damageRoll(rules["points.drain"]),
      drainsFrom: fullLevel(inputs.level),
    };
    if (inputs.use === "energyBlast") {
      const energy = energyBattleOf({
        power: energyBlastPower(inputs.level, rules),
        shot: shotRoll(rules),
        divider: inputs.divider,
        ...common,
      });
      return { options, areas: [], battles: [], energy };
    }
    const areas = areasOf(inputs, rules);
    const arsenalFor = (radius: number, victims: number): Arsenal =>
      arsenalOf(
        {
          divider: inputs.divider,
          area: radius,
          targets: victims,
          tier: inputs.tier,
          quick: inputs.quick,
          ...casterIn(inputs, rules),
        },
        blastRulesIn(rules),
      );
    const mostPoints = mostPointsOf(options.boldest.prize) + mostRefunded(inputs.foes * inputs.htk, rules);
    const flows =
      ![inputs.tier, inputs.quick, inputs.buyFrames].includes(undefined) && mostPoints < MOST_FLOWING_POINTS;
    const battleOver = (radius: number, reach = victimsWithin(inputs, radius)): Battle =>
      battleOf(
        {
          arsenal: arsenalFor(radius, reach),
          lastArsenal: arsenalFor(radius, inputs.foes % reach || reach),
          reach,
          framesPerAction: rules["round.framesPerAction"],
          buyFrames: inputs.buyFrames,
          framePrice: rules["prices.frame"],
          ...common,
        },
        flows,
      );
    return { options, areas, battles: areas.map((radius) => battleOver(radius)), energy: undefined };
  },
  rule(dice, { options, areas, battles, energy }) {
    const call = chooseCall(dice, options);
    if (!call) return FOES_STAND;
    const points = callDarkPower(dice, call);
    if (points < 0) return points;
    if (energy !== undefined) return shootOut(dice, energy, points);
    return fightOut(dice, battles[dice.choose(areas.length, "area", areas, points)], points);
  },
  sharedWork: ({
    ego: _ego,
    growth: _growth,
    heroPoints: _heroPoints,
    maxRisk: _maxRisk,
    darkEgo,
    level,
    ...rest
  }) => ({
    ...rest,
    level: fullLevel(level),
    // Best play's tables reach as far as the points that the call can bring.
    darkEgo: rest.aim === undefined ? undefined : darkEgo,
  }),
  pruning,
  solver: fightSolver,
  opensOn: "points",
  tactics(inputs, rules) {
    const free = {
      darkEgo: callOptions(inputs, rules).darkEgos,
      area: areasOf(inputs, rules),
      tier: SEARCHED_TIERS,
      quick: [false, true],
      buyFrames: [false, true],
    };
    return [playerWith(free, inputs)];
  },
});
