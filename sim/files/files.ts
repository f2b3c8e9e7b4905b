import type { Games } from "../game.ts";
import type { Scenario } from "../scenario.ts";

/** A user's files, wherever they are kept. What cannot be had is an `InputError`. */
export interface Files {
  readText(this: void, path: string): string;
  /** The path that one file means when it names another. */
  pathBeside(this: void, file: string, name: string): string;
  /** Runs a user's program, and checks the scenario that it declares. */
  loadProgram(this: void, path: string): Promise<Scenario>;
  /** The games that the files are about. */
  games: Games;
  /** Scenarios whose files were read before. */
  known?: readonly Scenario[];
  /** The text of a file in `examples/`. */
  readExample(this: void, name: string): string;
}
