import { allowed, show } from "../values/kinds.ts";
import { oneLine } from "../values/names.ts";
import type { Basis, Keys, Rules } from "./key.ts";
import { holdsKeys, nest, type Ruleset } from "./ruleset.ts";

export const BASIS_WORDS: Record<Basis, string> = {
  written: "written in the rules",
  reading: "our reading of an unclear passage",
  assumed: "assumed, since the rules do not give it",
  variant: "our own variant, which the rules do not have",
  given: "given in the encounter file",
};

/** Text that YAML reads back as it is. A name or a formula may hold a colon, a hash or a star. */
const scalar = (text: string): string => (/^-?\w[\w.+/-]*$/.test(text) ? text : JSON.stringify(text));

function writeGroup(keys: Keys, group: Ruleset, prefix: string, indent: string): string {
  const entries = Object.entries(group).map(([name, entry]) => {
    const head = `${indent}${scalar(name)}:`;
    if (holdsKeys(entry)) return `${head}\n${writeGroup(keys, entry, `${prefix}${name}.`, `${indent}  `)}`;
    const { label, about, kind, value, basis } = keys[prefix + name];
    const comment = [
      about.startsWith(label) ? `${about}.` : `${label}. ${about}.`,
      `Give ${allowed(kind)}.`,
      basis === "variant"
        ? `This is ${BASIS_WORDS.variant}. The default, ${show(value)}, leaves them as written.`
        : `The default, ${show(value)}, is ${BASIS_WORDS[basis]}.`,
    ];
    const written = typeof entry === "string" ? scalar(entry) : show(entry);
    return `${comment.map((line) => `${indent}# ${oneLine(line)}\n`).join("")}${head} ${written}\n`;
  });
  return entries.join("\n");
}

/** A YAML ruleset that sets these keys, each under a comment that explains it. */
export const writeRuleset = (keys: Keys, rules: Rules): string =>
  `# A dark-odds ruleset, for --rules. A key that is left out keeps its default.\n\n${writeGroup(keys, nest(rules), "", "")}`;
