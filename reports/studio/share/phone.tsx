import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { USUAL_HEROES } from "../../../sim/games.ts";
import { flagOf } from "../../../sim/values/names.ts";
import { download } from "../../page/download.ts";
import { textOf } from "../../page/use-content.ts";
import { useStudio } from "../context.ts";
import type { Texts } from "../declared.ts";
import { useNews } from "../job-runner.ts";
import { type PickOption, Picker, Problem, Repeat } from "../parts/controls.tsx";
import { DEFAULTS, readRules } from "../work/rules.ts";
import { filled, problemWords } from "../work/texts.ts";
import { rulesFlag } from "./files.ts";

const figuresOf = (fields: Texts): [string, string][] =>
  Object.entries(filled(fields)).filter(([name]) => name in USUAL_HEROES);

/** The page for a player's phone, starting at one hero's figures. */
export function PhonePage(): JSX.Element {
  const { work, runners } = useStudio();
  useNews(runners.phone);
  const { problem, progress } = runners.phone.state;
  const [id, pick] = useState<string>();
  const { changes, problems } = readRules(work.rules);
  const heroes = work.heroes.filter(({ fields }) => figuresOf(fields).length > 0);
  const hero = heroes.find((each) => id === undefined || each.id === id);
  const start = figuresOf(hero?.fields ?? {});
  const save = (): void => {
    if (problems.size > 0) return;
    const job = {
      kind: "phone",
      rules: { ...DEFAULTS, ...changes },
      start: Object.fromEntries(start),
      script: textOf("phone"),
    } as const;
    runners.phone.write(job, (html) => download("at-the-table.html", "text/html", html));
  };
  return (
    <section class="card" aria-label="The phone page" aria-busy={progress !== undefined}>
      <h2>The phone page</h2>
      <p class="hint">It gives a player the odds at the table, under your rules, and works offline.</p>
      <div class="settings row">
        <Picker
          label="Starting at"
          value={hero?.id ?? ""}
          choices={[...heroes.map((each): PickOption => [each.id, each.fields.name]), ["", "Any hero"]]}
          pick={pick}
        />
        <button type="button" aria-disabled={problems.size > 0} onClick={save}>
          Save the phone page
        </button>
      </div>
      <Problem words={problem && problemWords(problem)} />
      <Repeat words={["table", ...start.flatMap(([name, text]) => [flagOf(name), text]), ...rulesFlag(work)]} />
    </section>
  );
}
