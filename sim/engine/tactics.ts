// Fixed tactics: what a player chooses among, and ways to get from one team's tactics to others.
import { Stream, streamKey } from "../dice/stream.ts";
import type { Inputs, Value } from "../values/kinds.ts";

/** A search adds this to the inputs. A scenario may then count its aim in any way that has the same mean and varies less. */
export const SEARCHING = "searching";

export interface TacticChoice {
  /** The input or key that it sets. */
  name: string;
  /** What it is called among the players, who may all make it alike. */
  role: string;
  /** The plainest first, and neighbours side by side. */
  values: readonly Value[];
  /** The share of random tactics that leave it at its first value, beyond that value's own. */
  mostlyFirst?: number;
  /** Whether it makes a difference beside the player's other choices, which come by role. */
  matters?(this: void, tactic: Inputs): boolean;
}

export interface Player {
  choices: TacticChoice[];
}

/** A player who picks a value for each of these inputs, apart from those that are held. */
export const playerWith = (free: Record<string, readonly Value[]>, held: Partial<Inputs> = {}): Player => ({
  choices: Object.entries(free)
    .filter(([name, values]) => held[name] === undefined && values.length > 0)
    .map(([name, values]) => ({ name, role: name, values })),
});

/** For each player, a value by role. */
export type Team = Inputs[];

export const plainestTeam = (players: Player[]): Team =>
  players.map(({ choices }) => Object.fromEntries(choices.map(({ role, values }) => [role, values[0]])));

/** The inputs and keys that play a team, and how far down their lists its values are. */
export function playedAs(players: Player[], team: Team): { inputs: Inputs; frills: number; depth: number } {
  const inputs: Record<string, Value> = {};
  let [frills, depth] = [0, 0];
  players.forEach(({ choices }, player) => {
    for (const { name, role, values, matters } of choices) {
      if (matters && !matters(team[player])) continue;
      const place = values.indexOf((inputs[name] = team[player][role]));
      frills += Math.sign(place) / players.length;
      depth += place;
    }
  });
  return { inputs, frills, depth };
}

/** A longer list is drawn from mostly near its start. */
const LONG_LIST = 25;

/** Changes the tactics of some players of a team, all in the same way as far as each is free to. */
export class Movers {
  private readonly players: Player[];
  private readonly moved: number[];
  /** For each role, the choice of the player who is freest in it. */
  private readonly free: TacticChoice[];
  private readonly luck = new Stream();

  constructor(players: Player[], moved: number[], luck: string) {
    [this.players, this.moved] = [players, moved];
    const byRole = new Map<string, TacticChoice>();
    for (const choice of moved.flatMap((player) => players[player].choices))
      if (choice.values.length > (byRole.get(choice.role)?.values.length ?? 1)) byRole.set(choice.role, choice);
    this.free = [...byRole.values()];
    this.luck.seek(streamKey(luck), 0);
  }

  /** The team with these values, by role. */
  taking(team: Team, changes: Inputs): Team {
    return team.map((tactic, player) => {
      if (!this.moved.includes(player)) return tactic;
      const changed = { ...tactic };
      for (const { role, values } of this.players[player].choices)
        if (role in changes && values.includes(changes[role])) changed[role] = changes[role];
      return changed;
    });
  }

  /** Every team that differs in one choice. */
  neighbours(team: Team): Team[] {
    return this.free.flatMap(({ role, values }) => values.map((value) => this.taking(team, { [role]: value })));
  }

  /** A team that differs in a few choices, and in a long list mostly by little. */
  nearby(team: Team): Team {
    const changes: Record<string, Value> = {};
    for (let left = this.free.length > 0 ? 1 + this.luck.die(2) : 0; left > 0; left--) {
      const choice = this.free[this.luck.die(this.free.length) - 1];
      const { role, values } = choice;
      const stepped = values.indexOf(team[this.moved[0]][role]) + this.luck.die(7) - 4;
      changes[role] = (values.length > 7 && this.luck.die(3) > 1 ? values[stepped] : undefined) ?? this.draw(choice, 0);
    }
    return this.taking(team, changes);
  }

  /** The team with every choice drawn afresh. */
  random(team: Team): Team {
    return this.taking(team, Object.fromEntries(this.free.map((choice) => [choice.role, this.draw(choice)])));
  }

  fraction(): number {
    return (this.luck.next() >>> 0) / 2 ** 32;
  }

  private draw({ values, mostlyFirst = 0 }: TacticChoice, first = mostlyFirst): Value {
    if (this.fraction() < first) return values[0];
    const { length } = values;
    const share = this.fraction();
    return values[Math.floor(length > LONG_LIST ? (length + 1) ** (share ** 1.5) - 1 : length * share)];
  }
}
