// The only file in `reports` that imports a game's folder.
import { darkCity } from "./darkcity/game.ts";
import { darkPower } from "./darkpower/game.ts";
import type { ByGame, GameReports } from "./game.ts";

const games: readonly GameReports[] = [darkPower, darkCity];

const byGame = <Part extends keyof GameReports>(part: Part): ByGame<GameReports[Part]> =>
  Object.fromEntries(games.map((game) => [game.name, game[part]]));

const merged = <Part extends "stories" | "shownKeys" | "audits">(part: Part): NonNullable<GameReports[Part]> =>
  Object.assign({}, ...games.map((game) => game[part]));

export const gameStories = merged("stories");
export const gameShownKeys = merged("shownKeys");
export const gameAudits = merged("audits");
export const gameChapters = byGame("chapters");
export const gameQuestions = byGame("questions");
export const gameTables = byGame("tablesFor");
export const gameSides = games.flatMap((game) => game.sides ?? []);

// The studio's party is that of Dark Power, and its rules open at the blast.
export { FIRST_CHAPTER as gameFirstChapter } from "./darkpower/rule-words.ts";
export { forms as gameForms } from "./darkpower/studio/forms.ts";
