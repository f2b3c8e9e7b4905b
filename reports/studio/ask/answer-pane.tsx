import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Inputs } from "../../../sim/scenario.ts";
import { useStudio } from "../context.ts";
import { type JobRunner, useJob } from "../job-runner.ts";
import { Answer } from "../parts/answer.tsx";
import { jobOrBlocker } from "../parts/blocker.tsx";
import { Tabs } from "../parts/controls.tsx";
import { waysFor } from "./asking.ts";
import { Trials, Watched } from "./inputs.tsx";
import { type Asking, jobFor } from "./job.ts";
import { ToldRun } from "./told-run.tsx";

interface PaneProps {
  runner: JobRunner;
  /** What is asked about. The answer about one thing never stands in for that about another. */
  subject: string;
  /** The name of its report's file. */
  name: string;
  asking: Asking | undefined;
  /** What stands in the way of any answer. */
  blocker?: JSX.Element | string;
}

/** The ways to ask a question, and the answer to the one that is picked. */
export function AnswerPane({ runner, subject, name, asking, blocker }: PaneProps): JSX.Element {
  const { place, go } = useStudio();
  const [moved, move] = useState<Inputs>({});
  const wanted = jobOrBlocker(blocker ?? (asking && jobFor(asking, moved)));
  const state = useJob(runner, wanted.job, `${subject} ${place.way}`);
  const status = { runner, state, outline: asking?.outline, ...wanted };
  return (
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
          name={name}
          move={move}
          selectors={asking?.boxes.flatMap(({ name: input, values }) => (values.length > 1 ? input : []))}
        />
      )}
    </div>
  );
}
