import { advice, message, type Message, option, room } from "../../message.ts";
import { type Inputs, type Scenario, scenario } from "../../scenario.ts";
import { choice } from "../../values/kinds.ts";
import { quoted } from "../../values/names.ts";
import { campaignInputs, campaignHeadline } from "../scenarios/campaign.ts";
import { campaignKeys, campaignMetrics, campaignOf, playCampaign, type Teammate } from "./career.ts";
import type { FileParty, PartyHero } from "./party.ts";

export interface CampaignSource {
  kind: "campaign";
  path?: string;
  party: FileParty;
}

declare module "../../source.ts" {
  interface GameSources {
    campaign: CampaignSource;
  }
}

/** Those of a party who call in one case. */
export const callersOf = ({ heroes }: FileParty, { darkEgo, hero }: Partial<Inputs>): (PartyHero & Teammate)[] =>
  heroes
    .filter(({ name }) => hero === undefined || name === hero)
    .flatMap((each) => {
      const called = darkEgo ?? each.darkEgo;
      return called === undefined ? [] : { ...each, darkEgo: Number(called) };
    });

function lacksCaller(party: FileParty, inputs: Partial<Inputs>): Message | undefined {
  if (callersOf(party, inputs).length > 0) return undefined;
  const who =
    inputs.hero === undefined
      ? "no hero calls, since none has"
      : `${quoted(String(inputs.hero))} does not call, without`;
  const own = advice(
    'Add one, such as "tactic: { darkEgo: 4 }"',
    message`Give one in ${room("party", "Party and scenes")}`,
  );
  return message`${who} a Dark Ego in their tactic. ${own}, or set ${option("darkEgo")} for every hero`;
}

const fromFile = (what: string): string =>
  `the file gives each hero's own ${what}. Change it there, or leave the file out`;

/** A campaign of a designer's own heroes. */
export function partyCampaign(party: FileParty, path?: string): Scenario {
  const { darkEgo, callsPerScene, scenes } = campaignInputs;
  return scenario({
    name: "campaign",
    about: "Your own heroes' campaign: whether the city outlasts their calls",
    source: { kind: "campaign", path, party },
    inputs: {
      darkEgo: {
        ...darkEgo,
        about: "the Dark Ego of every hero, in place of their own",
        values: undefined,
        optional: true,
      },
      callsPerScene: { ...callsPerScene, values: "1" },
      scenes: { ...scenes, values: "20" },
      hero: {
        kind: choice(...party.heroes.map(({ name }) => name)),
        label: "one hero alone",
        words: "{} alone",
        about: "the only hero who calls",
        optional: true,
      },
    },
    refused: {
      ego: fromFile("Ego"),
      level: fromFile("level"),
      heroPoints: fromFile("hero points"),
      team: "the team is the file's heroes. Give a hero a count there, or leave the file out",
    },
    keys: campaignKeys,
    metrics: campaignMetrics,
    headline: campaignHeadline,
    forbids: (inputs) => lacksCaller(party, inputs),
    setup: (inputs, rules) =>
      campaignOf(callersOf(party, inputs), inputs.callsPerScene, inputs.scenes ?? "none", rules),
    rule: playCampaign,
  });
}
