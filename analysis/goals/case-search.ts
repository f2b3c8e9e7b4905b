// Looks for a case that breaks a goal, among too many to try. Nothing here is random: the same figures lead to the same cases.
import { rulesIn } from "../../sim/engine/trial.ts";
import type { Bounds } from "../../sim/goals/goal.ts";
import type { Rules } from "../../sim/rules/key.ts";
import type { Inputs } from "../../sim/scenario.ts";
import { thin } from "../../sim/values/lists.ts";
import { upTo } from "../../sim/values/numbers.ts";
import { valueOf } from "../result.ts";
import { Z } from "../statistics/intervals.ts";
import type { Cases } from "./cases.ts";
import { type CellFigure, excessOf, isUnknown, statusOf } from "./figure.ts";
import { type Axis, axesIn, combined, distance, endsOf, MOST_LISTED, moved, stepAt } from "./places.ts";

/** What a search may spend. Cases that share the solver's work, such as heroes against one crowd, are one solution. */
export interface Allowance {
  /** It tries at least so many. */
  cases: number;
  solutions: number;
  /** The solutions that it goes on for after its first miss, to find a worse. */
  afterMiss: number;
}

export interface CaseSearchTask {
  cases: Cases;
  bounds: Bounds;
  rules: Rules;
  allowance: Allowance;
  /** Gives the figures at these places, without those that are no case at all. */
  measure: (places: number[]) => Promise<CellFigure[]>;
  /** Where the goal has been near to breaking, if that is known. */
  start?: Inputs;
  report?: (share: number) => void;
}

/** The cases that are tried beside one whose solution they share, where cases are wanted more than solutions. */
const MOST_ALIKE = 18;
/** A search spreads and climbs about this many times. */
const ROUNDS = 5;
/** A climb that is under way may overspend by this much, since it may be about to find the break. */
const OVERSPEND = 1.25;
const NEARLY_CERTAIN = 0.95;
const SAME_EXCESS = 1e-9;

const PRIMES = upTo(300).filter((n) => n > 1 && upTo(Math.floor(Math.sqrt(n))).every((d) => d === 1 || n % d > 0));

/** The nth of a sequence that covers 0 to 1 evenly, and evenly against that of any other dimension. */
const evenly = (n: number, dimension: number): number => (n * Math.sqrt(PRIMES[dimension % PRIMES.length])) % 1;

const pick = <T>(items: readonly T[], share: number): T => items[Math.floor(share * items.length)];

class CaseSearch {
  private readonly task: CaseSearchTask;
  private readonly axes: Axis[];
  private readonly free: Axis[];
  private readonly figures = new Map<number, CellFigure>();
  /** By place, how far out of bounds each case is that has been tried. */
  private readonly excesses = new Map<number, number>();
  private readonly solutions = new Set<string | number>();
  /** The corners and the spread, from which no climb has yet set out. */
  private readonly starts = new Set<number>();
  private worst = 0;
  private spreadSoFar = 0;
  private solutionsAtMiss: number | undefined;

  constructor(task: CaseSearchTask) {
    this.task = task;
    this.axes = axesIn(task.cases);
    this.free = this.axes.filter(({ isFree }) => isFree);
  }

  async run(): Promise<CellFigure[]> {
    const { cases, allowance } = this.task;
    if (cases.size <= 2 * Math.max(allowance.cases, allowance.solutions)) await this.try(cases.places());
    else {
      for (const places of this.openings()) if (this.share() < 1) await this.startAt(places, MOST_ALIKE);
      // Where most cases share a few solutions, the cases can run out before the allowance does.
      for (let round = 0; this.share() < 1 && round < 20 * ROUNDS; round++) {
        if (this.solutionsAtMiss === undefined || round > 0) await this.spread();
        if (!this.isAtWorst()) await this.climbs();
      }
    }
    return [...this.figures.values()].toSorted((a, b) => a.index - b.index);
  }

  /** Whether a chance that breaks the goal is so near to certain that no case can be much worse. */
  private isAtWorst(): boolean {
    const { scenario, metric } = this.task.cases.survey;
    const chance = valueOf(this.figures.get(this.worst)?.value) ?? 0;
    const isTooHigh = chance > (this.task.bounds.atMost ?? 1);
    return scenario.metrics[metric].kind === "chance" && isTooHigh && chance > NEARLY_CERTAIN;
  }

  /** How much of the allowance is spent. */
  private share(overspend = 1): number {
    const { cases, solutions, afterMiss } = this.task.allowance;
    const further = this.isAtWorst() ? 0 : afterMiss;
    const most = this.solutionsAtMiss === undefined ? overspend * solutions : this.solutionsAtMiss + further;
    return Math.min(this.solutions.size / most, cases > 0 ? this.excesses.size / cases : Infinity);
  }

  /** Any start that was given, and then the corners: of every axis if those are few, and else of the ranges. */
  private openings(): number[][] {
    const { start, allowance, cases } = this.task;
    const most = Math.max(4, Math.floor(allowance.solutions / ROUNDS));
    const costly = this.axes.filter(({ isFree }) => !isFree);
    const cornered = 2 ** costly.length <= most / 2 ? costly : costly.filter(({ isRange }) => isRange);
    if (!start) return [[0, cases.size - 1].flatMap((place) => combined(place, cornered, endsOf, most))];
    const first = this.axes.reduce(
      (place, axis) => moved(place, axis, Math.max(0, axis.values.indexOf(start[axis.name]))),
      0,
    );
    return [[first], combined(first, cornered, endsOf, most)];
  }

