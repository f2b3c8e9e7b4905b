import type { GameReports } from "../game.ts";
import { chapters } from "./rule-words.ts";
import * as sides from "./sides.ts";
import { questions } from "./studio/questions.ts";
import * as telling from "./telling.ts";

export const darkPower: GameReports = { name: "darkpower", chapters, questions, ...telling, ...sides };
