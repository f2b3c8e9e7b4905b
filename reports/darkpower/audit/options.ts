import { max, mean, min } from "simple-statistics";
import { WEIGHED_IN, type WITHOUT, worthName } from "../../../sim/darkpower/audit.ts";
import fight from "../../../sim/darkpower/scenarios/fight.ts";
import { groupBy } from "../../../sim/group-by.ts";
import { listed } from "../../../sim/values/names.ts";
import { barsSpec } from "../../charts/specs.ts";
import { amount, capital, counted } from "../../format.ts";
import type { Surveys } from "../../goals/audit-story.ts";
import { unwritten } from "../../stories/common.ts";
import type { Exhibit, Finding } from "../../story.ts";

const OPTIONS: Record<keyof typeof WITHOUT, string> = {
  area: "an area",
  quick: "quick blasts",
  buyFrames: "bought frames",
  tier: "higher tiers",
  energyBlast: "blasting, over Energy Blast",
};
const FIGHTS: Record<keyof typeof WEIGHED_IN, string> = {
  villain: "the villain",
  gang: "the gang",
  crowd: `${WEIGHED_IN.crowd.inputs.foes[0]} foes`,
  crowdInRoundOne: `${WEIGHED_IN.crowdInRoundOne.inputs.foes[0]} foes in one round`,
};

/** A gain under a tenth of a percentage point is none that a table would notice. */
const NO_GAIN = 0.001;
/** An option is needed if, without it, less than this share of a hero's chance is left. */
const NEEDED = 0.05;

/** What one option adds to the chance of winning one fight. */
interface Worth {
  option: string;
  foes: string;
  /** By hero. */
  gains: number[];
  /** Whether every hero's gain is known exactly. */
  exact: boolean;
  needed: boolean;
}

export function worthsIn(surveys: Surveys): Worth[] {
  return Object.entries(OPTIONS).flatMap(([name, option]) =>
    Object.entries(FIGHTS).flatMap(([fightName, foes]) => {
      const [grid, free] = [surveys[worthName(name, fightName)], surveys[fightName]];
      const gains = grid?.figures.filter((gain) => gain !== null) ?? [];
      if (!grid || !free || gains.length === 0) return [];
      const exact = grid.inexact.length === 0;
      const hopeful = free.figures.flatMap((chance, i) =>
        chance !== null && chance > NO_GAIN ? { chance, gain: grid.figures[i] ?? 0 } : [],
      );
      const needed =
        exact &&
        gains.length === free.figures.length &&
        hopeful.length > 0 &&
        hopeful.every(({ chance, gain }) => gain > (1 - NEEDED) * chance);
      return { option, foes, gains, exact, needed };
    }),
  );
}

/** In percentage points. */
const gainWords = (gain: number): string => (Math.abs(gain) < NO_GAIN ? "0" : amount(100 * gain));

function rangeWords({ gains, exact }: Worth): string {
  const ends = new Set([min(gains), max(gains)].map(gainWords));
  return `${exact ? "" : "about "}${[...ends].join(" to ")} percentage points`;
}

export function verdictsOn(worths: Worth[]): { never: string[]; needed: string[]; rival?: string } {
  const byOption = groupBy(worths, ({ option }) => option);
  const rival = byOption.get(OPTIONS.energyBlast) ?? [];
  byOption.delete(OPTIONS.energyBlast);
  const better = rival.filter(({ gains }) => min(gains) < -NO_GAIN).map(({ foes }) => foes);
  return {
    never: [...byOption].flatMap(([option, each]) =>
      each.every(({ gains, exact }) => exact && max(gains) < NO_GAIN) ? option : [],
    ),
    needed: [...byOption].flatMap(([option, each]) => {
      const against = each.filter(({ needed }) => needed).map(({ foes }) => foes);
      return against.length > 0 ? `${option} against ${listed(against)}` : [];
    }),
    rival:
      rival.length === 0
        ? undefined
        : better.length > 0
          ? `For some heroes Energy Blast does better than blasting against ${listed(better)}.`
          : "For the heroes tried, Energy Blast never does better than blasting.",
  };
}

export function optionsFinding(worths: Worth[]): Finding {
  const { never, needed, rival } = verdictsOn(worths);
  const text = [
    never.length > 0
      ? `Never worth buying against ${listed(Object.values(FIGHTS), "or")}: ${listed(never)}.`
      : "Each option is worth buying in some fight.",
    needed.length > 0 ? `Always needed: ${needed.join("; ")}.` : "None is always needed.",
    rival,
  ];
  const options = new Set(worths.map(({ option }) => option).filter((option) => option !== OPTIONS.energyBlast)).size;
  return {
    label: "Options worth buying",
    figure: `${options - never.length} of ${options}`,
    text: text.filter(Boolean).join(" "),
    restsOn: unwritten(fight.keys),
  };
}

export function optionsChart(worths: Worth[], assumed: string): Exhibit {
  const top = worths
    .filter(({ option }) => option !== OPTIONS.energyBlast)
    .reduce((most, each) => (mean(each.gains) > mean(most.gains) ? each : most), worths[0]);
  const [options, fights] = [
    new Set(worths.map(({ option }) => capital(option))),
    new Set(worths.map(({ foes }) => capital(foes))),
  ];
  return {
    id: "options",
    title: `The option worth most is ${top.option}: ${gainWords(mean(top.gains))} percentage points against ${top.foes}`,
    note: `How far the best player's chance to win falls without each option (${assumed}). A bar is the average of ${counted(top.gains.length, "hero", "heroes")}. Its line runs from the least to the most. Energy Blast is weighed for a middling hero at up to three levels.`,
    fixed: [],
    rows: worths.map((worth) => ({
      x: capital(worth.option),
      series: capital(worth.foes),
      value: mean(worth.gains),
      low: min(worth.gains),
      high: max(worth.gains),
      labelAt: Math.max(0, max(worth.gains)),
      mark: gainWords(mean(worth.gains)),
      where: `${capital(worth.option)}, against ${worth.foes}`,
      exactText: worth.exact ? rangeWords(worth) : "–",
      simulatedText: worth.exact ? "–" : rangeWords(worth),
    })),
    columns: { x: "option", series: "fight", value: "mean gain", low: "least gain", high: "most gain" },
    spec: barsSpec({ title: "", unit: "chance" }, [...options], [...fights]),
  };
}
