// Builds dist/: the library and the command with tsc, then the worker and the report's script as one file each.
import { execFileSync } from "node:child_process";
import { appendFileSync, chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { build } from "rolldown";

const isLibrary = (id) => !id.startsWith(".") && !isAbsolute(id);

process.chdir(join(import.meta.dirname, ".."));
rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, [join("node_modules", "typescript", "bin", "tsc")], { stdio: ["ignore", 2, 2] });

// The command is bundled too, since loading a hundred small modules would be most of a short run.
await build({ input: "./dist/cli/sim.js", platform: "node", external: isLibrary, output: { dir: "dist/bin" } });
chmodSync(join("dist", "bin", "sim.js"), 0o755);

// V8 treats a constant as one only inside its own module, so the sampler is much faster with all its code in one.
// It is CommonJS because piscina requires it, and Node 20 aborts if a thread is stopped while requiring an ES module.
await build({
  input: "dist/analysis/workers/worker.js",
  platform: "node",
  output: { file: "dist/worker.cjs", format: "cjs", exports: "named", strict: true },
});

const page = await build({
  input: "dist/reports/page/main.js",
  platform: "browser",
  resolve: { alias: { "csv-stringify/sync": "csv-stringify/browser/esm/sync" } },
  // Vega imports itself in circles and evals its expressions, on purpose.
  checks: { circularDependency: false, eval: false },
  output: { file: "dist/page.js", format: "iife", minify: true },
});

// Every report carries these libraries, so it carries their licences too.
const libraries = new Set(
  page.output[0].moduleIds.flatMap((id) => /^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(id)?.[0] ?? []),
);
const licences = [...libraries].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8").trim()),
);
appendFileSync(
  "dist/page.js",
  `\n/* This script includes ${[...libraries].map((folder) => basename(folder)).join(", ")}.\n\n${[...new Set(licences)].join("\n\n")}\n*/\n`,
);
if (/<\/script|<!--/i.test(readFileSync("dist/page.js", "utf8")))
  throw new Error("The page's script cannot be put inside a <script> tag.");

writeFileSync(join("dist", ".built"), "");
