import { encounter } from "./encounter/story.ts";
import { fight } from "./fight/story.ts";
import { blast } from "./stories/blast.ts";
import { campaign } from "./stories/campaign.ts";
import { darkpower } from "./stories/darkpower.ts";
import { scene } from "./stories/scene.ts";

export const stories = { darkpower, scene, campaign, blast, fight, encounter };

export const shownKeys = {
  darkpower: ["blast.tierCost", "prices.gradeUp", "prices.frame", "prices.newPower", "prices.twoRollFactor"],
};

export { tablesFor } from "./handout-tables.tsx";
export { audits } from "./audit/story.ts";
