import { CAUSE, type Goal, type Ranges, type Survey } from "../goals/goal.ts";
import type { Inputs } from "../scenario.ts";
import { thin } from "../values/lists.ts";
import blast from "./scenarios/blast.ts";
import fight from "./scenarios/fight.ts";

/** The audit's goals, as a file to edit. */
export const AUDIT_GOALS = `# What Dark Power's blast should do, for every hero. The bounds are our taste: change them to yours.
# "sim audit FILE" holds the rules against these goals, and "sim tune FILE" looks for a fix.

# Every goal holds over these, as far as its scenario has them.
across:
  ego: [8, 13, 18]
  level: [0.5, 1, 2, 3, 4]
  growth: [0, 3, 6]
  heroPoints: [0, 1]
  # The rules leave these two to the base game. If you know yours, give just those.
  blast.baseDamage: [1d6, 2d6, 3d6]
  blast.hitChance: [40%, 60%, 80%]

# What "sim tune" may change. It takes the fewest keys, and then the fewest steps along their lists.
vary:
  blast.refundLimit: [none, 50, 30, 20, 10]
  blast.refundVictims: [none, 5, 3, 2, 1]
  blast.refundCap: [none, 10, 0]
  blast.refundShare: [0.5, 0.4, 0.25]
  blast.areaDoublingCost: [5, 10, 25]
  blast.maxArea: [none, 8, 4]
  blast.extraVictimCost: [0, 1, 2, 3]
  blast.freeVictims: [refunded, 20, 10, 5]

goals:
  # The cause. If no blast refunds more than it costs on average, a hero's points cannot grow in the long run.
  # The ranges under "anywhere" are searched for a case that breaks the goal.
  - name: no blast pays for itself on average
    scenario: blast
    inputs: { area: [0, 2], divider: 1, level: 1, ego: 14 }
    anywhere: { tier: 1..20, htk: 1..200, targets: 1..50 }
    metric: net
    atMost: 0

  # The fights name no area or tier, so the player picks the best ones against each ruleset.
  - name: a hundred foes a level are seldom wiped out in one round
    scenario: fight
    inputs: { preset: crowd, foes: "100 * max(1, level)" }
    anywhere: { htk: 1..60, density: 0.5..12 }
    metric: clearedInRoundOne
    atMost: 10%

  # The next two keep a fix from spoiling the fights that were sound.
  - name: a lone villain's fight is as it was
    scenario: fight
    inputs: { preset: villain }
    metric: cleared
    withinOfBase: 2%

  - name: a gang's fight is nearly as it was
    scenario: fight
    inputs: { preset: gang }
    metric: cleared
    withinOfBase: 10%

  - name: a lucky blast still makes a profit
    scenario: blast
    inputs: { tier: 1, area: 0, targets: 1, divider: 1, htk: 60, level: 1, ego: 14, blast.baseDamage: [2d6, 3d6] }
    metric: profit
    atLeast: 3%

  # With "over" the figure is what the metric gains over the same case with those inputs, in percentage points.
  - name: a bold call pays
    scenario: fight
    inputs: { preset: villain, darkEgo: 8 }
    over: { darkEgo: 3 }
    metric: cleared
    atLeast: 10%
    holdsIn: 50%

  - name: an area is worth its price
    scenario: fight
    inputs: { preset: gang }
    over: { area: 0 }
    metric: cleared
    atLeast: 10%
    holdsIn: 75%
`;

/** The inputs that make a hero, those that matter most first. */
export const HERO_INPUTS = ["level", "ego", "growth", "heroPoints"];

export const POWER_CURVE = "powerCurve";
const CROWD_SIZES = [10, 30, 100, 300, 1000, 3000, 10_000];

/** What a player does without, to see what each option is worth. */
export const WITHOUT = {
  area: { area: 0 },
  quick: { quick: false },
  buyFrames: { buyFrames: false },
  tier: { tier: 1 },
  energyBlast: { use: "energyBlast" },
} satisfies Record<string, Inputs>;

