import { unlessRefused } from "../../../sim/errors.ts";
import { mechanicScenario } from "../../../sim/mechanics/scenario.ts";
import { entryOf } from "../../../sim/memo.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { withRuleLines } from "../../page/mechanic-text.ts";
import { freeName } from "./texts.ts";
import type { MechanicDraft, Work } from "./work.ts";

export const mechanicName = (file: string): string => file.replace(/^.*[/\\]/s, "").replace(/\.dice$/i, "");

export const mechanicFile = (name: string): string => `${mechanicName(name)}.dice`;

export const freeMechanicFile = (file: string, others: readonly MechanicDraft[]): string =>
  mechanicFile(
    freeName(
      mechanicName(file),
      others.map((other) => mechanicName(other.file)),
      "-",
    ),
  );

const read = new WeakMap<MechanicDraft, { scenario?: Scenario }>();

/** Its scenario, unless its text has a mistake. */
export const scenarioOf = (draft: MechanicDraft): Scenario | undefined =>
  entryOf(read, draft, () => ({
    scenario: unlessRefused(() => mechanicScenario({ kind: "mechanic", path: draft.file, text: draft.text })),
  })).scenario;

/** What its first line says that it is. */
export const titleOfMechanic = ({ file, text }: MechanicDraft): string =>
  /^# *([^:\n]+):/.exec(text)?.[1] ?? mechanicName(file);

/** The work with these `rule.` keys written into the text of the mechanics that `files` names. */
export const withMechanicRules = (work: Work, rules: Rules, files: readonly string[]): Work => ({
  ...work,
  mechanics: work.mechanics.map((draft) =>
    files.includes(draft.file) ? { ...draft, text: withRuleLines(draft.text, rules) } : draft,
  ),
});

export const mechanicTexts = (mechanics: readonly MechanicDraft[]): Record<string, string> =>
  Object.fromEntries(mechanics.map(({ file, text }) => [file, text]));
