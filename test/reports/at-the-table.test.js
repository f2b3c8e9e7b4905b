import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { percent } from "../../reports/format.ts";
import { gameKeys } from "../../sim/games.ts";
import { memo } from "../../sim/memo.ts";
import { alternatives } from "../../sim/rules/ruleset.ts";
import { browserPath, complaintsIn, sharedBrowser } from "../browser.js";
import { fileWith, folderWith, ROOT, sim } from "../helpers.js";

const EVERY_KEY_CHANGED = fileWith(
  JSON.stringify({
    ...Object.fromEntries(Object.entries(gameKeys).map(([name, key]) => [name, alternatives(key, key.value)[0]])),
    "round.frames": 6,
  }),
);

const written = memo((...words) => {
  const folder = folderWith();
  expect(sim([...words, "--out", "page.html"], folder)).toMatchObject({ status: 0, stderr: "" });
  return join(folder, "page.html");
});

const exactly = (command, ...more) =>
  JSON.parse(sim([...command.split(" "), ...more, "--exact", "--json"]).stdout).cells;

test("the table page is under 250 kB even with every key changed", () => {
  const page = readFileSync(written("table", "--rules", EVERY_KEY_CHANGED));
  expect(page.length).toBeLessThan(250_000);
  expect(String(page)).toContain("<li>A blast reaches 20 m and costs 7 points a tier.</li>");
  expect(String(page)).not.toMatch(/vega/i);
});

test("a party's page is refused with a hero's flag, and where no hero has an Ego", () => {
  const file = fileWith("heroes: [{ name: Dell, htk: 9 }]");
  expect(sim(["table", file, "--ego", "9"]).stderr).toMatch(/Give a file or --ego, not both/);
  expect(sim(["table", file]).stderr).toMatch(/no hero has an Ego/);
});

