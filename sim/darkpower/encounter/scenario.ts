import type { Message } from "../../message.ts";
import type { Rules } from "../../rules/key.ts";
import { AIM, type Inputs, type Scenario } from "../../scenario.ts";
import { maxRisk } from "../inputs.ts";
import { blastTooLarge } from "../rules/blast-limits.ts";
import { type Evening, eveningOf } from "./battle.ts";
import {
  canCall,
  type Encounter,
  everyEntry,
  fixedTacticOf,
  groupsOf,
  heroEntries,
  keysOf,
  scenesOf,
} from "./encounter.ts";
import { battleKeys, battleRules, restKeys } from "./keys.ts";
import { emptySide, tooMany } from "./limits.ts";
import { alwaysZero, metricsOf } from "./metrics.ts";
import { playEvening } from "./rounds.ts";
import { tooBigToSolve } from "./size.ts";
import { withFlow } from "./solver/flow.ts";
import { lacksDarkEgo, playersOf } from "./tactics.ts";

export interface EncounterSource {
  kind: "encounter";
  path?: string;
  encounter: Encounter;
}

declare module "../../source.ts" {
  interface GameSources {
    encounter: EncounterSource;
  }
}

function forbids(encounter: Encounter, inputs: Partial<Inputs>, rules: Rules): Message | undefined {
  const callers = heroEntries(encounter).filter(canCall);
  for (const [place, scene] of scenesOf(encounter).entries()) {
    const groups = groupsOf(encounter, rules)[place];
    const empty = emptySide(groups);
    const foes = groups.reduce((sum, { count }) => sum + count, 0);
    const htk = groups.reduce((sum, group) => sum + group.count * group.htk, 0) / foes;
    const tier = Math.max(1, ...callers.map((entry) => fixedTacticOf(entry, rules, scene).tier));
    const reason = empty
      ? `there are no ${empty}`
      : (tooMany(groups) ??
        blastTooLarge({ tier, divider: 1, area: 0, targets: 1, quick: false, htk, foes }, battleRules(rules)));
    if (reason) return scene.name && empty !== "heroes" ? `in ${scene.name} ${reason}` : reason;
  }
  return AIM in inputs ? undefined : lacksDarkEgo(encounter, rules);
}

/** The scenario that plays an encounter or an evening. `path` is its file, unless it is the example. */
export const encounterScenario = (encounter: Encounter, path?: string): Scenario<Evening> => ({
  name: "encounter",
  about: encounter.name,
  source: { kind: "encounter", path, encounter },
  cast: [...new Set(everyEntry(encounter).map(({ name }) => name))],
  inputs: { maxRisk },
  keys: { ...keysOf(encounter), ...battleKeys, ...(encounter.scenes && restKeys) },
  metrics: metricsOf(encounter),
  aims: { score: "most", won: "most" },
  mostStates: 1_200_000,
  slowToSolve: true,
  slowToPlay: true,
  tooBigToSolve,
  alwaysZero,
  forbids: (inputs, rules) => forbids(encounter, inputs, rules),
  setup: (inputs, rules) => withFlow(eveningOf(encounter, inputs, rules)),
  rule: playEvening,
  tactics: (_, rules) => playersOf(encounter, rules),
});
