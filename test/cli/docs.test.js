import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { commands } from "../../cli/catalogue.ts";
import * as fields from "../../sim/darkpower/encounter/fields.ts";
import { gameKeys, scenarios } from "../../sim/games.ts";
import { allowed, show } from "../../sim/values/kinds.ts";
import { flagOf } from "../../sim/values/names.ts";
import { folderWith, ROOT, SIM } from "../helpers.js";

// Most commands keep only one core busy.
vi.setConfig({ maxConcurrency: 2 });

const PAGES = [
  "CHANGELOG.md",
  "README.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksOf = (page) =>
  [...read(page).matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, language, text]) => ({ language, text: text.trim() }));

/** A folder like a user's: the examples, and the package installed. */
function workFolder() {
  const folder = folderWith();
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules", "dark-odds"), "junction");
  return folder;
}

const wordsOf = (command) => command.match(/(?:[^ "]|"[^"]*")+/g).map((word) => word.replaceAll('"', ""));

const node = (words, cwd) =>
  new Promise((resolve) =>
    execFile(process.execPath, words, { cwd }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  );

// Four heroes for whom tuning finds the same fix as for all 90.
const FEW_HEROES = "--ego 13,18 --level 1 --growth 0 --hero-points 0,1";

/** Slow commands, and the flags that narrow their cases. The bare audit is run whole. */
const NARROWING = [
  [/^(audit|check|tune) (--rules|--save|examples\/blast-goals)/, FEW_HEROES],
  [/^(compare|sensitivity) sleep/, "--tuning 3"],
  [/^compare fight/, "--preset gang"],
];

function narrowed(words) {
  const flags = NARROWING.find(([slow]) => slow.test(words.join(" ")))?.[1].split(" ") ?? [];
  const replaced = (word) => word?.startsWith("--") && flags.includes(word);
  return [...words.filter((word, i) => !replaced(word) && !replaced(words[i - 1])), ...flags];
}

const shared = new Map();

/** A page and the help both show the audit and its tuning, which are made once. */
function run(words, folder) {
  const start = () => node([SIM, ...narrowed(words)], folder);
  const [key] = /^(audit$|tune --save(?= \S+$))/.exec(words.join(" ")) ?? [];
  if (!key) return start();
  if (!shared.has(key)) shared.set(key, start());
  return shared.get(key);
}

async function runLine(line, folder) {
  const words = wordsOf(line.replace(/^(sim|node dist\/bin\/sim.js) /, ""));
  const { status, stdout, stderr } = await run(words, folder);
  // An audit of the written rules finds faults, and says so by its status.
  expect(status, `${line}\n${stderr}`).toBe(/^audit( \w+)?$/.test(words.join(" ")) ? 1 : 0);
  expect(stdout + stderr).toMatch(/^(?!.*(NaN|undefined))./s);
  return stdout;
}

/** Runs a script, or hands a ruleset, goals or scenario to the command that reads it. */
async function runFile({ language, text }, folder) {
  const name = language === "js" ? "block.mjs" : "block.yaml";
  writeFileSync(join(folder, name), text);
  if (text.startsWith("import")) return expect(await node([name], folder)).toMatchObject({ status: 0, stderr: "" });
  if (language === "yaml" && /^(foes|scenes):/m.test(text)) return runLine(`sim encounter ${name} --runs 1000`, folder);
  return runLine(
    `sim ${language === "js" ? "run" : text.includes("goals:") ? "tune" : "rules --rules"} ${name}`,
    folder,
  );
}

test.concurrent.each(PAGES.filter((page) => blocksOf(page).length > 0))(
  "%s has commands that work, and print what it quotes",
  async (page) => {
    const folder = workFolder();
    let printed = "";
    for (const block of blocksOf(page)) {
      // The npm commands are what runs this test, and the benchmark.
      const lines =
        block.language === "sh"
          ? block.text.split("\n").filter((line) => !/^npm (install|test|run bench)/.test(line))
          : [];
      for (const line of lines) printed = await runLine(line, folder);
      if (["js", "yaml"].includes(block.language)) await runFile(block, folder);
      if (block.language === "text") expect(printed).toContain(block.text);
    }
  },
);

test.concurrent("the library's example passes tsc --strict", async () => {
  const folder = workFolder();
  writeFileSync(join(folder, "example.mts"), blocksOf("docs/library.md")[0].text);
  const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
  const types = ["--types", "node", "--typeRoots", join(ROOT, "node_modules", "@types")];
  const words = [tsc, "--strict", "--noEmit", "--module", "nodenext", ...types, "example.mts"];
  expect(await node(words, folder)).toMatchObject({ status: 0, stdout: "" });
});

test.concurrent.each(Object.keys(commands).filter((name) => name === "necros" || !(name in scenarios)))(
  "the examples in the help of %s work",
  async (name) => {
    const folder = workFolder();
    for (const [example] of commands[name].examples) await runLine(example.replace(" --open", ""), folder);
  },
);

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("%s has links that lead somewhere", (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README leads to every page, and the pages name the package's version", () => {
  const { version } = JSON.parse(read("package.json"));
  expect(PAGES.filter((page) => page !== "README.md" && !read("README.md").includes(`](${page})`))).toEqual([]);
  expect(/^## (.*)/m.exec(read("CHANGELOG.md"))[1]).toBe(version);
  expect(read("docs/questions.md")).toContain(`dark-odds-${version}.tgz`);
});

test("the encounter page names every field", () => {
  const { costFields, eveningSceneFields, foeFields, foeAttackFields, callerFields, tacticFields } = fields;
  const all = {
    ...costFields,
    ...eveningSceneFields,
    ...foeFields,
    ...foeAttackFields,
    ...callerFields,
    ...tacticFields,
  };
  expect(Object.keys(all).filter((name) => !read("docs/encounters.md").includes(`\`${name}\``))).toEqual([]);
});

// The pages leave these tables to the command.
test("sim rules gives each key's default, basis, meaning and choices", async () => {
  const { stdout } = await run(["rules"], folderWith());
  const rows = stdout.split(/^├.*\n/m).slice(1);
  const column = (row, i) =>
    row
      .split("\n")
      .map((line) => line.split("│")[i] ?? "")
      .join("")
      .replaceAll(" ", "");
  expect(rows).toHaveLength(Object.keys(gameKeys).length);
  Object.entries(gameKeys).forEach(([name, { value, basis, about, kind }], i) => {
    expect(column(rows[i], 1)).toContain(`${name}=${show(value)}`);
    expect(column(rows[i], 2)).toBe(basis);
    expect(column(rows[i], 3)).toBe(`${about}. Give ${allowed(kind)}.`.replaceAll(" ", ""));
  });
});

test("a scenario's help gives its inputs, presets and metrics", async () => {
  const help = (await run(["fight", "--help"], folderWith())).stdout.replaceAll(/\s+/g, " ");
  for (const input of Object.keys(scenarios.fight.inputs)) expect(help).toContain(` ${flagOf(input)} `);
  for (const metric of Object.keys(scenarios.fight.metrics)) expect(help).toContain(` ${metric}: the `);
  expect(help).toContain("villain (foes 1, htk 60, divider 2,");
  expect(help.match(/set by the preset/g)).toHaveLength(Object.keys(scenarios.fight.presets.villain).length);
});

test.each(["advantage.mjs", "fading-blast.mjs"])("the example %s is under 40 lines", (name) =>
  expect(read(`examples/${name}`).split("\n").length).toBeLessThan(40),
);
