import type { Question } from "../../studio/declared.ts";

export const questions: Question[] = [
  {
    scenario: "darkpower",
    words: "How likely is a call to destroy a city?",
    first: { ego: "14", darkEgo: "5", level: "1", growth: "0", heroPoints: "0" },
    charted: ["darkEgo"],
  },
  {
    scenario: "blast",
    words: "Does a blast pay for itself?",
    first: { tier: "1", area: "2", targets: "4", htk: "20", divider: "1" },
    charted: ["targets"],
  },
  {
    scenario: "fight",
    words: "Can one call wipe out the foes?",
    first: { preset: "crowd", ego: "14", darkEgo: "10", level: "1" },
    charted: ["darkEgo"],
  },
  {
    scenario: "scene",
    words: "How risky is it to call again and again?",
    first: { ego: "14", darkEgo: "5", calls: "4", gap: "10", heroPoints: "0" },
    charted: ["calls"],
  },
  {
    scenario: "my-party.yaml",
    words: "Will the city outlast my party's campaign?",
    first: { scenes: "20", callsPerScene: "1", darkEgo: "" },
  },
  {
    scenario: "campaign",
    words: "Will a new hero live to reach level 4?",
    first: { ego: "14", darkEgo: "1", heroPoints: "0", team: "1" },
    charted: ["darkEgo", "heroPoints"],
  },
  { scenario: "encounter", words: "Will the party win?", first: {} },
];
