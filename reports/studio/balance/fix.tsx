import type { JSX } from "preact";
import { ALL_AUDITS } from "../../../analysis/goals/request.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import { flatten } from "../../../sim/rules/ruleset.ts";
import { same } from "../../../sim/values/kinds.ts";
import { nearestWords } from "../../goals/words.ts";
import { ruleSentences } from "../../rules/rule-book.ts";
import { type Studio, useStudio } from "../context.ts";
import type { JobRunner } from "../job-runner.ts";
import { Answer, isOld, type StatusProps } from "../parts/answer.tsx";
import { withKeys } from "../work/changes.ts";
import { withMechanicRules } from "../work/mechanics.ts";
import { KEYS, readRules } from "../work/rules.ts";
import type { Work } from "../work/work.ts";
import type { ReportJob } from "../worker/messages.ts";
import { currentJob, subjectsJudged } from "./jobs.ts";
import { outlineOf } from "./subjects.ts";

function isInForce(work: Work, audit: string, fix: Rules): boolean {
  const rules = readRules(work.rules).inForce;
  const keys = subjectsJudged(work, audit).map((name) => outlineOf(work, name)?.keys);
  return Object.entries(fix).every(([name, value]) =>
    same(rules[name] ?? keys.find((own) => own?.[name])?.[name].value, value),
  );
}

export const takeFix = ({ change }: Studio, audit: string, fix: Rules): void =>
  change((now) => {
    const files = subjectsJudged(now, audit);
    return withMechanicRules(withKeys(now, fix, files), fix, files);
  });

/** Taking a fix changes the rules, but not what the search for it found. */
function unlessOnlyFixed(now: ReportJob | undefined, { job, state }: JobRunner): ReportJob | undefined {
  if (!now || job?.kind !== "report" || !state.fix) return now;
  const [fixed, rules] = [{ ...job.request.rules, ...state.fix.changes }, now.request.rules ?? {}];
  const isSame = (a: Rules, b: Rules): boolean => Object.keys({ ...a, ...b }).every((name) => same(a[name], b[name]));
  return isSame(flatten(fixed), flatten(rules)) && isSame(job.texts, now.texts) ? job : now;
}

/** A tuning's fix, to take with one tap. */
function Fix({ audit, isCurrent }: { audit: string; isCurrent: boolean }): JSX.Element | null {
  const studio = useStudio();
  const { model, fix, met } = studio.runners.balance.state;
  if (!model || !fix?.isFound || Object.keys(fix.changes).length === 0) return null;
  const isTaken = isInForce(studio.work, audit, fix.changes);
  if (!isTaken && !isCurrent) return null;
  const [one, is, meets] = audit === ALL_AUDITS ? ["fixes", "are", "meet"] : ["fix", "is", "meets"];
  const offer = `The ${one} below ${met ? `${meets} every goal` : `${meets} some goals, but not all`}`;
  const press = (): void =>
    isTaken ? studio.go({ room: "share", game: "both" }) : takeFix(studio, audit, fix.changes);
  return (
    <section class="card fix" aria-label="The fix">
      <div>
        <h2 aria-live="polite">{isTaken ? `The ${one} ${is} in your rules` : offer}</h2>
        <ul>
          {ruleSentences(fix.changes, model.changes, model.allKeys).map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      </div>
      <button type="button" class="primary" onClick={press}>
        {isTaken ? "Get the handout" : `Take the ${one}`}
      </button>
    </section>
  );
}

/** The last search for a fix: the nearest miss while it runs, and then its report. */
export function Tuning({ audit, blocker }: { audit: string } & Pick<StatusProps, "blocker">): JSX.Element {
  const { work, runners } = useStudio();
  const runner = runners.balance;
  const { state } = runner;
  const job = blocker ? undefined : unlessOnlyFixed(currentJob(work, runner), runner);
  const isCurrent = !isOld({ state, job });
  return (
    <>
      {state.progress && state.nearest && (
        <p class="notice nearest" role="status">
          <span>
            {nearestWords(state.nearest, KEYS)}{" "}
            {state.isEnding ? "Its report is on the way." : "Stop gives you its report."}
          </span>
        </p>
      )}
      <Fix audit={audit} isCurrent={isCurrent} />
      <Answer
        runner={runner}
        state={state}
        job={job}
        blocker={blocker}
        name="fix"
        move={(point) => job && isCurrent && runner.ask({ ...job, point })}
      />
    </>
  );
}
