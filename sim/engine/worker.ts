import { Console } from "node:console";
import { openScenario } from "../files/scenario-file.ts";
import type { Outline, Scenario } from "../scenario.ts";
import { scenarios } from "../scenarios/index.ts";
import { type Solved, solveTrial } from "./exact.ts";
import { type Piece, type Sampled, Sampler } from "./sampler.ts";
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

export async function sample({ source, order, pieces }: Task<SampleOrder>): Promise<Sampled[]> {
  const sampler = new Sampler(await load(source), order.seed, order.dice);
  return withinSlice(pieces, (piece, deadline) => sampler.sample(piece, deadline));
}

export async function solve({ source, order, pieces }: Task<SolveOrder>): Promise<Solved[]> {
  const scenario = await load(source);
  return withinSlice(pieces, ({ trial }) => solveTrial(scenario, trial, order.distributions));
}

// piscina loads a default handler before any named one.
export default sample;
