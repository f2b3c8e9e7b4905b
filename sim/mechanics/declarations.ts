// The mistakes that lie in a mechanic's outline, whatever its lines do.
import { FUNCTIONS } from "../values/exact.ts";
import { fold, listed, quoted, suggestion } from "../values/names.ts";
import { Mistake } from "./mistake.ts";
import { allIn, type Declaration, type Mechanic } from "./statements.ts";

export const HANDFUL_FUNCTIONS = ["dice", "size", "sum", "without", "count"];

/** The flags of the commands that play a mechanic, which its inputs would collide with. */
export const TAKEN_FLAGS = (
  "aim csv details dice distributions exact findings help json open out play precision preset risk rules runs " +
  "runsPerCell seed select set skipExact svg sweep version workers"
).split(" ");

function refuseTwins(declared: readonly Declaration[], what: string): void {
  const seen = new Map<string, Declaration>();
  for (const each of declared) {
    const { name, line } = each;
    const first = seen.get(fold(name.key));
    if (first)
      throw new Mistake(line, name.at, `line ${first.line.number} already has ${what} called ${first.name.typed}.`);
    // Results keep inputs and metrics by name, in plain objects.
    if (name.typed in Object.prototype)
      throw new Mistake(line, name.at, `${quoted(name.typed)} is a name that sim uses itself. Choose another.`);
    seen.set(fold(name.key), each);
  }
}

export function checkDeclarations({ constants, definitions, body, shows, aims, lastLine }: Mechanic): void {
  refuseTwins(constants, "an input or a rule");
  refuseTwins(definitions, "a definition");
  refuseTwins(shows, "something");
  refuseTwins(aims, "an aim");
  for (const { type, name, line } of constants) {
    if (type === "input" && TAKEN_FLAGS.some((flag) => fold(flag) === fold(name.key)))
      throw new Mistake(
        line,
        name.at,
        `an input cannot be called ${name.typed}, since sim has a flag of that name. Choose another.`,
      );
  }
  for (const { name, line } of definitions) {
    if (FUNCTIONS.has(name.key) || HANDFUL_FUNCTIONS.includes(name.key))
      throw new Mistake(line, name.at, `${name.key}(…) is built in. Choose another name.`);
  }
  if (shows.length === 0)
    throw new Mistake(
      lastLine,
      undefined,
      "the mechanic shows nothing. End it with a line such as show damage, or show hit = roll >= 7.",
    );
  const shown = shows.map(({ name }) => name.typed);
  for (const { name, line } of aims) {
    if (!shows.some((show) => show.name.key === name.key))
      throw new Mistake(
        line,
        name.at,
        `${quoted(name.typed)} is not shown.${suggestion(name.typed, shown)} A player can aim at ${listed(shown, "or")}.`,
      );
  }
  const choice = allIn(body).find(({ type }) => type === "choose");
  if (choice && aims.length === 0)
    throw new Mistake(
      choice.line,
      undefined,
      `a player who chooses needs an aim. Add a line such as aim most ${shown[0]}, or aim least ${shown[0]}.`,
    );
}
