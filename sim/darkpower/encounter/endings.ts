// How a scene ends. An evening's outcome holds that, and the scene in which it did.
export const CITY_LOST = 0;
export const LOST = 1;
export const UNFINISHED = 2;
export const WON = 3;

export const outcomeOf = (scene: number, ending: number): number => 4 * scene + ending;
export const endingOf = (outcome: number): number => outcome & 3;
export const scenesWonIn = (outcome: number): number => (outcome + 1) >> 2;

/** A win adds this to the counter of the score, which holds whole numbers. */
export const SCORE_PARTS = 1_000_000;
