import type { JSX } from "preact";
import { exhibitCsv } from "../csv.ts";
import type { ReportInfo } from "../model.ts";
import { fileNameOf, type Row, type TextTable } from "../story.ts";
import { Worded } from "../worded.tsx";
import { ChangedRules, changedRules } from "./changed-rules.tsx";
import { Chart } from "./chart.tsx";
import { download } from "./download.ts";
import { Command } from "./overview.tsx";
import type { ToldExhibit } from "./worker/messages.ts";

/** A table this long is a list to look things up in, and scrolls in a box of its own. */
const LONG_TABLE = 20;

/** Entries this long are words, and line up on the left. */
const LONG_ENTRY = 36;

function Table({ caption, head, body }: TextTable): JSX.Element {
  const classes = head.map((_, i) => (body.some((line) => line[i]?.length > LONG_ENTRY) ? "prose" : undefined));
  return (
    <table>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {head.map((heading, i) => (
            <th scope="col" class={classes[i]}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map(([first, ...rest]) => (
          <tr>
            <th scope="row">{first}</th>
            {rest.map((entry, i) => (
              <td class={classes[i + 1]}>{entry}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Opens by keyboard what a tap on a mark opens. */
function TapList({
  rows,
  tap,
  onTap,
}: {
  rows: Row[];
  tap: unknown;
  onTap: (tap: string) => void;
}): JSX.Element | null {
  const tappable = rows.filter((row) => typeof row.tap === "string");
  if (tappable.length === 0) return null;
  return (
    <select
      aria-label="Open a square"
      style={{ maxWidth: "100%" }}
      value={String(tappable.find((row) => row.tap === tap)?.tap ?? "")}
      onChange={({ currentTarget }) => onTap(currentTarget.value)}
    >
      <option value="">Tap a square, or pick one here</option>
      {tappable.map((row) => (
        <option value={String(row.tap)}>{row.where}</option>
      ))}
    </select>
  );
}

interface FigureProps {
  model: ReportInfo;
  told: ToldExhibit;
  stale: boolean;
  /** Gets the `tap` of a row whose mark is tapped. */
  onTap?: (tap: string) => void;
}

export function Figure({ model, told, stale, onTap }: FigureProps): JSX.Element {
  const {
    exhibit,
    held,
    choices: { point, whatIf },
  } = told;
  const { id, title, note, command, spec, rows, tables, handout, wide } = exhibit;
  const rules = changedRules(model, whatIf);
  // Above the chart, a tapped mark's command would move it from under the finger.
  const isTapped = rows.some((row) => typeof row.tap === "string");
  const save = (): void =>
    download(
      fileNameOf(exhibit, "csv"),
      "text/csv",
      exhibitCsv(exhibit, { point, rules, seed: model.isExact ? undefined : model.seed }),
    );
  return (
    <figure id={id} class={[handout && "handout", wide && "wide", stale && "stale"].filter(Boolean).join(" ")}>
      <figcaption>
        <h2>{title}</h2>
        <p>
          <Worded message={note} />
        </p>
        {!isTapped && <Command command={command} />}
      </figcaption>
      {spec && <Chart spec={spec} rows={rows} label={title} onTap={onTap} />}
      {onTap && <TapList rows={rows} tap={point.tap} onTap={onTap} />}
      {tables && (
        <div class={!handout && tables.some(({ body }) => body.length > LONG_TABLE) ? "tables long" : "tables"}>
          {tables.map((table) => (
            <Table {...table} />
          ))}
        </div>
      )}
      {isTapped && <Command command={command} />}
      <div class="held">
        <p>
          {id !== "cell" && held} {handout && <ChangedRules model={model} rules={rules} />}
        </p>
        <button type="button" onClick={save}>
          CSV
        </button>
      </div>
    </figure>
  );
}
