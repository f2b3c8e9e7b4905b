import { type JSX, render } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Rules } from "../../sim/rules/key.ts";
import { type Report, type Subject, subjectOf } from "../subject.ts";
import { heightOf } from "./chart.tsx";
import { Figure } from "./exhibit.tsx";
import { OpeningText } from "./opening.tsx";
import { Provenance } from "./provenance.tsx";
import { WhatIf } from "./what-if.tsx";

function Page({ report, subject }: { report: Report; subject: Subject }): JSX.Element {
  const [point, select] = useState(subject.start);
  const [whatIf, change] = useState<Rules>({});
  const changed = Object.keys(whatIf).length > 0;
  const original = useMemo(() => subject.at(point, {}).opening(), [subject, point]);
  const { opening, exhibits } = useMemo(() => {
    const telling = subject.at(point, whatIf);
    return { opening: changed ? telling.opening() : original, exhibits: telling.exhibits() };
  }, [subject, point, whatIf, changed, original]);

  // Two short charts fit beside the findings.
  const leading = heightOf(exhibits[0]?.spec) < 170 && original.findings.length > 2 ? 2 : 1;
  const figures = exhibits.map((exhibit) => (
    <Figure key={exhibit.id} exhibit={exhibit} subject={subject} point={point} select={select} />
  ));
  return (
    <>
      <main>
        <OpeningText
          subject={{ ...subject, rules: { ...subject.rules, ...whatIf } }}
          opening={opening}
          original={changed ? original : undefined}
        >
          <div class="lead">{figures.slice(0, leading)}</div>
        </OpeningText>
        <div class="figures">{figures.slice(leading)}</div>
        <Provenance subject={subject} result={report.result} />
      </main>
      {subject.live && <WhatIf subject={subject} whatIf={whatIf} change={change} />}
    </>
  );
}

const report: Report = JSON.parse(document.querySelector("#report")?.textContent ?? "");
const root = document.querySelector("#page") ?? document.body;
root.replaceChildren();
render(<Page report={report} subject={subjectOf(report)} />, root);
