export const STYLE = `
:root { color-scheme: light dark; --ink: #1c2329; --muted: #59636d; --paper: #fff; --wash: #eef2f5; --edge: #aab2ba; --blue: #0b5fa5; --warn: #b3400a; }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #e6eaee; --muted: #a3adb7; --paper: #14181c; --wash: #222930; --edge: #5d6873; --blue: #7cbcf2; --warn: #ffa070; }
}
* { box-sizing: border-box; }
body { margin: 0; color: var(--ink); background: var(--paper); font: 16px/1.3 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: anywhere; }
main, footer, noscript p { max-width: 480px; margin: 0 auto; padding: 0 12px; }
h1, h2, p { margin: 0; }
h1 { font: bold 25px/1.2 Georgia, "Times New Roman", serif; }
h2 { font-size: 12px; letter-spacing: 0.06em; text-transform: uppercase; color: var(--muted); }
button, input { font: inherit; color: inherit; background: var(--wash); border: 1px solid var(--edge); border-radius: 8px; touch-action: manipulation; }
button { min-height: 44px; min-width: 44px; padding: 0 8px; cursor: pointer; }
button:disabled { opacity: 0.4; cursor: default; }
button.main, button[aria-pressed="true"] { color: var(--paper); background: var(--blue); border-color: var(--blue); font-weight: 600; }
.muted, .field label, summary, li, thead { color: var(--muted); font-size: 13px; }
.risk, .field small { color: var(--warn); }

.answer { padding: 8px 0; background: var(--paper); border-bottom: 1px solid var(--edge); }
.answer.tall { min-height: 204px; }
.answer > p { font-size: 13px; white-space: pre-wrap; }
/* With a keyboard up there is no room to hold it still. */
@media (min-height: 520px) { .answer { position: sticky; top: 0; z-index: 1; } }
.cards { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 6px; margin-top: 6px; text-align: center; }
.card { min-width: 0; padding: 5px 2px; border: 2px solid transparent; border-radius: 10px; background: var(--wash); }
.card.best { border-color: var(--blue); }
.card.best :is(h2, .ego) { color: var(--blue); }
.ego { font: bold 28px/1.1 system-ui, sans-serif; }
.none { padding: 24px 6px; color: var(--muted); font-size: 13px; }
.figure { font-size: 12px; line-height: 1.15; margin-top: 2px; }
.figure b { display: block; font-size: 19px; line-height: 22px; }
.figure b.long { font-size: 13px; }

.fields { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 4px 12px; margin-top: 6px; }
.stepper { display: flex; gap: 3px; }
.stepper button { font-size: 22px; }
.stepper input { flex: 1; width: 0; padding: 0; background: none; font-size: 18px; font-weight: 600; text-align: center; }
.stepper input[aria-invalid="true"] { border-color: var(--warn); }
.choice, .scene { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 10px; }
nav .choice { margin-top: 6px; }
.choice button { flex: 1 1 auto; }
.scene button { flex: auto; }
.scene p { width: 100%; }
.switch { display: flex; align-items: center; gap: 8px; min-height: 44px; }
.switch input { width: 24px; height: 24px; margin: 0; accent-color: var(--blue); }

details { border-top: 1px solid var(--wash); }
.scene + details { margin-top: 8px; }
details > button { margin-bottom: 12px; }
summary { padding: 14px 0; cursor: pointer; }
ul { margin: 0 0 12px; padding-left: 18px; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; text-align: right; margin-bottom: 12px; }
th, td { padding: 3px 4px; }
tbody tr:nth-child(odd) { background: var(--wash); }
tr > :first-child { text-align: left; white-space: nowrap; }

.preview { padding-top: 10px; }
.preview :is(h1, h2) { margin-top: 14px; }
.preview h2 + h1 { margin-top: 0; }
.party { margin: 10px 0 0; font-size: 14px; }
.party :is(thead, td) { overflow-wrap: normal; }
.party tr > :first-child { min-width: 80px; white-space: normal; }
.preview caption { padding: 6px 0; text-align: left; font-size: 14px; }
.preview tbody th { font-weight: normal; }
.preview td :is(b, small) { display: block; }
.preview td b { font-size: 20px; color: var(--blue); }
`;
