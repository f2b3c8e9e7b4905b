import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readRuleset } from "../../index.ts";
import { allDrawn, typeRule } from "../browser.js";
import { fileWith, sim } from "../helpers.js";
import { chartCsv, commandIn, expectCommandAgrees, noBrowser, savedBy, withReport } from "./in-browser.js";

const ONE_BLAST = "blast --tier 1 --area 8 --targets 25 --htk 10 --divider 1 --exact";
const alerts = (page) => page.locator("[role=alert]").allTextContents();

describe.skipIf(noBrowser)("a rule changed in the page", () => {
  test("gives a fight's exact figures, keeps the original in view, and saves a ruleset whose command works", () =>
    withReport(
      "fight --preset crowd,villain --dark-ego 10 --seed 1 --set blast.hitChancePerTier=0",
      async (page, folder) => {
        await typeRule(page, "blast.refundCap", "10");
        expect(await page.textContent("h1")).toMatch(/(?<!about) 8\.8%/);
        expect(await page.textContent("p.changed")).toMatch(/69%/);
        expect(await page.locator("figcaption").allTextContents()).not.toContainEqual(
          expect.stringMatching(/simulated for this page/),
        );
        await expectCommandAgrees(page, folder);

        await typeRule(page, "round.frames", "1");
        expect(await alerts(page)).toEqual([expect.stringMatching(/Not applied.*no action would fit/)]);
        await typeRule(page, "round.frames", "4");
        const saved = fileWith(await savedBy(page, () => page.click("text=Save ruleset")));
        expect(readRuleset(saved)).toEqual({ "round.frames": 4, "blast.hitChancePerTier": 0, "blast.refundCap": 10 });
        const words = (await commandIn(page, ".saved .command")).slice(0, -1).concat(saved);
        expect(JSON.parse(sim([...words, "--json", "--findings"], folder).stdout).headline).toBe(
          await page.textContent("h1"),
        );

        await page.click("aside >> text=/^Reset$/");
        await allDrawn(page);
        expect(await page.textContent("h1")).toMatch(/69%/);
      },
    ));

  test("gives the command's figures under a clock that leaps a second at every look", () => {
    const now = "(globalThis.time = (globalThis.time ?? 0) + 1000)";
    // The worker has a clock of its own, which only its script can set.
    const clock = `performance.now = Date.now = () => ${now};`;
    const before = (file) =>
      writeFileSync(
        file,
        readFileSync(file, "utf8").replace(/<script id="worker"[^>]*>/, `<script>${clock}</script>$&${clock}`),
      );
    const use = async (page, folder) => {
      await typeRule(page, "blast.refundCap", "9");
      await expectCommandAgrees(page, folder);
    };
    return withReport(
      "blast --tier 1,2 --area 8 --targets 25 --htk 10 --divider 1 --seed 1 --skip-exact --runs 600",
      use,
      { before },
    );
  });

  test("shows that it is working, takes keys meanwhile, and drops work that the reader has typed past", () => {
    const neverEnds = `addEventListener("message", ({ data }) => { while (data.question?.whatIf["blast.tierCost"] === 2); });`;
    const before = (file) =>
      writeFileSync(file, readFileSync(file, "utf8").replace(/<script id="worker"[^>]*>/, `$&${neverEnds}`));
    const use = async (page, folder) => {
      await page.locator("[name='blast.tierCost']").selectText();
      await page.keyboard.press("2");
      await page.locator("main.stale .working progress").waitFor();
      await page.keyboard.press("5");
      await allDrawn(page);
      expect([(await commandIn(page)).at(-1), await page.locator(".stale, .working").count()]).toEqual([
        "blast.tierCost=25",
        0,
      ]);
      await expectCommandAgrees(page, folder);
    };
    return withReport(ONE_BLAST, use, { before });
  });

  test("moves no figure that it does not touch", () =>
    withReport("fight --preset crowd --dark-ego 10 --seed 1 --skip-exact --runs 5000", async (page) => {
      const before = await page.textContent("h1");
      await typeRule(page, "check.halfEgo", "up");
      expect(await page.textContent("p.changed")).toMatch(/Rounding of half Ego/);
      expect([await page.textContent("h1"), await page.locator(".was").count()]).toEqual([before, 0]);
    }));

  test("applies what its box says, and nothing that was typed on the way", () =>
    withReport(ONE_BLAST, async (page, folder) => {
      const before = await page.textContent("header");
      await typeRule(page, "blast.tierCost", "2.5");
      expect(await alerts(page)).toEqual([expect.stringMatching(/Not applied, so the page uses 10: .*2\.5/)]);
      expect(await page.textContent("header")).toBe(before);

      await typeRule(page, "blast.tierCost", "10");
      await typeRule(page, "blast.hitChance", "50%");
      expect([await alerts(page), (await commandIn(page)).at(-1)]).toEqual([[], "blast.hitChance=0.5"]);
      await page.keyboard.press("ArrowUp");
      await allDrawn(page);
      expect((await commandIn(page)).at(-1)).toBe("blast.hitChance=0.55");
      await expectCommandAgrees(page, folder);
    }));

  test("is named in a chart's CSV, which holds both curves", () =>
    withReport("darkpower --ego 12 --growth 0 --level 1 --hero-points 0 --exact --set points.sides=8", async (page) => {
      await typeRule(page, "check.tie", "darkPower");
      const [head, first] = (await chartCsv(page, "risk-against-points")).split("\n").map((line) => line.split(","));
      const row = Object.fromEntries(head.map((name, i) => [name, first[i]]));
      expect(row).toMatchObject({ ruleset: "check.tie=darkPower; points.sides=8", seed: "" });
      expect(Number(row.catastrophe)).toBeGreaterThan(Number(row["catastrophe in the original run"]));
    }));

  test.each([
    ["compare sleep --tuning 3,5 --variant sleep.resistDifficulty=6 --runs-per-cell 500", "#changes"],
    ["sensitivity sleep --tuning 5 --willpower 5", "#ranking"],
  ])("runs %s again", (command, own) =>
    withReport(command, async (page, folder) => {
      const before = await page.textContent(".findings");
      await typeRule(page, "pool.botch", "never");
      expect(await page.textContent(".findings")).not.toBe(before);
      expect(await page.locator(own).count()).toBeGreaterThan(0);
      await expectCommandAgrees(page, folder);
    }),
  );

  test("judges every cell of a goal again, as sim check does", () => {
    const fight = {
      scenario: "fight",
      inputs: { preset: ["crowd", "gang"], darkEgo: 10 },
      play: "fixed",
      metric: "clearedInRoundOne",
    };
    const goals = [
      { name: "no quick win", ...fight, inputs: { ...fight.inputs, preset: "crowd" }, atMost: 0.1 },
      {
        name: "the villain as before",
        ...fight,
        inputs: { preset: "villain", darkEgo: [8, 10] },
        metric: "cleared",
        withinOfBase: 0.02,
      },
    ];
    const use = async (page, folder) => {
      expect(await page.textContent("h1")).toMatch(/1 of 2/);
      await typeRule(page, "blast.refundCap", "10");
      expect(await page.textContent("h1")).toMatch(/meet (2 of 2|both|every)/);
      expect((await commandIn(page)).join(" ")).toContain("--runs-per-cell 5000 --dice faces");
      expect((await expectCommandAgrees(page, folder)).met).toBe(true);
    };
    return withReport("check goals.json --runs-per-cell 5000 --dice faces", use, {
      files: { "goals.json": JSON.stringify({ goals }) },
    });
  });

  test("shows a goal's name as text, and checks a tuned ruleset again", () => {
    const name = '</script><img src=x onerror="alert(1)"><!--';
    const goals = {
      vary: { "necros.difficulty": "5..7" },
      goals: [{ name, scenario: "necros", inputs: { tuning: 1, rank: 1, spend: 0, place: "city" }, atLeast: 0.5 }],
    };
    const use = async (page) => {
      expect(await page.locator(".finding h3").allTextContents()).toContain(name);
      expect(await page.locator("img").count()).toBe(0);
      await typeRule(page, "necros.difficulty", "8");
      expect(await page.textContent("h1")).toMatch(/meet 0 of 1/);
      expect((await commandIn(page)).join(" ")).toBe("check goals.json --seed 1 --set necros.difficulty=8");
    };
    return withReport("tune goals.json", use, { files: { "goals.json": JSON.stringify(goals) } });
  });
});

