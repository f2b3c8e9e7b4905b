/** It follows a report's own style, whose colours and parts the studio shares. */
export const STUDIO_STYLE = `
:root { --accent: #0b5c94; --on-accent: #fff; --tint: #e8f1f8; --bar: 52px; scroll-padding: 110px 0 80px; }
@media screen and (prefers-color-scheme: dark) { :root { --accent: #7cbcec; --on-accent: #0d1a24; --tint: #1b2c3a; } }
#studio { display: flex; flex-direction: column; min-height: 100vh; }
[hidden], .answer :is(.suggestion, .rests code, .ruleset code), .contents > select, .no-commands .command, .news:empty, .brief small:not(.problem), small:empty, ul:empty, .hint:empty, .boxes:empty { display: none; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
button, select, input { font-size: 14px; border-radius: 6px; padding: 6px 10px; accent-color: var(--accent); }
button:hover { background: var(--wash); }
button[aria-disabled="true"] { cursor: default; opacity: 0.45; }
button.primary { background: var(--accent); border-color: var(--accent); color: var(--on-accent); font-weight: 600; }
button.link { border: 0; padding: 0; background: none; color: var(--accent); font: inherit; text-align: left; }
button.link:hover, p button.link { text-decoration: underline; }
button.remove { flex: none; border-color: transparent; background: none; color: var(--muted); font-size: 19px; line-height: 1; padding: 4px 8px; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
main:focus-visible, section:focus-visible { outline: 0; }
::placeholder { color: var(--muted); opacity: 0.8; }
#studio [aria-invalid="true"] { border-color: var(--warn); box-shadow: 0 0 0 1px var(--warn); }
#studio .problem { color: var(--warn); font: 13px/1.35 system-ui, sans-serif; }
p.problem { margin-top: 4px; }
#studio :is(.opened, .text > .control) .problem { font-family: ui-monospace, Consolas, monospace; }
pre { margin: 10px 0; font: inherit; white-space: pre-wrap; }
.hint { color: var(--muted); font-size: 13.5px; margin: 4px 0 10px; }
.eyebrow { display: block; color: var(--muted); font-size: 11.5px; font-weight: 600; letter-spacing: 0.06em; text-transform: uppercase; white-space: nowrap; }
.card { border: 1px solid var(--line); border-radius: 10px; padding: 12px 14px; margin-bottom: 12px; background: var(--paper); }
.buttons { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 12px; margin-top: 12px; }
.tick { display: inline-flex; align-items: center; gap: 4px; color: var(--muted); font-size: 13px; }
.head { display: flex; align-items: center; gap: 8px; white-space: nowrap; }
.title { flex: 1; display: grid; grid-template-columns: minmax(0, 1fr); min-width: 0; white-space: normal; font: bold 16px/1.3 Georgia, "Times New Roman", serif; }
.title > span { visibility: hidden; }
.title > :is(textarea, span) { grid-area: 1 / 1; margin: 0 0 0 -7px; padding: 3px 6px; border: 1px solid transparent; border-radius: 6px; background: none; color: inherit; font: inherit; white-space: pre-wrap; overflow: hidden; resize: none; }
.title textarea:hover { border-color: var(--edge); }

.bar { position: sticky; top: 0; z-index: 3; display: flex; align-items: center; gap: 28px; height: var(--bar); padding: 0 28px; background: var(--paper); border-bottom: 1px solid var(--line); white-space: nowrap; }
.brand { font: bold 18px Georgia, "Times New Roman", serif; }
.brand i { color: var(--muted); font-weight: normal; }
.rooms { display: flex; align-self: stretch; }
.rooms button { border: 0; border-radius: 0; padding: 0 clamp(3px, 1.7vw - 10px, 16px); background: none; color: var(--muted); font-size: 15px; font-weight: 600; outline-offset: -4px; }
.rooms button:hover { color: var(--ink); }
.rooms [aria-current="page"] { color: var(--ink); box-shadow: inset 0 -3px var(--accent); }
.count { margin-left: 5px; padding: 1px 6px; border-radius: 9px; background: var(--accent); color: var(--on-accent); font-size: 11px; vertical-align: 1px; }
.tools { display: flex; gap: 6px; margin-left: auto; }
.tools > button { padding: 4px 10px; font-size: 13px; }
main.room { width: 100%; max-width: 1440px; margin: 0 auto; padding: 20px 28px 48px; }
.foot { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 8px; padding: 14px 28px; border-top: 1px solid var(--line); color: var(--muted); font-size: 13px; }
.news { position: fixed; inset: auto 16px 20px; z-index: 4; display: flex; justify-content: center; pointer-events: none; }
.news p { padding: 9px 16px; border-radius: 8px; background: var(--ink); color: var(--paper); font-size: 14px; }
.notice { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: 6px 12px; margin: 10px 0; padding: 8px 12px; border-left: 3px solid var(--accent); border-radius: 0 6px 6px 0; background: var(--tint); font-size: 14px; white-space: pre-wrap; }
.notice.bad { border-color: var(--warn); background: var(--changed); }
.notice span { flex: 1 1 200px; min-width: 0; }
dialog { max-width: min(460px, 100vw - 32px); padding: 20px 22px; border: 1px solid var(--edge); border-radius: 12px; background: var(--paper); color: var(--ink); white-space: normal; overflow-wrap: anywhere; }
dialog::backdrop { background: #0007; }
dialog p { margin-top: 8px; }
.unkept { margin: 0; border-radius: 0; }
.unread { position: absolute; top: 100%; right: 12px; max-width: min(560px, 100vw - 24px); box-shadow: 0 4px 16px #0004; }

.tabs { display: flex; flex-wrap: wrap; gap: 4px; }
.tabs button { border-color: transparent; border-radius: 16px; padding: 5px 13px; color: var(--muted); font-weight: 600; }
.tabs [aria-pressed="true"] { background: var(--tint); color: var(--accent); }
.more { margin-top: 10px; }
.more > summary { width: fit-content; color: var(--accent); font-size: 13.5px; cursor: pointer; }
.more h3 { margin-top: 14px; font-size: 13.5px; }
.boxes { display: grid; grid-template-columns: repeat(auto-fill, minmax(126px, 1fr)); gap: 0 12px; }
.boxes.brief { grid-template-columns: repeat(auto-fill, minmax(72px, 1fr)); column-gap: 8px; }
.brief .control:has(.problem) { grid-column: 1 / -1; }
#studio .control { flex-flow: column; justify-content: flex-start; align-items: stretch; min-width: 0; }
#studio .control .name { flex: none; font-weight: 600; }
#studio .brief .name { color: var(--muted); font-size: 12px; font-weight: normal; }
#studio .control :is(input, select) { width: 100%; height: 33px; }
.removable { display: flex; align-items: flex-start; gap: 2px; }
.removable .control { flex: 1; }
.removable .remove { margin-top: 31px; }
.adder { display: flex; gap: 6px; margin-top: 12px; max-width: 420px; }
.adder select { flex: 1; min-width: 0; }
.settings { max-width: 560px; margin-top: 8px; }
.settings.row { display: flex; flex-wrap: wrap; align-items: flex-end; gap: 8px; max-width: none; margin: 0; }
.settings.row .control { flex: 0 1 280px; }

.status { position: sticky; top: var(--bar); z-index: 2; }
.busy { position: absolute; top: 0; right: 0; display: flex; align-items: center; gap: 8px; padding: 4px 4px 4px 12px; border: 1px solid var(--line); border-radius: 8px; background: var(--wash); font-size: 13px; font-variant-numeric: tabular-nums; white-space: nowrap; animation: late 0.1s 0.3s backwards; }
.busy progress { width: 90px; accent-color: var(--accent); }
.busy button { padding: 3px 10px; }
:is(.answer:not(:has(h1)), .even, .outlook, .room-balance) .busy { position: static; width: fit-content; margin: 10px 0; }
.old :is(header, .told, .sheet, dl), .outlook.old h2 { opacity: 0.45; transition: opacity 0.1s 0.3s; }
.old header figure.stale { opacity: 1; }
.answer { container-type: inline-size; min-height: 60vh; }
.answer nav { position: static; }
.answer header { padding-top: 14px; }
.answer h1 { font-size: clamp(22px, 2.2vw, 30px); }
.answer .held button { padding: 2px 8px; color: var(--muted); font-size: 12px; }
.answer .ruleset { margin-top: 12px; }
.answer footer { margin-bottom: 12px; }
@container (max-width: 800px) { .opening, .figures { grid-template-columns: minmax(0, 1fr); gap: 28px; } }
.notation { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 3px 10px; margin: 12px 0 0; font-size: 13px; }
.notation dd { margin: 0; color: var(--muted); }
.told { max-width: 760px; margin-top: 18px; }
.told pre { padding: 12px 14px; border-radius: 8px; background: var(--wash); line-height: 1.6; }

.split { display: grid; grid-template-columns: 310px minmax(0, 1fr); gap: 36px; align-items: start; }
.side { position: sticky; top: calc(var(--bar) + 20px); max-height: calc(100vh - var(--bar) - 32px); overflow-y: auto; padding: 16px; border-radius: 10px; background: var(--wash); }
.split.writing { grid-template-columns: minmax(340px, 2fr) minmax(0, 3fr); }
.writing .editor + div { margin-top: -8px; }
.writing .notation { grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); }
.question { position: relative; display: block; margin-bottom: 4px; }
.question .chosen { display: block; margin-top: 6px; padding: 10px 34px 10px 12px; border: 1px solid var(--edge); border-radius: 8px; background: var(--paper); font: bold 18px/1.25 Georgia, "Times New Roman", serif; }
.question .chosen::after { content: ""; position: absolute; right: 14px; top: calc(50% + 4px); width: 8px; height: 8px; border: solid var(--accent); border-width: 0 2px 2px 0; rotate: 45deg; }
.question select { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer; }
.question:focus-within .chosen { outline: 2px solid var(--accent); }
.under { margin: 14px 0 0; padding-top: 12px; border-top: 1px solid var(--line); }

.rule-book { display: grid; grid-template-columns: 210px minmax(0, 1fr) 310px; gap: 36px; align-items: start; }
.contents, .changes, .outlook { position: sticky; top: calc(var(--bar) + 20px); }
.contents input { width: 100%; }
.contents .eyebrow { margin: 18px 0 4px 13px; }
.contents .tabs { flex-direction: column; gap: 0; }
.contents .tabs button { text-align: left; }
.chapter { margin-bottom: 24px; }
.chapter h2, .opener h2 { font-size: 26px; }
.chapter ul { list-style: none; margin: 10px 0 0; padding: 0; }
.chapter h3 { margin-top: 24px; }
li.rule { margin-left: -13px; padding: 5px 10px; border-left: 3px solid transparent; font-size: 16px; line-height: 1.75; }
li.rule.changed { border-color: #e69f00; border-radius: 0 6px 6px 0; background: var(--changed); }
.rule input[type="text"] { max-width: 100%; padding: 0 2px; border-color: transparent; border-bottom-color: var(--accent); border-radius: 4px 4px 0 0; background: var(--tint); color: var(--accent); font: inherit; font-weight: 600; line-height: 1.4; text-align: center; }
li.rule.idle > p:first-child { color: var(--muted); }
.rule .link { font-size: 13px; white-space: nowrap; }
.slot { color: var(--accent); text-decoration: underline dotted; text-underline-offset: 4px; cursor: pointer; }
.opened { margin: 4px 0 6px; padding: 2px 12px 10px; border-radius: 8px; background: var(--wash); font-size: 14px; line-height: 1.4; }
.rule .opened input[type="text"] { padding: 4px 8px; text-align: left; }
.opened fieldset { margin: 0; padding: 0; border: 0; }
.opened legend { padding: 8px 0 2px; font-size: 13px; font-weight: 600; }
.opened fieldset label { display: block; padding: 4px 0; }
.offers button { width: 100%; margin-bottom: 6px; padding: 8px 12px 8px 32px; border-style: dashed; font-size: 15px; text-align: left; }
.offers button::before { content: "+"; float: left; margin-left: -19px; color: var(--accent); font-weight: bold; }
.offers em { color: var(--accent); font-style: normal; font-weight: 600; }
.found:not(:empty) + .nothing { display: none; }
.changes, .outlook { border: 0; padding: 16px; background: var(--wash); }
.changes .buttons { flex-direction: column; align-items: stretch; }
.changes .link { text-align: center; font-size: 13.5px; }
.changes li + li { margin-top: 4px; }
.changes ul, .fix ul { margin: 8px 0 0; padding-left: 18px; font-size: 14px; }

.encounter-list { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 16px; margin-bottom: 16px; font-size: 14px; }
.no-commands > .encounter-list, .room-share .encounter-list { justify-content: space-between; }
.table-top { display: grid; grid-template-columns: minmax(0, 4fr) minmax(0, 5fr) 300px; gap: 32px; align-items: start; }
.table-top > section > h2, .handout-sheet h2, .goals h2, .encounter > .head .title { font-size: 22px; }
.being { padding: 8px 8px 10px 14px; margin-bottom: 8px; }
.being .boxes { padding-right: 6px; }
#studio .brief .control { margin-top: 4px; }
.table-top .more .boxes, .scene > .boxes.brief { grid-template-columns: repeat(auto-fill, minmax(150px, 1fr)); }
.being .more { margin-top: 6px; }
.being:has(.more:not([open])) .even { margin-top: -20px; }
.even > .link { display: block; position: relative; margin: 0 6px 0 auto; font-size: 13.5px; }
.stock { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
.stock .hint { margin: 0 2px 0 0; }
.stock button { padding: 3px 10px; border-style: dashed; border-radius: 14px; font-size: 13px; }
.scene h3 { margin: 14px 0 6px; }
.scene > .more { margin-top: 2px; }
.scene > .stock + .more { margin-top: 10px; }
.of-evening { margin-top: 18px; padding-left: 14px; border-left: 3px solid var(--line); }
.encounter > .buttons { margin-top: 20px; }
.table-top > .outlook > h2 { margin-top: 6px; font-size: 18px; }
.outlook dl { margin: 12px 0; }
.outlook dl div { display: flex; justify-content: space-between; align-items: baseline; gap: 12px; padding: 7px 0; border-top: 1px solid var(--line); font-size: 14px; }
.outlook dd { margin: 0; font-size: 17px; font-weight: bold; text-align: right; }

.opener { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: 0 32px; margin-bottom: 16px; padding: 16px 20px; border-radius: 10px; background: var(--wash); }
.opener > :first-child { flex: 1 1 380px; max-width: 760px; }
.opener .buttons { margin: 0; }
.opener .hint { margin-bottom: 6px; }
.opener button, .fix button { padding: 10px 18px; font-size: 15px; }
.goals { margin-top: 16px; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 480px), 1fr)); gap: 12px; }
.goal { margin: 0; }
.cards:has([open]) { align-items: start; }
.goal .boxes .control:first-child { grid-column: 1 / -1; }
.goal .rule { line-height: 1.7; }
.goal .hint { margin-bottom: 0; }
.goal .boxes, .ranges { display: grid; grid-template-columns: repeat(auto-fill, minmax(210px, 1fr)); gap: 0 12px; }
.ranges > :is(.adder, .problem) { grid-column: 1 / -1; }
.goals > .more { margin-top: 16px; }
.goals > .more > summary { font-size: 15px; font-weight: 600; }
.goals > .link { margin-top: 16px; }
.fix { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: 12px; margin-top: 14px; padding: 16px 20px; border-color: var(--accent); background: var(--tint); }
.fix ul { font-size: 16px; }

.shelf { display: grid; grid-template-columns: minmax(0, 7fr) minmax(0, 5fr); gap: 36px; align-items: start; }
.sheet { margin-top: 14px; overflow: hidden; border-radius: 4px; background: #fff; box-shadow: 0 0 0 1px var(--line), 0 6px 24px #0002; }
.sheet iframe { position: absolute; border: 0; transform-origin: 0 0; }
.sheet { position: relative; }
.things { list-style: none; margin: 0; padding: 0; font-size: 14px; }
.things li { display: flex; flex-wrap: wrap; align-items: center; gap: 0 12px; padding: 7px 0; border-top: 1px solid var(--line); }
.things li > span { flex: 1; min-width: 0; }
.things .command { width: 100%; margin-bottom: 0; }

@media screen and (max-width: 1099px) {
  .bar { gap: 8px; padding: 0 16px; }
  .brand i { display: none; }
  .roomy { display: none; }
  .rule-book { grid-template-columns: 190px minmax(0, 1fr); }
  .changes { grid-column: 2; position: static; }
  .table-top { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  .outlook { grid-column: 1 / -1; order: -1; position: static; }
}
@media screen and (max-width: 760px) {
  :root { --bar: 48px; }
  #studio { padding-bottom: 54px; }
  .tools { gap: 4px; }
  .tools > button { padding: 7px 9px; }
  .rooms { position: fixed; inset: auto 0 0; height: 54px; background: var(--paper); border-top: 1px solid var(--line); }
  .rooms button { flex: auto; padding: 0; font-size: 13px; }
  .rooms [aria-current="page"] { box-shadow: inset 0 3px var(--accent); }
  .news { bottom: 66px; }
  main.room { padding: 14px 16px 32px; }
  .foot { padding: 14px 16px; }
  select, input { font-size: 16px; }
  button { padding: 9px 12px; }
  #studio .control :is(input, select) { height: 38px; }
  button.remove { padding: 8px 11px; }
  .stock button, .tabs button { padding: 8px 12px; }
  .more > summary, .even > .link { padding: 5px 0; }
  .being:has(.more:not([open])) .even { margin-top: -30px; }
  .split, .split.writing, .rule-book, .table-top, .shelf { grid-template-columns: minmax(0, 1fr); gap: 18px; }
  .side, .contents { position: static; max-height: none; }
  .side { padding: 12px; }
  .side > .boxes { grid-template-columns: repeat(3, minmax(0, 1fr)); column-gap: 8px; }
  .side > .boxes small:not(.problem) { display: none; }
  .side > .boxes .control:has(.problem, input.wide) { grid-column: 1 / -1; }
  .changes { grid-column: auto; }
  .starts > div { flex-wrap: nowrap; width: 100%; overflow-x: auto; white-space: nowrap; }
  .wide-side > .tabs { flex-wrap: nowrap; gap: 0; white-space: nowrap; }
  .wide-side > .tabs button { flex: auto; padding-inline: 4px; font-size: 13px; }
  .contents { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: 8px; }
  .contents > div { display: none; }
  .contents > select { display: block; }
  .opener { padding: 14px; }
  /* It stays in view while the long forms scroll. */
  .outlook { order: 1; position: sticky; inset: auto 0 54px; z-index: 1; margin: 0 -16px; padding: 8px 16px; border-top: 1px solid var(--edge); border-radius: 0; }
  .outlook :is(dl, .eyebrow) { display: none; }
  .table-top { display: flex; flex-direction: column; align-items: stretch; }
  .table-top > .outlook > h2 { display: inline; margin-right: 8px; font-size: 15px; }
  .outlook button.primary { padding: 4px 0; border: 0; background: none; color: var(--accent); font-size: 13px; }
  .outlook :is(.busy, .notice) { margin: 4px 0 0; }
  :root:has(.outlook) { scroll-padding-bottom: 190px; }
}
@media print { .bar, .foot, .news, .tabs, .side { display: none; } .split { display: block; } }
`;
