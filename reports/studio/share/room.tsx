import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { games } from "../../../sim/games.ts";
import { download } from "../../page/download.ts";
import { Working } from "../../page/selectors.tsx";
import { houseRules, proseText } from "../../rules/rule-book.ts";
import { askingOf } from "../ask/asking.ts";
import { jobFor } from "../ask/job.ts";
import { questionOn } from "../ask/questions.ts";
import { currentJob, useGoalsFaults } from "../balance/jobs.ts";
import { useStudio } from "../context.ts";
import type { Question } from "../declared.ts";
import { type JobRunner, idOf, useNews } from "../job-runner.ts";
import { askingOfMechanic } from "../mechanics/asking.ts";
import { SaveReport } from "../parts/answer.tsx";
import { type PickOption, More, Problem, Repeat, Tabs } from "../parts/controls.tsx";
import { SaveButton } from "../parts/files.tsx";
import { readRules } from "../work/rules.ts";
import { STUDIO_FILE } from "../work/save.ts";
import { problemWords } from "../work/texts.ts";
import type { StudioJob } from "../worker/messages.ts";
import { ordinaryFiles, rulesFlag } from "./files.ts";
import { Handout } from "./handout.tsx";
import { PhonePage } from "./phone.tsx";

function RuleText({ game }: { game: string }): JSX.Element {
  const { work, announce } = useStudio();
  const { inForce, problems } = readRules(work.rules);
  const text = problems.size > 0 ? undefined : `${proseText(houseRules(inForce, game))}\n`;
  const copy = (words: string): Promise<void> =>
    navigator.clipboard.writeText(words).then(
      () => announce("The rule text is copied."),
      () => announce("This browser would not copy it. Save it instead."),
    );
  return (
    <section class="card" aria-label="The rule text">
      <h2>The rule text</h2>
      <p class="hint">Plain sentences, for a forum post or your own book.</p>
      <div class="buttons">
        <button type="button" aria-disabled={!text} onClick={() => text && void copy(text)}>
          Copy the text
        </button>
        <button
          type="button"
          aria-disabled={!text}
          onClick={() => text && download("house-rules.txt", "text/plain", text)}
        >
          Save the text
        </button>
      </div>
      <More title="Read it">
        <pre>{text}</pre>
      </More>
      <Repeat words={["rules", "--prose", "--game", game, ...rulesFlag(work)]} />
    </section>
  );
}

interface LastReportProps {
  runner: JobRunner;
  name: string;
  /** What its room would ask for now, if it can ask. */
  current: StudioJob | string | undefined;
}

const askedBy = (job: LastReportProps["current"]): string | false =>
  typeof job === "object" && job.kind === "report" && JSON.stringify([job.request, job.texts]);

/** The last report of a room. It can be saved only while it holds for the work as it stands. */
function LastReport({ runner, name, current }: LastReportProps): JSX.Element | null {
  useNews(runner);
  const { model, overview, answered, problem, progress } = runner.state;
  if (!model || !overview) return null;
  const isAsked = askedBy(current) === askedBy(runner.job);
  const isCurrent = isAsked && answered === idOf(runner.job);
  return (
    <li aria-busy={progress !== undefined}>
      <span>
        {!isCurrent && <b>Out of date: </b>}
        {overview.overview.headline}
      </span>
      {isCurrent && <SaveReport runner={runner} name={name} words="Save" />}
      {!isCurrent && isAsked && progress && <Working {...progress} />}
      {!isCurrent && !(isAsked && progress) && typeof current === "object" && (
        <button type="button" onClick={() => runner.ask(current)}>
          Work it out again
        </button>
      )}
      <Problem words={problem && problemWords(problem)} />
      {isCurrent && <Repeat words={overview.command} />}
    </li>
  );
}

function Files(): JSX.Element {
  const studio = useStudio();
  const faults = useGoalsFaults(studio.work);
  return (
    <section class="card" aria-label="Files">
      <h2>Files</h2>
      <p class="hint">
        To keep, to send to another designer, or to run with the command. Drop any of them on this page to open it.
      </p>
      <ul class="things">
        <li>
          <span>All your work in one file</span>
          <SaveButton />
          <Repeat words={["studio", STUDIO_FILE]} />
        </li>
        {ordinaryFiles(studio, faults).map(({ title, name, command, text }) => (
          <li>
            <span>
              {title}
              {!text && <span class="problem"> cannot be read as it stands</span>}
            </span>
            <button
              type="button"
              aria-label={`Save ${name}`}
              aria-disabled={!text}
              onClick={() => text && download(name, "text/yaml", text())}
            >
              Save
            </button>
            <Repeat words={command} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ShareRoom(): JSX.Element {
  const studio = useStudio();
  const { work, place, runners } = studio;
  const mechanic = askingOfMechanic(studio);
  const jobOf = (question: Question, way?: string): StudioJob | string | undefined => {
    const asking = readRules(work.rules).problems.size === 0 && askingOf(studio, question, way);
    return asking ? jobFor(asking) : undefined;
  };
  const game = [...games.map(({ name }) => name), "both"].find((name) => name === place.game) ?? games[0].name;
  const [showsCommands, showCommands] = useState(false);
  return (
    <div class={showsCommands ? undefined : "no-commands"}>
      <div class="encounter-list">
        <Tabs
          label="Game"
          value={game}
          choices={[...games.map(({ name, title }): PickOption => [name, title]), ["both", "Both"]]}
          pick={(picked) => studio.go({ game: picked })}
        />
        <label class="tick">
          <input type="checkbox" checked={showsCommands} onChange={() => showCommands(!showsCommands)} /> Show the
          command for each
        </label>
      </div>
      <div class="shelf">
        <Handout game={game} />
        <div>
          <RuleText game={game} />
          <PhonePage game={game} />
          <section class="card" aria-label="Reports">
            <h2>Reports</h2>
            <p class="hint">
              A page with its charts, in which a reader can try other rules. The last answer from each room is here.
            </p>
            <ul class="things">
              <LastReport runner={runners.ask} name="report" current={jobOf(questionOn(place.question), place.way)} />
              <LastReport runner={runners.party} name="encounter" current={jobOf(questionOn("encounter"))} />
              <LastReport runner={runners.mechanic} name="mechanic" current={mechanic && jobFor(mechanic)} />
              {Object.entries(studio.auditRunners).map(([audit, runner]) => (
                <LastReport runner={runner} name={`audit-${audit}`} current={currentJob(work, runner)} />
              ))}
              <LastReport runner={runners.balance} name="fix" current={currentJob(work, runners.balance)} />
            </ul>
          </section>
          <Files />
        </div>
      </div>
    </div>
  );
}
