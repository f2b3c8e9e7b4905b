import type { Outline } from "../../sim/scenario.ts";
import { isUsersOwn } from "../../sim/source.ts";
import { gameStories } from "../games.ts";
import { anyScenario } from "./any-scenario.ts";
import type { ScenarioStory } from "./common.ts";
import { roll } from "./roll.ts";

const stories: Record<string, ScenarioStory | undefined> = { ...gameStories, roll };

export const storyOf = (outline: Outline): ScenarioStory =>
  (isUsersOwn(outline) ? undefined : stories[outline.name]) ?? anyScenario;