  /** The steps that the scenario thinks worth trying on an axis, with the other inputs as they are at this place. */
  private promising(place: number, { name, values }: Axis): number[] {
    const { cases, rules } = this.task;
    const { scenario } = cases.survey;
    if (!scenario.worthTrying) return [];
    const { inputs } = cases.at(place);
    const named = scenario.worthTrying(name, inputs, rulesIn(scenario, inputs, rules));
    return named.map((value) => values.indexOf(value)).filter((step) => step >= 0);
  }

  /**
   * A case inside the ranges. Its listed values are mostly the worst case's, since those seldom turn back. Once the
   * goal is missed the cases only fill its map, so they take any listed value, and the small numbers that are quick.
   */
  private nextInside(isMissed: boolean): number {
    const n = ++this.spreadSoFar;
    return this.axes.reduce((place, axis, i) => {
      const [way, along] = [evenly(n, 2 * i), evenly(n, 2 * i + 1)];
      const { length } = axis.values;
      const anywhere = Math.floor(along * length);
      if (!axis.isRange) return way < 0.7 && !isMissed ? place : moved(place, axis, anywhere);
      const promising = way < 0.5 ? this.promising(place, axis) : [];
      if (promising.length > 0) return moved(place, axis, pick(promising, along));
      // From 1 to 2 is a greater change than from 59 to 60.
      return moved(place, axis, way < 0.75 || isMissed ? Math.floor((length + 1) ** along) - 1 : anywhere);
    }, this.worst);
  }

  private async spread(): Promise<void> {
    const { solutions, afterMiss } = this.task.allowance;
    const isMissed = this.solutionsAtMiss !== undefined;
    const places = upTo(Math.ceil((isMissed ? afterMiss : solutions) / ROUNDS)).map(() => this.nextInside(isMissed));
    await this.startAt(places, isMissed ? MOST_ALIKE : 3);
  }

  /** Tries these places, each with up to `alike` that share its solution, and keeps the worst of each to climb from. */
  private async startAt(places: number[], alike: number): Promise<void> {
    const groups = places.map((place) => [
      place,
      ...combined(place, this.free, ({ values }) => thin([...values.keys()], MOST_LISTED), alike),
    ]);
    await this.try(groups.flat());
    for (const group of groups) this.starts.add(this.worstOf(group));
  }

  /** From the worst start, and then from others for as long as that has cost less than half a spread. */
  private async climbs(): Promise<void> {
    const until = this.solutions.size + this.task.allowance.solutions / ROUNDS / 2;
    await this.climb(this.worstOf([...this.starts]));
    while (this.solutions.size < until && this.share() < 1 && this.starts.size > 0) await this.climb(this.loneliest());
  }

  /** The start that is farthest from any worse case, and so the likeliest to lead to a peak of its own. */
  private loneliest(): number {
    const tried = [...this.excesses].map(([place, excess]) => ({
      place,
      excess,
      at: this.axes.map((axis) => (axis.isFree ? 0 : stepAt(place, axis) / axis.values.length)),
    }));
    const ranked = tried.toSorted((a, b) => b.excess - a.excess || a.place - b.place);
    let [farthest, most] = [0, -1];
    for (const [rank, { place, at }] of ranked.entries()) {
      if (!this.starts.has(place)) continue;
      let nearest = Infinity;
      for (let i = 0; i < rank && nearest > most; i++) nearest = Math.min(nearest, distance(at, ranked[i].at));
      if (nearest > most) [farthest, most] = [place, nearest];
    }
    return farthest;
  }

  /** Moves along one axis after another for as long as that finds a worse case. */
  private async climb(start: number): Promise<void> {
    let place = start;
    this.starts.delete(start);
    for (let turn = 0, still = 0; still < this.axes.length && this.share(OVERSPEND) < 1; turn++) {
      // The last axes are the keys and the foes, which matter most.
      const axis = this.axes[this.axes.length - 1 - (turn % this.axes.length)];
      const line = this.stepsFrom(place, axis).map((step) => moved(place, axis, step));
      await this.try(line);
      const worst = this.worstOf([place, ...line]);
      [place, still] = [worst, worst === place ? still + 1 : 0];
    }
  }

  /** On a range: steps of 1, 3, 9… each way, which stop at its ends. */
  private stepsFrom(place: number, axis: Axis): number[] {
    const { length } = axis.values;
    if (length <= MOST_LISTED) return [...axis.values.keys()];
    const steps = this.promising(place, axis);
    const here = stepAt(place, axis);
    for (let far = 1; far < length; far *= 3) steps.push(Math.max(0, here - far), Math.min(length - 1, here + far));
    return steps;
  }

  /** The first of equals. */
  private worstOf(places: number[]): number {
    const excessAt = (place: number): number => this.excesses.get(place) ?? -Infinity;
    return places.reduce((worst, place) => (excessAt(place) > excessAt(worst) + SAME_EXCESS ? place : worst));
  }

  private async try(places: number[]): Promise<void> {
    const { cases, bounds, measure, report } = this.task;
    const fresh = [...new Set(places)].filter((place) => !this.excesses.has(place));
    if (fresh.length === 0) return;
    const figures = await measure(fresh);
    for (const place of fresh) {
      this.excesses.set(place, -Infinity);
      this.solutions.add(cases.markAt(place));
    }
    for (const figure of figures) {
      this.figures.set(figure.index, figure);
      if (!isUnknown(figure)) this.excesses.set(figure.index, excessOf(figure, bounds));
      if (statusOf(figure, bounds, Z) === "missed") this.solutionsAtMiss ??= this.solutions.size;
    }
    this.worst = this.worstOf([this.worst, ...fresh]);
    report?.(Math.min(1, this.share(OVERSPEND)));
  }
}

/** The figures of the cases that a search tries, in the order of their places. */
export const searchCases = (task: CaseSearchTask): Promise<CellFigure[]> => new CaseSearch(task).run();
