import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { describe, expect, test } from "vitest";
import { browserPath } from "../../browser.js";
import { folderWith, sim } from "../../helpers.js";
import { noBrowser } from "../in-browser.js";
import { button, pickFiles, room, savedBy, settled, STUDIO, withStudio } from "./in-studio.js";

const RULES = `${STUDIO}#room=rules`;
const cost = (page) => page.locator("[name='blast.tierCost']");
const quick = (page) => page.locator("[name='blast.quickCost']");

describe.skipIf(noBrowser)("the studio", () => {
  test("has the work, half typed or not, when the browser is opened again", async () => {
    const profile = folderWith();
    async function visit(use) {
      const context = await chromium.launchPersistentContext(profile, { executablePath: browserPath });
      try {
        const [page] = context.pages();
        await page.goto(RULES);
        return await use(page);
      } finally {
        await context.close();
      }
    }
    await visit(async (page) => {
      await cost(page).fill("17");
      await quick(page).fill("2x");
    });
    expect(await visit(async (page) => [await cost(page).inputValue(), await quick(page).inputValue()])).toEqual([
      "17",
      "2x",
    ]);
  });

  test("shares the work between two tabs, undoes Reset, and keeps a studio of other files apart", () =>
    withStudio(
      async (one, context) => {
        const two = await context.newPage();
        await two.goto(RULES);
        await cost(one).fill("17");
        await expect.poll(() => cost(two).inputValue()).toBe("17");
        await quick(two).fill("3");
        await expect.poll(() => quick(one).inputValue()).toBe("3");
        await button(one, "Reset everything").click();
        expect(await cost(one).inputValue()).toBe("10");
        await one.keyboard.press("ControlOrMeta+z");
        expect([await cost(one).inputValue(), await quick(one).inputValue()]).toEqual(["17", "3"]);

        await cost(one).fill("19");
        const folder = folderWith({ "saved.yaml": await savedBy(one, () => button(one, "Save everything").click()) });
        await cost(one).fill("21");
        sim("studio saved.yaml --out s.html", folder);
        await two.goto(`${pathToFileURL(join(folder, "s.html")).href}#room=rules`);
        expect([await cost(two).inputValue(), await cost(one).inputValue()]).toEqual(["19", "21"]);
      },
      { url: RULES },
    ));

  test("says what is wrong where it is typed, marks the last answer as old, and takes nothing from a bad file", () =>
    withStudio(async (page) => {
      const headline = await page.textContent("h1");
      await page.fill("[name=darkEgo]", "25");
      expect(await page.textContent("label:has([name=darkEgo]) [role=alert]")).toContain("from 1 to 20");
      expect([await page.textContent(".old h1"), await page.textContent(".notice")]).toEqual([
        headline,
        expect.stringContaining("This answer is old"),
      ]);
      await button(page, "Undo").click();

      await pickFiles(page, { "good.yaml": "check.tie: hero", "bad.yaml": "heroes: [{ name: Ash }]" });
      expect(await page.textContent(".unread")).toMatch(/Nothing was changed.*Line 1 of “bad\.yaml”.*needs “HTK”/);
      expect(await page.textContent(".under")).toContain("as written");
      const dataTransfer = await page.evaluateHandle(() => {
        const dropped = new DataTransfer();
        dropped.items.add(new File(["check.tie: hero"], "good.yaml"));
        return dropped;
      });
      await page.dispatchEvent("main", "drop", { dataTransfer });
      await page.getByText("with 1 change").waitFor();

      await room(page, "Balance").click();
      await button(page, "Stop").click();
      expect(await page.textContent(".answer .notice")).toContain("stopped");
      await button(page, "Work it out again").click();
      await button(page, "The goals").click();
      await page.getByLabel("at most", { exact: true }).last().fill("110%");
      expect(await page.textContent(".goal [role=alert]")).toContain("not allowed");
      await button(page, "The verdict").click();
      expect(await page.getAttribute(".answer", "aria-busy")).toBe("false");
    }));

  test("says when storage is forbidden or a worker dies, and loses no work", () =>
    withStudio(
      async (page) => {
        expect(await page.textContent(".unkept")).toContain("keeps nothing");
        await page.fill("[name=ego]", "9");
        await settled(page);
        await page.evaluate(
          () =>
            (globalThis.lastWorker.postMessage = () =>
              setTimeout(() =>
                globalThis.lastWorker.dispatchEvent(new ErrorEvent("error", { message: "out of memory" })),
              )),
        );
        await page.fill("[name=ego]", "8");
        await settled(page);
        expect(await page.textContent(".answer .notice")).toMatch(/old.*worker died \(out of memory\)/);
        await button(page, "Work it out again").click();
        await settled(page);
        expect(await page.textContent("h1")).toContain("Ego 8");
        expect(await savedBy(page, () => page.click(".unkept button"))).toContain("ego: 8");
      },
      {
        before: () => {
          Object.defineProperty(globalThis, "localStorage", {
            get() {
              throw new DOMException("", "SecurityError");
            },
          });
          globalThis.Worker = new Proxy(Worker, {
            construct: (Real, given) => (globalThis.lastWorker = new Real(...given)),
          });
        },
      },
    ));
});
