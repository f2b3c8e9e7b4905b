/** Each game adds the kinds of its own file formats: what was read, and the file as the user named it. */
// oxlint-disable-next-line typescript/no-empty-object-type
export interface GameSources {}

/** Where a scenario comes from. It is plain data, from which a worker makes the scenario again. */
export type Source =
  | { kind: "builtIn"; name: string }
  /** A user's own code: its file as they named it, and the URL from which it is loaded. */
  | { kind: "program"; path: string; url: string }
  | GameSources[keyof GameSources];

export type ProgramSource = Extract<Source, { kind: "program" }>;

/** Read from a file, and all that it takes to play the scenario. */
export type DataSource = Exclude<Source, { kind: "builtIn" | "program" }>;

interface Sourced {
  name: string;
  source?: Source;
}

export const sourceOf = ({ name, source }: Sourced): Source => source ?? { kind: "builtIn", name };

/** A user's code is watched while it runs, and never goes into a page. */
export const isProgram = ({ source }: Sourced): boolean => source?.kind === "program";

/** The file that the scenario was read from, as the user named it. */
export const pathOf = ({ source }: Sourced): string | undefined =>
  source?.kind === "builtIn" ? undefined : source?.path;
