import type { GameReports } from "../game.ts";
import { questions } from "./questions.ts";
import { chapters } from "./rule-words.ts";
import * as sides from "./sides.ts";
import * as telling from "./telling.ts";

export const darkCity: GameReports = { name: "darkcity", chapters, questions, ...telling, ...sides };
