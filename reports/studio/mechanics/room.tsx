import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { download } from "../../page/download.ts";
import { MechanicEditor } from "../../page/editor.tsx";
import { AnswerPane } from "../ask/answer-pane.tsx";
import { InputBoxes } from "../ask/inputs.tsx";
import type { Asking } from "../ask/job.ts";
import { newGoal } from "../balance/subjects.ts";
import { useStudio } from "../context.ts";
import { useNews } from "../job-runner.ts";
import { More, NameBox, Remove, Tabs } from "../parts/controls.tsx";
import { slugOf, withGoalsMoved } from "../work/changes.ts";
import { NO_GOALS, OWN_GOALS } from "../work/goals.ts";
import { freeMechanicFile, mechanicName, titleOfMechanic } from "../work/mechanics.ts";
import { without } from "../work/texts.ts";
import type { MechanicDraft, Work } from "../work/work.ts";
import { askingOfMechanic, mechanicInHand, mechanicsIn } from "./asking.ts";
import { Phrasebook } from "./phrasebook.tsx";

const BLANK: MechanicDraft = {
  file: "my-mechanic.dice",
  text: "# My mechanic: say here what it is about.\nroll = 2d6\n\nshow success = roll >= 7\nshow roll\n",
};

/** Its goals and its boxes follow it. */
function renamed(work: Work, index: number, name: string): Work {
  const { file: old, text } = work.mechanics[index];
  const file = freeMechanicFile(slugOf(name, BLANK.file), work.mechanics.toSpliced(index, 1));
  return {
    ...withGoalsMoved(work, old, file),
    mechanics: work.mechanics.with(index, { file, text }),
    asked: old in work.asked ? { ...without(work.asked, old), [file]: work.asked[old] } : work.asked,
  };
}

/** What is typed stays in the box while the file's name is made of it. */
function Name({ file, rename }: { file: string; rename: (name: string) => void }): JSX.Element {
  const [typed, type] = useState<string>();
  return (
    <div class="title" onFocusOut={() => type(undefined)}>
      <NameBox
        label="Name of the mechanic"
        text={typed ?? mechanicName(file)}
        type={(name) => {
          type(name);
          rename(name);
        }}
      />
    </div>
  );
}

export function MechanicsRoom(): JSX.Element {
  const studio = useStudio();
  const { work, examples, runners, change, go } = studio;
  useNews(runners.mechanic);
  const { draft, index } = mechanicInHand(studio);
  const asking = askingOfMechanic(studio);
  // While the text has a mistake its last boxes stay, so that the page does not jump at each key.
  const last = useMemo<{ asking?: Asking }>(() => ({}), [index]);
  last.asking = asking ?? last.asking;
  const edit = (next: (now: Work) => Work, typedIn?: string): void =>
    change((now) => next({ ...now, mechanics: mechanicsIn(now, examples) }), typedIn);
  const add = ({ file, text }: MechanicDraft): void => {
    change((now) => ({ ...now, mechanics: [...now.mechanics, { file: freeMechanicFile(file, now.mechanics), text }] }));
    go({ mechanic: String(work.mechanics.length) });
  };
  const addGoal = (): void => {
    edit((now) => {
      const own = now.audits[OWN_GOALS] ?? NO_GOALS;
      return {
        ...now,
        audits: { ...now.audits, [OWN_GOALS]: { ...own, goals: [...own.goals, newGoal(now, draft.file)] } },
      };
    });
    go({ room: "balance", audit: OWN_GOALS });
  };
  const remove = (): void =>
    change((now) => ({ ...now, mechanics: now.mechanics.toSpliced(index, 1), asked: without(now.asked, draft.file) }));
  return (
    <>
      <div class="encounter-list starts">
        {work.mechanics.length > 1 && (
          <Tabs
            label="Mechanics"
            value={String(index)}
            choices={work.mechanics.map(({ file }, i) => [String(i), mechanicName(file)])}
            pick={(mechanic) => go({ mechanic })}
          />
        )}
        <div class="stock" role="group" aria-label="Start a mechanic from">
          <span class="hint">Start from</span>
          {[...examples, BLANK].map((example) => (
            <button type="button" onClick={() => add(example)}>
              + {example === BLANK ? "One roll" : titleOfMechanic(example)}
            </button>
          ))}
        </div>
      </div>
      <div class="split writing">
        <section class="side" tabIndex={-1} aria-label="The mechanic">
          <div class="head">
            <Name key={index} file={draft.file} rename={(name) => edit((now) => renamed(now, index, name))} />
            {work.mechanics.length > 0 && <Remove what={mechanicName(draft.file)} remove={remove} />}
          </div>
          <MechanicEditor
            key={index}
            text={draft.text}
            failure={asking && runners.mechanic.state.problem}
            type={(text, line) =>
              edit(
                (now) => ({ ...now, mechanics: now.mechanics.with(index, { ...draft, text }) }),
                `${draft.file}:${line}`,
              )
            }
          />
          {last.asking && (
            <div inert={!asking}>
              <InputBoxes {...last.asking} />
            </div>
          )}
          <More title="What you can write">
            <Phrasebook />
          </More>
          <div class="buttons">
            <button type="button" onClick={() => download(draft.file, "text/plain", draft.text)}>
              Save {draft.file}
            </button>
            <button type="button" aria-disabled={!asking} onClick={() => asking && addGoal()}>
              Give it a goal
            </button>
          </div>
        </section>
        <AnswerPane
          runner={runners.mechanic}
          subject={String(index)}
          name={mechanicName(draft.file)}
          asking={last.asking}
          blocker={asking ? undefined : "The mechanic has a mistake. It is underlined in the text."}
        />
      </div>
    </>
  );
}
