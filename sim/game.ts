import type { Node } from "./files/yaml-tree.ts";
import type { Goal, Survey } from "./goals/goal.ts";
import type { Keys } from "./rules/key.ts";
import type { Scenario } from "./scenario.ts";
import type { Source } from "./source.ts";

/** Goals that come with a game, for `sim audit` and `sim tune`. */
export interface Audit {
  name: string;
  title: string;
  /** The text of its goals file, and the further figures that its report draws. */
  load(this: void): Promise<{ goals: string; surveysFor?(this: void, goals: Goal[], isAudit: boolean): Survey[] }>;
}

/** A YAML or JSON file from which a game makes a scenario. Its name is that of the scenario, and of its source's kind. */
export interface FileFormat<S extends Source = Source> {
  /** What the scenario models, in a line. */
  about: string;
  /** The file in `examples/` that is played if none is given. Without one, a built-in scenario has the same name. */
  example?: string;
  /** `stem` is the file's name without its folder and ending. The example has no `path`. */
  read(this: void, root: Node, stem: string, path?: string): Promise<S>;
  scenarioOf(source: S): Scenario;
}

/** All that a game declares in `sim`. A page that plays nothing is built without the parts that are optional. */
export interface Game {
  /** As `--game` takes it. */
  name: string;
  title: string;
  keys: Keys;
  /** The words that keep their capital inside a sentence. */
  properNouns: readonly string[];
  scenarios?: Readonly<Record<string, Scenario>>;
  formats?: Readonly<Record<string, FileFormat>>;
  audits?: readonly Audit[];
  /** What a user's program may build on, under its name in the kit. */
  kit?: object;
}

/** What the readers of files are told of the games. */
export interface Games {
  /** The games' keys, with any that these scenarios declare. */
  keysWith(this: void, ...scenarios: { keys: Keys }[]): Keys;
  scenarios: Readonly<Record<string, Scenario>>;
  /** A file that is named alone has the first. */
  formats: Readonly<Record<string, FileFormat>>;
}
