/** Each game adds the kinds of its own file formats: what was read, and the file as the user named it. */
// oxlint-disable-next-line typescript/no-empty-object-type
export interface GameSources {}

/** Where a scenario comes from. It is plain data, from which a worker makes the scenario again. */
export type Source =
  | { kind: "builtIn"; name: string }
  /** A user's own code: its file as they named it, and the URL from which it is loaded. */
  | { kind: "program"; path: string; url: string }
  /** The text of a `.dice` file, and that file as the user named it. */
  | { kind: "mechanic"; path: string; text: string }
  | GameSources[keyof GameSources];

export type ProgramSource = Extract<Source, { kind: "program" }>;

export type MechanicSource = Extract<Source, { kind: "mechanic" }>;

/** Read from a file, and all that it takes to play the scenario. */
export type DataSource = Exclude<Source, { kind: "builtIn" | "program" }>;

interface Sourced {
  name: string;
  source?: Source;
}

export const sourceOf = ({ name, source }: Sourced): Source => source ?? { kind: "builtIn", name };

/** A user's code is watched while it runs, and never goes into a page. */
export const isProgram = ({ source }: Sourced): boolean => source?.kind === "program";

/** Nothing is known of what a user's own rule does, be it a program or a mechanic. */
export const isUsersOwn = ({ source }: Sourced): boolean => source?.kind === "program" || source?.kind === "mechanic";

/** The file that the scenario was read from, as the user named it. */
export const pathOf = ({ source }: Sourced): string | undefined =>
  source?.kind === "builtIn" ? undefined : source?.path;
