import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { nodeHost } from "../../../cli/host.ts";
import { overwritten, stepWords } from "../../../reports/studio/work/differences.ts";
import { encounterText } from "../../../reports/studio/work/encounters.ts";
import { exampleWork, withFiles } from "../../../reports/studio/work/open.ts";
import { savedText } from "../../../reports/studio/work/save.ts";
import { NO_WORK } from "../../../reports/studio/work/work.ts";
import { folderWith, ROOT, sim } from "../../helpers.js";
import { noBrowser } from "../in-browser.js";
import { button, pickFiles, room, savedBy, settled, STUDIO, withStudio } from "./in-studio.js";

const textAt = (path) => readFileSync(join(ROOT, path), "utf8");
const opening = (work, path, text, keepsBoth) => withFiles(work, [{ path, text }], keepsBoth);
const reopened = async (work) => opening(NO_WORK, "saved.yaml", await savedText(work));
const namesIn = ({ heroes }) => heroes.map(({ fields }) => fields.name);
const withHero = (work, fields) => ({
  ...work,
  heroes: work.heroes.with(0, { ...work.heroes[0], fields: { ...work.heroes[0].fields, ...fields } }),
});
const fileOf = (work) => encounterText(work.encounters[0], work.heroes);

test("a saved studio that is cut after any line is refused", async () => {
  const work = {
    ...exampleWork(nodeHost),
    rules: { "blast.tierCost": "12" },
    mechanics: [{ file: "a.dice", text: "show 1\n" }],
  };
  const lines = (await savedText(work)).trimEnd().split("\n");
  for (let kept = 1; kept < lines.length; kept++)
    await expect(opening(work, "s.yaml", lines.slice(0, kept).join("\n"))).rejects.toThrow(/cut off|is empty/);
  await expect(opening(work, "s.yaml", "studio: 1\nrules:")).rejects.toThrow(/cut off/);
});

test.each([
  ["studio: 3\nrules: { blast.tierCost: 12 }\nencounters: {}\nend: x", /later release/],
  ["studio: 2\nrules: { blast.tierCost: 12 }", /cut off/],
])("--rules refuses %j", (text, message) =>
  expect(sim("rules --rules s.yaml", folderWith({ "s.yaml": text })).stderr).toMatch(message),
);

test("a hero without an Ego keeps their level and tactics through a save", async () => {
  const work = withHero(await opening(NO_WORK, "evening.yaml", textAt("test/stored/0.3-evening.yaml")), {
    ego: "",
    level: "3",
  });
  const [{ id, fields }] = work.heroes;
  work.encounters[0].scenes[0].tactics[id] = { darkEgo: "7" };
  const again = await reopened(work);
  expect({ ...again.heroes[0].fields, ego: "" }).toEqual(fields);
  expect(again.encounters[0].scenes[0].tactics[id]).toEqual({ darkEgo: "7" });
});

test("a hero stays one, however their figures were typed and wherever they take part", async () => {
  const work = withHero(exampleWork(nodeHost), { "attack.hitChance": "0.6", "attack.damage": "3D6", defence: "" });
  const halfDone = { ...work.encounters[0], file: "half.yaml", fields: { name: "Half", cityCost: "x" } };
  expect(namesIn(await reopened({ ...work, encounters: [...work.encounters, halfDone] }))).toEqual(namesIn(work));
  expect(namesIn(await opening(work, "other.yaml", fileOf(work)))).toEqual(namesIn(work));
});

test("another designer's encounter replaces its namesake and its heroes, or goes beside them", async () => {
  const [first, mine, theirs] = [{}, { htk: "11" }, { htk: "22" }].map((fields) =>
    withHero(exampleWork(nodeHost), fields),
  );
  const [name] = namesIn(mine);
  const replaced = await opening(mine, "ambush.yaml", fileOf(theirs));
  expect([namesIn(replaced), replaced.heroes[0].fields.htk]).toEqual([namesIn(mine), "22"]);
  expect([overwritten(first, mine, replaced), overwritten(first, first, replaced)]).toEqual([`the hero ${name}`, ""]);

  const both = await opening(mine, "ambush.yaml", fileOf(theirs), true);
  expect(both.encounters.map(({ file }) => file)).toEqual(["ambush.yaml", "ambush-2.yaml"]);
  expect([namesIn(both), overwritten(first, mine, both)]).toEqual([[...namesIn(mine), `${name} 2`], ""]);
  expect(namesIn(await opening(both, "third.yaml", fileOf(theirs)))).toEqual(namesIn(both));
});

test("a step is named by what the designer did", () => {
  const work = exampleWork(nodeHost);
  const without = { ...work, heroes: work.heroes.slice(1), encounters: [{ ...work.encounters[0], heroes: [] }] };
  expect([stepWords(work, without), stepWords(work, { ...work, rules: { "blast.tierCost": "1" } })]).toEqual([
    `removing the hero ${namesIn(work)[0]}`,
    "a change to the rule “Blast cost per tier”",
  ]);
});

describe.skipIf(noBrowser)("the studio", () => {
  const cost = (page) => page.locator("[name='blast.tierCost']");

  test("asks before a file replaces work, undoes after a reload, and goes Back a room", () =>
    withStudio(async (page) => {
      await room(page, "Rules").click();
      await cost(page).fill("17");
      await pickFiles(page, { "cut.yaml": "blast:" });
      expect(await page.textContent("dialog p")).toBe("Opening cut.yaml would replace the rule “Blast cost per tier”.");
      await button(page, "Cancel").click();
      expect(await cost(page).inputValue()).toBe("17");
      await pickFiles(page, { "cut.yaml": "blast:" });
      await button(page, "Replace mine").click();
      await expect.poll(() => cost(page).inputValue()).toBe("10");

      await page.reload();
      await button(page, "Undo").click();
      expect([await cost(page).inputValue(), await page.textContent(".news")]).toEqual([
        "17",
        "Undid a change to the rule “Blast cost per tier”.",
      ]);
      await room(page, "Party").click();
      await page.goBack();
      await expect.poll(() => page.getAttribute("main", "aria-label")).toBe("Rules");
    }));

  test("removes one foe on a double click", () =>
    withStudio(
      async (page) => {
        const before = await page.locator(".being").count();
        await button(page, "Remove Thug").dblclick();
        expect(await page.locator(".being").count()).toBe(before - 1);
      },
      { url: `${STUDIO}#room=party` },
    ));

  test("offers no report from before a change as current", () =>
    withStudio(async (page) => {
      await room(page, "Share").click();
      expect(await button(page, "Save report.html").count()).toBe(1);
      await pickFiles(page, { "r.yaml": "check.tie: hero" });
      await page.getByText("Out of date").waitFor();
      expect(await button(page, "Save report.html").count()).toBe(0);
      await page.getByLabel("Reports").getByText("Work it out again").click();
      await settled(page);
      expect(await savedBy(page, () => button(page, "Save report.html").click())).toContain("check.tie=hero");
    }));
});
