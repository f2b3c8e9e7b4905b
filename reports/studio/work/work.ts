// All that a designer has typed, as text, so that a half-typed value is kept too. This is what the browser stores.
import * as z from "zod/mini";
import { STUDIO_VERSION } from "../../../sim/files/studio-file.ts";
import type { Texts } from "../declared.ts";

/** The audit whose goals were the only ones in version 1. */
export const FIRST_AUDIT = "blast";

const texts: z.ZodMiniType<Texts> = z.record(z.string(), z.string());

const hero = z.object({ id: z.string(), fields: texts });

const scene = z.object({
  fields: texts,
  foes: z.array(texts),
  bystanders: z.array(texts),
  /** By the hero's id. */
  tactics: z.record(z.string(), texts),
});

const encounter = z.object({
  /** The name that goals know it by, such as ambush.yaml. */
  file: z.string(),
  fields: texts,
  /** The ids of those who take part. */
  heroes: z.array(z.string()),
  /** A lone encounter is one scene without a name. */
  scenes: z.array(scene).check(z.minLength(1)),
});

const goal = z.object({ fields: texts, inputs: texts, over: texts, anywhere: z.optional(texts) });
const goals = z.object({ across: texts, vary: texts, goals: z.array(goal) });

/** Goals and questions know a mechanic by its file's name, such as wild-magic.dice. */
const mechanic = z.object({ file: z.string(), text: z.string() });

/** What is set for one question: its inputs, how it is run, and the changes of rule to compare. */
const asked = z.object({ inputs: texts, options: texts, trials: texts });

export const workShape = z.object({
  rules: texts,
  heroes: z.array(hero),
  encounters: z.array(encounter),
  mechanics: z.array(mechanic),
  /** The goals of each audit, by its name. One is left out while its goals are the declared ones. */
  audits: z.record(z.string(), goals),
  /** By scenario, or by a mechanic's file. */
  asked: z.record(z.string(), asked),
});

export type Work = z.infer<typeof workShape>;
export type Hero = z.infer<typeof hero>;
export type SceneDraft = z.infer<typeof scene>;
export type EncounterDraft = z.infer<typeof encounter>;
export type MechanicDraft = z.infer<typeof mechanic>;
export type GoalDraft = z.infer<typeof goal>;
export type GoalsDraft = z.infer<typeof goals>;
export type Asked = z.infer<typeof asked>;

export const NO_WORK: Work = { rules: {}, heroes: [], encounters: [], mechanics: [], audits: {}, asked: {} };

const firstWorkShape = z.extend(z.omit(workShape, { mechanics: true, audits: true }), {
  goals: z.optional(goals),
});

/** What a saved studio's ordinary parts cannot hold. */
export const draftsShape = z.partial(
  z.extend(workShape, { ...firstWorkShape.shape, unused: z.record(z.string(), z.record(z.string(), texts)) }),
);
export type Drafts = z.infer<typeof draftsShape>;

const kept = z.discriminatedUnion("studio", [
  z.object({ studio: z.literal(1), work: firstWorkShape }),
  z.object({ studio: z.literal(STUDIO_VERSION), work: workShape }),
]);

export const keptText = (work: Work): string => JSON.stringify({ studio: STUDIO_VERSION, work });

/** It throws unless the text is work of a version that this release knows. */
export function workKeptIn(text: string): Work {
  const read = z.parse(kept, JSON.parse(text));
  if (read.studio === STUDIO_VERSION) return read.work;
  const { goals: first, ...work } = read.work;
  return { ...NO_WORK, ...work, audits: first ? { [FIRST_AUDIT]: first } : {} };
}
