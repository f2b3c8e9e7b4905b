import { diceRoll } from "../../dice/common-rolls.ts";
import type { Roll } from "../../dice/roll.ts";
import { SEARCHING } from "../../engine/tactics.ts";
import { entryOf } from "../../memo.ts";
import type { Rules } from "../../rules/key.ts";
import type { Inputs } from "../../scenario.ts";
import type { Being } from "./beings.ts";
import { type SceneCast, castOf } from "./cast.ts";
import { type Encounter, type Group, groupsOf, scenesOf, valuesAt } from "./encounter.ts";
import { SCORE_PARTS } from "./endings.ts";
import { costFields, eveningSceneFields, type ValuesOf } from "./fields.ts";
import { freshPowers, type HeroInPlay, heroesOf } from "./heroes.ts";
import { battleRules } from "./keys.ts";
import { type Battlefield, emptyBattlefield } from "./state.ts";

export interface Witness {
  /** Hears that a scene begins, with the heroes as they come to it. */
  scene(battle: SceneInPlay): void;
  /** Hears of every blow after it has landed. */
  blow(by: Being, victim: Being, lost: number): void;
}

/** A scene under one ruleset, ready to play. */
export interface SceneInPlay extends ValuesOf<typeof eveningSceneFields> {
  /** Empty unless the file lists scenes. */
  name: string;
  isLast: boolean;
  cast: SceneCast;
  heroes: HeroInPlay[];
  framesPerAction: number;
  framePrice: number;
  healingPrice: number;
  growthPerCall: number;
  decayPerHour: number;
  drain: Roll;
  /** What a catastrophe and a bystander's death add to the score's counter. */
  cityScore: number;
  bystanderScore: number;
  /** Or, in a search, what each call adds times its risk. The mean is the same, and far fewer runs tell it. */
  riskScore: number;
  witness: Witness | undefined;
  /** Whether a witness or a list of targets must hear of every blow. */
  watched: boolean;
}

export interface Evening {
  battles: SceneInPlay[];
  freshPowers: Int32Array;
  /** One serves every run, since making its arrays would take longer than playing. */
  field: Battlefield;
}

// A search sets up thousands of tactics for the same groups.
const stages = new WeakMap<Group[][], { casts: SceneCast[]; field: Battlefield }>();

function stageFor(groups: Group[][]): { casts: SceneCast[]; field: Battlefield } {
  const casts = groups.map(castOf);
  const most = (sizeOf: (cast: SceneCast) => number): number => Math.max(...casts.map(sizeOf));
  const [beings, lists] = [most((cast) => cast.beings.length), most((cast) => cast.freshLists.length)];
  return { casts, field: emptyBattlefield(beings, casts[0].heroes.length, lists) };
}

export function eveningOf(encounter: Encounter, inputs: Partial<Inputs>, inForce: Rules, witness?: Witness): Evening {
  const rules = battleRules(inForce);
  const groups = groupsOf(encounter, rules);
  const { casts, field } = entryOf(stages, groups, () => stageFor(groups));
  const { cityCost, bystanderCost } = valuesAt("", costFields, rules);
  const cityScore = 0 - Math.round(cityCost * SCORE_PARTS);
  const battles = scenesOf(encounter).map((scene, place): SceneInPlay => {
    const cast = casts[place];
    const { after, recover, first, rounds } = valuesAt(scene.name, eveningSceneFields, rules);
    return {
      name: scene.name,
      isLast: place === casts.length - 1,
      cast,
      heroes: heroesOf(encounter, scene, cast, rules, Number(inputs.maxRisk ?? 1)),
      after,
      recover,
      first,
      rounds,
      framesPerAction: rules["round.framesPerAction"],
      framePrice: rules["prices.frame"],
      healingPrice: rules["prices.healing"],
      growthPerCall: rules["growth.perCall"],
      decayPerHour: rules["growth.decayPerHour"] ?? 0,
      drain: diceRoll(rules["points.drain"]),
      cityScore: SEARCHING in inputs ? 0 : cityScore,
      riskScore: SEARCHING in inputs ? cityScore : 0,
      bystanderScore: 0 - Math.round(bystanderCost * SCORE_PARTS),
      witness,
      watched: witness !== undefined || cast.watching.length > 0,
    };
  });
  return { battles, freshPowers: freshPowers(encounter, casts[0], rules), field };
}
