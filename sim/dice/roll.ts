import type { Value } from "../values/kinds.ts";
import type { OddsTable } from "./histogram.ts";
import { buildLookup, type Lookup } from "./lookup.ts";
import type { RollBounds } from "./notation/bounds.ts";

/** Real dice, thrown one at a time. */
export interface Hand {
  die(sides: number): number;
  roll(roll: Roll, label?: string): number;
  tell(line: string, first?: Value, second?: Value, third?: Value, fourth?: Value): void;
}

export interface RollForms {
  /** Says what is rolled, such as "2d6". */
  name: string;
  /** The roll as it is made at the table. */
  faces: (hand: Hand) => number;
  /** Its exact odds, worked out without `faces` so that each checks the other. */
  table: OddsTable;
  /** Limits that no result passes, those left out of the table included. By default there are none. */
  bounds?: RollBounds;
  /** How a trace words a result. */
  words?: (result: number) => string;
}

/** A leaf of the rules: one throw, which can be made face by face or drawn from its table. */
export class Roll {
  readonly name: string;
  readonly faces: RollForms["faces"];
  readonly table: OddsTable;
  readonly bounds: RollBounds;
  readonly words: (result: number) => string;
  /** Built at once: the test for one not yet built would cost the sampler a quarter of its speed. */
  readonly lookup: Lookup;

  constructor({ name, faces, table, bounds = { least: -Infinity, most: Infinity }, words = String }: RollForms) {
    this.name = name;
    this.faces = faces;
    this.table = table;
    this.bounds = bounds;
    this.words = words;
    this.lookup = buildLookup(table);
  }
}
