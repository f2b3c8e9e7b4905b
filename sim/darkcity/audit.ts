import { CAUSE, type Goal, type Survey } from "../goals/goal.ts";
import { upTo } from "../values/numbers.ts";
import sleep from "./scenarios/sleep.ts";

/** The audit's goals, as a file to edit. */
export const goals = `# What Dark City's Sleep and water should do. The bounds are our taste: change them to yours.
# "sim audit FILE" holds the rules against these goals, and "sim tune FILE" looks for a fix.

# Every goal holds over these, as far as its scenario has them.
across:
  tuning: [1, 2, 3, 5, 7, 10]
  spend: [0, 3]
  place: [city, earth]
  targetDice: 3
  duringTuning: false

# What "sim tune" may change. It takes the fewest keys, and then the fewest steps along their lists.
vary:
  sleep.resistDifficulty: [willpower, casterTuning, 8, 7, 6]
  soak.waterTable: [difficulty, wounds]

goals:
  # With "over" the figure is what the metric gains over the same case with those inputs.
  - name: a stronger will never resists worse
    scenario: sleep
    inputs: { willpower: 2..10, target: [human, mage] }
    over: { willpower: willpower - 1 }
    metric: asleep
    atMost: 0

  - name: more Tuning never does worse
    scenario: sleep
    inputs: { tuning: 2..10, willpower: [3, 6, 9], target: human }
    over: { tuning: tuning - 1 }
    metric: asleep
    atLeast: 0

  - name: a new Stranger can put an ordinary person to sleep
    scenario: sleep
    inputs: { tuning: 3, willpower: 3, spend: 3, place: city, target: human }
    metric: asleep
    atLeast: 50%

  - name: a strong-willed mage is hard to put to sleep
    scenario: sleep
    inputs: { tuning: 5, willpower: [8, 10], target: mage }
    metric: asleep
    atMost: 25%

  - name: a bucket hurts more than a glass
    scenario: soak
    inputs: { source: bucket, stamina: 1..5, blob: [false, true] }
    over: { source: glass }
    metric: wounds
    atLeast: 0
`;

const SLEEP_AGAINST_WILL: Survey = {
  name: CAUSE,
  place: "the audit",
  scenario: sleep,
  inputs: { tuning: [3, 5, 10], willpower: upTo(10), spend: [3], place: ["city"], target: ["human"] },
  metric: "asleep",
  shows: "cause",
};

/** Sleep against Willpower, for goals that ask what Willpower does to it. */
export const surveysFor = (judged: Goal[]): Survey[] =>
  judged.some(({ scenario, over }) => scenario === sleep && over?.willpower !== undefined) ? [SLEEP_AGAINST_WILL] : [];
