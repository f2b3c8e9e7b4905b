import type { JSX } from "preact";
import { download } from "../../page/download.ts";
import { textOf } from "../../page/use-content.ts";
import { useStudio } from "../context.ts";
import { useNews } from "../job-runner.ts";
import { rulesBlocker } from "../parts/blocker.tsx";
import { Problem, Repeat } from "../parts/controls.tsx";
import { useWhom } from "../party/whom.tsx";
import { readRules } from "../work/rules.ts";
import { problemWords } from "../work/texts.ts";
import { operand, rulesFlag } from "./files.ts";

/** The page for a phone at the table. */
export function PhonePage({ game }: { game: string }): JSX.Element {
  const { work, runners } = useStudio();
  useNews(runners.phone);
  const { problem, progress } = runners.phone.state;
  const { picker, party = [], file, ...whom } = useWhom();
  const blocker = rulesBlocker(work) ?? whom.blocker;
  const save = (): void => {
    if (blocker) return;
    const rules = readRules(work.rules).inForce;
    runners.phone.write({ kind: "phone", rules, game, party, script: textOf("phone") }, (html) =>
      download("at-the-table.html", "text/html", html),
    );
  };
  return (
    <section class="card" aria-label="The phone page" aria-busy={progress !== undefined}>
      <h2>The phone page</h2>
      <p class="hint">
        It gives the odds at the table, under your rules. It counts each hero's growth and successful calls, and works
        offline.
      </p>
      <div class="settings row">
        {picker}
        <button type="button" aria-disabled={blocker !== undefined} onClick={save}>
          Save the phone page
        </button>
      </div>
      {blocker && <p class="problem">{blocker}</p>}
      <Problem words={problem && problemWords(problem)} />
      <Repeat words={["table", ...(file ? [operand(file)] : []), "--game", game, ...rulesFlag(work)]} />
    </section>
  );
}
