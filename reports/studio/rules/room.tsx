import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { games } from "../../../sim/games.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import { gameFirstChapter } from "../../games.ts";
import { chaptersOf, ruleSentences } from "../../rules/rule-book.ts";
import { RuleSearch } from "../../rules/rule-search.tsx";
import { hasSlot, sentencesOf } from "../../rules/sentences.ts";
import { questionMoved } from "../ask/questions.ts";
import { useStudio } from "../context.ts";
import { Select, Tabs } from "../parts/controls.tsx";
import { KEYS, readRules } from "../work/rules.ts";
import { without } from "../work/texts.ts";
import { ChapterText } from "./chapter.tsx";
import { KeyBox } from "./sentence.tsx";

/** The rules to word. A box that cannot be read keeps its last value here, so that its sentence stays while it is typed in. */
function useWorded(): Rules {
  const { changes, problems } = readRules(useStudio().work.rules);
  const last = useRef<Rules>({});
  return useMemo(() => {
    const kept = Object.entries(last.current).filter(([name]) => problems.has(name));
    return (last.current = { ...Object.fromEntries(kept), ...changes });
  }, [changes]);
}

function Changes({ rules }: { rules: Rules }): JSX.Element {
  const { work, change, go, announce } = useStudio();
  const lines = useMemo(() => ruleSentences(rules), [rules]);
  const idle = useMemo(() => {
    const sentences = sentencesOf(chaptersOf(), rules);
    return Object.keys(rules).filter((name) => !sentences.some((one) => hasSlot(one, name)));
  }, [rules]);
  const reset = (): void => {
    change((now) => ({ ...now, rules: {} }));
    announce("The rules are as written again. Undo brings yours back.");
  };
  return (
    <section class="card changes" aria-label="Your changes">
      <h2>Your changes</h2>
      {lines.length === 0 && (
        <p class="hint">
          None yet. Type over any number. Tap underlined words to pick another reading. You can add a rule at the end of
          each chapter.
        </p>
      )}
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
      {idle.map((name) => (
        <p class="hint">
          “{KEYS[name].label}” does nothing under these rules.{" "}
          <button
            type="button"
            class="link"
            onClick={() => change((now) => ({ ...now, rules: without(now.rules, name) }))}
          >
            Put it back
          </button>
        </p>
      ))}
      <div class="buttons">
        <button type="button" class="primary" onClick={() => go({ room: "balance" })}>
          {lines.length > 0 ? "Check the balance" : "Find what is broken"}
        </button>
        {lines.length > 0 && (
          <>
            <button type="button" onClick={() => go({ room: "ask", way: "compare", question: questionMoved(rules) })}>
              See what they do
            </button>
            <button type="button" onClick={() => go({ room: "share" })}>
              Get the handout
            </button>
          </>
        )}
        <button type="button" class="link" hidden={Object.keys(work.rules).length === 0} onClick={reset}>
          Reset the rules
        </button>
      </div>
    </section>
  );
}

export function RulesRoom(): JSX.Element {
  const { work, place, go } = useStudio();
  const [typed, seek] = useState("");
  const rules = useWorded();
  const sought = typed.trim().toLowerCase();
  const all = chaptersOf();
  const chapter = all.find(({ title }) => title === (place.chapter || gameFirstChapter)) ?? all[0];
  const shown = sought ? all : [chapter];
  const { problems } = readRules(work.rules);
  const sentences = problems.size > 0 ? sentencesOf(shown, rules) : [];
  // An unread rule with no sentence in view gets a box. That stays, or mending it would take it from under the reader's hands.
  const strays = useMemo(() => new Set<string>(), [chapter]);
  for (const name of problems.keys()) if (!sentences.some((one) => hasSlot(one, name))) strays.add(name);
  const pick = (title: string): void => {
    seek("");
    go({ chapter: title });
  };
  return (
    <div class="rule-book">
      <div class="contents">
        <RuleSearch text={typed} seek={seek} />
        <Select label="Chapter" value={chapter.title} choices={all.map(({ title }) => [title, title])} pick={pick} />
        {games.map(({ name, title }) => (
          <div>
            <p class="eyebrow">{title}</p>
            <Tabs
              label={title}
              value={sought ? "" : chapter.title}
              choices={chaptersOf(name).map((each) => [each.title, each.title])}
              pick={pick}
            />
          </div>
        ))}
      </div>
      <div class="text">
        {[...strays].map((name) => (
          <KeyBox key={name} name={name} />
        ))}
        <div class="found">
          {shown.map((each) => (
            <ChapterText key={each.title} chapter={each} rules={rules} sought={sought} />
          ))}
        </div>
        <p class="nothing">No rule has those words.</p>
        <p class="hint">
          The wording is ours. † marks a passage that is unclear, where we chose a reading. ‡ marks a figure that the
          rules do not give, where we assumed one.
        </p>
      </div>
      <Changes rules={rules} />
    </div>
  );
}
