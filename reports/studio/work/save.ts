import { STUDIO_VERSION } from "../../../sim/files/studio-file.ts";
import { nest } from "../../../sim/rules/ruleset.ts";
import { draftOf, encounterTree, heroesIn, readEncounter, stemOf } from "./encounters.ts";
import { goalsFault, goalsTree } from "./goals.ts";
import { mechanicName } from "./mechanics.ts";
import { type Plain, type PlainMap, yamlOf } from "./plain.ts";
import { readRules, ruleTexts } from "./rules.ts";
import { unusedIn } from "./unused.ts";
import type { Work } from "./work.ts";

export const STUDIO_FILE = "my-studio.yaml";

const COMMENT = `Everything in a dark-odds studio. Drop it on the studio, or run: sim studio THIS-FILE
The rules, encounters, mechanics and each audit's goals are in their ordinary formats. "drafts" is for the studio alone.`;

const unlessEmpty = <T extends object>(part: T): T | undefined =>
  Object.values(part).some((value) => value !== undefined) ? part : undefined;

/** The file of "Save everything". What the ordinary formats cannot hold, such as a half-typed value, goes under `drafts`. */
export async function savedText(work: Work): Promise<string> {
  const { set, problems } = readRules(work.rules);
  const sound = work.encounters.filter((draft) => !readEncounter(draft, work.heroes).fault);
  const unused = work.encounters.flatMap((draft) => {
    const { encounter } = readEncounter(draft, work.heroes);
    const boxes = encounter && unusedIn({ ...work, encounters: [draft] }, draftOf(encounter, draft.file));
    return boxes ? [[stemOf(draft.file), unlessEmpty(boxes)]] : [];
  });
  const unsound = work.encounters.filter((draft) => !sound.includes(draft));
  const audits = await Promise.all(
    Object.entries(work.audits).map(async ([name, goals]) => ({ name, goals, fault: await goalsFault(goals, work) })),
  );
  const [inSound, inUnsound] = [sound, unsound].map((some) => some.flatMap((draft) => heroesIn(draft, work.heroes)));
  const drafts: PlainMap = {
    rules: unlessEmpty(Object.fromEntries([...problems.keys()].map((name) => [name, work.rules[name]]))),
    heroes: unlessEmpty(work.heroes.filter((hero) => inUnsound.includes(hero) || !inSound.includes(hero))),
    encounters: unlessEmpty(unsound),
    audits: unlessEmpty(Object.fromEntries(audits.map(({ name, goals, fault }) => [name, fault && goals]))),
    unused: unlessEmpty(Object.fromEntries(unused)),
    asked: unlessEmpty(work.asked),
  };
  const parts: PlainMap = {
    studio: String(STUDIO_VERSION),
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- nesting texts leaves texts
    rules: nest(ruleTexts(set)) as Plain,
    encounters: Object.fromEntries(sound.map((draft) => [stemOf(draft.file), encounterTree(draft, work.heroes)])),
    mechanics: unlessEmpty(Object.fromEntries(work.mechanics.map(({ file, text }) => [mechanicName(file), text]))),
    audits: unlessEmpty(
      Object.fromEntries(audits.map(({ name, goals, fault }) => [name, fault ? undefined : goalsTree(goals)])),
    ),
    drafts: unlessEmpty(drafts),
    end: "of the saved studio",
  };
  return yamlOf(parts, COMMENT);
}
