import type { FigureGrid } from "../../../analysis/goals/verdict.ts";
import { HERO_INPUTS } from "../../../sim/darkpower/audit.ts";
import fight from "../../../sim/darkpower/scenarios/fight.ts";
import { groupBy } from "../../../sim/group-by.ts";
import type { Inputs } from "../../../sim/scenario.ts";
import { thin } from "../../../sim/values/lists.ts";
import { grouped } from "../../../sim/values/numbers.ts";
import { COLOURS } from "../../charts/theme.ts";
import { describe, valueText } from "../../format.ts";
import { chanceWords, curvesSpec, surveyed } from "../../goals/cause.ts";
import { unwritten } from "../../stories/common.ts";
import type { Exhibit, Finding } from "../../story.ts";

interface Case {
  point: Inputs;
  chance: number;
  /** The chance in words, which say so where a player may do better. */
  words: string;
}

const casesOf = (grid: FigureGrid): Case[] =>
  surveyed(grid).map(({ point, value, index }) => ({
    point,
    chance: value,
    words: `${chanceWords(value)}${grid.inexact.includes(index) ? " or more" : ""}`,
  }));

const bestOf = (cases: Case[]): Case => cases.reduce((best, each) => (each.chance > best.chance ? each : best));

function heroWords({ level, ego, growth, heroPoints }: Inputs): string {
  const points = heroPoints === 0 ? "no hero point" : "a hero point";
  return `a level ${valueText(level)} hero with Ego ${valueText(ego)}${growth === 0 ? "" : `, growth ${valueText(growth)}`} and ${points}`;
}

const crowdWords = (assumed: string): string =>
  `${describe(fight, fight.presets?.crowd ?? {}, ["htk", "density"])}; ${assumed}`;

/** The largest crowd that a hero wipes out more often than not, told of the least hero who does. */
export function crowdFinding(grid: FigureGrid, assumed: string): Finding | undefined {
  const beaten = casesOf(grid).filter(({ chance }) => chance > 0.5);
  const order = ({ point: a }: Case, { point: b }: Case): number =>
    Number(b.foes) - Number(a.foes) || Number(a.level) - Number(b.level) || Number(a.ego) - Number(b.ego);
  const [first] = beaten.toSorted(order);
  if (!first) return undefined;
  const { point, words } = bestOf(beaten.filter((each) => order(each, first) === 0));
  const next = grid.axes.foes.find((size) => Number(size) > Number(point.foes));
  const foes = grouped(Number(point.foes));
  const beyond =
    next === undefined
      ? "No larger crowd was tried."
      : `No hero tried is likely to clear ${grouped(Number(next))} of those. Weaker foes, or a denser crowd, may fall in greater numbers.`;
  return {
    label: "The largest crowd cleared",
    figure: foes,
    text: `Given time, ${heroWords(point)} clears ${foes} foes ${words} of the time (${crowdWords(assumed)}). ${beyond}`,
    restsOn: unwritten(fight.keys),
    fault: next === undefined,
  };
}

/** The chance of wiping out a crowd against its size, for the best hero of each level. */
export function powerCurve(grid: FigureGrid, assumed: string): Exhibit | undefined {
  const levels = thin(
    grid.axes.level.map(Number).toSorted((a, b) => a - b),
    COLOURS.length,
  );
  const drawn = casesOf(grid).filter(({ point }) => levels.includes(Number(point.level)));
  const best = [...groupBy(drawn, ({ point }) => `${valueText(point.level)} ${valueText(point.foes)}`).values()].map(
    bestOf,
  );
  if (best.length === 0) return undefined;
  const sizes = grid.axes.foes.map(Number);
  const beaten = Math.max(0, ...best.flatMap(({ point, chance }) => (chance > 0.5 ? Number(point.foes) : [])));
  const next = sizes.find((size) => size > beaten);
  const title =
    next === undefined
      ? `No crowd is too large: ${grouped(beaten)} foes fall more often than not`
      : beaten === 0
        ? `Even a crowd of ${next} stands more often than not`
        : `The best hero is likely to wipe out ${grouped(beaten)} foes, but not ${grouped(next)}`;
  return {
    id: "power-curve",
    title,
    note: `The chance that the best hero of each level wipes out a crowd, in any number of rounds. The foes do not fight back (${crowdWords(assumed)}).`,
    fixed: [],
    rows: best.map(({ point, chance, words }) => ({
      x: Number(point.foes),
      series: `Level ${valueText(point.level)}`,
      value: chance,
      words,
      where: describe(fight, point, [...HERO_INPUTS, "foes"]),
    })),
    columns: { x: "foes", series: "level", value: "chance", where: "best hero" },
    spec: curvesSpec(
      "Foes in the crowd",
      { title: "Chance of wiping it out", unit: "chance" },
      1,
      levels.map((level) => `Level ${level}`),
      sizes,
    ),
  };
}
