import type { JSX } from "preact";
import type { Rules } from "../../sim/rules/key.ts";
import type { Party } from "../game.ts";
import { gameTables } from "../games.ts";
import { offlinePage } from "../offline-page.tsx";
import { type GameName, gamesIn, houseRules, type Section } from "../rules/rule-book.ts";
import { marked, type Sentence } from "../rules/sentences.ts";

// A4 is the narrower and Letter the shorter, so the sheet is what both leave inside their margins.
const STYLE = `
@page { margin: 10mm; }
:root { color-scheme: only light; print-color-adjust: exact; }
* { box-sizing: border-box; }
body { margin: 0; color: #000; background: #fff; }
@media screen { body { padding: 10mm; width: fit-content; margin: 0 auto; } }
main { width: 189mm; margin: 0 auto; font: 7pt/1.24 Helvetica, Arial, sans-serif; overflow-wrap: anywhere; text-size-adjust: none; -webkit-text-size-adjust: none; }
h1, h2, p, ul { margin: 0; }
h1 { font: bold 1.9em/1.15 Georgia, "Times New Roman", serif; }
h2 { font: bold 1.15em/1.2 Georgia, "Times New Roman", serif; break-after: avoid; margin-bottom: 0.1em; }
header { border-bottom: 0.4mm solid; padding-bottom: 0.4em; margin-bottom: 0.6em; }
.note, caption { font-size: 0.9em; color: #333; text-align: left; }
.rules { columns: 2; column-gap: 5mm; }
.rules section { margin-bottom: 0.6em; }
ul { padding-left: 1.1em; }
mark { background: #ffe9a8; color: inherit; font-weight: bold; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; break-inside: avoid; }
th, td { padding: 0.1em 0.2em; text-align: center; border-bottom: 0.1mm solid #bbb; }
td, thead th { white-space: nowrap; }
tr > :first-child { text-align: left; padding-left: 0; }
tbody th { font-weight: normal; }
thead th { border-color: #000; }
.rules table { margin-top: 0.3em; }
.wide { border-top: 0.4mm solid; padding-top: 0.4em; margin-top: 0.6em; }
.wide table { font-size: min(0.92em, 7.5pt); margin-bottom: 0.3em; }
.wide td { width: 3.6%; }
.shade1 { background: #f3f3f3; }
.shade2 { background: #dedede; }
.shade3 { background: #c2c2c2; }
.minor { font-style: italic; }
.minor > * { border-bottom-color: #555; }
.wide .minor th { padding-left: 1em; }
main + main:not(:empty) { break-before: page; }
`;

/**
 * Only the browser knows its fonts, so it picks the largest type that keeps the sheet within 256 mm. Rather than go
 * under 6 pt, it puts the wide tables on the back.
 */
const FIT = `
const sheet = document.querySelector("main");
const fits = (part, least) => {
  for (let size = 12; size >= least; size -= 0.1) {
    part.style.fontSize = size.toFixed(1) + "pt";
    if (part.offsetHeight <= (256 / 25.4) * 96) return true;
  }
};
if (!fits(sheet, 6)) {
  const back = document.body.appendChild(document.createElement("main"));
  back.append(...sheet.querySelectorAll(".wide"));
  for (const side of [sheet, back]) fits(side, 4);
}`;

const Said = ({ sentence }: { sentence: Sentence }): JSX.Element =>
  sentence.changed ? <mark>★&nbsp;{marked({ ...sentence, changed: false })}</mark> : <>{marked(sentence)}</>;

const Sentences = ({ chapter, sentences }: Section): JSX.Element =>
  chapter.isList ? (
    <ul>
      {sentences.map((sentence) => (
        <li>
          <Said sentence={sentence} />
        </li>
      ))}
    </ul>
  ) : (
    <p>{sentences.map((sentence) => [<Said sentence={sentence} />, " "])}</p>
  );

/** One sheet: the rules as now set, and each game's tables for this party. `rules` has every key. */
export function handoutHtml(rules: Rules, game: GameName, party: Party): string {
  const { title, legend, changes, sections } = houseRules(rules, game);
  const tables = gamesIn(game).flatMap(({ name }) => gameTables[name]?.(party, rules) ?? []);
  const body = (
    <main>
      <header>
        <h1>{title}</h1>
        <p class="note">{legend}</p>
        {changes.length > 0 && (
          <p class="changes">
            <mark>★ Changed</mark> {changes.join("; ")}.
          </p>
        )}
      </header>
      <div class="rules">
        {sections.map((section) => (
          <section>
            <h2>{section.chapter.title}</h2>
            <Sentences {...section} />
            {tables.map(({ after }) => after[section.chapter.title])}
          </section>
        ))}
      </div>
      {tables.map(({ wide }) => wide && <section class="wide">{wide}</section>)}
    </main>
  );
  return offlinePage({ title, style: STYLE, body, script: FIT });
}
