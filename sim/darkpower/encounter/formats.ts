import type { FileFormat } from "../../game.ts";
import { type CampaignSource, partyCampaign } from "../campaign/scenario.ts";
import { encounterScenario, type EncounterSource } from "./scenario.ts";

const encounter: FileFormat<EncounterSource> = {
  about: "Play a scene of your own heroes, foes and bystanders, with both sides acting",
  example: "ambush.yaml",
  // The readers need the YAML library, so they load on demand.
  async read(root, stem, path) {
    const [{ encounterIn }, { unlessStudio }] = [await import("./file.ts"), await import("../../files/studio-file.ts")];
    return {
      kind: "encounter",
      path,
      encounter: encounterIn(unlessStudio(root, "an encounter"), stem, path !== undefined),
    };
  },
  scenarioOf: (source) => encounterScenario(source.encounter, source.path),
};

const campaign: FileFormat<CampaignSource> = {
  about: "The campaign of the heroes in an encounter or a saved studio",
  read: async (root, _, path) => ({
    kind: "campaign",
    path,
    party: (await import("../campaign/party-file.ts")).partyIn(root),
  }),
  scenarioOf: (source) => partyCampaign(source.party, source.path),
};

export const formats = { encounter, campaign };
