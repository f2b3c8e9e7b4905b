import type { JSX } from "preact";
import { titleOf } from "../work/encounters.ts";
import { KEYS, readRules } from "../work/rules.ts";
import type { EncounterDraft, Work } from "../work/work.ts";
import type { StudioJob } from "../worker/messages.ts";
import type { StatusProps } from "./answer.tsx";
import { GoTo } from "./controls.tsx";

/** Points to a rule that cannot be read, since nothing is worked out under rules other than those shown. */
export function rulesBlocker({ rules }: Work): JSX.Element | undefined {
  const [name] = readRules(rules).problems.keys();
  if (name === undefined) return undefined;
  return (
    <>
      “{KEYS[name].label}” cannot be read. <GoTo room="rules">Mend it in Rules</GoTo>
    </>
  );
}

export const encounterBlocker = (draft: EncounterDraft | undefined): JSX.Element => (
  <>
    {draft ? `“${titleOf(draft)}” is not ready to play.` : "There is no encounter yet."}{" "}
    <GoTo room="party">Go to Party and scenes</GoTo>
  </>
);

export const jobOrBlocker = (
  wanted: StudioJob | JSX.Element | string | undefined,
): Pick<StatusProps, "job" | "blocker"> =>
  typeof wanted === "object" && "kind" in wanted ? { job: wanted } : { job: undefined, blocker: wanted };