/** The fights in which the options are weighed. The crowds are those that a hero may still beat under mended rules. */
export const WEIGHED_IN = {
  villain: { aim: "cleared", inputs: { preset: ["villain"] } },
  gang: { aim: "cleared", inputs: { preset: ["gang"] } },
  crowd: { aim: "cleared", inputs: { preset: ["crowd"], foes: [30] } },
  crowdInRoundOne: { aim: "clearedInRoundOne", inputs: { preset: ["crowd"], foes: [100] } },
};

export const worthName = (option: string, foes: string): string => `${option}.${foes}`;

/** The heroes of the best-played fight that has most. */
function heroesIn(goals: Goal[]): { heroes: Ranges; count: number } | undefined {
  return goals
    .filter(({ scenario, aim }) => scenario === fight && aim !== undefined)
    .map(({ inputs }) => {
      const ranges = HERO_INPUTS.flatMap((name) => {
        // A formula may need an input that only its own goal has.
        const values = inputs[name]?.filter((value) => typeof value === "number" || value === "always") ?? [];
        return values.length > 0 ? [[name, values] as const] : [];
      });
      return { heroes: Object.fromEntries(ranges), count: ranges.reduce((count, [, { length }]) => count * length, 1) };
    })
    .toSorted((a, b) => b.count - a.count)[0];
}

/** Energy Blast is solved afresh for each hero, so it is weighed for a middling one at three levels. */
const fewOf = (heroes: Ranges): Ranges =>
  Object.fromEntries(
    Object.entries(heroes).map(([name, values]) => [
      name,
      name === "level" ? thin(values, 3) : [values[Math.floor(values.length / 2)]],
    ]),
  );

/** The power curve and what each option is worth, for goals on fights that range over at least so many heroes. */
function fightSurveys(goals: Goal[], fewestHeroes: number): Survey[] {
  const { heroes = {}, count = 0 } = heroesIn(goals) ?? {};
  if (count < fewestHeroes) return [];
  const survey = (name: string, aim: string, inputs: Ranges, over?: Inputs): Survey => ({
    name,
    place: "the audit",
    scenario: fight,
    inputs: { ...heroes, ...inputs },
    over,
    metric: aim,
    aim,
    // Energy Blast is a rival to the blast, not one of its options, and slow to weigh.
    shows: name === POWER_CURVE || over?.use ? undefined : "options",
  });
  return [
    survey(POWER_CURVE, "cleared", { preset: ["crowd"], foes: CROWD_SIZES }),
    ...Object.entries(WEIGHED_IN).flatMap(([foes, { aim, inputs }]) => [
      survey(foes, aim, inputs),
      ...Object.entries(WITHOUT).flatMap(([option, over]) => {
        if (!("use" in over)) return survey(worthName(option, foes), aim, inputs, over);
        return aim === "cleared" ? survey(worthName(option, foes), aim, { ...fewOf(heroes), ...inputs }, over) : [];
      }),
    ]),
  ];
}

/** The plainest area blast, against more and more victims. */
const CAUSE_INPUTS = {
  tier: [1],
  divider: [1],
  area: [2],
  level: [1],
  htk: [5, 20, 60, 200],
  targets: [1, 2, 3, 5, 8, 10, 15, 20, 30, 40, 50],
};

/** A blast's mean refund and its cost, for goals that ask whether it pays for itself. */
const causeSurveys = (goals: Goal[]): Survey[] =>
  goals.some(({ scenario, metric }) => scenario === blast && metric === "net")
    ? ["refund", "cost"].map((metric) => ({
        name: `${CAUSE}.${metric}`,
        place: "the audit",
        scenario: blast,
        inputs: CAUSE_INPUTS,
        metric,
        shows: "cause",
      }))
    : [];

export const surveysFor = (goals: Goal[], isAudit: boolean): Survey[] => [
  ...causeSurveys(goals),
  ...fightSurveys(goals, isAudit ? 1 : 2),
];
