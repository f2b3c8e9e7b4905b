import { COLOURS, INK, MUTED } from "../charts/theme.ts";

export const STYLE = `
:root { --ink: ${INK}; --muted: ${MUTED}; --blue: ${COLOURS[0]}; --warn: #a84700; --line: #d9dee3; --wash: #f5f7f8; }
* { box-sizing: border-box; }
body { margin: 0; color: var(--ink); background: white; font: 15px/1.45 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: break-word; }
#page { display: flex; justify-content: center; align-items: flex-start; }
main { flex: 1; min-width: 0; max-width: 1240px; padding: 24px 32px 64px; }
h1, h2 { font-family: Georgia, "Times New Roman", serif; margin: 0; }
h1 { font-size: clamp(25px, 2.7vw, 36px); line-height: 1.15; margin-bottom: 12px; }
h2 { font-size: 18px; line-height: 1.25; }
h3 { font-size: 15px; margin: 0; }
p { margin: 0; }
code, kbd { font: 12.5px/1.4 ui-monospace, Consolas, monospace; }
kbd { display: inline-block; }
button, select, input { font: inherit; font-size: 13px; color: var(--ink); background: white; border: 1px solid #aab2ba; border-radius: 4px; padding: 3px 6px; }
button { cursor: pointer; }
.kicker { color: var(--muted); font-size: 13px; margin-bottom: 6px; }
.caveat, p.changed { font-size: 13.5px; background: var(--wash); border-left: 3px solid var(--muted); padding: 6px 12px; margin-bottom: 12px; }
p.changed { background: #fff6e0; border-color: ${COLOURS[4]}; }

.opening, .figures { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 36px 40px; }
.figures { margin-top: 36px; }
.lead { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 28px; }
.findings { list-style: none; margin: 0; padding: 0; }
.finding { display: grid; grid-template-columns: 108px minmax(0, 1fr); gap: 12px; padding: 10px 0; border-top: 1px solid var(--line); break-inside: avoid; }
.finding:first-child { border-top: 2px solid var(--ink); }
.finding p { font-size: 14px; }
.figure { display: block; color: var(--blue); font-size: 23px; line-height: 1.1; }
.figure.long { font-size: 17px; line-height: 1.25; }
.fault .figure, .flag, .problem { color: var(--warn); }
.flag { text-transform: uppercase; font-size: 11px; letter-spacing: 0.06em; margin-right: 4px; }
.was, .rests { color: var(--muted); font-size: 12px; }
.rests summary { cursor: pointer; }
.rests ul { margin: 2px 0; padding-left: 16px; }

figure { margin: 0; min-width: 0; border-top: 2px solid var(--ink); padding-top: 10px; break-inside: avoid; }
figcaption p { color: var(--muted); font-size: 13px; margin: 4px 0 10px; }
.chart { width: 100%; }
.chart svg { display: block; max-width: 100%; height: auto; }
.selectors { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 12px; margin-top: 8px; color: var(--muted); font-size: 13px; }
.selectors button { margin-left: auto; }
.tables { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 16px 28px; overflow: auto; max-height: 340px; }
table { border-collapse: collapse; font-size: 13.5px; font-variant-numeric: tabular-nums; flex: 1; }
caption { text-align: left; font-weight: 600; }
th, td { padding: 4px 8px; border-bottom: 1px solid var(--line); text-align: right; }
th:first-child { text-align: left; padding-left: 0; }
tbody th { font-weight: normal; }
thead th { color: var(--muted); font-size: 12px; vertical-align: bottom; border-color: var(--muted); }
.handout { grid-column: 1 / -1; }
.handout .tables, .tables.ruleset { max-height: none; }
.handout table { flex: 0 1 calc(50% - 14px); }
.handout td { font-weight: 600; }

footer { margin-top: 48px; border-top: 2px solid var(--ink); padding-top: 10px; }
footer p { color: var(--muted); font-size: 13px; margin-bottom: 8px; }
.command { display: block; background: var(--wash); color: var(--ink); padding: 8px 10px; margin: 8px 0; user-select: all; }
.ruleset th, .ruleset td { text-align: left; }

aside { flex: 0 0 290px; position: sticky; top: 0; height: 100vh; display: flex; flex-direction: column; background: var(--wash); border-left: 1px solid var(--line); }
aside .top { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 8px; padding: 14px 16px 10px; border-bottom: 1px solid var(--line); }
.actions { display: flex; gap: 8px; width: 100%; }
.toggle { display: none; }
.controls { overflow-y: auto; padding: 10px 16px 24px; }
aside p, .control small { color: var(--muted); font-size: 12px; line-height: 1.3; }
.saved { min-width: 0; }
.saved .command { background: white; }
.control { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: 2px 6px; margin-top: 11px; }
.control input { width: 76px; }
.control small { width: 100%; }
.control small.problem { color: var(--warn); }
.control.changed input, .control.changed select { background: #fff6e0; border-color: var(--warn); }

@media screen and (max-width: 1099px) {
  aside { position: fixed; inset: auto 0 0; z-index: 1; height: auto; max-height: 48vh; border-left: 0; border-top: 1px solid var(--muted); }
  aside .top { padding: 8px 16px; }
  .toggle { display: block; }
  aside:not(.open) :is(.controls, .actions, .saved) { display: none; }
  #page:has(aside.open) main { padding-bottom: 52vh; }
}
@media screen and (max-width: 760px) {
  main { padding: 16px 16px 72px; }
  .opening, .figures { grid-template-columns: minmax(0, 1fr); gap: 28px; }
  .finding { grid-template-columns: 88px minmax(0, 1fr); }
  .handout table { flex: 1 0 100%; }
  button, select, input { font-size: 16px; }
}
@media print {
  aside, .selectors button { display: none; }
  main { padding: 0; }
  h1 { font-size: 26px; }
  h2 { font-size: 15px; }
  .opening, .figures { gap: 20px; }
  .finding { grid-template-columns: 76px minmax(0, 1fr); }
  .finding p { font-size: 12px; }
  .chart { min-height: 0 !important; }
  select { appearance: none; border: 0; padding: 0; field-sizing: content; font-weight: 600; }
  .tables { max-height: none; overflow: visible; }
  .handout { break-before: page; break-after: page; }
}
`;
