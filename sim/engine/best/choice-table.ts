// Best play as rows that a player can look up.
import { groupBy } from "../../group-by.ts";
import type { Value } from "../../values/kinds.ts";

/** Whole numbers from `least` to `most`, of which either may be left open; or some words. */
export interface Stretch {
  least?: number;
  most?: number;
  words?: string[];
}

export interface ChoiceRow {
  /** One for each of the table's names. */
  when: Stretch[];
  take: Value;
}

/** What to take at one choice, in the situations that best play leads to. */
export interface ChoiceTable {
  choice: string;
  line: number;
  /** What the choice hangs on. */
  names: string[];
  rows: ChoiceRow[];
  /** How many of the least likely rows are left out. */
  leftOut?: number;
}

export interface Situation {
  values: readonly number[];
  take: Value;
  chance: number;
}

const MOST_ROWS = 200;
const MOST_ORDERS = 6;

type Row = ChoiceRow & { chance: number };

/** Splits by the first name, joining neighbouring values as long as they never call for different options. */
function rowsOf(situations: readonly Situation[], order: readonly number[], when: Stretch[]): Row[] {
  const [{ take }] = situations;
  if (situations.every((each) => each.take === take))
    return [{ when, take, chance: situations.reduce((sum, { chance }) => sum + chance, 0) }];
  const [name, ...rest] = order;
  const parts: { most: number; takes: Map<string, Value>; members: Situation[] }[] = [];
  for (const [value, members] of [...groupBy(situations, ({ values }) => values[name])].toSorted(([a], [b]) => a - b)) {
    const takes = new Map(members.map((each) => [rest.map((other) => each.values[other]).join(), each.take]));
    const last = parts.at(-1);
    if (last && [...takes].every(([key, option]) => (last.takes.get(key) ?? option) === option)) {
      last.most = value;
      takes.forEach((option, key) => last.takes.set(key, option));
      for (const member of members) last.members.push(member);
    } else parts.push({ most: value, takes, members });
  }
  return parts.flatMap(({ most, members }, i) =>
    rowsOf(
      members,
      rest,
      when.with(name, {
        // "0" reads better than "0 or less" where nothing less occurs.
        ...(i > 0
          ? { least: parts[i - 1].most + 1 }
          : parts.length > 1 && members[0].values[name] === most && { least: most }),
        ...(i < parts.length - 1 && { most }),
      }),
    ),
  );
}

/** The fewest rows found that give every situation its option. A name that holds words has them in `words`. */
export function tableOf(
  situations: readonly Situation[],
  columns: readonly { name: string; words?: readonly string[] }[],
): Pick<ChoiceTable, "names" | "rows" | "leftOut"> {
  const spread = columns.map((_, i) => new Set(situations.map(({ values }) => values[i])).size);
  const usual = [...columns.keys()].filter((i) => spread[i] > 1).toSorted((a, b) => spread[a] - spread[b]);
  // Which name comes last matters most, since each row is a stretch of it.
  const orders = [usual, ...usual.slice(-MOST_ORDERS, -1).map((last) => [...usual.filter((i) => i !== last), last])];
  const tried = orders.map((order) => ({
    order,
    rows: rowsOf(
      situations,
      order,
      columns.map(() => ({})),
    ),
  }));
  const { order, rows } = tried.reduce((best, each) => (each.rows.length < best.rows.length ? each : best));
  const kept = new Set(rows.toSorted((a, b) => b.chance - a.chance).slice(0, MOST_ROWS));
  const used = order.filter((i) => rows.some(({ when }) => Object.keys(when[i]).length > 0));
  const worded = (stretch: Stretch, words: readonly string[] | undefined): Stretch =>
    words && Object.keys(stretch).length > 0
      ? { words: words.slice(stretch.least, (stretch.most ?? words.length) + 1) }
      : stretch;
  return {
    names: used.map((i) => columns[i].name),
    rows: rows
      .filter((row) => kept.has(row))
      .map(({ when, take }) => ({ when: used.map((i) => worded(when[i], columns[i].words)), take })),
    ...(rows.length > kept.size && { leftOut: rows.length - kept.size }),
  };
}
