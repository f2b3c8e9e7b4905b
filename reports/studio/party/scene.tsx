import type { JSX } from "preact";
import { capital } from "../../format.ts";
import { gameForms as forms } from "../../games.ts";
import { useStudio } from "../context.ts";
import { More, NameBox, Problem, Remove } from "../parts/controls.tsx";
import { keyOf } from "../work/changes.ts";
import { applies, heroesIn, isEvening, OTHERS, readEncounter } from "../work/encounters.ts";
import type { EncounterDraft, SceneDraft } from "../work/work.ts";
import { Being, Stock } from "./being.tsx";
import { EvenFight } from "./even.tsx";
import { FieldBoxes, wordsAt } from "./fields.tsx";

interface SceneProps {
  draft: EncounterDraft;
  place: number;
  edit: (change: (draft: EncounterDraft) => EncounterDraft) => void;
}

/** One scene of an evening, or all of a lone encounter. */
export function Scene({ draft, place, edit: editDraft }: SceneProps): JSX.Element {
  const { work } = useStudio();
  const scene = draft.scenes[place];
  const { fault } = readEncounter(draft, work.heroes);
  const heroes = heroesIn(draft, work.heroes);
  const inEvening = isEvening(draft);
  const at = inEvening ? `scenes/${place}/` : "";
  const edit = (change: (scene: SceneDraft) => Partial<SceneDraft>): void =>
    editDraft((now) => ({
      ...now,
      scenes: now.scenes.map((each, i) => (i === place ? { ...each, ...change(each) } : each)),
    }));
  const type = (name: string, text: string): void => edit(({ fields }) => ({ fields: { ...fields, [name]: text } }));
  const moveUp = (): void =>
    editDraft((now) => ({
      ...now,
      scenes: now.scenes.toSpliced(place - 1, 2, now.scenes[place], now.scenes[place - 1]),
    }));
  const callers = inEvening ? heroes.filter(({ fields }) => applies(forms.tactic, fields)) : [];
  const taken = [...heroes.map(({ fields }) => fields), ...scene.foes, ...scene.bystanders];
  return (
    <section class={inEvening ? "scene of-evening" : "scene"} tabIndex={-1} aria-label={`Scene ${place + 1}`}>
      {inEvening && (
        <div class="head">
          <NameBox
            label="Name of the scene"
            text={scene.fields.name}
            problem={wordsAt(fault, `${at}name`, `scenes/${place}`)}
            type={(text) => type("name", text)}
          />
          {place > 0 && (
            <button type="button" class="link" onClick={moveUp}>
              Move up
            </button>
          )}
          {draft.scenes.length > 1 && (
            <Remove
              what={scene.fields.name || "the scene"}
              remove={() => editDraft((now) => ({ ...now, scenes: now.scenes.toSpliced(place, 1) }))}
            />
          )}
        </div>
      )}
      <FieldBoxes
        groups={place > 0 ? [forms.rest, forms.scene] : [forms.scene]}
        texts={scene.fields}
        type={type}
        more={forms.scene.title}
      />
      {OTHERS.map((side) => (
        <>
          <h3>{capital(side)}</h3>
          {scene[side].map((texts, i) => (
            <Being
              groups={forms[side]}
              texts={texts}
              fault={fault}
              place={`${at}${side}/${i}`}
              type={(name, text) => edit((now) => ({ [side]: now[side].with(i, { ...now[side][i], [name]: text }) }))}
              remove={() => edit((now) => ({ [side]: now[side].toSpliced(i, 1) }))}
            >
              {side === "foes" && (
                <EvenFight
                  draft={draft}
                  countKey={keyOf(scene.fields.name, texts.name, "count")}
                  scene={keyOf(scene.fields.name)}
                />
              )}
            </Being>
          ))}
          <Problem words={wordsAt(fault, at + side)} />
          <Stock
            label={`Add ${side}`}
            stock={forms.stock[side]}
            taken={taken}
            add={(texts) => edit((now) => ({ [side]: [...now[side], texts] }))}
          />
        </>
      ))}
      {callers.length > 0 && (
        <More title={forms.tactic.title} isNeeded={fault?.place.startsWith(`${at}tactics`)}>
          {callers.map(({ id, fields }) => (
            <FieldBoxes
              key={id}
              isForced
              groups={[forms.tactic]}
              texts={{ ...fields, ...scene.tactics[id] }}
              more={fields.name}
              type={(name, text) =>
                edit(({ tactics }) => ({ tactics: { ...tactics, [id]: { ...tactics[id], [name]: text } } }))
              }
            />
          ))}
        </More>
      )}
    </section>
  );
}
