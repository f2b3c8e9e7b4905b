import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Inputs, Outline } from "../../../sim/scenario.ts";
import { download } from "../../page/download.ts";
import { ReportBody } from "../../page/report-body.tsx";
import { Selectors, Working } from "../../page/selectors.tsx";
import { Renderer, Worded } from "../../worded.tsx";
import { type JobRunner, type JobState, idOf } from "../job-runner.ts";
import { problemWords } from "../work/texts.ts";
import type { StudioJob } from "../worker/messages.ts";
import { studioPart } from "./wording.tsx";

export interface StatusProps {
  runner: JobRunner;
  state: JobState;
  /** What the forms ask for now. There is none while something in them is wrong. */
  job: StudioJob | undefined;
  /** Why there is none. */
  blocker?: ComponentChildren;
  /** Has the labels of the boxes that a message may name. */
  outline?: Outline;
}

export const isOld = ({ state, job }: Pick<StatusProps, "state" | "job">): boolean =>
  state.answered !== undefined && state.answered !== idOf(job);

/** How far the work is, with a way to stop it; or why the answer in view is old. */
export function Status({ runner, state, job, blocker, outline }: StatusProps): JSX.Element {
  const { progress, problem, isStopped } = state;
  const old = isOld({ state, job }) && <b>This answer is old. </b>;
  const trouble = problem ? (
    <Renderer value={studioPart(outline)}>
      <Worded message={problemWords(problem)} />
    </Renderer>
  ) : (
    isStopped && "The work was stopped."
  );
  return (
    <div class="status">
      {progress ? (
        <p class="busy">
          <Working {...progress} />
          <button type="button" onClick={() => runner.stopOrEnd()}>
            Stop
          </button>
        </p>
      ) : (
        (old || blocker || trouble) && (
          <p class={blocker || problem ? "notice bad" : "notice"} role="alert">
            <span>
              {old}
              {blocker || trouble || "Something has changed since."}
            </span>
            {job && (
              <button type="button" onClick={() => runner.ask(job)}>
                Work it out again
              </button>
            )}
          </p>
        )
      )}
    </div>
  );
}

export const SaveReport = ({
  runner,
  name,
  words = "Save this report",
}: {
  runner: JobRunner;
  name: string;
  words?: string;
}): JSX.Element => (
  <button
    type="button"
    aria-label={`Save ${name}.html`}
    onClick={() => runner.writePage((html) => download(`${name}.html`, "text/html", html))}
  >
    {words}
  </button>
);

interface AnswerProps extends StatusProps {
  /** The name of its file, if it is saved. */
  name: string;
  /** The axes for which the room's boxes hold several values. */
  selectors?: readonly string[];
  move: (point: Inputs) => void;
}

/** A runner's report: the same one that the command writes. */
export function Answer({ name, selectors = [], move, ...status }: AnswerProps): JSX.Element {
  const { runner, state, job } = status;
  const { model, overview, exhibits, progress } = state;
  const moveBy = useRef(move);
  moveBy.current = (to) => move({ ...(job?.kind === "report" && job.point), ...to });
  const areChartsOld = state.charted !== idOf(job);
  // A report has thousands of elements, and a key typed elsewhere changes none.
  const body = useMemo(
    () =>
      model &&
      overview && (
        <ReportBody
          model={model}
          told={overview}
          exhibits={exhibits}
          isStale={() => areChartsOld}
          onTap={(tap) => moveBy.current({ tap })}
        />
      ),
    [model, overview, exhibits, areChartsOld],
  );
  const axes = Object.fromEntries(Object.entries(model?.axes ?? {}).filter(([axis]) => selectors.includes(axis)));
  return (
    <section class={isOld(status) ? "answer old" : "answer"} aria-label="The answer" aria-busy={progress !== undefined}>
      <Status {...status} />
      <p class="unseen" role="status">
        {!isOld(status) && overview?.overview.headline}
      </p>
      {model && overview && selectors.length > 0 && (
        <Selectors model={{ ...model, axes }} point={overview.choices.point} select={(to) => moveBy.current(to)} />
      )}
      {body}
      {body && state.answered === idOf(runner.job) && <SaveReport runner={runner} name={name} />}
    </section>
  );
}
