import type { JSX } from "preact";
import { exhibitCsv } from "../csv.ts";
import type { TextTable } from "../story.ts";
import type { Particulars } from "../subject.ts";
import { ChangedRules, changedRules } from "./changed-rules.tsx";
import { Chart } from "./chart.tsx";
import { download } from "./download.ts";
import type { Choices, ToldExhibits } from "./worker/messages.ts";

/** A table this long is a list to look things up in, and scrolls in a box of its own. */
const LONG_TABLE = 100;

export function Table({ caption, head, body }: TextTable): JSX.Element {
  return (
    <table>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {head.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map(([first, ...rest]) => (
          <tr>
            <th scope="row">{first}</th>
            {rest.map((entry) => (
              <td>{entry}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface FigureProps {
  subject: Particulars;
  exhibit: ToldExhibits["exhibits"][number];
  /** Those that the exhibit was worked out for. */
  choices: Choices;
}

export function Figure({ subject, exhibit, choices: { point, whatIf } }: FigureProps): JSX.Element {
  const { id, title, note, held, spec, rows, tables, handout } = exhibit;
  const rules = changedRules(subject, whatIf);
  const save = (): void => download(`${id}.csv`, "text/csv", exhibitCsv(exhibit, { point, rules, seed: subject.seed }));
  return (
    <figure id={id} class={handout ? "handout" : undefined}>
      <figcaption>
        <h2>{title}</h2>
        <p>{note}</p>
      </figcaption>
      {spec && <Chart spec={spec} rows={rows} label={title} />}
      {tables && (
        <div class={!handout && tables.some(({ body }) => body.length > LONG_TABLE) ? "tables long" : "tables"}>
          {tables.map((table) => (
            <Table {...table} />
          ))}
        </div>
      )}
      <div class="held">
        <p>
          {held} {handout && <ChangedRules subject={subject} rules={rules} />}
        </p>
        <button type="button" onClick={save}>
          CSV
        </button>
      </div>
    </figure>
  );
}
