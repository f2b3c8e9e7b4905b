import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Inputs } from "../../../sim/scenario.ts";
import { counted } from "../../format.ts";
import { encounterPlace, useStudio } from "../context.ts";
import { useJob } from "../job-runner.ts";
import { Answer } from "../parts/answer.tsx";
import { encounterBlocker, jobOrBlocker, rulesBlocker } from "../parts/blocker.tsx";
import { GoTo, Picker, Tabs } from "../parts/controls.tsx";
import { titleOf } from "../work/encounters.ts";
import { readRules } from "../work/rules.ts";
import { askingOf, isOfEncounter, waysFor } from "./asking.ts";
import { InputBoxes, Trials, Watched } from "./inputs.tsx";
import { jobFor } from "./job.ts";
import { QUESTION_GROUPS, questionOn } from "./questions.ts";
import { ToldRun } from "./told-run.tsx";

/** A list's own words cannot wrap, so it lies unseen over words that can. */
function QuestionList({ chosen }: { chosen: string }): JSX.Element {
  const { go } = useStudio();
  return (
    <label class="question">
      <span class="eyebrow">What do you want to know?</span>
      <span class="chosen" aria-hidden="true">
        {questionOn(chosen).words}
      </span>
      <select name="question" value={chosen} onChange={({ currentTarget }) => go({ question: currentTarget.value })}>
        {QUESTION_GROUPS.map(({ title, questions }) => (
          <optgroup label={title}>
            {questions.map(({ scenario, words }) => (
              <option value={scenario}>{words}</option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

export function AskRoom(): JSX.Element {
  const studio = useStudio();
  const { work, place, runners, go } = studio;
  const question = questionOn(place.question);
  const asking = askingOf(studio, question, place.way);
  const draft = isOfEncounter(question) ? work.encounters.at(encounterPlace(studio)) : undefined;
  const [moved, move] = useState<Inputs>({});
  const wanted = jobOrBlocker(rulesBlocker(work) ?? (asking ? jobFor(asking, moved) : encounterBlocker(draft)));
  const state = useJob(runners.ask, wanted.job, [question.scenario, place.way, draft?.file].join());
  const status = { runner: runners.ask, state, outline: asking?.outline, ...wanted };
  const changes = Object.keys(readRules(work.rules).changes).length;
  return (
    <div class="split">
      <div class="side">
        <QuestionList chosen={question.scenario} />
        {draft && (
          <Picker
            label="Encounter"
            value={String(encounterPlace(studio))}
            choices={work.encounters.map((each, i) => [String(i), titleOf(each)])}
            pick={(encounter) => go({ encounter })}
          />
        )}
        {asking && <InputBoxes {...asking} />}
        <p class="hint under">
          {changes > 0 ? `Under your rules, with ${counted(changes, "change")}. ` : "Under the rules as written. "}
          <GoTo room="rules">Change a rule</GoTo> or <GoTo room="balance">find what is broken</GoTo>.
        </p>
      </div>
      <div class="wide-side">
        {asking && (
          <Tabs label="How to ask" value={asking.way} choices={waysFor(asking.outline)} pick={(way) => go({ way })} />
        )}
        {asking?.way === "compare" && <Trials {...asking} />}
        {asking?.way === "matters" && <Watched {...asking} />}
        {asking?.way === "run" ? (
          <ToldRun asking={asking} picked={moved} pick={move} {...status} />
        ) : (
          <Answer
            {...status}
            name={question.scenario}
            move={move}
            selectors={asking?.boxes.flatMap(({ name, values }) => (values.length > 1 ? name : []))}
          />
        )}
      </div>
    </div>
  );
}
