import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { thin } from "../../../sim/values/lists.ts";
import { gameForms as forms } from "../../games.ts";
import { useStudio } from "../context.ts";
import { idOf, useNews } from "../job-runner.ts";
import { Status } from "../parts/answer.tsx";
import { withKeys } from "../work/changes.ts";
import { encounterText, isEvening, readEncounter } from "../work/encounters.ts";
import { GOALS_FILE, goalsText } from "../work/goals.ts";
import { readRules } from "../work/rules.ts";
import type { EncounterDraft, Work } from "../work/work.ts";
import type { StudioJob } from "../worker/messages.ts";

const MOST_TRIED = 60;
const RUNS = 32_000;

interface EvenProps {
  draft: EncounterDraft;
  /** A key such as Thug.count. */
  countKey: string;
  /** The scene that is to be even, if not the whole encounter. */
  scene?: string;
}

/** A tuning of one count, from none to several times as many. There is none while the forms cannot be read. */
function evenJob(work: Work, { draft, countKey: key, scene }: EvenProps): StudioJob | undefined {
  const { changes, problems } = readRules(work.rules);
  const declared = readEncounter(draft, work.heroes).scenario?.keys[key];
  if (!declared || problems.size > 0) return undefined;
  const now = Number(declared.value);
  const most = Math.min(declared.kind.max, Math.max(40, 4 * now));
  // The search takes the fewest steps from the count as it is, so that must be in the list.
  const counts = [...new Set([now, ...thin([...Array.from({ length: most + 1 }).keys()], MOST_TRIED)])].toSorted(
    (a, b) => a - b,
  );
  const goal = { fields: { ...forms.even(scene), scenario: draft.file }, inputs: {}, over: {} };
  const goals = goalsText({ across: {}, vary: { [key]: counts.join(", ") }, goals: [goal] });
  return {
    kind: "report",
    request: { command: "tune", goals: GOALS_FILE, rules: changes, runsPerCell: RUNS },
    texts: { [GOALS_FILE]: goals, [draft.file]: encounterText(draft, work.heroes) },
    point: {},
    isBrief: true,
  };
}

/** Looks for the count that makes the fight even, and offers it. */
export function EvenFight(props: EvenProps): JSX.Element {
  const { draft, countKey, scene } = props;
  const {
    work,
    runners: { even: runner },
    change,
    announce,
  } = useStudio();
  useNews(runner);
  const { state } = runner;
  const subject = `${draft.file} ${countKey}`;
  const job = runner.subject === subject ? evenJob(work, props) : undefined;
  const isAsked = job !== undefined && idOf(job) === idOf(runner.job);
  useLayoutEffect(() => {
    if (runner.subject === subject && !isAsked) runner.stop();
  }, [isAsked]);
  const ask = (): void => {
    const wanted = evenJob(work, props);
    if (!wanted) return announce("Something here or in the rules cannot be read yet. Mend that first.");
    runner.clear(subject);
    runner.ask(wanted);
  };
  const { changes = {}, figure } = state.fix ?? {};
  const count = countKey in changes ? String(changes[countKey]) : undefined;
  const feat = scene
    ? `win ${scene} ${figure} of the times that they reach it`
    : `${isEvening(draft) ? "get through the evening" : "win"} ${figure} of the time`;
  const found = `${count ? `With ${count}` : "As it is"}, the heroes ${feat}.`;
  return (
    <div class="even">
      <button type="button" class="link" onClick={ask}>
        Make it an even fight
      </button>
      {isAsked && <Status runner={runner} state={state} job={job} />}
      {isAsked && state.fix && (
        <p class="notice" role="status">
          <span>
            {state.met
              ? found
              : `None of the counts tried was shown to be even. ${count ?? "Yours"} comes nearest: the heroes ${feat}.`}
          </span>
          {count && (
            <button type="button" class="primary" onClick={() => change((now) => withKeys(now, changes, [draft.file]))}>
              Use {count}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
