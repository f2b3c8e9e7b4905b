import { Console } from "node:console";
import { setFlagsFromString } from "node:v8";
import { openScenario } from "../files/scenario-file.ts";
import type { Outline, Scenario } from "../scenario.ts";
import { scenarios } from "../scenarios/index.ts";
import { type Solved, solveTrial } from "./exact.ts";
import { type Piece, type Sampled, type Sampler, samplerFor } from "./sampler.ts";
import type { DiceMode } from "./sampling-dice.ts";

/** A worker hands back what it has after this long, which keeps progress moving and the load even. */
const SLICE_MS = 50;

export interface Task<Order> {
  source: Pick<Outline, "name" | "file">;
  order: Order;
  pieces: Piece[];
}

export interface SampleOrder {
  seed: number;
  dice: DiceMode;
}

export interface SolveOrder {
  distributions: boolean;
}

// A rule is many small functions, a few more than V8 will inline into one loop by default. Letting it doubles the
// rate. The flag is a limit in the optimiser and changes no program's behaviour.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=6000");

// Standard output is for results, whatever a user's rule logs.
globalThis.console = new Console(process.stderr);

let loading: Promise<Scenario> | Scenario | undefined;
const load = ({ name, file }: Task<unknown>["source"]): Promise<Scenario> | Scenario =>
  (loading ??= file ? openScenario(file) : scenarios[name]);

function withinSlice<T>(pieces: Piece[], work: (piece: Piece, deadline: number) => T): T[] {
  const deadline = performance.now() + SLICE_MS;
  const done: T[] = [];
  do done.push(work(pieces[done.length], deadline));
  while (done.length < pieces.length && performance.now() < deadline);
  return done;
}

let sampler: Sampler | undefined;

export async function sample({ source, order, pieces }: Task<SampleOrder>): Promise<Sampled[]> {
  const scenario = await load(source);
  const play = (sampler ??= samplerFor(scenario, order.dice));
  return withinSlice(pieces, (piece, deadline) => play(piece, order.seed, deadline));
}

export async function solve({ source, order, pieces }: Task<SolveOrder>): Promise<Solved[]> {
  const scenario = await load(source);
  return withinSlice(pieces, ({ trial }) => solveTrial(scenario, trial, order.distributions));
}

// piscina loads a default handler before any named one.
export default sample;
