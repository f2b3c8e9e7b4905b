import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { goalsNamed } from "../../cli/goal-operands.ts";
import { folderWith, SIM, sim } from "../helpers.js";

const BLAST = `vary: { blast.refundLimit: [none, 20] }
goals: [{ name: no blast pays, scenario: blast, inputs: { tier: 1, divider: 1, htk: 10, area: 2, targets: 8 }, metric: net, atMost: 0 }]`;

test.each([
  [[], {}],
  [["Dark-City"], { audit: "darkcity" }],
  [["./call"], { goals: "./call" }],
  [["g.yaml", "call"], { audit: "call", goals: "g.yaml" }],
  [["all", "Call=a=b.yaml"], { audit: "all", goalsOf: { call: "a=b.yaml" } }],
])("%j names its goals", (words, named) => expect(goalsNamed(words)).toEqual(named));

test.each([
  [["cal"], /"cal" is neither an audit nor a file. Did you mean call\? The audits are blast, call, darkcity and all/],
  [["call", "blast"], /Name one audit, or all/],
  [["a.yaml", "b.yaml"], /Give one goals file/],
  [["all", "g.yaml"], /name the audit that a file is for/],
  [["all", "call=a.yaml", "call=b.yaml"], /call is given two/],
])("%j is refused", (words, why) => expect(() => goalsNamed(words)).toThrow(why));

test("--init writes the goals of the audit that is named, which then give its verdict, with the headline once", () => {
  const folder = folderWith();
  expect(sim("audit darkcity --init g.yaml", folder).stderr).toMatch(/audit darkcity g\.yaml/);
  const { status, stdout } = sim("audit darkcity g.yaml --workers 1 --out r.html", folder);
  expect([status, stdout.match(/The rules meet \d of 5 goals/g)]).toEqual([1, ["The rules meet 2 of 5 goals"]]);
  expect(stdout.replaceAll(/[│\s]+/g, " ")).toContain("may have meant a fixed difficulty all along");
  expect(sim("audit all --init h.yaml", folder).stderr).toContain("the goals of one audit");
});

test("tune all saves the three fixes, under which audit all meets every goal", () => {
  const folder = folderWith({ "b.yaml": BLAST });
  const tuned = JSON.parse(sim("tune all blast=b.yaml --save fix.yaml --json --out r.html --csv r.csv", folder).stdout);
  expect(tuned.headline).toBe("With 4 rules changed, the game meets every goal for the blast, the call and Dark City");
  expect(tuned.findings.map(({ label, figure }) => `${label}: ${figure}`)).toEqual([
    "The blast: Met",
    "The call: Met",
    "Dark City: Met",
  ]);
  expect(tuned.findings[2].text).toContain("the author may have meant it all along");
  expect(readFileSync(join(folder, "r.csv"), "utf8").trim().split("\n")).toHaveLength(1 + 1 + 5 + 5);
  expect(sim("audit all blast=b.yaml --rules fix.yaml --json", folder).status).toBe(0);
});

test.skipIf(process.platform === "win32")("Ctrl-C during a search gives the nearest miss so far", async () => {
  // Each candidate is a fight of its own to solve, and none is enough.
  const goals = `vary: { blast.refundCap: 1..900, blast.areaCost: 1..100 }
goals: [{ name: always won, scenario: fight, inputs: { preset: gang, ego: 14, level: 1 }, metric: cleared, atLeast: 100% }]`;
  const child = spawn(process.execPath, [SIM, "tune", "g.yaml", "--json", "--workers", "1"], {
    cwd: folderWith({ "g.yaml": goals }),
  });
  let [stdout, isPressed] = ["", false];
  child.stdout.on("data", (text) => (stdout += text));
  child.stderr.on("data", (text) => (isPressed ||= String(text).includes("nearest: ") && child.kill("SIGINT")));
  const [status] = await once(child, "close");
  const { stopped, nearestMiss, headline } = JSON.parse(stdout);
  expect([status, stopped, headline]).toEqual([130, true, "The search was stopped before it found a fix"]);
  expect(nearestMiss).not.toBeNull();
});
