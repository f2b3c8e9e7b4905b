import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { QUESTIONS } from "../../../reports/studio/ask/questions.ts";
import { scenarios } from "../../../sim/games.ts";
import { allDrawn, typeRule } from "../../browser.js";
import { folderWith, sim } from "../../helpers.js";
import { commandIn, noBrowser } from "../in-browser.js";
import {
  button,
  expectCommandAgrees,
  keyboardOn,
  PHONE,
  pickFiles,
  room,
  savedBy,
  settled,
  touchOn,
  withStudio,
} from "./in-studio.js";

const SMALL_AUDIT = `
vary: { blast.refundVictims: [none, 8, 2] }
goals:
  - name: a blast at a crowd seldom pays
    scenario: blast
    inputs: { tier: 1, divider: 1, htk: 10, area: 2, targets: 8 }
    metric: profit
    atMost: 99%`;

const JARGON = /^(?!sim ).*(\bcells?\b|\bmetrics?\b| --[a-z]|\b[a-z]+[A-Z][a-z]+|\b[a-z]+\.[a-z]{4}).*/gm;

async function expectFitForDesigners(page) {
  await settled(page);
  expect((await page.innerText("main")).match(JARGON)).toBeNull();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
  // A control without a name has only its role on its line.
  expect(await page.locator("body").ariaSnapshot()).not.toMatch(
    /- (button|textbox|combobox|checkbox|radio|searchbox)( \[.*\])?(:.*)?$/m,
  );
}

test("every built-in scenario is a question", () =>
  expect(QUESTIONS.map(({ scenario }) => scenario).toSorted()).toEqual(
    [...Object.keys(scenarios), "encounter", "my-party.yaml"].toSorted(),
  ));

