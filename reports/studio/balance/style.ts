export const BALANCE_STYLE = `
.verdicts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 240px), 1fr)); gap: 12px; }
button.verdict { display: grid; grid-template-columns: 1fr auto; align-content: start; align-items: baseline; gap: 4px 12px; min-height: 92px; padding: 12px 16px; border-radius: 10px; text-align: left; white-space: normal; overflow-wrap: anywhere; }
button.verdict[aria-pressed=true] { border-color: var(--accent); box-shadow: 0 0 0 1px var(--accent); background: var(--tint); color: inherit; }
.verdict .subject { font-size: 18px; font-weight: 600; }
.verdict b { color: var(--muted); font-size: 15px; }
.verdict.met b { color: var(--accent); }
.verdict:is(.missed, .undecided) b { color: var(--warn); }
.verdict small { grid-column: 1 / -1; color: var(--muted); font-size: 13.5px; line-height: 1.35; }
.more-audits { display: flex; gap: 20px; margin: 8px 0; }
.audit-bar { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: 8px 16px; }
@media (max-width: 600px) { button.verdict { min-height: 0; } }`;
