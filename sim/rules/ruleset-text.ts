import { allowed, show } from "../values/kinds.ts";
import type { Basis, Keys, Rules } from "./key.ts";
import { nest } from "./ruleset.ts";

export const BASIS_WORDS: Record<Basis, string> = {
  written: "written in the rules",
  reading: "our reading of an unclear passage",
  assumed: "assumed, since the rules do not give it",
};

/** A YAML ruleset that sets these keys, each under a comment that explains it. */
export function writeRuleset(keys: Keys, rules: Rules): string {
  const sections = Object.entries(nest(rules)).map(([section, values]) => {
    const lines = Object.entries(values).map(([name, value]) => {
      const key = keys[`${section}.${name}`];
      const comment = [
        `${key.about}.`,
        `Give ${allowed(key.kind)}.`,
        `The default, ${show(key.value)}, is ${BASIS_WORDS[key.basis]}.`,
      ];
      return `${comment.map((line) => `  # ${line.replaceAll(/\s+/g, " ")}\n`).join("")}  ${name}: ${show(value)}\n`;
    });
    return `\n${section}:\n${lines.join("\n")}`;
  });
  return `# A dark-odds ruleset, for --rules. A key that is left out keeps its default.\n${sections.join("")}`;
}
