import { describe, expect, test } from "vitest";
import { readRuleset } from "../../index.ts";
import { readTyped } from "../../reports/page/typed-rules.ts";
import { DEFAULTS, KEYS } from "../../reports/studio/work/rules.ts";
import { typeRule } from "../browser.js";
import { fileWith } from "../helpers.js";
import { commandIn, noBrowser, savedBy, withReport } from "./in-browser.js";
import { lostKeys } from "./studio/in-studio.js";

test("a default that is typed for a key that goals range over counts, and an empty box leaves the range", () => {
  const model = { keys: KEYS, rules: DEFAULTS, ranged: { "blast.baseDamage": "1d6, 2d6", "blast.hitChance": "40%" } };
  const { whatIf, problems } = readTyped(model, { "blast.baseDamage": "2d6", "blast.hitChance": "" });
  expect([whatIf, problems.size]).toEqual([{ "blast.baseDamage": "2d6" }, 0]);
});

describe.skipIf(noBrowser)("a report's page", () => {
  test("saves every value that was given, saves nothing while a box is mistyped, and names no seed if exact", () =>
    withReport("blast --tier 1 --area 2 --targets 3 --htk 10 --exact --set blast.hitChance=60%", async (page) => {
      expect(await page.textContent("footer p")).not.toContain("seed");
      await typeRule(page, "blast.baseDamage", "2d6");
      await typeRule(page, "blast.tierCost", "1o");
      await page.click("text=Save ruleset");
      expect(await page.textContent(".saved")).toMatch(/Nothing was saved.*Blast cost per tier/);
      await typeRule(page, "blast.tierCost", "11");
      await page.reload();
      expect(readRuleset(fileWith(await savedBy(page, () => page.click("text=Save ruleset"))))).toEqual({
        "blast.baseDamage": "2d6",
        "blast.hitChance": 0.6,
        "blast.tierCost": 11,
      });
    }));

  test("of goals is held to a default that is typed for a key that they range over", () =>
    withReport(
      "check g.yaml",
      async (page) => {
        expect(await page.textContent("main")).toContain("2 cases");
        await typeRule(page, "blast.baseDamage", "2d6");
        expect(await commandIn(page)).toContain("blast.baseDamage=2d6");
        expect(await savedBy(page, () => page.click("text=Save ruleset"))).toContain("baseDamage: 2d6");
      },
      {
        files: {
          "g.yaml": `across: { blast.baseDamage: [2d6, 3d6] }
goals: [{ scenario: blast, inputs: { tier: 1, divider: 1, htk: 20, area: 2, targets: 5, level: 1, ego: 14 }, metric: profit, atMost: 100% }]`,
        },
      },
    ));

  test("keeps every box under the hand, one key at a time", () =>
    withReport("blast --tier 1 --area 2 --targets 3 --htk 10 --exact", async (page) => {
      await page.getByRole("searchbox").fill("cost");
      const { names, lost } = await lostKeys(page, "aside", ["0", "usual"]);
      expect([names, lost]).toEqual([expect.arrayContaining(["blast.cost", "blast.tierCost"]), []]);
    }));

  test("of a comparison says which charts are from before the change", () =>
    withReport("compare sleep --tuning 3 --exact --variant sleep.resistDifficulty=6", async (page) => {
      expect(await page.textContent("[id^=perverse] h2")).toMatch(/^Before any change/);
      expect(await page.textContent("#changes h2")).toBe("Every figure, before and after");
    }));

  test("of what matters has an axis that rises to the right on a phone", () =>
    withReport(
      "sensitivity darkpower --ego 14 --dark-ego 5 --level 1 --growth 0 --hero-points 0 --exact --set check.tie=hero",
      async (page) => {
        expect(await page.textContent(".caveat")).toMatch(/^As the rules now stand/);
        const ticks = page
          .locator("[id^=tornado] .role-axis[aria-label^='X-axis']")
          .first()
          .locator(".role-axis-label text");
        const lefts = await ticks.evaluateAll((all) => all.map((tick) => tick.getBoundingClientRect().left));
        expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
        expect(lefts.at(-1) - lefts[0]).toBeGreaterThan(100);
      },
      { width: 375 },
    ));
});
