// What Undo and Redo go back to. A step holds only the parts of the work that it changes.
import * as z from "zod/mini";
import { STUDIO_VERSION } from "../../../sim/files/studio-file.ts";
import { type Work, workShape } from "./work.ts";

export const MOST_STEPS = 500;

/** The browser keeps a few million letters for all of a page's work, and writes them at each step. */
const MOST_LETTERS = 400_000;

export type UndoStep = Partial<Work>;

/** The nearest step comes last in each. */
export interface History {
  past: UndoStep[];
  future: UndoStep[];
}

export const NO_HISTORY: History = { past: [], future: [] };

/** The parts of `to` that `from` does not share. */
export function stepBetween(from: Work, to: Work): UndoStep {
  const shared = new Set<unknown>(Object.values(from));
  return Object.fromEntries(Object.entries(to).filter(([, part]) => !shared.has(part)));
}

function nearest(steps: UndoStep[]): UndoStep[] {
  let letters = 0;
  return steps.slice(steps.findLastIndex((step) => (letters += JSON.stringify(step).length) > MOST_LETTERS) + 1);
}

export const historyText = ({ past, future }: History): string =>
  JSON.stringify({ studio: STUDIO_VERSION, past: nearest(past), future: nearest(future) });

const steps = z.array(z.partial(workShape));
const kept = z.object({ studio: z.literal(STUDIO_VERSION), past: steps, future: steps });

/** The work is kept apart from its history, so a history that cannot be read is no loss. */
export function historyKeptIn(text: string | null): History {
  try {
    return z.parse(kept, JSON.parse(text ?? ""));
  } catch {
    return NO_HISTORY;
  }
}
