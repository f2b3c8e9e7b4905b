import { COLOURS, IN_THE_DARK, INK, MUTED, PAPER, WARNING } from "../charts/theme.ts";
import { RULE_BOX_STYLE } from "../rules/rule-box.tsx";

const colours = (shade: (colour: string) => string): string =>
  Object.entries({ ink: INK, muted: MUTED, paper: PAPER, blue: COLOURS[0], warn: WARNING })
    .map(([name, colour]) => `--${name}: ${shade(colour)};`)
    .join(" ");

const darkCharts = Object.entries(IN_THE_DARK).flatMap(([light, dark]) =>
  ["fill", "stroke"].map((part) => `.chart [${part}="${light}"] { ${part}: ${dark}; }`),
);

export const STYLE = `
:root { color-scheme: light; ${colours((colour) => colour)} --line: #d9dee3; --edge: #aab2ba; --wash: #f5f7f8; --changed: #fff6e0; }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; ${colours((colour) => IN_THE_DARK[colour])} --line: #333b43; --edge: #5d6873; --wash: #1e242a; --changed: #3a2f14; }
  ${darkCharts.join("\n  ")}
}
* { box-sizing: border-box; }
body { margin: 0; color: var(--ink); background: var(--paper); font: 15px/1.45 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: break-word; }
#page { display: flex; justify-content: center; align-items: flex-start; }
main { flex: 1; min-width: 0; max-width: 1240px; padding: 0 32px 64px; }
header { padding-top: 20px; }
h1, h2 { font-family: Georgia, "Times New Roman", serif; margin: 0; }
h1 { font-size: clamp(25px, 2.7vw, 36px); line-height: 1.15; margin-bottom: 12px; }
h2 { font-size: 18px; line-height: 1.25; }
h3 { font-size: 15px; margin: 0; }
p { margin: 0; }
code, kbd { font: 12.5px/1.4 ui-monospace, Consolas, monospace; }
kbd { display: inline-block; max-width: 100%; }
button, select, input { font: inherit; font-size: 13px; color: var(--ink); background: var(--paper); border: 1px solid var(--edge); border-radius: 4px; padding: 3px 6px; }
button { cursor: pointer; }
button:disabled { cursor: default; opacity: 0.5; }
.kicker { color: var(--muted); font-size: 13px; margin-bottom: 6px; }
.caveat, p.changed { font-size: 13.5px; background: var(--wash); border-left: 3px solid var(--muted); padding: 6px 12px; margin-bottom: 12px; }
p.changed { background: var(--changed); border-color: ${COLOURS[4]}; }
.caveat.problem { margin: 16px 0 0; border-color: var(--warn); }
/* A message may point at a place in a formula, with a ^ on the line below. */
.problem { white-space: pre-wrap; font-family: ui-monospace, Consolas, monospace; }

nav { position: sticky; top: 0; z-index: 1; color: var(--muted); font-size: 13px; }
.selectors { display: flex; flex-wrap: wrap; gap: 6px 16px; padding: 8px 0; background: var(--paper); border-bottom: 1px solid var(--line); }
.selectors label { display: flex; align-items: center; gap: 5px; white-space: nowrap; }
.selectors select { max-width: 220px; }
/* Work that is soon over shows no sign of itself. */
@keyframes late { from { opacity: 0; } }
.working { position: absolute; top: 100%; right: 0; padding: 3px 10px; background: var(--wash); border: 1px solid var(--line); border-radius: 0 0 4px 4px; font-variant-numeric: tabular-nums; animation: late 0.1s 0.3s backwards; }
.working progress { width: 70px; vertical-align: middle; }
figure.stale, main.stale :is(h1, .findings) { opacity: 0.45; transition: opacity 0.1s 0.3s; }

.opening, .figures { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 36px 40px; }
.figures { margin-top: 36px; grid-auto-flow: dense; }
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
.chart svg { background: none !important; display: block; max-width: 100%; height: auto; }
.held { display: flex; justify-content: space-between; align-items: flex-start; gap: 12px; margin-top: 8px; color: var(--muted); font-size: 13px; }
.held p { min-width: 0; }
body #vg-tooltip-element { color: var(--ink); background: var(--paper); border-color: var(--edge); font: inherit; font-size: 12px; pointer-events: none; }
body #vg-tooltip-element table tr td { border: 0; }
body #vg-tooltip-element table tr td.key { color: var(--muted); }
.tables { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 16px 28px; overflow: auto; }
.tables.long { max-height: 420px; }
table { border-collapse: collapse; font-size: 13.5px; font-variant-numeric: tabular-nums; flex: 1 1 300px; }
caption { text-align: left; font-weight: 600; }
th, td { padding: 4px 8px; border-bottom: 1px solid var(--line); text-align: right; }
th:first-child { text-align: left; padding-left: 0; }
.prose { text-align: left; }
tbody th { font-weight: normal; }
thead th { color: var(--muted); font-size: 12px; vertical-align: bottom; border-color: var(--muted); }
#cell table { flex-basis: 480px; }
#fixes td { min-width: 13em; vertical-align: top; }
#ranking .tables { max-height: none; }
.handout, figure.wide, #ranking { grid-column: 1 / -1; }
.handout table { flex: 0 1 calc(50% - 14px); }
.handout td { font-weight: 600; }

footer { margin-top: 48px; border-top: 2px solid var(--ink); padding-top: 10px; }
footer p { color: var(--muted); font-size: 13px; margin-bottom: 8px; }
.command { display: block; background: var(--wash); color: var(--ink); padding: 8px 10px; margin: 8px 0; user-select: all; }
.ruleset { width: 100%; margin-bottom: 8px; }
.ruleset th, .ruleset td { text-align: left; vertical-align: top; }
.ruleset .changed { background: var(--changed); }
.ruleset code { display: block; color: var(--muted); font-size: 11.5px; }
.rests code { font-size: 11px; }

aside { flex: 0 0 290px; position: sticky; top: 0; height: 100vh; display: flex; flex-direction: column; background: var(--wash); border-left: 1px solid var(--line); }
aside .top { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 8px; padding: 14px 16px 10px; border-bottom: 1px solid var(--line); }
.actions { display: flex; flex-wrap: wrap; gap: 8px; width: 100%; }
.actions input { flex: 1 1 140px; min-width: 0; }
.actions button { white-space: nowrap; }
.toggle { display: none; }
.controls { overflow-y: auto; scrollbar-color: var(--edge) var(--wash); padding: 10px 16px 24px; }
aside p { color: var(--muted); font-size: 12px; line-height: 1.3; }
.saved { min-width: 0; }
.saved .command { background: var(--paper); }
.controls details { margin-top: 12px; border-top: 1px solid var(--line); }
.controls summary { padding-top: 8px; cursor: pointer; }
.controls h3 { display: inline; font-size: 14px; }
.controls [role="status"] { margin-top: 12px; color: var(--ink); font-size: 13px; }
${RULE_BOX_STYLE}
aside:has(.mechanic) { flex-basis: min(460px, 36vw); }
.actions[hidden] { display: none; }
.editor { margin: 8px 0; }
.editor .cm-editor { border: 1px solid var(--edge); border-radius: 6px; background: var(--paper); font-size: 13.5px; }
.editor .cm-editor.cm-focused { outline: 2px solid var(--blue); }
.editor .cm-editor .cm-scroller { max-height: 60vh; border-radius: 6px; font-family: ui-monospace, Consolas, monospace; line-height: 1.5; font-variant-ligatures: none; }
.editor .cm-editor .cm-content { min-height: 9em; caret-color: var(--ink); }
.editor .cm-editor .cm-gutters { border: 0; background: none; color: var(--muted); }
.editor .cm-editor .cm-tooltip { border-color: var(--edge); background: var(--paper); }
.editor .cm-editor .cm-lintRange-error { background: var(--changed); text-decoration: underline wavy var(--warn); text-decoration-skip-ink: none; }
.editor > p { min-height: 2.7em; margin-top: 6px; font-size: 13px; line-height: 1.35; }
.editor > .keys { color: var(--muted); visibility: hidden; }
.editor > .problem { color: var(--warn); }
@media (hover: hover) { .editor:focus-within > .keys { visibility: visible; } }
.as-keyword { color: var(--blue); font-weight: bold; }
.as-function { color: var(--blue); }
.as-dice, .as-number { color: color-mix(in srgb, #009e73 65%, var(--ink)); }
.as-dice { font-weight: bold; }
.as-comment { color: var(--muted); font-style: italic; }

@media screen and (max-width: 1099px) {
  aside { position: fixed; inset: auto 0 0; z-index: 2; height: auto; max-height: 48vh; border-left: 0; border-top: 1px solid var(--muted); }
  aside .top { padding: 8px 16px; }
  .toggle { display: block; }
  aside:not(.open) :is(.controls, .actions, .saved) { display: none; }
  #page:has(aside.open) main { padding-bottom: 52vh; }
}
@media screen and (max-width: 760px) {
  main { padding: 0 16px 72px; }
  .selectors { flex-wrap: nowrap; gap: 8px; margin: 0 -16px; padding: 4px 16px 6px; overflow-x: auto; }
  .selectors label { flex-direction: column; align-items: stretch; gap: 0; font-size: 11px; }
  .ruleset thead { display: none; }
  .ruleset tbody tr { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); padding: 6px 0; border-bottom: 1px solid var(--line); }
  .ruleset tbody :is(th, td) { padding: 0; border: 0; }
  .ruleset td:nth-child(2) { text-align: right; font-weight: 600; }
  .ruleset td:nth-child(n + 3) { grid-column: 1 / -1; color: var(--muted); font-size: 12px; }
  .tables :is(th, td) { padding-inline: 4px; }
  body #vg-tooltip-element { inset: auto 8px 56px !important; font-size: 14px; }
  .opening, .figures { grid-template-columns: minmax(0, 1fr); gap: 28px; }
  .finding { grid-template-columns: 88px minmax(0, 1fr); }
  .handout table { flex: 1 0 100%; }
  button, select, input, .editor .cm-editor { font-size: 16px; }
}
@media print {
  aside, button, #vg-tooltip-element { display: none; }
  nav { position: static; }
  .working { position: static; animation: none; }
  tr { break-inside: avoid; }
  table, figcaption p, .held { font-size: 11.5px; }
  th, td { padding-inline: 4px; }
  main { padding: 0; }
  h1 { font-size: 26px; }
  h2 { font-size: 15px; }
  .opening, .figures { gap: 20px; }
  .finding { grid-template-columns: 76px minmax(0, 1fr); }
  .finding p { font-size: 12px; }
  .chart { min-height: 0 !important; }
  select { appearance: none; border: 0; padding: 0; field-sizing: content; font-weight: 600; }
  .tables, .tables.long { max-height: none; overflow: visible; }
  .handout { break-before: page; break-after: page; }
}
`;
