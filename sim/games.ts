// The only file in `sim`, `analysis` and `cli` that imports a game's folder. Nothing else in `sim` imports this one.
import { darkCity } from "./darkcity/game.ts";
import { darkPower } from "./darkpower/game.ts";
import type { Audit, Game, Games } from "./game.ts";
import { mechanicScenario } from "./mechanics/scenario.ts";
import roll from "./roll-scenario.ts";
import { keysAmong } from "./rules/ruleset.ts";
import type { Scenario } from "./scenario.ts";
import type { ProgramSource, Source } from "./source.ts";

const declared = [darkPower, darkCity] as const;

/** The members of one part of every game, with their own types. */
type Merged<Part extends keyof Game, List = typeof declared> = List extends readonly [infer First, ...infer Rest]
  ? (First extends Record<Part, infer Members> ? Members : unknown) & Merged<Part, Rest>
  : unknown;

export const games: readonly Game[] = declared;

const merged = <Part extends "keys" | "scenarios" | "formats" | "kit">(part: Part): Merged<Part> =>
  Object.assign({}, ...games.map((game) => game[part]));

export const gameKeys = merged("keys");
export const gameKits = merged("kit");
export const keysWith = keysAmong(gameKeys);
export const scenarios: Games["scenarios"] = { ...merged("scenarios"), roll };
export const formats: Games["formats"] = merged("formats");

/** The first is the usual one. */
export const audits: readonly Audit[] = games.flatMap((game) => game.audits ?? []);

export const allGames: Games = { keysWith, scenarios, formats };

/** Makes a scenario from data alone, as a page can. Only a user's program has to be loaded. */
export const scenarioFrom = (source: Exclude<Source, ProgramSource>): Scenario =>
  source.kind === "builtIn"
    ? scenarios[source.name]
    : source.kind === "mechanic"
      ? mechanicScenario(source)
      : formats[source.kind].scenarioOf(source);

// The studio's party and the handout's heroes are those of Dark Power.
export type { Encounter } from "./darkpower/encounter/encounter.ts";
export { encounterScenario } from "./darkpower/encounter/scenario.ts";
export { USUAL_HEROES } from "./darkpower/game.ts";
