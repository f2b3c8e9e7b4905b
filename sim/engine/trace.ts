import { lookUp } from "../dice/lookup.ts";
import type { Hand, Roll } from "../dice/roll.ts";
import { streamKey } from "../dice/stream.ts";
import { InputError } from "../errors.ts";
import { message, option } from "../message.ts";
import type { Scenario } from "../scenario.ts";
import type { Value } from "../values/kinds.ts";
import { grouped } from "../values/numbers.ts";
import { type DiceMode, WatchedDice } from "./sampling-dice.ts";
import { settle } from "./settle.ts";
import { luckOf, playing, type Trial } from "./trial.ts";

const MOST_LINES = 5000;
/** Throws to try in search of faces that give a drawn result. */
const MOST_THROWS = 300_000;

function fill(line: string, values: (Value | undefined)[]): string {
  let next = 0;
  return line.replaceAll("{}", () => String(values[next++]));
}

/** A hand that writes down each roll that it makes, face by face. */
class Scribe implements Hand {
  readonly lines: string[] = [];
  private faces: string[] = [];
  private nested = false;
  private readonly source: (sides: number) => number;

  constructor(source: (sides: number) => number) {
    this.source = source;
  }

  die(sides: number): number {
    const face = this.source(sides);
    this.faces.push(String(face));
    return face;
  }

  tell(line: string, ...values: (Value | undefined)[]): void {
    this.faces.push(`(${fill(line, values)})`);
  }

  roll(roll: Roll, label = "Roll"): number {
    const outer = this.faces;
    [this.faces, this.nested] = [[], false];
    const result = roll.faces(this);
    const faces = this.faces.join(", ").replaceAll(", (", " (").replaceAll("),", ")");
    if (faces) this.lines.push(`${label} (${roll.name}): ${faces} → ${roll.words(result)}`);
    else if (!this.nested) this.lines.push(`${label}: ${roll.words(result)}`);
    [this.faces, this.nested] = [outer, true];
    return result;
  }
}

/** Plays one run and tells it. */
class Narrator extends WatchedDice {
  readonly telling = true;
  private readonly lines: string[] = [];
  private readonly given: readonly number[];
  private facesUsed = 0;
  private untold = 0;
  private draws = 0;
  private readonly thrower: WatchedDice;

  constructor(scenario: Scenario, mode: DiceMode, given: readonly number[]) {
    super(scenario, given.length > 0 ? "faces" : mode);
    this.given = given;
    this.thrower = new WatchedDice(scenario, "faces");
  }

  override roll(roll: Roll, label?: string): number {
    this.watchRoll(roll);
    if (this.mode === "faces") return this.write(roll, label, (sides) => this.nextFace(sides));
    // The run drew this result from the table. Throwing until the same comes up gives faces that could have made it.
    const drawn = lookUp(roll.lookup, this.next());
    const key = streamKey(`${this.draws++}|${drawn}`);
    for (let attempt = 0; attempt < MOST_THROWS && this.lines.length < MOST_LINES; attempt++) {
      this.thrower.seek(key, attempt);
      if (roll.faces(this.thrower) !== drawn) continue;
      this.thrower.seek(key, attempt);
      return this.write(roll, label, (sides) => this.thrower.die(sides));
    }
    this.say(`${label ?? "Roll"} (${roll.name}): ${roll.words(drawn)}, a result too rare to find faces for`);
    return drawn;
  }

  override tell(line: string, ...values: (Value | undefined)[]): void {
    this.say(fill(line, values));
  }

  finish(): string[] {
    if (this.untold > 0) this.lines.push(`… and ${grouped(this.untold)} more lines.`);
    const spare = this.given.length - this.facesUsed;
    if (spare > 0) this.lines.push(`Faces not needed: ${this.given.slice(this.facesUsed).join(", ")}.`);
    if (spare < 0 && this.given.length > 0)
      this.lines.push(`The faces given ran out after ${this.given.length}; the other ${-spare} were rolled here.`);
    return this.lines;
  }

  private write(roll: Roll, label: string | undefined, source: (sides: number) => number): number {
    const scribe = new Scribe(source);
    const result = scribe.roll(roll, label);
    for (const line of scribe.lines) this.say(line);
    return result;
  }

  private nextFace(sides: number): number {
    const face = this.given.at(this.facesUsed++);
    if (face !== undefined && face > sides)
      throw new InputError(message`${option("faces")}: the next die is a d${sides}, which has no ${face}.`);
    return face ?? this.die(sides);
  }

  private say(line: string): void {
    if (this.lines.length < MOST_LINES) this.lines.push(line);
    else this.untold++;
  }
}

export interface TracedRun {
  lines: string[];
  /** The outcome, then the counters. */
  facts: number[];
}

/** Tells run number `run` (from 0) of a trial, or replays faces rolled at the table and rolls any more that it needs. */
export function tellRun(
  scenario: Scenario,
  { inputs, rules, tactic }: Trial,
  luck: { seed: number; dice: DiceMode; run: number; faces: readonly number[] },
): TracedRun {
  const narrator = new Narrator(scenario, luck.dice, luck.faces);
  narrator.seek(luckOf(scenario, inputs, luck.seed), luck.run);
  const outcome = playing(scenario, inputs, () => {
    const { rule, settings } = settle(scenario, inputs, rules, tactic);
    return rule(narrator, settings);
  });
  return { lines: narrator.finish(), facts: [outcome, ...narrator.counts] };
}
