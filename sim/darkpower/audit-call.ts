import { CAUSE, type Goal, type Survey } from "../goals/goal.ts";
import { thin } from "../values/lists.ts";
import { upTo } from "../values/numbers.ts";
import campaign from "./scenarios/campaign.ts";

/** The audit's goals, as a file to edit. */
export const goals = `# What calling on the Dark Power should do. The bounds are our taste: change them to yours.
# "sim audit FILE" holds the rules against these goals, and "sim tune FILE" looks for a fix.

# Every goal holds over these, as far as its scenario has them.
across:
  ego: [10, 13, 16]
  heroPoints: 0

# What "sim tune" may change. It takes the fewest keys, and then the fewest steps along their lists.
vary:
  check.catastropheLead: [1, 3, 5, 8, 10, 15]
  check.secondChance: [false, true]
  check.resistance: [usual, usual - 5]

goals:
  # Six heroes, who each call once a scene.
  - name: the city may well outlast twenty scenes
    scenario: campaign
    inputs: { team: 6, level: 1, darkEgo: 4, scenes: 20, callsPerScene: 1 }
    metric: survives
    atLeast: 40%

  - name: a careful novice reaches level 1
    scenario: campaign
    inputs: { team: 1, darkEgo: 2, callsPerScene: 1 }
    metric: reachLevel1
    atLeast: 80%

  # The rest keep a fix from making the Dark Power safe, or easier to call.
  - name: greed is still dangerous
    scenario: darkpower
    inputs: { darkEgo: 20, growth: 0, level: 1 }
    metric: catastrophe
    atLeast: 20%

  - name: no call is safe
    scenario: darkpower
    inputs: { darkEgo: 1, growth: 0, level: 4 }
    metric: catastrophe
    atLeast: 0.01%

  - name: a call succeeds as often as it did
    scenario: darkpower
    inputs: { darkEgo: 1..20, growth: [0, 3], level: [0.5, 1] }
    metric: success
    withinOfBase: 1%
`;

const [MOST_SCENES_SHOWN, MOST_EGOS_SHOWN] = [40, 5];

/** For what a goal leaves to the scenario's own lists. */
const TYPICAL_TEAM = { darkEgo: [1], heroPoints: [0], callsPerScene: [1], team: [1] };

/** The city's chance scene by scene, for the team of the first goal on a campaign of so many scenes. */
export function surveysFor(judged: Goal[]): Survey[] {
  const lengthOf = ({ scenario, inputs }: Goal): unknown => scenario === campaign && inputs.scenes?.at(-1);
  const goal = judged.find((each) => typeof lengthOf(each) === "number");
  if (!goal) return [];
  const { place, inputs } = goal;
  const team = Object.entries({ ...TYPICAL_TEAM, ...inputs }).map(([name, values]) => [
    name,
    name === "ego" ? thin(values, MOST_EGOS_SHOWN) : values.slice(0, 1),
  ]);
  const scenes = thin(upTo(Number(lengthOf(goal))), MOST_SCENES_SHOWN);
  return [
    {
      name: CAUSE,
      place,
      scenario: campaign,
      inputs: { ...Object.fromEntries(team), scenes },
      metric: "survives",
      shows: "cause",
    },
  ];
}
