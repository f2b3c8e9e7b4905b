import type { JSX } from "preact";
import { askingOf, isOfEncounter } from "../ask/asking.ts";
import { jobFor } from "../ask/job.ts";
import { QUESTIONS } from "../ask/questions.ts";
import { encounterPlace, useStudio } from "../context.ts";
import { useJob } from "../job-runner.ts";
import { isOld, Status } from "../parts/answer.tsx";
import { jobOrBlocker, rulesBlocker } from "../parts/blocker.tsx";
import { EncounterForm, EncounterList } from "./encounters.tsx";
import { Heroes } from "./heroes.tsx";

const MOST_FINDINGS = 4;

/** The head of the encounter's report, which follows the forms as they are typed in. */
function Outlook(): JSX.Element {
  const studio = useStudio();
  const { work, runners, go } = studio;
  const [question] = QUESTIONS.filter(isOfEncounter);
  const asking = askingOf(studio, question);
  const wanted = jobOrBlocker(
    rulesBlocker(work) ?? (asking ? jobFor(asking) : "This is not ready to play. Mend the box that is marked."),
  );
  const job = wanted.job?.kind === "report" ? { ...wanted.job, isBrief: true } : undefined;
  const state = useJob(runners.party, job, String(encounterPlace(studio)));
  const overview = state.overview?.overview;
  return (
    <section
      class={isOld({ state, job }) ? "card outlook old" : "card outlook"}
      aria-label="How it goes"
      aria-busy={state.progress !== undefined}
    >
      <p class="eyebrow">How it goes</p>
      <h2 aria-live="polite">{overview?.headline}</h2>{" "}
      <dl>
        {overview?.findings.slice(0, MOST_FINDINGS).map(({ label, figure, fault }) => (
          <div class={fault ? "fault" : undefined}>
            <dt>{label}</dt>
            <dd class="figure">{figure}</dd>
          </div>
        ))}
      </dl>
      <button type="button" class="primary" onClick={() => go({ room: "ask", question: question.scenario, way: "" })}>
        Read the whole report
      </button>
      <Status runner={runners.party} state={state} job={job} blocker={wanted.blocker} />
    </section>
  );
}

export function PartyRoom(): JSX.Element {
  const studio = useStudio();
  const place = encounterPlace(studio);
  const draft = studio.work.encounters.at(place);
  return (
    <>
      <EncounterList />
      <div class="table-top">
        <Heroes />
        {draft ? (
          <EncounterForm key={place} draft={draft} place={place} />
        ) : (
          <p class="hint">There is no encounter. Make a new one, or open a file.</p>
        )}
        {draft && <Outlook />}
      </div>
    </>
  );
}