test("no page's script has a lookbehind, which Safari before 16.4 cannot load", () => {
  for (const name of ["page", "page-worker", "phone"]) {
    // The YAML library tries one, and does without if it fails.
    const unguarded = readFileSync(join(ROOT, "dist", `${name}.js`), "utf8").replaceAll(
      /try\{[\w$]+=RegExp\(.{0,120}?\}catch/gs,
      "",
    );
    expect(unguarded.match(/\(\?<[!=].{0,30}/g), name).toBeNull();
  }
});

describe.skipIf(!browserPath)("in a browser", () => {
  let browser;
  beforeAll(async () => (browser = await sharedBrowser()));
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

  async function onPhone(path, colorScheme = "light", more = {}) {
    const page = await browser.newPage({
      viewport: { width: 375, height: 667 },
      hasTouch: true,
      isMobile: true,
      colorScheme,
      ...more,
    });
    const faults = complaintsIn(page.context());
    await page.goto(pathToFileURL(path).href);
    let tapped;
    return {
      page,
      faults,
      tap: async (name) => {
        // Any sooner would be a double tap.
        if (name === tapped) await page.waitForTimeout(510);
        await page.getByRole("button", { name: (tapped = name), exact: true }).tap();
      },
      type: async (name, text) => {
        await page.tap(`#${name}`);
        await page.keyboard.press("ControlOrMeta+a");
        await page.keyboard.type(text);
      },
      cards: () =>
        page.$$eval(".card", (cards) =>
          cards.map((card) => [...card.querySelectorAll(".ego, b")].map((part) => part.textContent)),
        ),
    };
  }

  /** The three cards as the command works them out. */
  function cardsFor(hero, ...more) {
    const cells = exactly(`darkpower ${hero}`, ...more);
    const chances = cells.map(({ metrics }) => metrics.enough.exact);
    const best = chances.indexOf(Math.max(...chances));
    return [cells[best - 1], cells[best], cells[best + 1]].map((cell) =>
      cell
        ? [String(cell.inputs.darkEgo), percent(cell.metrics.enough.exact), percent(cell.metrics.catastrophe.exact)]
        : [],
    );
  }

  test("a scene of three calls, by touch, agrees with the command and survives a reload", async () => {
    const { page, faults, tap, type, cards } = await onPhone(written("table", "--ego", "14"));
    await type("need", "40");
    await tap("Raise Level");
    await tap("Raise Hero points");
    expect(await cards()).toEqual(cardsFor("--ego 14 --level 2 --growth 0 --hero-points 1 --need 40"));
    await tap("I called");
    await tap("Lower Hero points");
    await tap("I called");
    await tap("I called");
    expect(await cards()).toEqual(cardsFor("--ego 14 --level 2 --growth 3 --hero-points 0 --need 40"));
    await tap("An hour passed");
    await tap("An hour passed");
    await tap("Undo");
    await page.reload();
    expect(await cards()).toEqual(cardsFor("--ego 14 --level 2 --growth 2 --hero-points 0 --need 40"));

    await type("ego", "2.5");
    expect(await page.textContent("[role=alert]")).toMatch(/^Still 14/);
    await type("mostRisk", "1");
    expect(await page.textContent("h1")).toBe("Do not call");
    expect(faults).toEqual([]);
  });

  test("all three sides follow changed keys and formulas", async () => {
    const set = [
      "--set",
      "check.resistance=darkEgo + growth^2",
      "growth.perCall=2",
      "points.multiplier=3",
      "pool.tens=double",
      "blast.cost=usual * 2^earlier",
      "blast.refund=cost + 1",
    ];
    const { page, faults, tap, cards } = await onPhone(written("table", ...set));
    await tap("I called");
    expect(await cards()).toEqual(cardsFor("--ego 12 --level 1 --growth 2 --hero-points 0 --need 20", ...set));

    await tap("Blast");
    await tap("Raise Radius in metres");
    await tap("Raise Blasts fired this round");
    expect(await page.textContent(".answer")).toMatch(/costs 40 points.*32.8 points back.*80% chance of a profit/);
    await tap("It made a profit");
    await tap("Call for 40");
    expect([await page.inputValue("#need"), await page.inputValue("#growth")]).toEqual(["40", "3"]);

    await tap("Dark City");
    await tap("A mage");
    await tap("On Earth");
    const bySpend = exactly("sleep --tuning 3 --willpower 5 --target mage --place earth", ...set);
    expect(await cards()).toEqual(bySpend.map(({ metrics }) => [percent(metrics.asleep.exact)]));
    expect(faults).toEqual([]);
  });

  test("growth is there when the file is opened again, until the player starts afresh", async () => {
    const path = written("table");
    const { page, tap } = await onPhone(path);
    await tap("I called");
    await tap("I called");
    await page.goto("about:blank");
    await page.goto(pathToFileURL(path).href);
    expect(await page.inputValue("#growth")).toBe("2");
    await page.getByText("Start again").tap();
    await tap("Start afresh");
    expect(await page.inputValue("#growth")).toBe("0");
    await tap("Undo");
    expect(await page.inputValue("#growth")).toBe("2");

    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error("full");
      };
    });
    await tap("I called");
    expect(await page.textContent("[role=status]")).toMatch(/keeps nothing/);
  });

  test("Undo takes back one step at a time, on either side, and leaves other fields alone", async () => {
    const { page, tap, type } = await onPhone(written("table"));
    await tap("I called");
    await type("growth", "12");
    await tap("I called");
    await tap("Raise Ego");
    await tap("Blast");
    await tap("It made a profit");
    await tap("Call");
    const seen = [await page.inputValue("#growth")];
    for (let step = 0; step < 4; step++) {
      await tap("Undo");
      seen.push(await page.inputValue("#growth"));
    }
    expect([seen, await page.inputValue("#ego")]).toEqual([["14", "13", "12", "1", "0"], "13"]);

    await type("mostRisk", "15%");
    expect([await page.textContent("h1"), await page.locator("[role=alert]").count()]).toEqual([
      expect.stringMatching(/^Call/),
      0,
    ]);
    expect(await page.textContent(".answer")).toContain("within 15% risk");
  });

  test("the second tap of a double tap on “Call for” records no call", async () => {
    const { page, tap } = await onPhone(written("table"));
    await tap("Blast");
    await page.evaluate(async () => {
      document.querySelector("button.main").click();
      await new Promise((resolve) => setTimeout(resolve));
      document.querySelector("button.main").click();
    });
    expect([await page.inputValue("#need"), await page.inputValue("#growth")]).toEqual(["10", "0"]);
    await page.waitForTimeout(500);
    await tap("I called");
    expect(await page.inputValue("#growth")).toBe("1");
  });

  test("a double tap on a button that keeps count counts once", async () => {
    const { page } = await onPhone(written("table"));
    for (const name of ["I called", "It succeeded"]) await page.getByRole("button", { name }).dblclick();
    expect(await page.inputValue("#growth")).toBe("1");
    expect(await page.textContent(".scene")).toContain("towards level 2: 1 of 5");
  });

  test("an older tab and a bookmark take up the newer growth, and overwrite none", async () => {
    const context = await browser.newContext();
    const [older, newer] = [await context.newPage(), await context.newPage()];
    const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
    await older.goto(pathToFileURL(written("table")).href);
    await press(older, "I called");
    const bookmark = older.url();
    await newer.goto(pathToFileURL(written("table")).href);
    await newer.fill("#growth", "7");
    await press(older, "Raise Ego");
    expect(await older.inputValue("#growth")).toBe("7");
    expect(await older.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
    await newer.goto("about:blank");
    await newer.goto(bookmark);
    expect([await newer.inputValue("#growth"), await newer.inputValue("#ego")]).toEqual(["7", "13"]);
  });

  test("a party's page counts for each hero, whose level follows from their successes", async () => {
    const heroes = [
      { name: "Ash", htk: 9, ego: 14, level: 0.5, growth: 2, heroPoints: 1, tactic: { darkEgo: 3 } },
      { name: "Bryn", htk: 9, ego: 17, count: 2 },
      { name: "Dell", htk: 9 },
    ];
    const file = fileWith(JSON.stringify({ heroes, foes: [{ name: "Thug", htk: 5 }] }));
    const set = ["--set", "levels.callsToAdvance=[2,3,4,5]"];
    const { page, faults, tap, cards } = await onPhone(written("table", file, "--game", "darkpower", ...set));
    const rows = () => page.$$eval(".party tbody tr", (all) => all.map((row) => row.innerText.replaceAll("\t", "|")));
    for (const name of ["It succeeded", "I called", "It succeeded", "Bryn 2", "I called", "It succeeded"])
      await tap(name);
    await page.reload();
    expect(await rows()).toEqual(["Ash|1|0 of 3|3|1", "Bryn 1|1|0 of 3|0|0", "Bryn 2|1|1 of 3|1|0"]);
    expect(await cards()).toEqual(cardsFor("--ego 17 --level 1 --growth 1 --hero-points 0 --need 20"));
    await tap("An hour passed");
    expect(await rows()).toEqual(["Ash|1|0 of 3|2|1", "Bryn 1|1|0 of 3|0|0", "Bryn 2|1|1 of 3|0|0"]);
    expect([await page.getByRole("button", { name: "Dark City" }).count(), faults]).toEqual([0, []]);
  });

  test("the blast side prices extra victims, and stops at the widest area", async () => {
    const set = ["blast.refundVictims=2", "blast.extraVictimCost=3", "blast.maxArea=2", "blast.cost=usual + level"];
    const { page, tap } = await onPhone(written("table", "--set", ...set));
    await tap("Blast");
    await tap("Raise Radius in metres");
    await tap("Raise Level");
    expect(await page.textContent("h1")).toBe("This blast costs 28 points");
    expect(await page.getByRole("button", { name: "Raise Radius in metres" }).isDisabled()).toBe(true);
  });

  test("without scripts it has tables that agree with the command, and no dead controls", async () => {
    const { page } = await onPhone(written("table", "--ego", "14", "--need", "45"), "light", {
      javaScriptEnabled: false,
    });
    const cell = page.locator("tr", { hasText: "45 points" }).locator("td").nth(2);
    expect(await cell.locator("*").allTextContents()).toEqual(
      cardsFor("--ego 14 --level 1 --growth 2 --hero-points 0 --need 45")[1],
    );
    expect([await page.locator("table").count(), await page.locator("button, input").count()]).toEqual([4, 0]);
  });

  test("a formula that fails at one growth says so there, and the page goes on", async () => {
    const { page, tap } = await onPhone(written("table", "--set", "check.resistance=darkEgo / (1 - growth)"));
    await tap("I called");
    expect(await page.textContent(".answer")).toMatch(/check.resistance.*zero/s);
    await tap("Undo");
    expect(await page.textContent("h1")).toMatch(/^Call Dark Ego/);
  });

  test.each([
    ["light", (ink, paper) => ink < 60 && paper > 230],
    ["dark", (ink, paper) => ink > 200 && paper < 40],
  ])("in %s mode each side fits the phone, with buttons for a thumb", async (scheme, legible) => {
    const { page, tap } = await onPhone(written("table"), scheme);
    for (const side of ["Call", "Blast", "Dark City"]) {
      await tap(side);
      const seen = await page.evaluate(() => {
        const boxes = [...document.querySelectorAll("button:not(details *)")].map((button) =>
          button.getBoundingClientRect(),
        );
        const { color, backgroundColor } = getComputedStyle(document.body);
        return {
          width: document.documentElement.scrollWidth,
          smallest: Math.min(...boxes.flatMap(({ width, height }) => [width, height])),
          lowest: Math.max(...boxes.map(({ bottom }) => bottom)),
          reds: [color, backgroundColor].map((colour) => Number(/\d+/.exec(colour)[0])),
        };
      });
      expect(seen).toMatchObject({ width: 375, smallest: 44 });
      expect(seen.lowest).toBeLessThan(667);
      expect(legible(...seen.reds)).toBe(true);
    }
  });

  const party = fileWith(
    JSON.stringify({
      heroes: Array.from({ length: 20 }, (_, i) => ({ name: `Hero number ${i}`, htk: 9, ego: i, heroPoints: 1 })),
      foes: [{ name: "Thug", htk: 5 }],
    }),
  );

  test.each([
    ["the default rules", [], 1, 7],
    ["one game", ["--game", "darkcity"], 1, 10],
    ["twenty heroes with every key changed", [party, "--rules", EVERY_KEY_CHANGED], 2, 6],
  ])("the handout of %s prints legibly on one sheet of A4 and of Letter", async (_, words, sides, leastType) => {
    const page = await browser.newPage({ colorScheme: "dark" });
    await page.goto(pathToFileURL(written("handout", ...words)).href);
    for (const format of ["A4", "Letter"])
      expect(String(await page.pdf({ format })).match(/\/Type\s*\/Page\b/g), format).toHaveLength(sides);
    const printed = await page.$$eval("main", (all) =>
      all.map((main) => ({
        type: Number.parseFloat(main.style.fontSize),
        spills: main.scrollWidth > main.clientWidth,
        ink: getComputedStyle(main).color,
      })),
    );
    for (const side of printed) {
      expect(side).toMatchObject({ spills: false, ink: "rgb(0, 0, 0)" });
      expect(side.type).toBeGreaterThanOrEqual(leastType);
    }
  });
});
