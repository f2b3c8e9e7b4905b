import { blastKeys, callKeys } from "./keys.ts";
import { blastFrom, fire, refundFor } from "./rules/blast.ts";
import { callDarkPower, callFrom, CATASTROPHE, STALEMATE } from "./rules/call.ts";
import blast from "./scenarios/blast.ts";
import campaign from "./scenarios/campaign.ts";
import darkpower from "./scenarios/darkpower.ts";
import fight from "./scenarios/fight.ts";
import scene from "./scenarios/scene.ts";

export { audits } from "./audits.ts";
export { formats } from "./encounter/formats.ts";

export const scenarios = { darkpower, scene, campaign, blast, fight };

export const kit = {
  darkPower: {
    callKeys,
    callFrom,
    call: callDarkPower,
    CATASTROPHE,
    STALEMATE,
    blastKeys,
    blastFrom,
    fire,
    refundFor,
  },
};
