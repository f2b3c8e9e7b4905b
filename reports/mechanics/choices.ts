import type { View } from "../../analysis/views/view.ts";
import type { ChoiceTable, Stretch } from "../../sim/engine/best/choice-table.ts";
import { listed } from "../../sim/values/names.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { fixedAxes } from "../charts/gauge.ts";
import { tableExhibit } from "../charts/tables.ts";
import { valueText } from "../format.ts";
import type { Exhibit } from "../story.ts";

/** More rows than this make a table, and no longer a few sentences. */
const MOST_TOLD = 8;
const ANY = "any";

function stretchWords({ least, most, words }: Stretch): string {
  if (words) return listed(words, "or");
  if (least === undefined) return most === undefined ? ANY : `${grouped(most)} or less`;
  return most === undefined
    ? `${grouped(least)} or more`
    : least === most
      ? grouped(least)
      : `${grouped(least)} to ${grouped(most)}`;
}

const isTwice = (tables: readonly ChoiceTable[], { choice }: ChoiceTable): boolean =>
  tables.filter((other) => other.choice === choice).length > 1;

const nameOf = (tables: readonly ChoiceTable[], table: ChoiceTable): string =>
  `“${table.choice}”${isTwice(tables, table) ? ` on line ${table.line}` : ""}`;

/** Best play in sentences, if it takes only a few. The commonest option needs none of its own. */
export function choicesInWords(tables: readonly ChoiceTable[]): string | undefined {
  if (tables.length === 0) return "Here every option leads to the same, so there is nothing to decide.";
  if (tables.some(({ leftOut }) => leftOut)) return undefined;
  const told = tables.map((table) => {
    const { rows, names } = table;
    const rowsWith = (take: unknown): number => rows.filter((row) => row.take === take).length;
    const usual = rows.reduce((most, { take }) => (rowsWith(take) > rowsWith(most) ? take : most), rows[0].take);
    const others = rows
      .filter(({ take }) => take !== usual)
      .map(({ when, take }) => {
        const conditions = when
          .map(stretchWords)
          .flatMap((words, i) => (words === ANY ? [] : `${names[i]} is ${words}`));
        return `If ${listed(conditions)}, choose ${valueText(take)}.`;
      });
    const last = others.length > 0 ? `Otherwise choose ${valueText(usual)}.` : `Always choose ${valueText(usual)}.`;
    return [...(tables.length > 1 ? [`For ${nameOf(tables, table)}:`] : []), ...others, last];
  });
  return told.flat().length > MOST_TOLD ? undefined : told.flat().join(" ");
}

/** A table for each choice, with a row for each situation. */
export function choiceExhibits(view: View, goal: string): Exhibit[] {
  const tables = view.cell?.play?.tables ?? [];
  return tables.map((table, i) => {
    const { names, rows, leftOut } = table;
    const cut = leftOut ? ` The ${grouped(leftOut)} least likely rows are left out.` : "";
    return tableExhibit(
      {
        id: i === 0 ? "play" : `play-${i + 1}`,
        title: `What to choose for ${nameOf(tables, table)}, for ${goal}`,
        note: `Find the row that fits, and take its last entry. The rows cover the situations that this play leads to.${cut}`,
        fixed: fixedAxes(view),
      },
      [
        {
          head: [...names.map((name, column) => `${column === 0 ? "If" : "and"} ${name} is`), "choose"],
          body: rows.map(({ when, take }) => [...when.map(stretchWords), valueText(take)]),
        },
      ],
    );
  });
}