describe.skipIf(noBrowser)("dice and formulas typed into the page", () => {
  /** Types each, and expects the page to take it and to give the command's figures. */
  const takes = (command, examples) =>
    withReport(command, async (page, folder) => {
      for (const [key, text] of examples) {
        await typeRule(page, key, text);
        expect(await alerts(page), text).toEqual([]);
        expect((await commandIn(page)).at(-1), text).toContain(`${key}=`);
        await expectCommandAgrees(page, folder);
        await page.click("aside >> text=/^Reset$/");
      }
    });

  test("take dice", () =>
    takes(
      ONE_BLAST,
      ["(2d6+6) × 5", "5d10>=8!"].map((text) => ["blast.baseDamage", text]),
    ));

  test("take the blast's formulas", () =>
    takes(ONE_BLAST, [
      ["blast.cost", "usual * 2^earlier"],
      ["blast.refundShare", "1/3"],
    ]));

  test("take the call's formulas", () =>
    takes("darkpower --ego 12 --dark-ego 5 --growth 2 --level 3 --hero-points 0 --exact", [
      ["check.resistance", "darkEgo + growth^2"],
      ["check.roll", "3d6"],
    ]));

  test("get a message if they are half typed or fail, and the page goes on", () =>
    withReport(ONE_BLAST, async (page) => {
      const before = await page.textContent("header");
      for (const [key, text, message] of [
        ["blast.refund", "min(usual,", /Not applied/],
        ["blast.refund", "usual / (tier - 1)", /zero.*tier/s],
        ["blast.baseDamage", "1d1!", /Not applied/],
      ]) {
        await typeRule(page, key, text);
        expect(await page.locator(`aside [name="${key}"] ~ [role=alert]`).textContent()).toMatch(message);
        expect(await page.textContent("header")).toBe(before);
        expect(await commandIn(page)).not.toContain("--set");
        await page.click("aside >> text=/^Reset$/");
      }
      // Only a chart looks at tier 2, and it leaves that point out.
      await typeRule(page, "blast.cost", "usual / abs(tier - 2)");
      expect([await alerts(page), await page.locator("p.changed").count()]).toEqual([[], 1]);
    }));
});

