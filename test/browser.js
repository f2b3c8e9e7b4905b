import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

export const browserPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find(existsSync);

export function launchBrowser() {
  if (!browserPath) throw new Error("There is no Chromium or Chrome on the PATH.");
  return chromium.launch({ executablePath: browserPath });
}

export const allDrawn = (page) =>
  page.waitForFunction(() => {
    const charts = [...document.querySelectorAll(".chart")];
    return document.querySelector("footer") && charts.every((chart) => chart.querySelector(".role-mark > *"));
  });

/** Types a value into a rule's control. Resolves with the milliseconds until the next frame is painted. */
export const typeRule = (page, key, value) =>
  page.$eval(
    `aside [name="${key}"]`,
    async (control, text) => {
      const start = performance.now();
      control.value = text;
      control.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((painted) =>
        requestAnimationFrame(() => void scheduler.postTask(painted, { priority: "user-blocking" })),
      );
      return performance.now() - start;
    },
    String(value),
  );
