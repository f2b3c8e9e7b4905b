import { expect, test } from "vitest";
import { folderWith } from "../../helpers.js";
import { noBrowser } from "../in-browser.js";
import { button, expectCommandAgrees, pickFiles, room, savedBy, settled, withStudio } from "./in-studio.js";

const SIX = `
heroes: [{ name: Caller, count: 6, htk: 30, ego: 13, level: 1, tactic: { darkEgo: 4 } }]
foes: [{ name: Rat, htk: 1 }]`;

test.skipIf(noBrowser)("the studio's campaign is that of the designer's own party", () =>
  withStudio(async (page) => {
    await pickFiles(page, { "six.yaml": SIX, "r.yaml": "check: { catastropheLead: 5, secondChance: true }" });
    await page.getByText("with 2 changes").waitFor();
    await room(page, "Share").click();
    const folder = folderWith({
      "my-party.yaml": await savedBy(page, () => button(page, "Save my-party.yaml").click()),
    });
    await room(page, "Ask").click();
    await page.selectOption("[name=question]", { label: "Will the city outlast my party's campaign?" });
    await settled(page);
    expect(await page.textContent(".side")).toContain("Your party is Caller.");
    expect((await expectCommandAgrees(page, folder)).headline).toContain("72%");
  }),
);
