import type { JSX } from "preact";
import { counted } from "../../format.ts";
import { auditTitle } from "../../goals/words.ts";
import { useStudio } from "../context.ts";
import { type JobState, useJob } from "../job-runner.ts";
import { isOld } from "../parts/answer.tsx";
import { OWN_GOALS } from "../work/goals.ts";
import type { ReportJob } from "../worker/messages.ts";

export const titleOf = (audit: string): string => (audit === OWN_GOALS ? "Your own goals" : auditTitle(audit));

/** A verdict in a word, and a line that says more. */
function summaryOf(state: JobState, job: ReportJob | undefined, isWaiting: boolean): [word: string, more: string] {
  const { verdicts, progress, problem } = state;
  if (!job) return ["No verdict", "A box cannot be read."];
  if (!verdicts || isOld({ state, job })) {
    if (progress) return ["Working…", "Trying your rules on many cases."];
    if (isWaiting) return ["Waiting", "Open it for its verdict."];
    return ["No verdict", problem ? "It could not be worked out." : "The work was stopped."];
  }
  const unmet = verdicts.filter(({ status }) => status !== "met");
  const count = `${verdicts.length - unmet.length} of ${counted(verdicts.length, "goal")} met.`;
  if (unmet.length === 0) return ["Met", count];
  const word = unmet.some(({ status }) => status === "missed") ? "Missed" : "Undecided";
  return [word, `${count} Not met: “${unmet[0].name}”${unmet.length > 1 ? `, and ${unmet.length - 1} more` : ""}.`];
}

interface VerdictProps {
  audit: string;
  job: ReportJob | undefined;
  isOpen: boolean;
  /** Set while other work in the room has more need of the cores. */
  isWaiting: boolean;
  open: () => void;
}

/** One audit's verdict, which is kept up with the work while it is in view. */
export function VerdictCard({ audit, job, isOpen, isWaiting, open }: VerdictProps): JSX.Element {
  const state = useJob(useStudio().auditRunners[audit], isWaiting ? undefined : job);
  const [word, more] = summaryOf(state, job, isWaiting);
  return (
    <button
      type="button"
      class={`verdict ${word.toLowerCase()}`}
      aria-pressed={isOpen}
      aria-busy={state.progress !== undefined}
      onClick={open}
    >
      <span class="subject">{titleOf(audit)}</span> <b>{word}</b> <small>{more}</small>
    </button>
  );
}
