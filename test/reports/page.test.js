import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scenarios } from "../../sim/games.ts";
import { allDrawn, typeRule } from "../browser.js";
import { ROOT, sim } from "../helpers.js";
import { chartCsv, commandIn, noBrowser, pick, withReport } from "./in-browser.js";

const PHONE = { width: 375, hasTouch: true, isMobile: true };
const FEW_CALLS = "darkpower --ego 9,12 --dark-ego 1..8 --growth 0,4 --level 1 --hero-points 0 --runs-per-cell 1000";

/** The texts whose colour is too near the page's to read, by the WCAG's ratio. */
const faintTexts = (page) =>
  page.evaluate(() => {
    const lightness = (colour) =>
      colour
        .match(/[\d.]+/g)
        .slice(0, 3)
        .reduce((sum, part, i) => sum + [0.2126, 0.7152, 0.0722][i] * (part / 255) ** 2.2, 0.05);
    const paper = lightness(getComputedStyle(document.body).backgroundColor);
    return [...document.querySelectorAll(".role-legend text, .role-axis text, h1, h2, p, td, .figure, small")]
      .filter((element) => {
        const ink = lightness(getComputedStyle(element)[element instanceof SVGElement ? "fill" : "color"]);
        return Math.max(ink / paper, paper / ink) < 4.5;
      })
      .map(({ textContent }) => textContent);
  });

