import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { allDrawn, browserPath, complaintsIn, sharedBrowser } from "../browser.js";
import { folderWith, sim } from "../helpers.js";

export const noBrowser = !browserPath && !process.env.CI;
if (noBrowser) process.stderr.write("The browser tests were skipped: there is no Chromium or Chrome on the PATH.\n");

/** Lends `use` a browser context, and fails if it meets a console message or any request but to open `opened`. */
export async function withoutComplaints(device, opened, use) {
  const context = await (await sharedBrowser()).newContext(device);
  const complaints = complaintsIn(context, opened);
  try {
    await use(context);
  } finally {
    await context.close();
  }
  expect(complaints).toEqual([]);
}

/** Opens a command's report, and fails if `use` meets a console message or a request. */
export async function withReport(command, use, { files, within = "", width = 1440, before, ...device } = {}) {
  const folder = join(folderWith(files), within);
  mkdirSync(folder, { recursive: true });
  const words = Array.isArray(command) ? command : command.split(" ");
  const { stderr } = sim([...words, ...(words.includes("--seed") ? [] : ["--seed", "1"]), "--out", "r.html"], folder);
  expect(stderr).not.toMatch(/^sim:/m);
  const url = pathToFileURL(join(folder, "r.html")).href;
  await before?.(join(folder, "r.html"));
  await withoutComplaints({ viewport: { width, height: 900 }, ...device }, url, async (context) => {
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(url);
    await allDrawn(page);
    await use(page, folder);
  });
}

/** The text of the file that `act` saves. */
export async function savedBy(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path(), "utf8");
}

export const chartCsv = (page, id) => savedBy(page, () => page.click(`#${id} button`));

export async function pick(page, axis, value) {
  await page.selectOption(`nav select[name="${axis}"]`, String(value));
  await allDrawn(page);
}

/** The words after `sim` in a command that the page shows, as a shell would split them. */
export const commandIn = async (page, selector = "footer .command") =>
  [...(await page.textContent(selector)).matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)]
    .map(([, double, single, bare]) => double ?? single ?? bare)
    .filter((_, i, words) => i > words.findIndex((word) => /(^|\/)sim(\.js)?$/.test(word)));

/** Runs the command at the foot of the page, and expects it to say what the page says. */
export async function expectCommandAgrees(page, folder) {
  const told = JSON.parse(sim([...(await commandIn(page)), "--json", "--findings"], folder).stdout);
  expect(await page.textContent("h1")).toBe(told.headline);
  expect(await page.locator(".finding .figure").allTextContents()).toEqual(told.findings.map(({ figure }) => figure));
  expect(await page.locator(".finding p").allTextContents()).toEqual(told.findings.map(({ text }) => text));
  return told;
}
