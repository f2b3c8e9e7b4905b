import type { JSX } from "preact";
import type { Inputs } from "../../sim/scenario.ts";
import { same } from "../../sim/values/kinds.ts";
import { exhibitCsv } from "../csv.ts";
import { capital, valueText } from "../format.ts";
import type { Exhibit, TextTable } from "../story.ts";
import type { Subject } from "../subject.ts";
import { Chart } from "./chart.tsx";
import { download } from "./download.ts";

/** A list of thousands would be slow to draw and no use to pick from, so it shows those near the chosen value. */
const MOST_CHOICES = 300;

export interface Selection {
  subject: Subject;
  point: Inputs;
  select: (point: Inputs) => void;
}

function Selector({ subject, point, select, axis }: Selection & { axis: string }): JSX.Element {
  const values = subject.axes[axis];
  const chosen = values.findIndex((value) => same(value, point[axis]));
  const stride = Math.ceil(values.length / MOST_CHOICES);
  const shown = values.filter((_, i) => i % stride === 0 || Math.abs(i - chosen) <= stride);
  return (
    <label>
      {capital(subject.labelOf(axis))}{" "}
      <select
        name={axis}
        value={valueText(point[axis])}
        onChange={({ currentTarget }) => select({ ...point, [axis]: shown[currentTarget.selectedIndex] })}
      >
        {shown.map((value) => (
          <option value={valueText(value)}>{valueText(value)}</option>
        ))}
      </select>
    </label>
  );
}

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

export function Figure({ exhibit, ...selection }: Selection & { exhibit: Exhibit }): JSX.Element {
  const { id, title, note, fixed, spec, rows, tables, handout } = exhibit;
  return (
    <figure id={id} class={handout ? "handout" : undefined}>
      <figcaption>
        <h2>{title}</h2>
        <p>{note}</p>
      </figcaption>
      {spec && <Chart spec={spec} rows={rows} label={title} />}
      {tables && (
        <div class="tables">
          {tables.map((table) => (
            <Table {...table} />
          ))}
        </div>
      )}
      <div class="selectors">
        {fixed.map((axis) => (
          <Selector key={axis} axis={axis} {...selection} />
        ))}
        <button type="button" onClick={() => download(`${id}.csv`, "text/csv", exhibitCsv(exhibit))}>
          CSV
        </button>
      </div>
    </figure>
  );
}