describe.skipIf(noBrowser)("a report in the browser", () => {
  test.each(Object.values(scenarios))("of $name draws in the dark, and fits a phone", ({ name, slowToSolve }) =>
    withReport(
      `${name}${name === "roll" ? " 3d6 4d6kh3" : ""} --runs-per-cell 100${slowToSolve ? " --skip-exact" : ""}`,
      async (page) => {
        expect(await page.locator(".chart svg").count()).toBeGreaterThan(1);
        expect(await page.locator("[role=alert]").allTextContents()).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
        expect(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor)).toBe("rgb(21, 25, 29)");
        expect(await faintTexts(page)).toEqual([]);
      },
      { ...PHONE, colorScheme: "dark" },
    ),
  );

  test("fits a phone, however long the path in a command that it suggests", () =>
    withReport(
      "fight --preset crowd --dark-ego 8 --runs-per-cell 100 --skip-exact",
      async (page) => {
        expect(await page.locator(".suggestion kbd").first().textContent()).toContain("../".repeat(30));
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
      },
      { ...PHONE, within: "deep/".repeat(30) },
    ));

  test("follows its selectors, which stay in view, and gives tooltips and CSV", () =>
    withReport(`${FEW_CALLS} --seed 1`, async (page) => {
      const chart = page.locator("#catastrophe-by-darkEgo");
      const before = await chart.locator("svg").innerHTML();
      await pick(page, "growth", 4);
      expect(await page.textContent("h1")).toMatch(/30%/);
      expect(await chart.locator("svg").innerHTML()).not.toBe(before);
      await chart.locator(".role-mark.mark-symbol path").last().hover({ force: true });
      expect(await page.textContent("#vg-tooltip-element")).toMatch(/Dark Ego 8, Ego 12.*Exact\d+/s);
      const lines = (await chartCsv(page, "catastrophe-by-darkEgo")).trimEnd().split("\n");
      expect([lines[0], lines.length]).toEqual(["\uFEFFdarkEgo,ego,estimate,low,high,exact,growth,ruleset,seed", 17]);
      expect(lines[1]).toMatch(/^1,Ego 9,.*,4,default,1$/);
      expect(await faintTexts(page)).toEqual([]);

      await page.locator("footer").scrollIntoViewIfNeeded();
      expect(await page.evaluate(() => scrollY)).toBeGreaterThan(1000);
      expect((await page.locator("nav select[name=darkEgo]").boundingBox()).y).toBeGreaterThanOrEqual(0);
    }));

  test("keeps choices and changed rules in its address", () =>
    withReport(FEW_CALLS, async (page) => {
      const first = await page.textContent("h1");
      await pick(page, "darkEgo", 8);
      await typeRule(page, "check.tie", "darkPower");
      const changed = await page.textContent("header");
      expect(new URL(page.url()).hash).toBe("#darkEgo=8&set.check.tie=darkPower");
      await page.reload();
      await allDrawn(page);
      expect(await page.textContent("header")).toBe(changed);
      expect(await page.inputValue("[name='check.tie']")).toBe("darkPower");

      await page.goto(page.url().replace(/#.*/, "#darkEgo=99&__proto__=1&set.nothing=1&set.growth.perCall=<b>"));
      await page.getByRole("heading", { name: first }).waitFor();
      expect(await page.textContent("[role=alert]")).toMatch(/Not applied.*<b>/s);
    }));

  test("on a touch phone, shows a chart's values at a tap, and cuts nothing off", () =>
    withReport(
      "campaign --runs-per-cell 100",
      async (page) => {
        const mark = page.locator(".role-mark.mark-symbol path").last();
        await mark.scrollIntoViewIfNeeded();
        await mark.evaluate((path) => path.scrollIntoView({ block: "center" }));
        // A scroll hides the values, and is only announced with the next frame.
        await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
        await mark.tap({ force: true });
        // A browser that also has a mouse sends this soon after a tap.
        await mark.dispatchEvent("mouseout");
        const tooltip = page.locator("#vg-tooltip-element.visible");
        expect(await tooltip.count()).toBe(1);
        expect(await tooltip.textContent()).toMatch(/Exact.*\d/s);
        const { x, width } = await tooltip.boundingBox();
        expect([x >= 0, x + width <= 375]).toEqual([true, true]);
        await page.locator("h1").tap();
        expect(await tooltip.count()).toBe(0);

        await page.locator("aside .toggle").tap();
        const cutOff = await page.$$eval("aside input, aside select, .ruleset :is(td, tbody th)", (all) =>
          all
            .filter((each) => each.scrollWidth > each.clientWidth || each.getBoundingClientRect().right > 375)
            .map(({ outerHTML }) => outerHTML),
        );
        expect(cutOff).toEqual([]);
        expect(await page.locator("aside input[name$=callsToAdvance]").isVisible()).toBe(true);
      },
      PHONE,
    ));

  test("prints in black on white, naming the changed rules", () =>
    withReport(
      FEW_CALLS,
      async (page) => {
        await typeRule(page, "growth.perCall", 3);
        await page.emulateMedia({ media: "print" });
        expect(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor)).toBe("rgb(255, 255, 255)");
        expect([await faintTexts(page), await page.locator("aside").isVisible()]).toEqual([[], false]);
        for (const part of ["header", ".handout"])
          expect(await page.locator(part).first().innerText()).toMatch(/Growth per call\D+3/);
        expect(await page.locator("footer .command").first().innerText()).toMatch(/growth\.perCall\D+3/);
        expect(await page.textContent(".ruleset .changed")).toMatch(/growth.perCall3CHANGED from 1/);
        const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
        expect(pages).toBeGreaterThan(2);
        expect(pages).toBeLessThan(9);
      },
      { colorScheme: "dark" },
    ));

  test("says why a cell is forbidden, and keeps the selectors that lead out of it", () =>
    withReport("necros --tuning 1,5 --rank 1,5 --spend 0 --place city --exact", async (page) => {
      await pick(page, "tuning", 1);
      await pick(page, "rank", 5);
      expect(await page.textContent("h1")).toMatch(/forbid/);
      expect(await page.textContent(".caveat")).toMatch(/rank.*Tuning/i);
      await pick(page, "tuning", 5);
      expect(await page.textContent("h1")).toMatch(/%/);
    }));

  test("gives the command that repeats it", () => {
    const command =
      "darkpower --ego 7,11 --dark-ego 1..9:2 --level 2 --precision 0.02 --sweep check.tie=hero,stalemate --set growth.perCall=2 --dice faces --risk 12% --csv first.csv";
    return withReport(command, async (page, folder) => {
      sim([...(await commandIn(page)), "--csv", "again.csv", "--out", "again.html"], folder);
      const read = (name) => readFileSync(join(folder, name), "utf8");
      const start = (name) => JSON.parse(/<script id="start"[^>]*>(.*?)<\/script>/.exec(read(name))[1]);
      expect(read("again.csv")).toBe(read("first.csv"));
      expect(start("again.html")).toEqual(start("r.html"));
      expect(await page.textContent(".ruleset")).toMatch(/growth.perCall2CHANGED from 1/);
    });
  });

  test("keeps a goal's lines clear of its figures", () => {
    const inputs = { tuning: 1, rank: 1, spend: 0, place: "city" };
    const goals = [0.42, 0.45, 0.5, 0.55, 0.9].map((atMost) => ({
      name: `under ${atMost}`,
      scenario: "necros",
      inputs,
      atMost,
    }));
    const use = async (page) => {
      const struck = await page.$$eval(".chart", (charts) =>
        charts.map((chart) => {
          const label = chart.querySelector(".role-mark.mark-text text").getBoundingClientRect();
          const { x } = chart.querySelector('.role-mark [stroke="#d55e00"]').getBoundingClientRect();
          return x > label.left && x < label.right;
        }),
      );
      expect(struck).toEqual(goals.map(() => false));
    };
    return withReport("check goals.json", use, { files: { "goals.json": JSON.stringify({ goals }) }, width: 375 });
  });

  test("shows the whole ranking of a sensitivity", () =>
    withReport(
      "sensitivity blast --tier 1 --area 8 --targets 9 --htk 10 --divider 1 --metric net --seed 1",
      async (page) => {
        expect(await page.locator("#ranking tbody tr").count()).toBeGreaterThan(10);
        expect(await page.$eval("#ranking .tables", (box) => box.scrollHeight - box.clientHeight)).toBe(0);
      },
    ));

  test("of a user's program draws, and offers no rules to change", () =>
    withReport(["run", join(ROOT, "examples", "advantage.mjs")], async (page) =>
      expect([await page.locator("#damage-distribution svg").count(), await page.locator("aside").count()]).toEqual([
        1, 0,
      ]),
    ));
});
