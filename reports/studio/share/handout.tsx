import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { USUAL_HEROES } from "../../../sim/games.ts";
import { defaultsOf } from "../../../sim/rules/ruleset.ts";
import { download } from "../../page/download.ts";
import { encounterPlace, useStudio } from "../context.ts";
import { useJob } from "../job-runner.ts";
import { isOld, Status } from "../parts/answer.tsx";
import { encounterBlocker, rulesBlocker } from "../parts/blocker.tsx";
import { type PickOption, Picker, Repeat } from "../parts/controls.tsx";
import { readEncounter, titleOf } from "../work/encounters.ts";
import { DEFAULTS, readRules } from "../work/rules.ts";
import type { StudioJob } from "../worker/messages.ts";
import { operand, rulesFlag } from "./files.ts";

/** The sheet with its margins, in CSS pixels. */
const SHEET = { width: 792, height: 1050 };

function Preview({
  html,
  frame,
}: {
  html: string | undefined;
  frame: { current: HTMLIFrameElement | null };
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ contentRect }]) => setScale(contentRect.width / SHEET.width));
    if (box.current) watcher.observe(box.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <div class="sheet" ref={box} style={{ aspectRatio: `${SHEET.width} / ${SHEET.height}` }}>
      {html && (
        <iframe
          key={html}
          ref={frame}
          title="The handout"
          srcdoc={html}
          tabIndex={-1}
          {...SHEET}
          style={{ transform: `scale(${scale})` }}
        />
      )}
    </div>
  );
}

/** One sheet for the table: the rules as they now are, and the party's risks. */
export function Handout({ game }: { game: string }): JSX.Element {
  const studio = useStudio();
  const { work, runners } = studio;
  const [whom, pick] = useState(String(encounterPlace(studio)));
  const frame = useRef<HTMLIFrameElement>(null);
  const draft = whom ? work.encounters.at(Number(whom)) : undefined;
  const read = draft && readEncounter(draft, work.heroes);
  const blocker = rulesBlocker(work) ?? (read?.fault && encounterBlocker(draft));
  const rules = { ...DEFAULTS, ...defaultsOf(read?.scenario?.keys ?? {}), ...readRules(work.rules).changes };
  const party = read?.encounter ? { encounter: read.encounter } : { inputs: USUAL_HEROES };
  const job: StudioJob | undefined = blocker ? undefined : { kind: "handout", rules, game, party };
  const state = useJob(runners.handout, job);
  const html = isOld({ state, job }) ? undefined : state.html;
  const choices = work.encounters.map((each, i): PickOption => [String(i), titleOf(each)]);
  return (
    <section
      class={html ? "handout-sheet" : "handout-sheet old"}
      aria-label="The handout"
      aria-busy={state.progress !== undefined}
    >
      <h2>The handout</h2>
      <p class="hint">One sheet for the table: your rules with the changes marked, and each hero's risks.</p>
      <div class="settings row">
        <Picker
          label="For the heroes of"
          value={draft ? whom : ""}
          choices={[...choices, ["", "Any table"]]}
          pick={pick}
        />
        <button
          type="button"
          class="primary"
          aria-disabled={!html}
          onClick={() => html && download("handout.html", "text/html", html)}
        >
          Save the handout
        </button>
        <button type="button" aria-disabled={!html} onClick={() => html && frame.current?.contentWindow?.print()}>
          Print
        </button>
      </div>
      <Repeat words={["handout", ...(draft ? [operand(draft.file)] : []), "--game", game, ...rulesFlag(work)]} />
      <Status runner={runners.handout} state={state} job={job} blocker={blocker} />
      <Preview html={state.html} frame={frame} />
    </section>
  );
}
