import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { ROOT, sim } from "../../helpers.js";
import { commandIn, withoutComplaints } from "../in-browser.js";

export { savedBy } from "../in-browser.js";

export const STUDIO = pathToFileURL(join(ROOT, "dist", "studio.html")).href;
export const PHONE = { viewport: { width: 375, height: 800 }, hasTouch: true, isMobile: true, colorScheme: "dark" };

export async function settled(page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await page.waitForFunction(() => document.querySelector("main") && !document.querySelector("[aria-busy=true]"));
}

/** Opens the studio offline, and fails if `use` meets a console message or a request. */
export const withStudio = (use, { url = STUDIO, before, ...device } = {}) =>
  withoutComplaints({ viewport: { width: 1440, height: 900 }, offline: true, ...device }, "file:", async (context) => {
    context.setDefaultTimeout(30_000);
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(url);
    await settled(page);
    await use(page, context);
  });

export const button = (page, name) => page.getByRole("button", { name });

/** A designer with only a keyboard, who must reach each control with Tab. */
export function keyboardOn(page) {
  async function reach(control) {
    const element = await control.elementHandle();
    const key = await element.evaluate((wanted) =>
      wanted.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab",
    );
    for (let presses = 0; !(await element.evaluate((wanted) => wanted === document.activeElement)); presses++) {
      if (presses > 100) throw new Error(`Tab does not reach ${control}.`);
      await page.keyboard.press(key);
    }
  }
  return {
    press: async (control) => {
      await reach(control);
      await page.keyboard.press("Enter");
    },
    type: async (control, text) => {
      await reach(control);
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(text);
    },
  };
}

/** A designer with only a touch screen, whose keyboard sends text but no keys. */
export const touchOn = () => ({
  press: (control) => control.tap(),
  type: async (control, text) => {
    await control.tap();
    await control.fill(text);
  },
});

export const room = (page, name) => page.getByRole("navigation", { name: "Rooms" }).getByRole("button", { name });

/**
 * Types each text into every box under `within`, one key at a time, and then what the box held. It gives the boxes'
 * names, and those that lost the focus or a key.
 */
export const lostKeys = (page, within, texts) =>
  page.evaluate(
    async ([selector, typed]) => {
      const [names, lost] = [[], []];
      for (const box of document.querySelectorAll(`${selector} input[type=text]`)) {
        names.push(box.name);
        for (const text of [...typed, box.value]) {
          box.focus();
          box.select();
          for (const key of text || [""]) {
            document.execCommand("insertText", false, key);
            // The page is drawn again in a microtask.
            await Promise.resolve();
          }
          if (document.activeElement !== box || box.value !== text) lost.push(`${box.name}: ${text}`);
        }
      }
      return { names, lost };
    },
    [within, texts],
  );

export const pickFiles = (page, files) =>
  page.setInputFiles(
    "[type=file]",
    Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
  );

/** Runs the command at the foot of the answer, and expects the same headline and figures. */
export async function expectCommandAgrees(page, folder) {
  await settled(page);
  const told = JSON.parse(sim([...(await commandIn(page)), "--json", "--findings"], folder).stdout);
  const figuresIn = (text) => text.match(/\d+(\.\d+)?/g);
  expect(figuresIn(await page.textContent("h1"))).toEqual(figuresIn(told.headline));
  expect(await page.locator(".finding .figure").allTextContents()).toEqual(told.findings.map(({ figure }) => figure));
  expect((await page.locator(".finding p").allTextContents()).map(figuresIn)).toEqual(
    told.findings.map(({ text }) => figuresIn(text)),
  );
  return told;
}
