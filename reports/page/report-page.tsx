import { type JSX, render } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { refusalMessage } from "../../sim/errors.ts";
import type { ReportInfo } from "../model.ts";
import type { Overview } from "../story.ts";
import { Worded } from "../worded.tsx";
import { changeable, useEntered } from "./address.ts";
import { drawCharts } from "./chart-queue.ts";
import { ReportBody } from "./report-body.tsx";
import { Selectors } from "./selectors.tsx";
import { readTyped } from "./typed-rules.ts";
import { textOf, useContent } from "./use-content.ts";
import { WhatIf } from "./what-if.tsx";
import type { Choices } from "./worker/messages.ts";

function Page({ model, overview: first }: { model: ReportInfo; overview: Overview }): JSX.Element {
  const [{ point, typed }, enter] = useEntered(model);
  const read = useMemo(() => readTyped(model, typed), [model, typed]);
  const { whatIf } = read;
  const shown = useContent(
    { point, whatIf },
    { choices: { point: model.start, whatIf: {} }, overview: first, command: model.words },
  );
  const { overview, choices } = shown.overview;
  useEffect(() => void (document.title = overview.headline), [overview]);

  // What answers earlier choices is dimmed until the worker is done.
  const isStale = (answered: Choices): boolean =>
    shown.progress !== undefined && JSON.stringify(answered) !== JSON.stringify({ point, whatIf });
  const refused = Object.keys(whatIf).length > 0 ? shown.problem : undefined;
  return (
    <>
      <main aria-busy={shown.progress !== undefined} class={isStale(choices) ? "stale" : undefined}>
        <Selectors model={model} point={point} select={(to) => enter({ point: to, typed })} progress={shown.progress} />
        {shown.problem && (
          <p class="caveat problem" role="alert">
            {refused ? "Your changes are not applied" : "The page could not work this out"}:{" "}
            <Worded message={refusalMessage(shown.problem)} />
          </p>
        )}
        <ReportBody
          model={model}
          told={shown.overview}
          exhibits={shown.exhibits}
          isStale={isStale}
          onTap={(tap) => enter({ point: { ...point, tap }, typed })}
        />
      </main>
      {changeable(model).length > 0 && (
        <WhatIf model={model} typed={typed} {...read} refused={refused} type={(to) => enter({ point, typed: to })} />
      )}
    </>
  );
}

export function showReport(root: Element): void {
  root.replaceChildren();
  render(<Page {...JSON.parse(textOf("start"))} />, root);
  void drawCharts();
}
