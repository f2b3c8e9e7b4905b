import type { JSX } from "preact";
import { listed } from "../../../sim/values/names.ts";
import { counted } from "../../format.ts";
import { encounterPlace, useStudio } from "../context.ts";
import { encounterBlocker, rulesBlocker } from "../parts/blocker.tsx";
import { GoTo, Picker } from "../parts/controls.tsx";
import { partyBlocker } from "../party/whom.tsx";
import { titleOf } from "../work/encounters.ts";
import { ownHeroes, readParty } from "../work/party.ts";
import { readRules } from "../work/rules.ts";
import { AnswerPane } from "./answer-pane.tsx";
import { askingOf, isOfEncounter, isOfParty } from "./asking.ts";
import { InputBoxes } from "./inputs.tsx";
import { QUESTION_GROUPS, questionOn } from "./questions.ts";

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
  const party = isOfParty(question) && ownHeroes(work.heroes, studio.exampleHeroes);
  const unready = (): JSX.Element => (party ? partyBlocker(readParty(party).whose) : encounterBlocker(draft));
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
        {party && (
          <p class="hint">
            {party.length > 0 && `Your party is ${listed(party.map(({ fields }) => fields.name))}. `}
            Each hero calls at the Dark Ego that they have in <GoTo room="party">Party and scenes</GoTo>.
          </p>
        )}
        {asking && <InputBoxes {...asking} />}
        <p class="hint under">
          {changes > 0 ? `Under your rules, with ${counted(changes, "change")}. ` : "Under the rules as written. "}
          <GoTo room="rules">Change a rule</GoTo> or <GoTo room="balance">find what is broken</GoTo>.
        </p>
      </div>
      <AnswerPane
        runner={runners.ask}
        subject={`${question.scenario} ${draft?.file}`}
        name={asking?.outline.name ?? "report"}
        asking={asking}
        blocker={rulesBlocker(work) ?? (asking ? undefined : unready())}
      />
    </div>
  );
}
