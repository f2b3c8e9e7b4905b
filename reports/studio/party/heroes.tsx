import type { JSX } from "preact";
import { gameForms as forms } from "../../games.ts";
import { encounterPlace, useStudio } from "../context.ts";
import type { Texts } from "../declared.ts";
import { Problem } from "../parts/controls.tsx";
import { freeId, keyOf } from "../work/changes.ts";
import { heroesIn, readEncounter } from "../work/encounters.ts";
import { readParty } from "../work/party.ts";
import { without } from "../work/texts.ts";
import type { Work } from "../work/work.ts";
import { Being, Stock } from "./being.tsx";
import { EvenFight } from "./even.tsx";
import { wordsAt } from "./fields.tsx";

const withoutHero = (work: Work, id: string): Work => ({
  ...work,
  heroes: work.heroes.filter((hero) => hero.id !== id),
  encounters: work.encounters.map((draft) => ({
    ...draft,
    heroes: draft.heroes.filter((other) => other !== id),
    scenes: draft.scenes.map((scene) => ({ ...scene, tactics: without(scene.tactics, id) })),
  })),
});

/** Heroes act in their encounter's order, so one who joins it takes the place that they have in the party. */
function withHeroInOrder(ids: string[], id: string, { heroes }: Work): string[] {
  const placeOf = (wanted: string): number => heroes.findIndex((hero) => hero.id === wanted);
  const next = ids.findIndex((other) => placeOf(other) > placeOf(id));
  return ids.toSpliced(next < 0 ? ids.length : next, 0, id);
}

/** The heroes, who are kept once for every encounter. */
export function Heroes(): JSX.Element {
  const studio = useStudio();
  const { work, change } = studio;
  const inHand = encounterPlace(studio);
  const draft = work.encounters.at(inHand);
  const present = draft ? heroesIn(draft, work.heroes) : [];
  const fault = draft && readEncounter(draft, work.heroes).fault;

  const withPart = (now: Work, id: string, takesPart: boolean): Work => ({
    ...now,
    encounters: now.encounters.map((each, i) => {
      const others = each.heroes.filter((other) => other !== id);
      return i === inHand ? { ...each, heroes: takesPart ? withHeroInOrder(others, id, now) : others } : each;
    }),
  });
  const add = (fields: Texts): void =>
    change((now) => {
      const id = freeId(now.heroes);
      return withPart({ ...now, heroes: [...now.heroes, { id, fields }] }, id, true);
    });
  const type = (id: string, name: string, text: string): void =>
    change((now) => ({
      ...now,
      heroes: now.heroes.map((hero) => (hero.id === id ? { id, fields: { ...hero.fields, [name]: text } } : hero)),
    }));
  const tickFor = (id: string, takesPart: boolean): JSX.Element => (
    <label class="tick">
      <input type="checkbox" checked={takesPart} onChange={() => change((now) => withPart(now, id, !takesPart))} />{" "}
      Takes part
    </label>
  );
  return (
    <section tabIndex={-1} aria-label="The party">
      <h2>The party</h2>
      <p class="hint">A hero is kept once, so a change holds in every encounter.</p>
      {work.heroes.map((hero) => (
        <Being
          key={hero.id}
          groups={forms.heroes}
          texts={hero.fields}
          fault={present.includes(hero) ? fault : readParty([hero]).fault}
          place={`heroes/${Math.max(0, present.indexOf(hero))}`}
          type={(name, text) => type(hero.id, name, text)}
          remove={() => change((now) => withoutHero(now, hero.id))}
          beside={draft && tickFor(hero.id, present.includes(hero))}
        >
          {draft && present.includes(hero) && "count" in hero.fields && (
            <EvenFight draft={draft} countKey={keyOf(hero.fields.name, "count")} />
          )}
        </Being>
      ))}
      <Problem words={wordsAt(fault, "heroes")} />
      <Stock label="Add a hero" stock={forms.stock.heroes} taken={work.heroes.map(({ fields }) => fields)} add={add} />
    </section>
  );
}
