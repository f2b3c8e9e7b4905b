import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { withRuleLines } from "../../../reports/page/mechanic-text.ts";
import { withFiles } from "../../../reports/studio/work/open.ts";
import { savedText } from "../../../reports/studio/work/save.ts";
import { NO_WORK } from "../../../reports/studio/work/work.ts";
import { allDrawn, typeRule } from "../../browser.js";
import { folderWith, ROOT } from "../../helpers.js";
import { expectCommandAgrees as expectPageAgrees, noBrowser, withReport } from "../in-browser.js";
import { button, expectCommandAgrees, pickFiles, room, savedBy, settled, STUDIO, withStudio } from "./in-studio.js";

const HIT = "rule need = 7 # or more\nroll = 2d6\nshow hit = roll >= need\n";
const MECHANICS = { url: `${STUDIO}#room=mechanics` };
const textIn = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

async function write(page, text) {
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

test("a rule's value is written into its own line, whatever its capitals or sign", () =>
  expect(withRuleLines("Rule Need = -7 # x\nneed2 = 7\nrule other = 1", { "rule.need": 12 })).toBe(
    "Rule Need = 12 # x\nneed2 = 7\nrule other = 1",
  ));

test("mechanics, with mistakes, tabs or goals, are the same after a save", async () => {
  const work = await withFiles(NO_WORK, [
    { path: "goals.yaml", text: "goals: [{ scenario: sub/hit.dice, metric: hit, atLeast: 50% }]" },
    { path: "rules.yaml", text: "rule.need: 9" },
    { path: "sub/hit.dice", text: HIT.replaceAll("\n", "\r\n") },
    { path: "odd.dice", text: "if: <b>\n\tx = 'a' # end: x\n\n  - y\n" },
  ]);
  const again = await withFiles(NO_WORK, [{ path: "s.yaml", text: await savedText(work) }]);
  expect(work.mechanics[0]).toEqual({ file: "hit.dice", text: HIT.replace("7", "9") });
  expect(work.audits.mine.goals[0].fields.scenario).toBe("hit.dice");
  expect([again.mechanics, again.audits]).toEqual([work.mechanics, work.audits]);
});

describe.skipIf(noBrowser)("the Mechanics room", () => {
  test("indents and underlines as it is typed, answers as the command does, and keeps and undoes the text", () =>
    withStudio(async (page) => {
      expect(await textIn(page)).toBe(readFileSync(join(ROOT, "examples", "move.dice"), "utf8"));
      await write(page, "roll = d6\n");
      await page.keyboard.type("if roll > 4\nwon = 1\nelse\nwon = 0");
      await page.keyboard.press("Enter");
      await page.keyboard.press("Backspace");
      await page.keyboard.type("show wun");
      expect(await page.textContent(".cm-lintRange-error")).toBe("wun");
      expect(await page.textContent(".editor [role=alert]")).toMatch(/^Line 6: .*won/);
      for (const key of ["Backspace", "Backspace", "o", "n"]) await page.keyboard.press(key);
      const text = "roll = d6\nif roll > 4\n  won = 1\nelse\n  won = 0\nshow won";
      expect(await textIn(page)).toBe(text);
      expect(await page.locator(".as-keyword").allTextContents()).toEqual(["if", "else", "show"]);
      expect((await expectCommandAgrees(page, folderWith({ "move.dice": text }))).headline).toContain("0.33");

      await page.reload();
      await button(page, "Undo").click();
      expect(await textIn(page)).toBe("roll = d6\nif roll > 4\n  won = 1\nelse\n  won = 0");
    }, MECHANICS));

  test("marks the line at which a run fails, and outlives a mechanic that never ends", () =>
    withStudio(async (page) => {
      await write(page, "a = d6\nb = 6 / (a - 1)\nshow b");
      await page.locator(".cm-lintRange-error").first().waitFor();
      expect(await page.textContent(".editor [role=alert]")).toMatch(/^Line 2: /);
      await write(page, "a = 0\nwhile a >= 0\n  a = a + d6\nshow a");
      await settled(page);
      expect(await page.textContent(".answer .notice")).toMatch(/Line 2 of “move.dice”: .*never/);
      await write(page, `# <img src=x>\nunread = 3\n${HIT}`);
      await settled(page);
      expect(await page.textContent(".answer h1")).toContain("58%");
      expect(await page.textContent(".answer header")).toMatch(/<img src=x>.*unread/s);
    }, MECHANICS));

  test("gives a mechanic a goal, takes the fix into its text, and saves a report that can be edited", () =>
    withStudio(async (page, context) => {
      await pickFiles(page, { "hit.dice": HIT });
      await button(page, "Give it a goal").click();
      await page.getByLabel("Name of the mechanic").waitFor({ state: "detached" });
      await pickFiles(page, {
        "g.yaml": "vary: { rule.need: 2..12 }\ngoals: [{ scenario: hit.dice, metric: hit, atLeast: 80% }]",
      });
      await button(page, "Replace mine").click();
      await button(page, "Find a fix").last().click();
      await button(page, "Take the fix").click();
      await room(page, "Mechanics").click();
      expect(await textIn(page)).toBe(HIT.replace("7", "5"));
      await page.getByLabel("Name of the mechanic").fill("My Hit");
      await settled(page);
      expect(await savedBy(page, () => button(page, "Save everything").click())).toContain("scenario: my-hit.dice");

      const folder = folderWith({ "r.html": await savedBy(page, () => button(page, "Save my-hit.html").click()) });
      const report = await context.newPage();
      await report.goto(pathToFileURL(join(folder, "r.html")).href);
      await write(report, "roll = d4\nshow hit = roll = 1");
      await expect.poll(() => report.textContent("h1"), { timeout: 30_000 }).toContain("25%");
    }));

  test("is matched by a mechanic's report, whose text and rules can be edited", () =>
    withReport(
      "run hit.dice --exact",
      async (page) => {
        await write(page, "input bonus = 0..2\nrule need = 7\nrule sides = 6\nshow hit = rol >= need");
        await allDrawn(page);
        expect([await page.textContent(".cm-lintRange-error"), await page.textContent("main.stale h1")]).toEqual([
          "rol",
          expect.stringContaining("58%"),
        ]);
        await write(
          page,
          "input bonus = 0..2\nrule need = 7\nrule sides = 6\nroll = d(sides) + bonus\nshow hit = roll >= need",
        );
        await page.selectOption("nav [name=bonus]", "2");
        await typeRule(page, "rule.sides", "8");
        expect(await page.textContent("h1")).toContain("50%");
        await expectPageAgrees(
          page,
          folderWith({ "hit.dice": await savedBy(page, () => button(page, "Save hit.dice").click()) }),
        );
        await page.reload();
        await expect.poll(() => page.textContent("h1"), { timeout: 30_000 }).toContain("50%");
        await button(page, "Put the text back").click();
        await allDrawn(page);
        expect([await textIn(page), await page.textContent("h1")]).toEqual([HIT, expect.stringContaining("58%")]);
      },
      { files: { "hit.dice": HIT } },
    ));
});
