import { expect, test } from "vitest";
import { typeRule } from "../browser.js";
import { commandIn, expectCommandAgrees, noBrowser, withReport } from "./in-browser.js";

test.skipIf(noBrowser)("formulas and a third, typed into the page, give what the command shown gives", () =>
  withReport("blast --tier 1,2 --divider 1 --htk 35 --area 0,2 --targets 4,9 --exact", async (page, folder) => {
    const before = await page.textContent("main");
    await typeRule(page, "blast.refund", "min(usual, 10 * sqrt(victims))");
    await typeRule(page, "blast.damage", "usual / (area ? 2 : 1)");
    await typeRule(page, "blast.refundShare", "1/3");
    expect(await page.textContent("main")).not.toBe(before);
    expect(await commandIn(page)).toEqual(
      expect.arrayContaining([
        "blast.refundShare=1/3",
        "blast.refund=min(usual, 10 * sqrt(victims))",
        "blast.damage=usual / (area ? 2 : 1)",
      ]),
    );
    await expectCommandAgrees(page, folder);

    await typeRule(page, "blast.cost", "usual * teir");
    expect(await page.textContent("aside")).toContain("Did you mean tier?");
    await typeRule(page, "blast.cost", "usual / (tier - tier)");
    expect(await page.textContent("body")).toContain("divides by zero");
  }),
);
