import { readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InputError, reasonOf } from "../sim/errors.ts";
import { refuseLarge, utf8Text } from "../sim/files/text.ts";

/** What the system said, without its error code and call. */
export function systemReason(error: unknown): string {
  const errno = error instanceof Error && "errno" in error ? Number(error.errno) : 0;
  return getSystemErrorMap().get(errno)?.[1] ?? reasonOf(error);
}

/** Reads a file that a user wrote, as UTF-8. */
export function readText(path: string): string {
  try {
    const file = statSync(path);
    if (!file.isFile()) throw new Error("it is not a file");
    refuseLarge(path, file.size);
    return utf8Text(path, readFileSync(path));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot read ${path}: ${systemReason(error)}.`);
  }
}
