import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readRuleset } from "../../index.ts";
import { scenarios } from "../../sim/scenarios/index.ts";
import { allDrawn, browserPath, launchBrowser, typeRule } from "../browser.js";
import { folderWith, ROOT, sim } from "../helpers.js";

const skipped = !browserPath && !process.env.CI;
if (skipped) process.stderr.write("The browser tests were skipped: there is no Chromium or Chrome on the PATH.\n");

describe.skipIf(skipped)("a report in the browser", () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  /** Opens a command's report, and fails if `use` meets a console message or a request. */
  async function withReport(command, use, { files, width = 1440 } = {}) {
    const folder = folderWith(files);
    const { stderr } = sim([...(Array.isArray(command) ? command : command.split(" ")), "--out", "r.html"], folder);
    expect(stderr).not.toMatch(/^sim:/m);
    const page = await browser.newPage({ viewport: { width, height: 900 } });
    const url = pathToFileURL(join(folder, "r.html")).href;
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => request.url() === url || complaints.push(request.url()));
    await page.goto(url);
    await allDrawn(page);
    await use(page, folder);
    await page.close();
    expect(complaints).toEqual([]);
  }

  async function downloaded(page, button) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
    return download.path();
  }

  test.each(Object.keys(scenarios))("of %s draws, and fits a phone", (name) =>
    withReport(
      `${name} --runs-per-cell 100${name === "fight" ? " --skip-exact" : ""}`,
      async (page) => {
        expect(await page.locator(".chart svg").count()).toBeGreaterThan(2);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
      },
      { width: 375 },
    ),
  );

  test("follows its selectors, and gives tooltips and CSV", () =>
    withReport("darkpower --seed 1", async (page) => {
      const chart = page.locator("#catastrophe-by-darkEgo");
      const before = await chart.locator("svg").innerHTML();
      await chart.locator("select[name=growth]").selectOption("4");
      expect(await page.textContent("h1")).toMatch(/30%/);
      expect(await chart.locator("svg").innerHTML()).not.toBe(before);
      await chart.locator(".role-mark.mark-symbol path").last().hover({ force: true });
      expect(await page.textContent("#vg-tooltip-element")).toMatch(/Dark Ego 20, Ego 18.*Exact\d+/s);
      const lines = readFileSync(await downloaded(page, "#catastrophe-by-darkEgo button"), "utf8")
        .trim()
        .split("\n");
      expect([lines[0], lines.length]).toEqual(["darkEgo,ego,estimate,low,high,exact", 101]);
    }));

  test("redraws under a changed rule, keeps the original in view, and saves a ruleset whose command works", () =>
    withReport("fight --dark-ego 10 --seed 1 --set blast.hitChancePerTier=0", async (page, folder) => {
      await typeRule(page, "blast.refundCap", "10");
      expect(await page.textContent("h1")).toMatch(/about (8|9)\.\d%/);
      expect(await page.textContent("p.changed")).toMatch(/69%/);
      expect(await page.textContent("#cleared-by-preset figcaption")).toMatch(/short simulation.*original run/);

      await typeRule(page, "round.frames", "1");
      expect(await page.textContent("[role=alert]")).toMatch(/Not applied: round.framesPerAction/);
      const saved = await downloaded(page, "text=Save ruleset");
      expect(readRuleset(saved)).toEqual({ "blast.hitChancePerTier": 0, "blast.refundCap": 10 });
      const words = (await page.textContent(".saved .command")).split(" ").slice(1, -1).concat(saved);
      expect(sim(words, folder).stdout).toMatch(/^One call wipes out 200 foes in the first round 8\.8%/);

      await page.click("aside >> text=/^Reset$/");
      expect(await page.textContent("h1")).toMatch(/69%/);
    }));

  test("gives the command that repeats it", () => {
    const command =
      "darkpower --ego 7,11 --dark-ego 1..9:2 --level 2 --precision 0.02 --sweep check.tie=hero,stalemate --set growth.perCall=2 --dice faces --csv first.csv";
    return withReport(command, async (page, folder) => {
      sim([...(await page.textContent("footer .command")).split(" ").slice(1), "--csv", "again.csv"], folder);
      expect(readFileSync(join(folder, "again.csv"), "utf8")).toBe(readFileSync(join(folder, "first.csv"), "utf8"));
      expect(await page.textContent(".ruleset")).toMatch(/growth.perCall2CHANGED from 1/);
    });
  });

  test("shows a goal's name as text, and rechecks the goal as rules change", () => {
    const name = '</script><img src=x onerror="alert(1)"><!--';
    const goals = {
      vary: { "necros.difficulty": "5..7" },
      goals: [{ name, scenario: "necros", inputs: { tuning: 1, rank: 1, spend: 0, place: "city" }, atLeast: 0.5 }],
    };
    const use = async (page) => {
      expect(await page.textContent(".finding h3")).toBe(name);
      expect(await page.locator("img").count()).toBe(0);
      await typeRule(page, "necros.difficulty", "8");
      expect(await page.textContent("h1")).toMatch(/meet 0 of 1/);
    };
    return withReport("tune goals.json", use, { files: { "goals.json": JSON.stringify(goals) } });
  });

  test.each([
    ["compare sleep --variant sleep.resistDifficulty=6", "#difference-asleep svg", 1],
    ["sensitivity sleep", "#tornado-open-questions svg", 1],
    [["run", join(ROOT, "examples", "advantage.mjs")], "#damage-distribution svg", 0],
  ])("of %s draws", (command, chart, panels) =>
    withReport(command, async (page) =>
      expect([await page.locator(chart).count(), await page.locator("aside").count()]).toEqual([1, panels]),
    ),
  );
});
