import type { Host } from "../../analysis/host.ts";
import { offlinePage } from "../offline-page.tsx";
import { STYLE } from "../page/style.ts";
import { BALANCE_STYLE } from "./balance/style.ts";
import type { Texts } from "./declared.ts";
import { STUDIO_STYLE } from "./style.ts";
import { auditDrafts } from "./work/goals.ts";
import { exampleWork } from "./work/open.ts";
import { NO_WORK, type Work } from "./work/work.ts";
import type { Release } from "./worker/messages.ts";

/** What a studio's page is written with. */
export interface StudioData extends Release {
  /** The work that it opens with, and each audit's goals. Both are read now, which spares the page a slow start. */
  first: Work;
  audits: Work["audits"];
  exampleHeroes: Texts[];
  examples: Work["mechanics"];
  /** The name under which the browser keeps the work. */
  keptAs: string;
}

/** The work to open with in place of the example, and an id by which the browser keeps it apart from other work. */
export interface FirstWork {
  work: Work;
  id: string;
}

/** A browser compiles a script that has an address away from the page's thread, and an inline one on it. */
const START = `
const code = new Blob([document.querySelector("#code").textContent], { type: "text/javascript;charset=utf-8" });
document.body.append(Object.assign(document.createElement("script"), { src: URL.createObjectURL(code) }));`;

const EXAMPLES = ["move", "push-your-luck", "countdown", "opposed-pools", "dark-power-check", "sleep"];

const KEPT_AS = "dark-odds studio";

export async function studioHtml(host: Host, start?: FirstWork): Promise<string> {
  const example = exampleWork(host);
  const studio: StudioData = {
    version: host.version,
    launcher: host.launcher,
    first: start?.work ?? example,
    exampleHeroes: example.heroes.map(({ fields }) => fields),
    audits: await auditDrafts(NO_WORK),
    examples: EXAMPLES.map((name) => ({ file: `${name}.dice`, text: host.readExample(`${name}.dice`) })),
    keptAs: start ? `${KEPT_AS} ${start.id}` : KEPT_AS,
  };
  return offlinePage({
    title: "dark-odds studio",
    style: STYLE + STUDIO_STYLE + BALANCE_STYLE,
    body: (
      <div id="studio">
        <noscript>The studio needs JavaScript. Open this file in a browser, not in a preview.</noscript>
      </div>
    ),
    data: { "studio-data": studio },
    held: { code: await host.script("studio"), phone: await host.script("phone") },
    worker: await host.script("studio-worker"),
    script: START,
  });
}
