import { kit } from "../kit.ts";
import type { Scenario } from "../scenario.ts";
import type { ProgramSource } from "../source.ts";

type Optional = "about" | "inputs" | "keys" | "setup";
type Declared = Omit<Scenario, Optional> & Partial<Pick<Scenario, Optional>>;
type Declare = (given: typeof kit) => Declared | Promise<Declared>;

/** Runs a user's scenario file, which `findScenario` has yet to check or has checked already. */
export async function openScenario(source: ProgramSource): Promise<Scenario> {
  const module: { default?: Declare } = await import(source.url);
  if (typeof module.default !== "function")
    throw new Error("it must have a line that starts `export default (kit) =>`");
  const declared = await module.default(kit);
  if (typeof declared !== "object" || declared === null) throw new Error("its function must return a scenario");
  const {
    about = declared.name,
    inputs = {},
    keys = {},
    setup = (given, rules) => ({ ...given, ...rules }),
    rule,
  } = declared;
  // A rule may answer true or false, as in `return total >= armour`.
  const numbered: Scenario["rule"] = (dice, settings) => {
    const outcome: unknown = rule(dice, settings);
    if (typeof outcome === "number" || typeof outcome === "boolean") return Number(outcome);
    throw new Error(`a rule must return a whole number, or true or false, but returned ${JSON.stringify(outcome)}`);
  };
  return { ...declared, about, inputs, keys, setup, rule: typeof rule === "function" ? numbered : rule, source };
}
