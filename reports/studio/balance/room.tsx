import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { message } from "../../../sim/message.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import { same } from "../../../sim/values/kinds.ts";
import { ruleSentences } from "../../rules/rule-book.ts";
import { Worded } from "../../worded.tsx";
import { useStudio } from "../context.ts";
import { useNews } from "../job-runner.ts";
import { Answer, isOld } from "../parts/answer.tsx";
import { rulesBlocker } from "../parts/blocker.tsx";
import { type PickOption, Tabs } from "../parts/controls.tsx";
import { withKeys } from "../work/changes.ts";
import { readEncounter } from "../work/encounters.ts";
import { DEFAULTS, readRules } from "../work/rules.ts";
import type { Work } from "../work/work.ts";
import { Goals } from "./goals.tsx";
import { balanceJob, currentJob, encountersJudged, useGoalsFault } from "./jobs.ts";

const VIEWS: PickOption[] = [
  ["verdict", "The verdict"],
  ["goals", "The goals"],
];

function isInForce(work: Work, fix: Rules): boolean {
  const rules = { ...DEFAULTS, ...readRules(work.rules).changes };
  const keys = encountersJudged(work).map((draft) => readEncounter(draft, work.heroes).scenario?.keys);
  return Object.entries(fix).every(([name, value]) =>
    same(rules[name] ?? keys.find((own) => own?.[name])?.[name].value, value),
  );
}

/** A tuning's fix, to take with one tap. */
function Fix({ fix, isCurrent }: { fix: Rules; isCurrent: boolean }): JSX.Element | null {
  const { work, runners, change, go } = useStudio();
  const { model } = runners.balance.state;
  const isTaken = isInForce(work, fix);
  if (!model || (!isTaken && !isCurrent)) return null;
  const take = (): void =>
    change((now) =>
      withKeys(
        now,
        fix,
        encountersJudged(now).map(({ file }) => file),
      ),
    );
  return (
    <section class="card fix" aria-label="The fix">
      <div>
        <h2 aria-live="polite">{isTaken ? "The fix is in your rules" : "This fix meets every goal"}</h2>
        <ul>
          {ruleSentences(fix, model.changes, model.allKeys).map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      </div>
      <button type="button" class="primary" onClick={isTaken ? () => go({ room: "share" }) : take}>
        {isTaken ? "Get the handout" : "Take the fix"}
      </button>
    </section>
  );
}

export function BalanceRoom(): JSX.Element {
  const studio = useStudio();
  const {
    work,
    runners: { balance: runner },
    audits: { blast: audit },
    announce,
  } = studio;
  useNews(runner);
  const { state } = runner;
  const [view, show] = useState(runner.job ? "verdict" : "goals");
  const fault = useGoalsFault(work);
  const unreadRule = rulesBlocker(work);
  const blocker = unreadRule ?? (fault && <Worded message={message`The goals cannot be read: ${fault.words}`} />);
  const job = blocker ? undefined : currentJob(studio);
  const start = (command: "audit" | "tune"): void => {
    const wanted = balanceJob(work, command);
    if (!wanted || fault) return show("goals");
    if (command === "tune" && Object.keys((work.audits.blast ?? audit).vary).length === 0) {
      show("goals");
      return announce("First name a rule under “What a fix may change”.");
    }
    show("verdict");
    runner.ask(wanted);
  };
  const isCurrent = !isOld({ state, job });
  const fix = state.met && state.fix && Object.keys(state.fix.changes).length > 0 ? state.fix.changes : undefined;
  const isBroken = state.met === false && !state.fix && isCurrent;
  return (
    <>
      <div class="opener">
        <div>
          <h2>Is the game balanced?</h2>
          <p class="hint">
            The audit holds your rules against the goals, for every hero and the cleverest player. A fix is the smallest
            change that meets them all. Either may take a minute, and goes on while you are in another room.
          </p>
        </div>
        <div class="buttons">
          <button
            type="button"
            class={isBroken || fix ? undefined : "primary"}
            aria-disabled={Boolean(blocker)}
            onClick={() => start("audit")}
          >
            Audit the rules
          </button>
          <button
            type="button"
            class={isBroken ? "primary" : undefined}
            aria-disabled={Boolean(blocker)}
            onClick={() => start("tune")}
          >
            Find a fix
          </button>
        </div>
      </div>
      {runner.job && <Tabs label="Balance" value={view} choices={VIEWS} pick={show} />}
      {view === "goals" ? (
        <>
          {unreadRule && (
            <p class="notice bad">
              <span>{unreadRule}</span>
            </p>
          )}
          <Goals fault={fault} />
          {fault && (
            <p class="notice bad">
              <span>
                <Worded message={fault.words} />
              </span>
            </p>
          )}
        </>
      ) : (
        <>
          {fix && <Fix fix={fix} isCurrent={isCurrent} />}
          <Answer
            runner={runner}
            state={state}
            job={job}
            blocker={blocker}
            name={state.fix ? "fix" : "audit"}
            move={(point) => job && isCurrent && runner.ask({ ...job, point })}
          />
        </>
      )}
    </>
  );
}
