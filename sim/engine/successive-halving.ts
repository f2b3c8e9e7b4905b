// The best fixed tactics that a bounded amount of play can find, by successive halving. Its luck is its own, so the
// winner is the same in every thread and under every seed, and is then measured on luck that had no part in choosing it.
import { streamKey } from "../dice/stream.ts";
import { entryOf, memo } from "../memo.ts";
import type { Rules } from "../rules/key.ts";
import { factOf, type Inputs, isKey, type Scenario } from "../scenario.ts";
import type { Value } from "../values/kinds.ts";
import { readMetric } from "./metric-values.ts";
import { diceFor, type TableDice } from "./sampling-dice.ts";
import { Movers, plainestTeam, playedAs, type Player, SEARCHING, type Team } from "./tactics.ts";
import { rulesIn, type Trial } from "./trial.ts";

/** The work of finding one tactic for all players, and then one for each, counted in rolls. */
const SHARED_WORK = 36_000_000;
const OWN_WORK = 72_000_000;
/** Even a run with few rolls takes about as long as this many. */
const LEAST_RUN_WORK = 40;
const LEAST_RUNS = 6;
/** This many runs tell a chance to about a quarter of a point, and a difference on the same luck better. */
const MOST_RUNS = 40_000;
/** One in so many goes on from each round of a halving. */
const CUT = 3;
const FEWEST_ENTRANTS = 27;
/** Each choice that is not the plainest must add this share to the aim, so that luck alone seldom lets one in. */
const FRILL = 5e-4;

interface Entrant {
  team: Team;
  inputs: Inputs;
  frills: number;
  depth: number;
  /** null where the rules forbid it. */
  settings?: unknown;
  /** The sum of the aim over the runs that count towards it. More is better. */
  total: number;
  squares: number;
  runs: number;
}

function worthOf({ total, runs, frills }: Entrant): number {
  return runs > 0 ? (total - Math.abs(total) * FRILL * frills) / runs : -Infinity;
}

const standardError = ({ total, squares, runs }: Entrant): number =>
  runs > 0 ? Math.sqrt(Math.max(0, squares - total ** 2 / runs)) / runs : 0;

const roundsFor = (entrants: number): number => (entrants > CUT * CUT ? 1 + roundsFor(entrants / CUT) : 1);

/** Plays teams against each other in one cell. */
class Contest {
  private readonly scenario: Scenario;
  private readonly players: Player[];
  private readonly aim: string;
  private readonly held: Inputs;
  /** The rules in force, and one copy of them that each team's keys are written into, since there may be thousands. */
  private readonly inForce: Rules;
  private readonly rules: Record<string, Value>;
  private readonly keys: string[];
  private readonly dice: TableDice;
  private readonly onWork: (work: number) => void;
  private runWork = LEAST_RUN_WORK;

  constructor(scenario: Scenario, players: Player[], { inputs, rules }: Trial, onWork: (work: number) => void) {
    const { aim, ...held } = inputs;
    [this.scenario, this.players, this.aim, this.held, this.onWork] = [scenario, players, String(aim), held, onWork];
    this.inForce = rulesIn(scenario, held, rules);
    this.rules = { ...this.inForce };
    this.keys = players
      .flatMap(({ choices }) => choices.map(({ name }) => name))
      .filter((name) => isKey(scenario, name));
    this.dice = diceFor(scenario, "tables");
  }

  /**
   * Successive halving on the same luck: each round drops the worse two thirds and gives the rest three times the runs.
   * The holder stays in to the end, and must be beaten by `margin` standard errors.
   * Where work is short, the last of the rivals do not start.
   */
  winner(holder: Team, rivals: Team[], luck: string, work: number, margin = 0): Team {
    let field = this.entrantsFor([holder, ...rivals]);
    const [held] = field;
    const keeping = (most: number): Entrant[] => field.filter((entrant, rank) => rank < most || entrant === held);
    if (field.length < 2) {
      this.onWork(work);
      return holder;
    }
    // A run for each of a few shows what one costs, and so how many can start.
    this.playAll(field.slice(0, FEWEST_ENTRANTS), luck, 0, 1);
    field = keeping(Math.max(FEWEST_ENTRANTS, work / roundsFor(field.length) / (LEAST_RUNS * this.runWork)));
    for (const entrant of field) entrant.total = entrant.squares = entrant.runs = 0;

    const rounds = roundsFor(field.length);
    for (let [round, played] = [1, 0]; round <= rounds; round++) {
      const more = Math.max(LEAST_RUNS, Math.floor(work / rounds / (field.length * this.runWork)));
      const to = Math.min(MOST_RUNS, played + more);
      if (to > played) this.playAll(field, luck, played, to);
      played = to;
      // Early rounds are full of ties, and by plainness those would all go to one corner of the choices.
      const few = field.length <= FEWEST_ENTRANTS;
      field.sort((a, b) => worthOf(b) - worthOf(a) || (few ? a.depth - b.depth : 0));
      field = keeping(Math.ceil(field.length / CUT));
      this.onWork(work / rounds);
    }
    return worthOf(field[0]) < worthOf(held) + margin * standardError(held) ? holder : field[0].team;
  }

  /** Teams that play alike enter once. */
  private entrantsFor(teams: Team[]): Entrant[] {
    const entrants = new Map<string, Entrant>();
    for (const team of teams) {
      const { inputs, frills, depth } = playedAs(this.players, team);
      entryOf(entrants, JSON.stringify(inputs), () => ({
        team,
        inputs,
        frills,
        depth,
        settings: undefined,
        total: 0,
        squares: 0,
        runs: 0,
      }));
    }
    return [...entrants.values()];
  }

