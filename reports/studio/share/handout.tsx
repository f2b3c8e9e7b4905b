import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { USUAL_HEROES } from "../../../sim/games.ts";
import { defaultsOf } from "../../../sim/rules/ruleset.ts";
import { download } from "../../page/download.ts";
import { useStudio } from "../context.ts";
import { useJob } from "../job-runner.ts";
import { isOld, Status } from "../parts/answer.tsx";
import { encounterBlocker, rulesBlocker } from "../parts/blocker.tsx";
import { Repeat } from "../parts/controls.tsx";
import { useWhom } from "../party/whom.tsx";
import { readEncounter } from "../work/encounters.ts";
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
  const { work, runners } = useStudio();
  const whom = useWhom();
  const frame = useRef<HTMLIFrameElement>(null);
  const { draft, file } = whom;
  const read = draft && readEncounter(draft, work.heroes);
  const blocker = rulesBlocker(work) ?? (read?.fault && encounterBlocker(draft)) ?? whom.blocker;
  const rules = { ...DEFAULTS, ...defaultsOf(read?.scenario?.keys ?? {}), ...readRules(work.rules).changes };
  const heroes = whom.party ? { heroes: whom.party } : { inputs: USUAL_HEROES };
  const party = read?.encounter ? { encounter: read.encounter } : heroes;
  const job: StudioJob | undefined = blocker ? undefined : { kind: "handout", rules, game, party };
  const state = useJob(runners.handout, job);
  const html = isOld({ state, job }) ? undefined : state.html;
  return (
    <section
      class={html ? "handout-sheet" : "handout-sheet old"}
      aria-label="The handout"
      aria-busy={state.progress !== undefined}
    >
      <h2>The handout</h2>
      <p class="hint">One sheet for the table: your rules with the changes marked, and each hero's risks.</p>
      <div class="settings row">
        {whom.picker}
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
      <Repeat words={["handout", ...(file ? [operand(file)] : []), "--game", game, ...rulesFlag(work)]} />
      <Status runner={runners.handout} state={state} job={job} blocker={blocker} />
      <Preview html={state.html} frame={frame} />
    </section>
  );
}
