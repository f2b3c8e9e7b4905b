import { describe, expect, test } from "vitest";
import { chaptersOf, offers } from "../../../reports/rules/rule-book.ts";
import { QUESTIONS } from "../../../reports/studio/ask/questions.ts";
import { noBrowser } from "../in-browser.js";
import { button, lostKeys, settled, STUDIO, withStudio } from "./in-studio.js";

const RULES = `${STUDIO}#room=rules`;
const box = (page, name) => page.locator(`[name='${name}']`);
const search = (page) => page.getByRole("searchbox");
const keptRules = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("dark-odds studio")).work.rules);

async function retype(page, control, text) {
  await control.selectText();
  await page.keyboard.type(text);
}

describe.skipIf(noBrowser)("typing in the studio", () => {
  test("keeps every box of the rules under the hand, whatever it reads on the way", () =>
    withStudio(
      async (page) => {
        const typedIn = new Set();
        for (const { title } of chaptersOf()) {
          await page.getByRole("button", { name: title, exact: true }).click();
          for (const summary of await page.locator(".chapter summary").all()) await summary.click();
          // Adding one rule may take another off the list, or put one on it.
          for (let added = 0; added < 20 && (await page.locator(".offers button").count()) > 0; added++)
            await page.locator(".offers button").first().dispatchEvent("click");
          await page.locator(".slot").evaluateAll((slots) => slots.forEach((slot) => slot.click()));
          const { names, lost } = await lostKeys(page, ".chapter", ["0", "1", "none", "usual"]);
          expect(lost).toEqual([]);
          for (const name of names) typedIn.add(name);
        }
        const added = offers({}).flatMap(({ changes }) => Object.entries(changes));
        for (const [name, value] of added) if (typeof value === "number") expect(typedIn).toContain(name);
        expect(typedIn).toContain("blast.refund");
      },
      { url: RULES },
    ));

  test("keeps every box of every question under the hand", () =>
    withStudio(async (page) => {
      for (const { scenario } of QUESTIONS) {
        await page.selectOption("[name=question]", scenario);
        await page.getByText("More to set").click();
        await box(page, "seed").waitFor();
        expect((await lostKeys(page, ".side", ["0x"])).lost).toEqual([]);
      }
    }));

  test("finds rules that can be added, keeps a found box, and undoes a search in its own box", () =>
    withStudio(
      async (page) => {
        await search(page).pressSequentially("roll 2d6 once");
        await retype(page, box(page, "blast.baseDamage"), "3d6+2");
        expect(await keptRules(page)).toEqual({ "blast.baseDamage": "3d6+2" });

        await search(page).fill("");
        await search(page).pressSequentially("victims first");
        await button(page, /Only the first \d+ victims/).click();
        await retype(page, box(page, "blast.refundVictims"), "4");
        await search(page).press("End");
        await page.keyboard.type("x");
        await page.keyboard.press("ControlOrMeta+z");
        expect(await search(page).inputValue()).toBe("victims first");
        expect(await keptRules(page)).toMatchObject({ "blast.refundVictims": "4" });
      },
      { url: RULES },
    ));

  test("puts back, with a rule, those that need it", () =>
    withStudio(
      async (page) => {
        await button(page, /Only the first \d+ victims/).click();
        await page.evaluate(() => {
          const kept = JSON.parse(localStorage.getItem("dark-odds studio"));
          kept.work.rules["blast.extraVictimCost"] = "2";
          localStorage.setItem("dark-odds studio", JSON.stringify(kept));
        });
        await page.reload();
        await page.locator(".rule:has([name='blast.refundVictims'])").getByText("Put back").click();
        expect(await keptRules(page)).toEqual({});
        expect(await page.textContent(".news")).toContain("Also put back");
      },
      { url: RULES },
    ));

  test("tells one run of the dice question as it opens, and of its other dice", () =>
    withStudio(
      async (page) => {
        expect(await page.textContent(".told .hint")).toBe("Dice: 3d6");
        expect(await page.textContent(".notation")).toContain("keep the highest three");
        await page.locator(".answer").getByLabel("Dice").selectOption("4d6kh3");
        await settled(page);
        expect(await page.textContent(".told .hint")).toBe("Dice: 4d6kh3");
      },
      { url: `${STUDIO}#question=roll&way=run` },
    ));
});