  private setUp(tactics: Inputs): unknown {
    const { scenario, rules } = this;
    for (const key of this.keys) rules[key] = tactics[key] ?? this.inForce[key];
    const inputs = { aim: this.aim, [SEARCHING]: true, ...this.held, ...tactics };
    return scenario.forbids?.(inputs, rules) ? null : scenario.setup(inputs, rules);
  }

  private playAll(field: Entrant[], luck: string, from: number, to: number): void {
    const { scenario, dice, aim, held } = this;
    const { counts } = dice;
    const metric = scenario.metrics[aim];
    const sign = scenario.aims?.[aim] === "least" ? -1 : 1;
    const fact = factOf(scenario, metric);
    const [a, b] = streamKey(`search|${luck}`);
    let work = 0;
    for (const entrant of field) {
      if (entrant.settings === undefined) entrant.settings = this.setUp(entrant.inputs);
      const { settings } = entrant;
      if (settings === null) continue;
      for (let run = from; run < to; run++) {
        dice.begin(a, b, run);
        const start = dice.position;
        if (fact > 0) counts[fact - 1] = 0;
        const outcome = scenario.rule(dice, settings);
        const value = readMetric(metric, fact > 0 ? counts[fact - 1] : outcome, held);
        work += Math.max(LEAST_RUN_WORK, (dice.position - start) | 0);
        entrant.total += sign * (value ?? 0);
        entrant.squares += (value ?? 0) ** 2;
        entrant.runs += value === null ? 0 : 1;
      }
    }
    this.runWork = Math.max(LEAST_RUN_WORK, work / (field.length * (to - from)));
  }
}

const some = (count: number, make: () => Team): Team[] => Array.from({ length: count }, make);

/** In no order, so that those who do not start for want of work are of every kind. */
const shuffled = (teams: Team[], movers: Movers): Team[] =>
  teams
    .map((team) => ({ team, order: movers.fraction() }))
    .toSorted((a, b) => a.order - b.order)
    .map(({ team }) => team);

/** A few runs can drop the best of thousands, so the winner then meets those like it, on new luck. */
const SHARED_STAGES = [
  { random: 2000, nearby: 0, share: 0.4 },
  { random: 0, nearby: 300, share: 0.2 },
  { random: 0, nearby: 300, share: 0.2 },
  { random: 0, nearby: 100, share: 0.2 },
];
const OWN_STAGES = [
  { random: 100, nearby: 50, share: 0.35 },
  { random: 0, nearby: 50, share: 0.35 },
];
/** The rest of the work for players of their own goes on mixed teams before those stages, and on a final after them. */
const MIXED_TEAMS = 240;
const MIXED_SHARE = 0.1;
const FINAL_SHARE = 0.2;

function improved(
  contest: Contest,
  movers: Movers,
  team: Team,
  stage: (typeof OWN_STAGES)[number],
  luck: string,
  work: number,
): Team {
  const rivals = [
    ...team.map((tactic) => movers.taking(team, tactic)),
    ...movers.neighbours(team),
    ...some(stage.nearby, () => movers.nearby(team)),
    ...some(stage.random, () => movers.random(team)),
  ];
  return contest.winner(team, shuffled(rivals, movers), luck, work * stage.share);
}

/** From a tactic that all share, lets each player find one of their own. */
function parted(contest: Contest, players: Player[], shared: Team): Team {
  const plainest = plainestTeam(players);
  const each = players.map((_, player) => new Movers(players, [player], `player ${player}`));
  // Alone, none of a team may ever win, so some teams are put together at random.
  const mixed = some(MIXED_TEAMS, () =>
    each.map((movers, player) => [shared, plainest, movers.random(shared)][Math.floor(3 * movers.fraction())][player]),
  );
  const holders = [shared, contest.winner(shared, mixed, "mixed", OWN_WORK * MIXED_SHARE)];
  let team = holders[1];
  for (const [place, stage] of OWN_STAGES.entries()) {
    for (const [player, movers] of each.entries()) {
      team = improved(contest, movers, team, stage, `own ${place}|${player}`, OWN_WORK / players.length);
      holders.push(team);
    }
  }
  // Each player had little work, and may have let a worse tactic in.
  const sparing = plainest.map((tactic, player) => team.with(player, tactic));
  return contest.winner(shared, [...holders.toReversed(), ...sparing], "final", OWN_WORK * FINAL_SHARE, 1);
}

type ShareReporter = (share: number) => void;

/** All first play one tactic, just as a group does, so players who are alike do no worse for being listed by name. */
function search(scenario: Scenario, trial: Trial, report?: ShareReporter): Inputs {
  const players = scenario.tactics?.(trial.inputs, rulesIn(scenario, trial.inputs, trial.rules)) ?? [];
  const allWork = SHARED_WORK + (players.length > 1 ? OWN_WORK : 0);
  let done = 0;
  const contest = new Contest(scenario, players, trial, (work) => report?.(Math.min(1, (done += work) / allWork)));
  const all = new Movers(players, [...players.keys()], "all");
  let team = plainestTeam(players);
  for (const [place, stage] of SHARED_STAGES.entries())
    team = improved(contest, all, team, stage, `shared ${place}`, SHARED_WORK);
  return playedAs(players, players.length > 1 ? parted(contest, players, team) : team).inputs;
}

const found = new WeakMap<Scenario, (inputs: Inputs, rules: Rules) => { tactic?: Inputs }>();

/** Searches `scenario.tactics` for the trial's aim, and reports the share done. Returns the choices to lay over its inputs. */
export function searchTactic(scenario: Scenario, { inputs, rules }: Trial, report?: ShareReporter): Inputs {
  const kept = entryOf(found, scenario, () => memo((_inputs: Inputs, _rules: Rules): { tactic?: Inputs } => ({})))(
    inputs,
    rules,
  );
  return (kept.tactic ??= search(scenario, { inputs, rules }, report));
}
