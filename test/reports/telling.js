import { expect } from "vitest";
import { nodeHost } from "../../cli/host.ts";
import { modelOf } from "../../reports/model.ts";
import { reportOf } from "../../reports/report.ts";
import { isOpen } from "../../reports/stories/common.ts";
import { overviewText } from "../../reports/story.ts";
import { exhibitSvg } from "../../reports/svg.ts";
import { flagOf, terminalText } from "../../sim/values/names.ts";

export async function tell(result, whatIf = {}, point = {}) {
  const model = modelOf(await reportOf(result, {}, nodeHost));
  const content = model.at({ ...model.start, ...point }, whatIf);
  const exhibits = content.exhibits().map((exhibit) => ({ ...exhibit, note: terminalText(exhibit.note) }));
  return { model, overview: overviewText(content.overview(), flagOf), exhibits };
}

/** Ways in which a sentence that was put together from parts goes wrong. */
export const GARBLES = {
  "a missing value": /NaN|undefined|Infinity|\[object|\bnull\b|\bunknown\b|\{\}|\(s\)|\(\)/,
  "stray spaces or stops": / {2}|\s[,.;](?:\s|$)|[,;:][,.;:]|(?<!\.)\.\.(?![.\d])|^\s|\s$/,
  "a doubled word": /\b([a-z]+) \1\b/,
  "a change to the same figure": /from ((?:about )?−?[\d.,]+%?) to \1(?![\d%]|[.,]\d)/,
  "one of many":
    /(?<![\w.,–-]|tier |level |rank |Ego |grade |Tuning |divider )1 (?:points|calls|nights|hours|turns|wounds|targets|minutes|Strangers|dice|runs|successes|cells|levels|blasts|foes)\b/,
  "false precision": /1 in \d+\.0\b|\de-\d/,
  "two hedges": /(?:about|under|over|at least|at most) (?:about|under|over|at least|at most) /,
};

/** Every sentence is whole and reads properly, and every finding rests on real keys. */
export function expectWellWorded({ model, overview: { headline, caveat, findings }, exhibits }) {
  const sentences = [
    headline,
    ...(caveat === undefined ? [] : [caveat]),
    ...findings.flatMap(({ label, figure, text }) => [label, figure, text]),
    ...exhibits.flatMap(({ title, note }) => [title, note.trim()]),
  ];
  const entries = exhibits.flatMap(({ tables = [] }) => tables.flatMap(({ head, body }) => [head, body].flat(2)));
  const faults = Object.entries(GARBLES).flatMap(([fault, pattern]) =>
    [...sentences, ...entries].filter((sentence) => pattern.test(sentence)).map((sentence) => `${fault}: ${sentence}`),
  );
  expect(faults).toEqual([]);
  expect(sentences).not.toContain("");
  expect(headline).toMatch(/[^.]$/);
  expect(findings.length).toBeGreaterThan(0);
  expect(findings.map(({ text }) => text).filter((text) => !text.endsWith("."))).toEqual([]);
  expect(findings.flatMap(({ restsOn }) => restsOn).filter((key) => !isOpen(model.allKeys[key] ?? {}))).toEqual([]);
}

/** Besides, every table is square, every interval holds its estimate, and every chart draws without a warning. */
export async function expectSound(result, whatIf) {
  const told = await tell(result, whatIf);
  expectWellWorded(told);
  const ids = told.exhibits.map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
  const warnings = [];
  const note = (...words) => warnings.push(words.join(" "));
  const log = { level: () => 2, warn: note, error: note, info() {}, debug() {} };
  for (const exhibit of told.exhibits) {
    const { id, rows, spec, tables = [] } = exhibit;
    for (const { head, body } of tables)
      expect(
        body.filter((line) => line.length !== head.length),
        id,
      ).toEqual([]);
    expect(
      rows.filter((row) => Object.values(row).some(Number.isNaN)),
      id,
    ).toEqual([]);
    expect(
      rows.filter(
        ({ low, value, estimate, high }) =>
          low !== null && (low > (estimate ?? value) + 1e-9 || (estimate ?? value) > high + 1e-9),
      ),
      id,
    ).toEqual([]);
    if (!spec) continue;
    expect(await exhibitSvg(exhibit, "", log), id).toMatch(/role-mark[^>]*><(path|line)/);
    expect(warnings, id).toEqual([]);
  }
  return told;
}
