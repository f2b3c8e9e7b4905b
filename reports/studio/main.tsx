import { render } from "preact";
import { drawCharts } from "../page/chart-queue.ts";
import { MechanicEditor } from "../page/editor.tsx";
import { showReport } from "../page/report-page.tsx";
import { textOf } from "../page/use-content.ts";
import { App } from "./app.tsx";
import type { StudioData } from "./html.tsx";
import { JobRunner } from "./job-runner.ts";
import { Store } from "./work/store.ts";

const MS_TO_START_WORKER = 50;

function showStudio(root: Element): void {
  const { first, keptAs, ...fixed }: StudioData = JSON.parse(textOf("studio-data"));
  const store = new Store(first, keptAs, () => localStorage);
  addEventListener("storage", () => store.catchUp());
  addEventListener("beforeunload", (event) => store.trouble && store.canUndo && event.preventDefault());
  const runner = (): JobRunner => new JobRunner({ version: fixed.version, launcher: fixed.launcher });
  const runners = {
    ask: runner(),
    mechanic: runner(),
    party: runner(),
    even: runner(),
    balance: runner(),
    handout: runner(),
    phone: runner(),
  };
  const auditRunners = Object.fromEntries(Object.keys(fixed.audits).map((name) => [name, runner()]));
  root.replaceChildren();
  render(<App store={store} first={first} fixed={{ ...fixed, runners, auditRunners }} />, root);
  // The worker starts only once this thread is free, and can then work while the charts' code is loaded.
  setTimeout(() => void drawCharts(), MS_TO_START_WORKER);
}

// A report that the studio saves carries this script, which saves the studio from holding the charts' code twice.
const studio = document.querySelector("#studio");
// Drawing is left to a task of its own, since reading this script is nearly as long as one should be.
if (studio) setTimeout(showStudio, 0, studio);
else showReport(document.querySelector("#page") ?? document.body, MechanicEditor);
