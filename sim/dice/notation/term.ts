import { upTo } from "../../values/numbers.ts";

export const MOST_DICE = 1000;
export const MOST_SIDES = 10_000;

/** The faces from `least` to `most`. One end may be infinite. */
export interface Faces {
  least: number;
  most: number;
}

/** Keeps or drops some of the highest or lowest dice. */
export interface Cut {
  keeps: boolean;
  highest: boolean;
  dice: number;
}

/** Some dice of one kind, such as 4d6r1kh3. The fields stand in the order in which they apply. */
export interface Term {
  type: "dice";
  count: number;
  /** The die's lowest and highest face. */
  die: Faces;
  /** Every face, where they are not just the numbers from 1 up. */
  faces?: number[];
  rerolls: Faces[];
  rerollsOnce: boolean;
  explodes?: Faces;
  /** An added die joins the one that exploded. */
  compounds: boolean;
  cuts: Cut[];
  passes?: Faces[];
  fails?: Faces;
}

/** Stands for the top face, until the die's sides are known. */
export const TOP: Faces = { least: Infinity, most: Infinity };

export const just = (face: number): Faces => ({ least: face, most: face });

export const allBut = ({ least, most }: Faces): Faces[] => [
  { least: -Infinity, most: least - 1 },
  { least: most + 1, most: Infinity },
];

export const shows = (faces: Faces | undefined, face: number): boolean =>
  faces !== undefined && face >= faces.least && face <= faces.most;

export const showsAny = (some: readonly Faces[], face: number): boolean => some.some((faces) => shows(faces, face));

export const isRerolled = ({ rerolls }: Term, face: number): boolean => showsAny(rerolls, face);

export const isFudge = ({ faces }: Term): boolean => String(faces) === "-1,0,1";

export const sidesOf = ({ die, faces }: Term): number => faces?.length ?? die.most;

/** Whether explosions make more dice, which are kept and counted on their own. */
export const addsDice = ({ explodes, compounds }: Term): boolean => explodes !== undefined && !compounds;

/** What a kept die adds to the term's total. */
export const scoreOf = ({ passes, fails }: Term, face: number): number =>
  passes ? Number(showsAny(passes, face)) - Number(shows(fails, face)) : face;

/** Which of so many dice, sorted from high to low, are kept: from the first place up to but not including the second. */
export function keptPlaces({ cuts }: Term, count: number): [from: number, to: number] {
  let [from, to] = [0, count];
  for (const { keeps, highest, dice } of cuts) {
    const dropped = keeps ? Math.max(0, to - from - dice) : Math.min(to - from, dice);
    if (keeps === highest) to -= dropped;
    else from += dropped;
  }
  return [from, to];
}

export const allFacesOf = (term: Term): number[] => term.faces ?? upTo(sidesOf(term));
