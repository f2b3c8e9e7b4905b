import type { JSX } from "preact";
import { useStudio } from "../context.ts";
import { useNews } from "../job-runner.ts";
import { Adder, More, Problem } from "../parts/controls.tsx";
import { draftOf, faultAtLine, OWN_GOALS } from "../work/goals.ts";
import type { Fault } from "../work/plain.ts";
import { without } from "../work/texts.ts";
import type { GoalsDraft } from "../work/work.ts";
import { Goal } from "./goal.tsx";
import { choicesText, isUnder, Ranges, settableIn } from "./ranges.tsx";
import { newGoal, outlineOf, subjectsIn } from "./subjects.ts";

/** The goals, the heroes that they hold for, and what a fix may change. */
export function Goals({ audit, unread }: { audit: string; unread: Fault | undefined }): JSX.Element {
  const studio = useStudio();
  const { work, audits, change, announce } = studio;
  const { goals, across, vary } = draftOf(studio, audit);
  const runner = studio.auditRunners[audit];
  useNews(runner);
  const { problem } = runner.state;
  const fault = unread ?? (problem && faultAtLine(problem, draftOf(studio, audit), audit));
  const edit = (next: (draft: GoalsDraft) => Partial<GoalsDraft>): void =>
    change((now) => {
      const draft = draftOf({ work: now, audits }, audit);
      return { ...now, audits: { ...now.audits, [audit]: { ...draft, ...next(draft) } } };
    });
  const [isOwn, isEdited] = [audit === OWN_GOALS, audit in work.audits];
  const outlines = [...new Set(goals.flatMap(({ fields }) => outlineOf(work, fields.scenario) ?? []))];
  const reset = (): void => {
    change((now) => ({ ...now, audits: without(now.audits, audit) }));
    announce(
      `${isOwn ? "Your own goals are removed" : "The goals are the audit's own again"}. Undo brings yours back.`,
    );
  };
  return (
    <section class="goals" tabIndex={-1} aria-label="The goals">
      <h2>What the rules should do</h2>
      <p class="hint">
        {isOwn || isEdited ? "These are your own goals." : "These goals are our taste. Change them to yours."}
      </p>
      <div class="cards">
        {goals.map((goal, i) => (
          <Goal
            goal={goal}
            place={`goals/${i}`}
            fault={fault}
            edit={(next) =>
              edit((draft) => ({ goals: draft.goals.map((each, j) => (j === i ? { ...each, ...next(each) } : each)) }))
            }
            remove={() => edit((draft) => ({ goals: draft.goals.toSpliced(i, 1) }))}
          />
        ))}
      </div>
      <Problem words={isEdited && goals.length === 0 && "There is no goal. Add one."} />
      <Adder
        label="A new goal about"
        choices={subjectsIn(work)}
        pick={(scenario) => edit((draft) => ({ goals: [...draft.goals, newGoal(work, scenario)] }))}
      />
      <More title="The heroes that the goals hold for" isNeeded={isUnder(fault, "across")}>
        <p class="hint">Every goal is tried with every mix of these. Fewer values are quicker.</p>
        <Ranges
          texts={across}
          declarations={settableIn(...outlines)}
          adding="Also range over"
          fault={fault}
          place="across"
          edit={(next) => edit((draft) => ({ across: next(draft.across) }))}
        />
      </More>
      <More title="What a fix may change" isNeeded={isUnder(fault, "vary")}>
        <p class="hint">
          The fix changes as few of these rules as it can. It prefers values near the start of each list.
        </p>
        <Ranges
          startOf={choicesText}
          texts={vary}
          declarations={Object.assign({}, ...outlines.map(({ keys }) => keys))}
          adding="Also let it change"
          fault={fault}
          place="vary"
          edit={(next) => edit((draft) => ({ vary: next(draft.vary) }))}
        />
      </More>
      <button type="button" class="link" hidden={!isEdited} onClick={reset}>
        {isOwn ? "Remove all these goals" : "Reset the goals"}
      </button>
    </section>
  );
}
