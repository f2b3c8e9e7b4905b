import type { JSX } from "preact";
import { useStudio } from "../context.ts";
import { Adder, More, Problem } from "../parts/controls.tsx";
import type { Fault } from "../work/plain.ts";
import { without } from "../work/texts.ts";
import type { GoalsDraft } from "../work/work.ts";
import { Goal } from "./goal.tsx";
import { isUnder, Ranges, settableIn } from "./ranges.tsx";
import { newGoal, outlineOf, subjectsIn } from "./subjects.ts";

/** The goals, the heroes that they hold for, and what a fix may change. */
export function Goals({ fault }: { fault: Fault | undefined }): JSX.Element {
  const {
    work,
    audits: { blast: audit },
    change,
    announce,
  } = useStudio();
  const { goals, across, vary } = work.audits.blast ?? audit;
  const edit = (next: (draft: GoalsDraft) => Partial<GoalsDraft>): void =>
    change((now) => {
      const draft = now.audits.blast ?? audit;
      return { ...now, audits: { ...now.audits, blast: { ...draft, ...next(draft) } } };
    });
  const outlines = [...new Set(goals.flatMap(({ fields }) => outlineOf(work, fields.scenario) ?? []))];
  const reset = (): void => {
    change((now) => ({ ...now, audits: without(now.audits, "blast") }));
    announce("The goals are the audit's own again. Undo brings yours back.");
  };
  return (
    <section class="goals" tabIndex={-1} aria-label="The goals">
      <h2>What the rules should do</h2>
      <p class="hint">
        {work.audits.blast ? "These are your own goals." : "These goals are our taste. Change them to yours."}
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
      <Problem words={goals.length === 0 && "There is no goal. Add one."} />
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
        <p class="hint">The fix changes as few of these as it can, by as few steps along their lists.</p>
        <Ranges
          isChoiceAmong
          texts={vary}
          declarations={Object.assign({}, ...outlines.map(({ keys }) => keys))}
          adding="Also let it change"
          fault={fault}
          place="vary"
          edit={(next) => edit((draft) => ({ vary: next(draft.vary) }))}
        />
      </More>
      <button type="button" class="link" hidden={!work.audits.blast} onClick={reset}>
        Reset the goals
      </button>
    </section>
  );
}