describe.skipIf(noBrowser)("an encounter in the page", () => {
  const name = "<img src=x onerror=alert(1)> Dr. No";
  const attack = { hitChance: "60%", damage: "1d6" };
  const files = {
    "duel.json": JSON.stringify({
      rounds: 3,
      heroes: [{ name: "Ember", htk: 8, attack }],
      foes: [{ name, htk: 6, attack }],
    }),
  };

  test("takes changes to its own fields, shows names as text, and saves a ruleset that works", () =>
    withReport(
      "encounter duel.json --runs 2000",
      async (page, folder) => {
        const before = await page.textContent("h1");
        await page.fill("aside [type=search]", "dr. no");
        expect(await page.locator("aside [name=rounds]").count()).toBe(0);
        await typeRule(page, `${name}.attack.damage`, "2d6+1");
        await page.fill("aside [type=search]", "");
        await typeRule(page, "rounds", "2");
        expect([await alerts(page), await page.locator("img").count()]).toEqual([[], 0]);
        expect(await page.textContent("h1")).not.toBe(before);
        const { headline } = await expectCommandAgrees(page, folder);

        const saved = fileWith(await savedBy(page, () => page.click("text=Save ruleset")));
        const words = (await commandIn(page, ".saved .command")).slice(0, -1).concat(saved, "--json", "--findings");
        expect(JSON.parse(sim(words, folder).stdout).headline).toBe(headline);
      },
      { files },
    ));

  test("is judged again for a goal", () => {
    const goals = [{ name: "a fair duel", scenario: "duel.json", metric: "won", atLeast: 0.9 }];
    const use = async (page, folder) => {
      await typeRule(page, "Ember.attack.damage", "10d6");
      expect((await expectCommandAgrees(page, folder)).met).toBe(true);
    };
    return withReport("check goals.json", use, { files: { ...files, "goals.json": JSON.stringify({ goals }) } });
  });
});

describe.skipIf(noBrowser)("best play in the page", () => {
  test("answers a changed rule with a new plan, as its command does", () =>
    withReport(
      "darkpower --play best --need 30 --ego 12 --growth 0 --level 1 --hero-points 0 --runs 1000 --seed 1",
      async (page, folder) => {
        const planned = async () => Number(/Dark Ego (\d+)/.exec(await page.textContent("h1"))[1]);
        const before = await planned();
        await typeRule(page, "check.resistance", "usual + 8");
        const { cells } = await expectCommandAgrees(page, folder);
        expect(await planned()).toBe(cells[0].play.plan.darkEgo);
        expect(await planned()).toBeLessThan(before);
      },
    ));
});
