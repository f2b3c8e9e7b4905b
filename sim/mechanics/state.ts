// Between two steps a run is the instruction that it has reached, and the values that can still matter there.
import type { Instruction, Registers } from "./instruction.ts";

/** The first five numbers have a field each, which is far quicker to merge than a list. `more` holds the rest. */
export type MechanicState = {
  at: number;
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  more?: number[];
} & Record<string, number | number[]>;

export const FIELDS = 5;

export const newState = (hasList: boolean): MechanicState =>
  hasList ? { at: 0, a: 0, b: 0, c: 0, d: 0, e: 0, more: [] } : { at: 0, a: 0, b: 0, c: 0, d: 0, e: 0 };

/** V8 would otherwise box every value as a double. */
export const small = (value: number): number => ((value | 0) === value ? value | 0 : value);

export function save({ numbers, handfuls }: Registers, at: Instruction, state: MechanicState): MechanicState {
  const live = at.liveNumbers;
  const { length } = live;
  state.at = at.place;
  state.a = length > 0 ? small(numbers[live[0]]) : 0;
  state.b = length > 1 ? small(numbers[live[1]]) : 0;
  state.c = length > 2 ? small(numbers[live[2]]) : 0;
  state.d = length > 3 ? small(numbers[live[3]]) : 0;
  state.e = length > 4 ? small(numbers[live[4]]) : 0;
  if (!state.more) return state;
  const more: number[] = (state.more = []);
  for (let i = FIELDS; i < length; i++) more.push(small(numbers[live[i]]));
  for (const register of at.liveHandfuls) {
    const faces = handfuls[register];
    more.push(faces.length);
    for (let i = 0; i < faces.length; i++) more.push(faces[i]);
  }
  return state;
}

export function restore({ numbers, handfuls }: Registers, at: Instruction, state: MechanicState): void {
  const live = at.liveNumbers;
  const { length } = live;
  if (length > 0) numbers[live[0]] = state.a;
  if (length > 1) numbers[live[1]] = state.b;
  if (length > 2) numbers[live[2]] = state.c;
  if (length > 3) numbers[live[3]] = state.d;
  if (length > 4) numbers[live[4]] = state.e;
  const { more } = state;
  if (!more) return;
  let next = 0;
  for (let i = FIELDS; i < length; i++) numbers[live[i]] = more[next++];
  for (const register of at.liveHandfuls) handfuls[register] = more.slice(next + 1, (next += 1 + more[next]));
}
