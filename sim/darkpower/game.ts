import type { Constraint, Game } from "../game.ts";
import { message, ruleKey } from "../message.ts";
import { blastKeys, callKeys, darkPowerKeys, roundKeys } from "./keys.ts";
import { blastFrom, fire, refundFor } from "./rules/blast.ts";
import { callDarkPower, callFrom, CATASTROPHE, STALEMATE } from "./rules/call.ts";
import blast from "./scenarios/blast.ts";
import campaign from "./scenarios/campaign.ts";
import darkpower from "./scenarios/darkpower.ts";
import fight from "./scenarios/fight.ts";
import scene from "./scenarios/scene.ts";

export type { Encounter } from "./encounter/encounter.ts";

const actionFitsInRound: Constraint = {
  keys: ["round.frames", "round.framesPerAction"],
  brokenBy(rules) {
    const frames = Number(rules["round.frames"] ?? roundKeys["round.frames"].value);
    const needed = Number(rules["round.framesPerAction"] ?? roundKeys["round.framesPerAction"].value);
    if (needed <= frames) return undefined;
    return message`${ruleKey("round.framesPerAction")} (${needed}) is more than ${ruleKey("round.frames")} (${frames}), so no action would fit in a round`;
  },
};

export const darkPower = {
  name: "darkpower",
  title: "Dark Power",
  keys: darkPowerKeys,
  constraints: [actionFitsInRound],
} satisfies Game;

export const darkPowerScenarios = { darkpower, scene, campaign, blast, fight };

/** The heroes of a handout's risk table, unless others are named. */
export const USUAL_HEROES = { ego: "6..18:3", level: "0.5,1", growth: "0", heroPoints: "0" };

/** The parts that a user's scenario may build on. */
export const darkPowerKit = {
  callKeys,
  callFrom,
  call: callDarkPower,
  CATASTROPHE,
  STALEMATE,
  blastKeys,
  blastFrom,
  fire,
  refundFor,
};

export { encounterScenario } from "./encounter/scenario.ts";

export const auditLoader = (): Promise<typeof import("./audit.ts")> => import("./audit.ts");

/** It needs the YAML library, so it loads on demand. */
export const encounterReader = (): Promise<typeof import("./encounter/file.ts")> => import("./encounter/file.ts");
