/** Something the user typed or wrote cannot be used. The message names the cause. */
export class InputError extends Error {
  override name = "InputError";
}

/** The exact solver gave up on a cell. The message says which limit it met. */
export class TooBigToSolve extends Error {
  override name = "TooBigToSolve";
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs `read`, and puts the flag or the file and line in front of any complaint about input. */
export function blaming<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}
