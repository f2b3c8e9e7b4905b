// Builds dist/: the library with tsc, then the command, the worker and each page's script as bundles.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "rolldown";
import { importsByCall, writeCaches } from "./code-cache.mjs";
import { licences } from "./licences.mjs";
import { staticImports } from "./static-imports.mjs";
import { unusedParts } from "./unused-parts.mjs";
import { unusedVega } from "./unused-vega.mjs";

process.chdir(join(import.meta.dirname, ".."));
rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, [join("node_modules", "typescript", "bin", "tsc")], { stdio: ["ignore", 2, 2] });

// Text without spaces or wide characters is quicker to read in. Names and `const` stay, for profiles and for V8.
const minify = { compress: false, mangle: false, codegen: { removeWhitespace: true, asciiOnly: true } };

// The command is bundled as CommonJS, since loading a hundred ES modules would be most of a short run.
// Outside it stay libraries that look for files beside their own, and the drawing of charts, as Vega must be imported.
await build({
  input: ["./dist/cli/warm-up.js", "./dist/cli/main.js"],
  platform: "node",
  external: ["open", "piscina", "../reports/svg.js"],
  makeAbsoluteExternalsRelative: false,
  // yargs uses import.meta.resolve for configuration files, which we have none of.
  checks: { emptyImportMeta: false },
  // yargs brings three copies of a later string-width, which take longer to load than all the rest of it.
  resolve: { alias: { "string-width": createRequire(import.meta.resolve("cli-table3")).resolve("string-width") } },
  plugins: [importsByCall, licences],
  output: {
    dir: "dist/bin",
    format: "cjs",
    strict: true,
    minify,
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
  },
});
await build({ input: "./dist/cli/sim.js", platform: "node", output: { dir: "dist/bin" } });
chmodSync(join("dist", "bin", "sim.js"), 0o755);

// V8 treats a constant as one only inside its own module, so the sampler is much faster with all its code in one.
// It is CommonJS because piscina requires it, and Node 20 aborts if a thread is stopped while requiring an ES module.
await build({
  input: "dist/cli/threads/worker.js",
  platform: "node",
  treeshake: { moduleSideEffects: (id) => id.endsWith("worker.js") },
  plugins: [staticImports, importsByCall, licences],
  output: { file: "dist/worker.cjs", format: "cjs", exports: "named", strict: true, minify, codeSplitting: false },
});

await writeCaches([
  ...readdirSync("dist/bin").flatMap((name) => (name.endsWith(".cjs") ? `dist/bin/${name}` : [])),
  "dist/worker.cjs",
]);
for (const [input, file] of [
  ["dist/cli/start.js", "dist/bin/start.cjs"],
  ["dist/cli/threads/start.js", "dist/bin/thread.cjs"],
])
  await build({ input, platform: "node", output: { file, format: "cjs" } });

const withoutNode = {
  name: "without-node",
  resolveId(id, importer) {
    if (id.startsWith("node:")) this.error(`A page runs ${importer}, so it cannot import ${id}.`);
  },
};

for (const [input, file, ...unused] of [
  ["dist/reports/page/main.js", "dist/page.js", "play", "telling", "sides"],
  ["dist/reports/page/mechanic-main.js", "dist/page-mechanic.js", "play", "telling", "sides"],
  ["dist/reports/page/worker/main.js", "dist/page-worker.js", "sides"],
  ["dist/reports/page/worker/yaml.js", "dist/page-yaml.js"],
  ["dist/reports/phone/main.js", "dist/phone.js", "play", "telling"],
  ["dist/reports/studio/main.js", "dist/studio.js", "telling", "sides"],
  ["dist/reports/studio/worker/main.js", "dist/studio-worker.js"],
]) {
  await build({
    input,
    platform: "browser",
    external: file === "dist/page-worker.js" ? ["yaml"] : [],
    resolve: { alias: { "csv-stringify/sync": "csv-stringify/browser/esm/sync" } },
    // Vega imports itself in circles and evals its expressions, on purpose.
    checks: { circularDependency: false, eval: false },
    // Our modules only declare things, so a page carries none that it does not use.
    treeshake: { moduleSideEffects: (id) => id.includes("node_modules") },
    plugins: [staticImports, unusedParts(...unused), unusedVega, licences, withoutNode],
    output: { file, format: "iife", globals: { yaml: "globalThis.yaml" }, minify: true, codeSplitting: false },
  });
  // A page that writes pages has the start of an HTML comment in its strings.
  const script = readFileSync(file, "utf8").replaceAll(/(["'`])<!--/g, "$1\\x3c!--");
  if (/<\/script|<!--/i.test(script)) throw new Error(`${file} cannot be put inside a <script> tag.`);
  writeFileSync(file, script);
}

// It is sent to people who have no Node, so its commands start as the README's do.
const [{ studioHtml }, { nodeHost }] = [
  await import("../dist/reports/studio/html.js"),
  await import("../dist/cli/host.js"),
];
writeFileSync(join("dist", "studio.html"), await studioHtml({ ...nodeHost, launcher: ["sim"] }));

writeFileSync(join("dist", ".built"), "");
