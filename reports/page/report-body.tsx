import type { JSX } from "preact";
import { plainText } from "../../sim/message.ts";
import type { ReportInfo } from "../model.ts";
import { heightOf } from "./chart.tsx";
import { Figure } from "./exhibit.tsx";
import { FirstScreen } from "./overview.tsx";
import { Provenance } from "./provenance.tsx";
import type { Choices, ToldExhibit, ToldOverview } from "./worker/messages.ts";

/** Findings of this many letters are about as tall as two charts. */
const LONG_FINDINGS = 900;

interface BodyProps {
  model: ReportInfo;
  told: ToldOverview;
  exhibits: ToldExhibit[];
  /** Whether something answers earlier choices. */
  isStale: (answered: Choices) => boolean;
  onTap: (tap: string) => void;
}

/** A report from its headline to its foot. */
export function ReportBody({ model, told, exhibits, isStale, onTap }: BodyProps): JSX.Element {
  const { overview, original, choices, command } = told;
  const figureOf = (each: ToldExhibit): JSX.Element => (
    <Figure key={each.exhibit.id} model={model} told={each} stale={isStale(each.choices)} onTap={onTap} />
  );
  const narrow = exhibits.filter(({ exhibit }) => !exhibit.wide || exhibit.id === "cell");
  // Two charts fit beside the findings if they are short, or the findings long.
  const { findings } = original ?? overview;
  const isLong = findings.map(({ text }) => plainText(text)).join("").length > LONG_FINDINGS;
  const beside = isLong || (heightOf(narrow[0]?.exhibit.spec) < 170 && findings.length > 2) ? 2 : 1;
  // None is moved ahead of a wide one, unless the place beside the findings would stay empty.
  const leading = narrow.slice(0, beside).filter((each, i) => each === exhibits[i] || narrow[0] !== exhibits[0]);
  return (
    <>
      <FirstScreen model={model} overview={overview} original={original} whatIf={choices.whatIf}>
        <div class="lead">{leading.map(figureOf)}</div>
      </FirstScreen>
      <div class="figures">{exhibits.filter((each) => !leading.includes(each)).map(figureOf)}</div>
      <Provenance isEdited={choices.text !== undefined} model={model} command={command} whatIf={choices.whatIf} />
    </>
  );
}
