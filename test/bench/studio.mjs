import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { median } from "simple-statistics";
import { folder, line, ROOT, sim, times } from "./timing.mjs";

const PAGE = join(ROOT, "dist", "studio.html");

/** Inputs that the charts do not range over, so that each value is a new run. */
const CHANGES = {
  darkpower: { name: "ego", values: [9, 11, 13, 17, 19] },
  blast: { name: "htk", values: [12, 15, 25, 30, 40] },
  sleep: { name: "spend", values: [1, 2, 3, 0, 1] },
};

/** In the page: the ms from typing a value until its findings are shown, and until its charts are drawn too. */
async function timeOfChange([name, value]) {
  const until = async (isSo) => {
    do await new Promise((resolve) => requestAnimationFrame(resolve));
    while (!isSo());
    return performance.now() - start;
  };
  const box = document.querySelector(`.side [name="${name}"]`);
  const start = performance.now();
  box.value = value;
  box.dispatchEvent(new Event("input"));
  return [
    await until(() => !document.querySelector(".answer.old")),
    await until(() => !document.querySelector("[aria-busy=true]")),
  ];
}

const idle = (page) =>
  page.waitForFunction(() => document.querySelector("main") && !document.querySelector("[aria-busy=true]"), null, {
    timeout: 0,
  });

/** The longest time for which the page has been blocked since it was last asked. The browser reports none under 50 ms. */
async function longestTask(page) {
  await page.waitForTimeout(100);
  const longest = await page.evaluate(() => Math.max(0, ...globalThis.longTasks.splice(0)));
  return longest > 0 ? longest.toFixed(0) : "under 50";
}

async function openStudio(browser) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(() => {
    globalThis.longTasks = [];
    new PerformanceObserver((list) =>
      globalThis.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });
  await page.goto(pathToFileURL(PAGE).href, { waitUntil: "commit" });
  return page;
}

export async function studioAnswers(browser) {
  const page = await openStudio(browser);
  const when = async (selector) =>
    (await page.waitForFunction((wanted) => document.querySelector(wanted) && performance.now(), selector)).jsonValue();
  line(`Studio, ${(statSync(PAGE).size / 1e6).toFixed(2)} MB, in ms`, "answered", "all drawn", "longest block");
  const opened = [await when(".answer h1"), await when(".answer[aria-busy=false]:not(:has([aria-busy=true]))")];
  line("opening", ...opened.map((time) => time.toFixed(0)), await longestTask(page));
  for (const [question, { name, values }] of Object.entries(CHANGES)) {
    await page.selectOption("[name=question]", question);
    await idle(page);
    const each = [];
    for (const value of values) each.push(await page.evaluate(timeOfChange, [name, value]));
    line(
      `${question}, another ${name}`,
      ...[0, 1].map((i) => median(each.map((pair) => pair[i])).toFixed(0)),
      await longestTask(page),
    );
  }
  await page.selectOption("[name=question]", "fight");
  await idle(page);
  const asked = performance.now();
  await page.getByRole("button", { name: "What matters" }).click();
  await idle(page);
  line("fight, what matters", "", (performance.now() - asked).toFixed(0), await longestTask(page));
  await page.locator(".rooms button", { hasText: "Mechanics" }).click();
  await idle(page);
  await longestTask(page);
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+End");
  const typed = performance.now();
  await page.keyboard.insertText("show result");
  await idle(page);
  line("a mechanic, another line", "", (performance.now() - typed).toFixed(0), await longestTask(page));
  for (const room of ["Rules", "Party", "Balance", "Share"]) {
    await page.locator(".rooms button", { hasText: room }).click();
    await idle(page);
    line(`going to ${room}`, "", "", await longestTask(page));
  }
  await page.close();
}

export async function studioBalance(browser) {
  line("Studio against the command, in s", "studio", "command", "ratio", "longest block, ms");
  for (const command of ["audit all", "tune"]) {
    const page = await openStudio(browser);
    await idle(page);
    await longestTask(page);
    let start = performance.now();
    // The room audits every part of the rules as it opens.
    await page.locator(".rooms button", { hasText: "Balance" }).click();
    if (command === "tune") {
      await idle(page);
      start = performance.now();
      await page.getByRole("button", { name: "Find a fix" }).click();
    }
    await page.waitForSelector(".answer h1", { timeout: 0 });
    await idle(page);
    const ours = (performance.now() - start) / 1000;
    const [block, threads] = [await longestTask(page), await page.evaluate(() => navigator.hardwareConcurrency)];
    await page.close();
    const [program, ...words] = sim(`${command} --workers ${threads} --out page.html`);
    const begun = performance.now();
    // An audit that finds a fault exits with 1.
    if (spawnSync(program, words, { cwd: folder }).status > 1) throw new Error(`sim ${command} failed.`);
    const theirs = (performance.now() - begun) / 1000;
    line(command, ours.toFixed(1), theirs.toFixed(1), times(ours / theirs), block);
  }
}