describe.skipIf(noBrowser)("the studio", () => {
  test.each([
    ["keyboard", keyboardOn, {}],
    ["touch", touchOn, PHONE],
  ])("goes by %s from opening the file to a revised blast in the handout", (_, handsOn, device) =>
    withStudio(async (page) => {
      const { press, type } = handsOn(page);
      const folder = folderWith();
      const save = async (name, file) =>
        writeFileSync(join(folder, file), await savedBy(page, () => press(button(page, name))));

      await type(page.getByRole("textbox", { name: /^Ego/ }), "11");
      expect((await expectCommandAgrees(page)).headline).toContain("Ego 11");
      await expectFitForDesigners(page);

      await press(room(page, "Rules"));
      await type(page.getByLabel("Blast cost per tier", { exact: true }), "12");
      await press(button(page, /A blast's radius is at most/));
      await type(page.locator(".rule.changed input").last(), "8");
      await expectFitForDesigners(page);

      await press(room(page, "Party"));
      await type(page.getByRole("group", { name: "Ember" }).getByLabel(/^Ego/), "17");
      await press(button(page, "Remove Robot"));
      await press(button(page, "Add Hound"));
      await expectFitForDesigners(page);
      const outlook = await page.textContent(".outlook h2");

      await pickFiles(page, { "goals.yaml": SMALL_AUDIT });
      await press(room(page, "Balance"));
      await press(button(page, "The goals"));
      await page.getByText("These are your own goals.").waitFor();
      await type(page.getByLabel("at most", { exact: true }), "5%");
      await press(button(page, "The verdict"));
      await expectFitForDesigners(page);
      expect(await page.textContent("h1")).toContain("meet 0 of 1");
      await press(button(page, "Find a fix"));
      await expectFitForDesigners(page);
      const tuning = await commandIn(page);
      await press(button(page, "Take the fix"));
      await press(button(page, "Get the handout"));

      await expectFitForDesigners(page);
      await save("Save the handout", "handout.html");
      for (const file of ["my-rules.yaml", "my-goals.yaml", "ambush.yaml", "my-party.yaml"])
        await save(`Save ${file}`, file);
      const handout = readFileSync(join(folder, "handout.html"), "utf8");
      for (const words of ["costs 12 points a tier", "radius is at most 8 m", "first 2 victims", "Ego 17"])
        expect(handout).toContain(words);

      const printed = async (selector) => sim([...(await commandIn(page, selector)), "--out", "same.html"], folder);
      await printed(".handout-sheet .command");
      expect(readFileSync(join(folder, "same.html"), "utf8")).toBe(handout);
      expect(JSON.parse(sim([...tuning, "--json"], folder).stdout).best).toEqual({ "blast.refundVictims": 2 });
      expect(sim("check my-goals.yaml --rules my-rules.yaml --json", folder).status).toBe(0);
      await press(page.getByLabel("Reports").locator("li", { hasText: outlook }).getByRole("button"));
      await settled(page);
      const played = [
        ...(await commandIn(page, "li:has([aria-label='Save encounter.html']) .command")),
        "--json",
        "--findings",
      ];
      expect(JSON.parse(sim(played, folder).stdout).headline).toBe(
        await page.textContent("li:has([aria-label='Save encounter.html']) span"),
      );
    }, device),
  );

  test("compares, ranks and tells a run as the command does, and saves a report and a phone page that work", () =>
    withStudio(async (page, context) => {
      await page.selectOption("[name=question]", { label: "Will Sleep work?" });
      await page.getByRole("textbox", { name: /^Willpower/ }).fill("4, 7");
      await settled(page);
      await page.selectOption("nav [name=willpower]", "7");
      expect((await expectCommandAgrees(page)).headline).toContain("Willpower 7");
      await expectFitForDesigners(page);
      const folder = folderWith({ "r.html": await savedBy(page, () => button(page, "Save sleep.html").click()) });
      const report = await context.newPage();
      await report.goto(pathToFileURL(join(folder, "r.html")).href);
      await allDrawn(report);
      expect(await report.textContent("h1")).toBe(await page.textContent("h1"));
      await typeRule(report, await report.locator("aside input[type=text]").first().getAttribute("name"), 2);
      await expectCommandAgrees(report);
      await report.close();

      await page.getByRole("textbox", { name: /^Willpower/ }).fill("7");
      await button(page, "Compare").click();
      await page.getByLabel("Try a change in", { exact: true }).selectOption({ index: 1 });
      await button(page, "Add: Try a change in").click();
      await expectCommandAgrees(page);
      await button(page, "What matters").click();
      await expectCommandAgrees(page);
      await expectFitForDesigners(page);
      await button(page, "One run").click();
      await page.getByLabel("Show").selectOption({ label: "A run with a botch" });
      await settled(page);
      const { lines, metrics } = JSON.parse(sim([...(await commandIn(page, ".told .command")), "--json"]).stdout);
      expect([await page.textContent(".told pre"), metrics.botch]).toEqual([lines.join("\n"), 1]);

      await room(page, "Share").click();
      writeFileSync(
        join(folder, "my-party.yaml"),
        await savedBy(page, () => button(page, "Save my-party.yaml").click()),
      );
      const phone = await savedBy(page, () => button(page, "Save the phone page").click());
      sim([...(await commandIn(page, "[aria-label='The phone page'] .command")), "--out", "p.html"], folder);
      expect(phone === readFileSync(join(folder, "p.html"), "utf8")).toBe(true);
    }));

  test("finds the count that makes a fight even, and builds an evening that the command plays", () =>
    withStudio(async (page) => {
      await room(page, "Party").click();
      await button(page, "Make it an even fight").first().click();
      await button(page, /^Use \d+/).click();
      await settled(page);
      const won = Number.parseFloat((await page.textContent(".outlook dd")).replace("about ", ""));
      expect(Math.abs(won - 50)).toBeLessThanOrEqual(4);
      await button(page, "Add a scene").click();
      await page.getByLabel(/^Rest before it/).fill("2 h");
      await page.getByLabel("Name", { exact: true }).last().fill("<i>Thug</i>");
      await room(page, "Share").click();
      const folder = folderWith({ "ambush.yaml": await savedBy(page, () => button(page, "Save ambush.yaml").click()) });
      await room(page, "Party").click();
      await button(page, "Read the whole report").click();
      await expectCommandAgrees(page, folder);
      expect(await page.locator("main i").count()).toBe(0);
    }));
});
