import type { Cell } from "../../analysis/result.ts";
import type { Outline } from "../../sim/scenario.ts";
import { capital, nounOf, say } from "../format.ts";
import { choicesInWords } from "../mechanics/choices.ts";
import { choiceWords } from "./play-words.ts";
import { storyOf } from "./story-of.ts";

/** The parts of a cell that its plan is told from. */
export type PlayedCell = Pick<Cell, "inputs" | "play"> & Partial<Pick<Cell, "metrics">>;

/** What playing so puts at stake: "the chance of catastrophe is 4.7%". Empty where the game has no such risk. */
export function stakeWords(outline: Outline, { metrics }: Pick<PlayedCell, "metrics">): string {
  const { risk } = storyOf(outline);
  const measure = risk === undefined ? undefined : metrics?.[risk];
  return risk && measure ? `the ${nounOf(outline.metrics[risk])} is ${say("chance", measure)}` : "";
}

/** What the player does and what it risks, as sentences. Empty under fixed play. */
export function planWords(outline: Outline, cell: PlayedCell): string {
  if (!cell.play) return "";
  const { tables } = cell.play;
  if (tables)
    return choicesInWords(tables) ?? "The best choice changes with the situation, in more ways than fit here.";
  const choices = choiceWords(outline, cell);
  const plan = storyOf(outline).plan?.(cell.play, outline) ?? (choices && `${capital(choices)}.`);
  const stake = stakeWords(outline, cell);
  return plan && stake ? `${plan} With that plan ${stake}.` : plan;
}
