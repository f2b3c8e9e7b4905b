import type { View } from "../../analysis/view.ts";
import { isKey } from "../../sim/rules/ruleset.ts";
import { headlineOf } from "../../sim/scenario.ts";
import { isProgram } from "../../sim/source.ts";
import { curves } from "../charts/curves.ts";
import { fixedAxes } from "../charts/gauge.ts";
import { cellTable } from "../charts/tables.ts";
import type { Exhibit, Opening, StoryOptions } from "../story.ts";
import { anyScenario } from "./any-scenario.ts";
import { blast } from "./blast.ts";
import { campaign } from "./campaign.ts";
import type { ScenarioStory } from "./common.ts";
import { darkpower } from "./darkpower.ts";
import { fight } from "./fight.ts";
import { necros } from "./necros.ts";
import { perverseExhibits, perverseFinding } from "./perverse.ts";
import { recharge } from "./recharge.ts";
import { scene } from "./scene.ts";
import { sleep } from "./sleep.ts";
import { soak } from "./soak.ts";
import { stranger } from "./stranger.ts";
import { telekinetics } from "./telekinetics.ts";
import { tuning } from "./tuning.ts";

const stories: Record<string, ScenarioStory | undefined> = {
  darkpower,
  scene,
  campaign,
  blast,
  fight,
  tuning,
  sleep,
  recharge,
  necros,
  telekinetics,
  soak,
  stranger,
};

const storyOf = ({ outline }: View): ScenarioStory =>
  (isProgram(outline) ? undefined : stories[outline.name]) ?? anyScenario;

export function openingOf(view: View, options: StoryOptions): Opening {
  if (!view.cell) return { headline: "The rules forbid this combination", findings: [] };
  const story = storyOf(view);
  const headline = headlineOf(view.outline);
  const faults = view.perverse().toSorted((a, b) => Number(b.metric === headline) - Number(a.metric === headline));
  const findings = [
    ...faults.map((fault) => perverseFinding(view, fault)),
    ...story.findings(view, options).filter((finding) => finding !== undefined),
  ];
  return { headline: story.headline(view), caveat: story.caveat?.(view) || undefined, findings };
}

export function exhibitsOf(view: View, options: StoryOptions): Exhibit[] {
  const story = view.cell ? storyOf(view) : anyScenario;
  const own = story.exhibits(view, options).filter((exhibit) => exhibit !== undefined);
  // Any axis that the story leaves alone, such as a swept key, still gets a chart.
  const drawn = (axis: string): boolean =>
    own.some(({ spec, columns }) => spec && (columns.x === axis || columns.series === axis));
  const rest = fixedAxes(view, ...(story.unused?.(view) ?? []))
    .filter((axis) => !drawn(axis))
    .map((x) => curves(view, { metric: headlineOf(view.outline), x }));
  const swept = rest.filter((exhibit) => exhibit && isKey(view.outline, exhibit.columns.x));
  const all = [
    ...swept,
    ...own,
    ...rest,
    ...view.perverse().flatMap((fault) => perverseExhibits(view, fault)),
    cellTable(view),
  ].filter((exhibit) => exhibit !== undefined);
  return all.filter(({ id }, i) => all.findIndex((other) => other.id === id) === i);
}
