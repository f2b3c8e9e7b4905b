import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { nodeHost } from "../../../cli/host.ts";
import { underHeadings } from "../../../reports/rules/headings.ts";
import { findScenario } from "../../../sim/files/find-scenario.ts";
import { ROOT } from "../../helpers.js";
import { noBrowser } from "../in-browser.js";
import { button, lostKeys, pickFiles, room, savedBy, settled, STUDIO, withStudio } from "./in-studio.js";

const EVENING = join(ROOT, "examples", "evening.yaml");

test("no page offers a rest before the first scene, though a file may give one", async () => {
  const { keys } = await findScenario(EVENING, nodeHost);
  const offered = [...underHeadings(keys).values()].flat().filter((name) => /\.(after|recover)$/.test(name));
  expect(offered).toEqual(["Kennels.after", "Kennels.recover", "Bunker.after", "Bunker.recover"]);
  expect(keys).toHaveProperty(["Docks.after"]);
});

describe.skipIf(noBrowser)("Party and scenes", () => {
  const inRoom = (use) => withStudio(use, { url: `${STUDIO}#room=party` });
  const card = (page, name) => page.getByRole("group", { name, exact: true });
  const box = (page, whose, name) => card(page, whose).locator(`[name="${name}"]`);
  const problemBy = (control) => control.locator("xpath=ancestor::label").locator(".problem").textContent();

  test("every box takes one key at a time", () =>
    inRoom(async (page) => {
      await button(page, "Add a scene after this").click();
      for (const _ of [0, 1]) await page.$$eval("details.more", (all) => all.forEach((more) => (more.open = true)));
      await settled(page);
      const { names, lost } = await lostKeys(page, ".table-top", ["1d6+2"]);
      expect(names).toEqual(
        expect.arrayContaining(["ego", "tactic.callBelow", "arrives", "after", "darkEgo", "cityCost"]),
      );
      expect(lost).toEqual([]);
    }));

  test("each refusal stands by its own box, in the studio's words", () =>
    inRoom(async (page) => {
      for (const [whose, name, words] of [
        ["Thug", "htk", /HTK/],
        ["Robot", "attack.damage", /damage/],
        ["Ember", "tactic.darkEgo", /give the Dark Ego to call at/],
      ]) {
        const control = box(page, whose, name);
        const was = await control.inputValue();
        await control.fill("");
        const said = await problemBy(control);
        expect(said).toMatch(words);
        expect(said).not.toMatch(/yaml|htk|darkEgo|: /);
        await control.fill(was);
      }
      await card(page, "Ember").getByLabel("Takes part").click();
      await box(page, "Ember", "htk").fill("");
      expect(await problemBy(box(page, "Ember", "htk"))).toMatch(/HTK/);
      await box(page, "Thug", "count").fill("2000");
      expect(await card(page, "Thug").locator(".problem").textContent()).toMatch(/limit of 2,000 beings/);
      for (const name of ["Thug", "Robot"]) await button(page, `Remove ${name}`).click();
      expect(await page.textContent(".scene > .problem")).toMatch(/There are no foes/);
    }));

  test("a hero who takes part again acts where they did, and the stock villain says how often it attacks", () =>
    inRoom(async (page) => {
      for (const _ of [0, 1]) await card(page, "Ember").getByLabel("Takes part").click();
      await button(page, "Add Firelord").click();
      await card(page, "Firelord").getByText("More", { exact: true }).click();
      await card(page, "Firelord").getByText("this makes 3 attacks a round").waitFor();
      await room(page, "Share").click();
      const text = await savedBy(page, () => button(page, "Save ambush.yaml").click());
      expect(text).toMatch(/Ember[^]*Flint[^]*Firelord[^]*arrives: 2[^]*hitsAll: true/);
    }));

  test("an even fight in a scene is even for the heroes who reach it", () =>
    inRoom(async (page) => {
      const text = `heroes: [{ name: Ash, htk: 3, attack: { hitChance: 1, damage: 1 } }]
scenes:
  - { name: Gate, first: foes, foes: [{ name: Ogre, htk: 1, frames: 2, attack: { hitChance: 45%, damage: 9 } }] }
  - { name: Hall, first: foes, foes: [{ name: Imp, htk: 1, frames: 2, attack: { hitChance: 29%, damage: 9 } }] }`;
      await pickFiles(page, { "night.yaml": text });
      await button(page, /^night/).click();
      await card(page, "Imp").getByText("Make it an even fight").click();
      // Two imps leave 0.71² of the heroes who come. None at all would leave the evening at 55%.
      expect(await card(page, "Imp").locator(".notice").textContent()).toMatch(
        /With 2, the heroes win Hall (about )?5[01](\.\d)?% of the times that they reach it/,
      );
    }));

  test("the handout and the phone page are for the designer's own heroes, once there are any", () =>
    inRoom(async (page) => {
      await button(page, "Add Caller").click();
      await room(page, "Share").click();
      await settled(page);
      const handout = await savedBy(page, () => button(page, "Save the handout").click());
      const phone = await savedBy(page, () => button(page, "Save the phone page").click());
      expect([handout.match(/<th>(Caller|Ember):/g), /"heroes":\[.*?\]/.exec(phone)[0]]).toEqual([
        ["<th>Caller:", "<th>Caller:"],
        '"heroes":["Caller"]',
      ]);
    }));
});
