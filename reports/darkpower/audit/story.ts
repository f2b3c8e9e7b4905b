import { HERO_INPUTS, POWER_CURVE } from "../../../sim/darkpower/audit.ts";
import { energyBlastKeys } from "../../../sim/darkpower/keys.ts";
import fight from "../../../sim/darkpower/scenarios/fight.ts";
import { describe } from "../../format.ts";
import type { AuditStory } from "../../goals/audit-story.ts";
import { blastCause } from "./blast-cause.ts";
import { callCause } from "./call-cause.ts";
import { optionsChart, optionsFinding, verdictsOn, worthsIn } from "./options.ts";
import { crowdFinding, powerCurve } from "./power-curve.ts";

const blast: AuditStory = {
  heroInputs: HERO_INPUTS,
  unusedKeys: ({ name }, { use }) =>
    name === fight.name && !use?.includes("energyBlast") ? Object.keys(energyBlastKeys) : [],
  cause: blastCause,
  tell(surveys, rules) {
    const curve = surveys[POWER_CURVE];
    const worths = worthsIn(surveys);
    const assumed = describe(fight, rules, ["blast.baseDamage", "blast.hitChance"]);
    return {
      findings: [curve && crowdFinding(curve, assumed), worths.length > 0 && optionsFinding(worths)].flatMap(
        (each) => each || [],
      ),
      exhibits: [curve && powerCurve(curve, assumed), worths.length > 0 && optionsChart(worths, assumed)].flatMap(
        (each) => each || [],
      ),
    };
  },
  notWorthBuying(surveys) {
    const worths = worthsIn(surveys);
    return worths.length > 0 ? verdictsOn(worths).never : undefined;
  },
};

const call: AuditStory = { heroInputs: HERO_INPUTS, cause: callCause };

export const audits = { blast, call };
