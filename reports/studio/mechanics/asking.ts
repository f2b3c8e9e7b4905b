import { parseValues, writeValues } from "../../../sim/values/lists.ts";
import { askingAbout } from "../ask/asking.ts";
import type { Asking } from "../ask/job.ts";
import type { Studio } from "../context.ts";
import { scenarioOf } from "../work/mechanics.ts";
import type { MechanicDraft } from "../work/work.ts";

type Room = Pick<Studio, "work" | "place" | "examples">;

/** Until the designer has a mechanic, the first example stands in. It becomes theirs when they change it. */
export const mechanicsIn = ({ mechanics }: Room["work"], examples: Room["examples"]): MechanicDraft[] =>
  mechanics.length > 0 ? mechanics : examples.slice(0, 1);

export function mechanicInHand({ work, place, examples }: Room): { draft: MechanicDraft; index: number } {
  const all = mechanicsIn(work, examples);
  const index = Math.max(0, Math.min(all.length - 1, Number.parseInt(place.mechanic) || 0));
  return { draft: all[index], index };
}

/** Its boxes start with the values that its text gives. There is nothing to ask while the text has a mistake. */
export function askingOfMechanic(room: Room): Asking | undefined {
  const { draft } = mechanicInHand(room);
  const outline = scenarioOf(draft);
  if (!outline) return undefined;
  const first = Object.entries(outline.inputs).map(([name, { kind, values = [] }]) => [
    name,
    writeValues(parseValues(kind, values), kind),
  ]);
  const question = { scenario: draft.file, words: "", first: Object.fromEntries(first) };
  return {
    ...askingAbout(outline, question, room.work, room.place.way),
    changes: {},
    texts: { [draft.file]: draft.text },
  };
}
