import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The notice of the package in a folder. One with no licence file has only its manifest's word. */
function noticeOf(folder) {
  const { name, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return { name, text: texts.join("\n\n") || `Licence: ${license}. Author: ${author?.name ?? author ?? "not named"}.` };
}

/** A bundler plugin that ends each file with the licences of the libraries in it. */
export const licences = {
  name: "licences",
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      const folders = new Set(
        chunk.moduleIds.flatMap((id) => /^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(id)?.[0] ?? []),
      );
      const namesByText = new Map();
      for (const { name, text } of [...folders].map(noticeOf))
        namesByText.set(text, new Set(namesByText.get(text)).add(name));
      const notices = [...namesByText].map(([text, names]) => `${[...names].join(", ")}:\n${text}`);
      if (notices.length > 0)
        chunk.code += `\n/*! This script includes these libraries.\n\n${notices.join("\n\n").replaceAll("*/", "* /")}\n*/\n`;
    }
  },
};
