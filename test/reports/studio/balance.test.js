import { describe, expect, test } from "vitest";
import { auditOf } from "../../../reports/studio/work/goals.ts";
import { noBrowser } from "../in-browser.js";
import { button, lostKeys, pickFiles, room, savedBy, settled, withStudio } from "./in-studio.js";

const SMALL_BLAST = `
across: { tier: [1, 2] }
vary: { blast.refundLimit: [none, 20] }
goals:
  - name: no blast pays
    scenario: blast
    inputs: { divider: 1, area: 2 }
    anywhere: { htk: 10..12, targets: 8..9 }
    metric: net
    atMost: 0
  - { name: a gang falls, scenario: fight, inputs: { preset: gang, ego: 14, level: 1, foes: 2 }, over: { area: 0 }, metric: cleared, atLeast: -100%, holdsIn: 75% }`;

// Each value of the refund cap is a fight of its own to solve, and none is enough.
const HOPELESS = `
vary: { blast.refundCap: 1..900 }
goals:
  - { name: always won, scenario: fight, inputs: { preset: gang, ego: 14, level: 1 }, metric: cleared, atLeast: 100% }
  - { scenario: necros, inputs: { tuning: 1, rank: 1 }, atLeast: 0 }`;

/** Opens Balance with goals for the blast that are quick to judge. */
const inBalance = (use) =>
  withStudio(async (page) => {
    await pickFiles(page, { "goals.yaml": SMALL_BLAST });
    await room(page, "Balance").click();
    await use(page);
  });

const goal = (page, name) => page.getByRole("group", { name, exact: true });

async function openEveryBox(page) {
  await button(page, "The goals").click();
  for (const summary of await page.locator(".goals summary").all()) await summary.click();
  await page.locator("[name='blast.refundLimit']").waitFor();
}

test.each([
  [["fight", "blast"], "blast"],
  [["campaign"], "call"],
  [["soak"], "darkcity"],
  [["fight", "ambush.yaml"], "mine"],
  [["necros"], "mine"],
])("goals on %j take the place of those of %s", async (names, audit) =>
  expect(await auditOf({ goals: names.map((scenario) => ({ fields: { scenario } })) })).toBe(audit),
);

describe.skipIf(noBrowser)("the Balance room", () => {
  test("opens on three verdicts, and one press takes every fix to the handout", () =>
    inBalance(async (page) => {
      await settled(page);
      expect(await page.locator(".verdict").allTextContents()).toEqual([
        expect.stringMatching(/^The blast Missed 1 of 2 goals met. Not met: “no blast pays”/),
        expect.stringMatching(/^The call Missed 3 of 5/),
        expect.stringMatching(/^Dark City Missed 2 of 5/),
      ]);
      await button(page, "Fix them all and go to the handout").click();
      await page.locator(".room-share").waitFor({ timeout: 120_000 });
      await settled(page);
      const handout = await savedBy(page, () => button(page, "Save the handout").click());
      for (const words of [
        /refunds at most 20 points/,
        /wins by 5 or more.*second chance/,
        /Willpower roll, at difficulty 6/,
      ])
        expect(handout).toMatch(words);
      await room(page, "Balance").click();
      expect([await page.textContent(".fix h2"), await page.locator(".answer.old").count()]).toEqual([
        "The fixes are in your rules",
        0,
      ]);
      await button(page, "Undo").click();
      expect(await room(page, "Rules").textContent()).toBe("Rules");
    }));

  test("keeps every key typed into any box, and marks the box that it refuses", () =>
    inBalance(async (page) => {
      await openEveryBox(page);
      const { names, lost } = await lostKeys(page, ".goals", ["", "0", "1..20", "50%", "2, 3", "none"]);
      expect([new Set(names), lost]).toEqual([
        new Set([
          "atMost",
          "atLeast",
          "holdsIn",
          "divider",
          "area",
          "htk",
          "targets",
          "preset",
          "ego",
          "level",
          "foes",
          "tier",
          "blast.refundLimit",
        ]),
        [],
      ]);
      for (const box of await page.locator(".goals input[type=text]").all()) {
        const was = await box.inputValue();
        for (const wrong of ["", "9..x"]) {
          await box.fill(wrong);
          await expect.poll(() => box.getAttribute("aria-invalid")).toBe("true");
          expect(await page.locator(".goals [aria-invalid=true]").count()).toBe(1);
          expect(await page.textContent(".goals [role=alert]")).not.toMatch(/[a-z][A-Z]|\w\.[a-z]|\.yaml|--[a-z]/);
        }
        await box.fill(was);
      }
      // This one is refused only when its cases are laid out.
      await goal(page, "a gang falls").locator("[name=foes]").fill("level - 5");
      expect(await goal(page, "a gang falls").getByRole("alert").textContent()).toContain("comes to -4");
    }));

  test("drops the aim of a goal whose metric is changed, and moves a name between listed and searched", () =>
    inBalance(async (page) => {
      await openEveryBox(page);
      const gang = goal(page, "a gang falls");
      await gang.getByLabel("It is about the").selectOption("clearedInRoundOne");
      expect(await gang.getByLabel("Players play").inputValue()).toBe("clearedInRoundOne");
      await gang.getByLabel("It is about the").selectOption("catastrophe");
      expect(await gang.getByLabel("Players play").inputValue()).toBe("");
      await gang.getByLabel("Also search", { exact: true }).selectOption("foes");
      await button(gang, "Add: Also search").click();
      expect(await gang.locator("[name=foes]").inputValue()).toMatch(/^1\.\.\d+$/);
    }));

  test("shows the nearest miss while it searches and reports it on Stop, with the audits waiting for one's own goals", () =>
    withStudio(async (page) => {
      await pickFiles(page, { "goals.yaml": HOPELESS });
      await page.evaluate(() => (location.hash = "room=balance&audit=mine"));
      await button(page, "Find a fix").click();
      expect(await page.textContent(".nearest")).toContain("The nearest miss so far fails “always won”");
      await button(page, "Stop").click();
      expect(await page.textContent("h1")).toBe("The search was stopped before it found a fix");
      expect(await page.locator(".verdict b").allTextContents()).toEqual(["Waiting", "Waiting", "Waiting", "Missed"]);
    }));
});
