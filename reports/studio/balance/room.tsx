import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ALL_AUDITS } from "../../../analysis/goals/request.ts";
import { message } from "../../../sim/message.ts";
import { Worded } from "../../worded.tsx";
import { type Studio, useStudio } from "../context.ts";
import { idOf, useNews } from "../job-runner.ts";
import { Answer, type StatusProps } from "../parts/answer.tsx";
import { rulesBlocker } from "../parts/blocker.tsx";
import { type PickOption, Tabs } from "../parts/controls.tsx";
import { draftOf, hasGoals, OWN_GOALS } from "../work/goals.ts";
import type { ReportJob } from "../worker/messages.ts";
import { takeFix, Tuning } from "./fix.tsx";
import { Goals } from "./goals.tsx";
import { auditOn, balanceJob, currentJob, type GoalsFaults, useGoalsFaults } from "./jobs.ts";
import { titleOf, VerdictCard } from "./verdicts.tsx";

const VIEWS: PickOption[] = [
  ["verdict", "The verdict"],
  ["goals", "The goals"],
  ["fix", "The fix"],
];

/** The audit's job for the work as it stands, on the case that was last tapped. */
function auditJob({ work, auditRunners }: Studio, audit: string, faults: GoalsFaults): ReportJob | undefined {
  return faults[audit] ? undefined : (currentJob(work, auditRunners[audit]) ?? balanceJob(work, "audit", audit));
}

function AuditReport({
  audit,
  job,
  blocker,
}: { audit: string; job: ReportJob | undefined } & Pick<StatusProps, "blocker">): JSX.Element {
  const runner = useStudio().auditRunners[audit];
  useNews(runner);
  return (
    <Answer
      runner={runner}
      state={runner.state}
      job={job}
      blocker={blocker}
      name="audit"
      move={(point) => job && runner.ask({ ...job, point })}
    />
  );
}

/** Gives what to call to have the search for every fix end at the handout. One who leaves the room is left alone. */
function useHandoutAfter(studio: Studio): () => void {
  const runner = studio.runners.balance;
  const awaited = useRef<string | undefined>(undefined);
  const { answered, progress, met, fix } = runner.state;
  useLayoutEffect(() => {
    if (awaited.current === undefined || progress) return;
    const isFound = answered === awaited.current && met;
    awaited.current = undefined;
    if (!isFound || !fix) return;
    const isChanged = Object.keys(fix.changes).length > 0;
    takeFix(studio, ALL_AUDITS, fix.changes);
    studio.announce(
      isChanged ? "The fixes are in your rules. Undo takes them out again." : "Your rules needed no fix.",
    );
    studio.go({ room: "share", game: "both" });
  });
  return () => void (awaited.current = idOf(runner.job));
}

export function BalanceRoom(): JSX.Element {
  const studio = useStudio();
  const { work, place, go, announce } = studio;
  const tuner = studio.runners.balance;
  useNews(tuner);
  const faults = useGoalsFaults(work);
  const declared = Object.keys(studio.audits).filter((name) => name !== OWN_GOALS);
  const tuned = auditOn(tuner);
  const audit = [...declared, OWN_GOALS, tuned].includes(place.audit) ? place.audit : declared[0];
  const [picked, show] = useState(audit === tuned ? "fix" : audit === OWN_GOALS ? "goals" : "verdict");
  const view =
    audit === ALL_AUDITS
      ? "fix"
      : !hasGoals(work, audit)
        ? "goals"
        : picked === "fix" && audit !== tuned
          ? "verdict"
          : picked;
  const endAtHandout = useHandoutAfter(studio);

  const faultyIn = (name: string): string | undefined =>
    (name === ALL_AUDITS ? declared : [name]).find((each) => faults[each]);
  const unreadRule = rulesBlocker(work);
  const fault = faults[faultyIn(audit) ?? ""];
  const blocker = unreadRule ?? (fault && <Worded message={message`The goals cannot be read: ${fault.words}`} />);
  const open = (name: string, at: string): void => (go({ audit: name }), show(at));
  const tune = (name: string): void => {
    const [job, faulty] = [balanceJob(work, "tune", name), faultyIn(name)];
    if (!job || faulty) return open(faulty ?? audit, "goals");
    const fixed = (name === ALL_AUDITS ? declared : [name]).find(
      (each) => Object.keys(draftOf(studio, each).vary).length === 0,
    );
    if (fixed) {
      announce("First name a rule under “What a fix may change”.");
      return open(fixed, "goals");
    }
    tuner.clear("");
    tuner.ask(job);
    if (name === ALL_AUDITS) endAtHandout();
    open(name, "fix");
  };
  return (
    <>
      <div class="opener">
        <div>
          <h2>Is the game balanced?</h2>
          <p class="hint">
            A goal says what the rules should do. An audit tries your rules against its goals, for many heroes and the
            cleverest player. A fix is the smallest change that meets them all.
          </p>
        </div>
        <div class="buttons">
          <button
            type="button"
            class="primary"
            aria-disabled={Boolean(unreadRule ?? faultyIn(ALL_AUDITS))}
            onClick={() => tune(ALL_AUDITS)}
          >
            Fix them all and go to the handout
          </button>
        </div>
      </div>
      <div class="verdicts" role="group" aria-label="The verdicts">
        {[...declared, OWN_GOALS]
          .filter((name) => hasGoals(work, name))
          .map((name) => (
            <VerdictCard
              key={name}
              audit={name}
              job={auditJob(studio, name, faults)}
              isOpen={name === audit}
              isWaiting={
                audit === ALL_AUDITS ? tuner.state.progress !== undefined : audit === OWN_GOALS && name !== audit
              }
              open={() => open(name, faults[name] ? "goals" : view === "fix" ? "verdict" : view)}
            />
          ))}
      </div>
      <p class="more-audits">
        <button
          type="button"
          class="link"
          hidden={OWN_GOALS in work.audits || audit === OWN_GOALS}
          onClick={() => open(OWN_GOALS, "goals")}
        >
          Write goals of your own
        </button>
        <button
          type="button"
          class="link"
          hidden={tuned !== ALL_AUDITS || audit === ALL_AUDITS}
          onClick={() => open(ALL_AUDITS, "fix")}
        >
          See the search for every fix
        </button>
      </p>
      {audit !== ALL_AUDITS && hasGoals(work, audit) && (
        <div class="audit-bar">
          <Tabs
            label={titleOf(audit)}
            value={view}
            choices={VIEWS.filter(([name]) => name !== "fix" || audit === tuned)}
            pick={show}
          />
          <button type="button" aria-disabled={Boolean(blocker)} onClick={() => tune(audit)}>
            Find a fix
          </button>
        </div>
      )}
      {view === "goals" && unreadRule && (
        <p class="notice bad">
          <span>{unreadRule}</span>
        </p>
      )}
      {view === "goals" && <Goals key={audit} audit={audit} unread={fault} />}
      {view === "verdict" && (
        <AuditReport key={audit} audit={audit} job={auditJob(studio, audit, faults)} blocker={blocker} />
      )}
      {view === "fix" && <Tuning audit={audit} blocker={blocker} />}
    </>
  );
}
