import { allowed, show, type Value } from "../values/kinds.ts";
import { oneLine } from "../values/names.ts";
import type { Basis, Key, Keys, Rules } from "./key.ts";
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

function commentOn({ label, about, kind, value, basis }: Key, indent: string): string {
  const lines = [
    about.startsWith(label) ? `${about}.` : `${label}. ${about}.`,
    `Give ${allowed(kind)}.`,
    basis === "variant"
      ? `This is ${BASIS_WORDS.variant}. The default, ${show(value)}, leaves them as written.`
      : `The default, ${show(value)}, is ${BASIS_WORDS[basis]}.`,
  ];
  return lines.map((line) => `${indent}# ${oneLine(line)}\n`).join("");
}

const valueText = (value: Value): string => (typeof value === "string" ? scalar(value) : show(value));

function writeGroup(keys: Keys, group: Ruleset, prefix: string, indent: string): string {
  const entries = Object.entries(group).map(([name, entry]) => {
    const head = `${indent}${scalar(name)}:`;
    if (holdsKeys(entry)) return `${head}\n${writeGroup(keys, entry, `${prefix}${name}.`, `${indent}  `)}`;
    return `${commentOn(keys[prefix + name], indent)}${head} ${valueText(entry)}\n`;
  });
  return entries.join("\n");
}

/** A YAML ruleset that sets these keys, each under a comment that explains it. */
export const writeRuleset = (keys: Keys, rules: Rules): string =>
  `# A dark-odds ruleset, for --rules. A key that is left out keeps its default.\n\n${writeGroup(keys, nest(rules), "", "")}`;

/**
 * A ruleset to edit, with every key but those in `set` switched off: a key that is set holds an audit to that value.
 * Its names are dotted, so that a line needs no indent to be right.
 */
export function writeStarterRuleset(keys: Keys, set: Rules): string {
  const entries = Object.entries(keys).map(
    ([name, key]) =>
      `${commentOn(key, "")}${Object.hasOwn(set, name) ? "" : "#"}${scalar(name)}: ${valueText(set[name] ?? key.value)}\n`,
  );
  const head = `# A dark-odds ruleset, for --rules. A line that starts with # does nothing.
# To change a rule, take the # off its last line and type your own value.
`;
  return [head, ...entries].join("\n");
}
