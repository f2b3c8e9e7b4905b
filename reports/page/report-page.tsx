import { type JSX, render } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { refusalMessage } from "../../sim/errors.ts";
import type { ReportInfo } from "../model.ts";
import type { Overview } from "../story.ts";
import { Worded } from "../worded.tsx";
import { useEntered } from "./address.ts";
import { drawCharts } from "./chart-queue.ts";
import { changeable, type Entered, fitted } from "./entered.ts";
import { MechanicPanel } from "./mechanic-panel.tsx";
import type { Editor } from "./mechanic-text.ts";
import { ReportBody } from "./report-body.tsx";
import { Selectors } from "./selectors.tsx";
import { readTyped } from "./typed-rules.ts";
import { textOf, useContent } from "./use-content.ts";
import { WhatIf } from "./what-if.tsx";
import type { Choices, ToldOverview } from "./worker/messages.ts";

interface PageProps {
  model: ReportInfo;
  overview: Overview;
  Editor?: Editor;
}

function Page({ model: own, overview: first, Editor }: PageProps): JSX.Element {
  const [entered, setEntered] = useEntered(own);
  const enter = (more: Partial<Entered>): void => setEntered({ ...entered, ...more });
  const text = entered.text === own.mechanic?.text ? undefined : entered.text;
  const choose = ({ model = own }: ToldOverview): Choices => {
    const { point, typed } = fitted(model, entered);
    return { point, whatIf: readTyped(model, typed).whatIf, text };
  };
  const shown = useContent(choose, { choices: { point: own.start, whatIf: {} }, overview: first, command: own.words });
  const { overview, choices, model = own } = shown.overview;
  const { point, typed } = useMemo(() => fitted(model, entered), [model, entered]);
  const read = useMemo(() => readTyped(model, typed), [model, typed]);
  useEffect(() => void (document.title = overview.headline), [overview]);

  // What answers earlier choices is dimmed until the worker is done, and for as long as a text cannot be played.
  const isStale = (answered: Choices): boolean =>
    answered.text !== text ||
    (shown.progress !== undefined && JSON.stringify(answered) !== JSON.stringify(choose(shown.overview)));
  const isTextRefused = choices.text !== text && shown.problem !== undefined;
  const refused = Object.keys(read.whatIf).length > 0 && !isTextRefused ? shown.problem : undefined;
  const mechanic = own.mechanic && { ...own.mechanic, text: text ?? own.mechanic.text };
  return (
    <>
      <main aria-busy={shown.progress !== undefined} class={isStale(choices) ? "stale" : undefined}>
        <Selectors model={model} point={point} select={(to) => enter({ point: to })} progress={shown.progress} />
        {shown.problem && (
          <p class="caveat problem" role="alert">
            {refused || isTextRefused ? "Your changes are not applied" : "The page could not work this out"}:{" "}
            <Worded message={refusalMessage(shown.problem)} />
          </p>
        )}
        <ReportBody
          model={model}
          told={shown.overview}
          exhibits={shown.exhibits}
          isStale={isStale}
          onTap={(tap) => enter({ point: { ...point, tap } })}
        />
      </main>
      {(mechanic || changeable(model).length > 0) && (
        <WhatIf model={model} typed={typed} {...read} refused={refused} type={(to) => enter({ typed: to })}>
          {mechanic && Editor && (
            <MechanicPanel
              {...mechanic}
              Editor={Editor}
              rules={{ ...model.given, ...read.given }}
              failure={isTextRefused ? shown.problem : undefined}
              isEdited={text !== undefined}
              type={(to) => enter({ text: to })}
            />
          )}
        </WhatIf>
      )}
    </>
  );
}

export function showReport(root: Element, Editor?: Editor): void {
  root.replaceChildren();
  render(<Page {...JSON.parse(textOf("start"))} Editor={Editor} />, root);
  void drawCharts();
}
