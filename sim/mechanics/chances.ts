import { type Expression, isTest } from "../grammar/tree.ts";
import { allIn, type Mechanic } from "./statements.ts";

/** For each `show`, whether it is a yes or a no: a comparison, or a name that is only ever set to such. */
export function areChances({ body, shows, constants }: Mechanic): boolean[] {
  const statements = allIn(body).filter((each) => each.type === "set" || each.type === "choose");
  const named = new Set([...constants, ...statements].map(({ name }) => name.key));
  const chances = new Set([
    ...statements.map(({ name }) => name.key),
    ...["true", "false"].filter((word) => !named.has(word)),
  ]);
  const isChance = (value: Expression): boolean => (value.type === "name" ? chances.has(value.name) : isTest(value));
  for (let before = Infinity; chances.size < before;) {
    before = chances.size;
    for (const each of statements) if (each.type === "choose" || !isChance(each.value)) chances.delete(each.name.key);
  }
  return shows.map(({ name, value }) => {
    const is = isChance(value);
    chances[is ? "add" : "delete"](name.key);
    return is;
  });
}
