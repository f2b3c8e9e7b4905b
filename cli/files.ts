import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  createWriteStream,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../sim/errors.ts";
import { systemReason } from "../sim/files/text-file.ts";

const unfinished = new Set<string>();
process.on("exit", () => unfinished.forEach((path) => rmSync(path, { force: true })));

const statOf = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });
const uniquePart = (): string => randomBytes(3).toString("hex");

/** Where a path leads, through any links. */
export function realPath(path: string): string {
  const full = resolve(path);
  try {
    return realpathSync(full);
  } catch {
    // It is yet to be made, or is a pipe such as /dev/stdout.
    return dirname(full) === full ? full : join(realPath(dirname(full)), basename(full));
  }
}

/** A name that says when it was made, and that a run at the same moment will not pick too. */
export function freshName(stem: string, extension: string): string {
  const now = new Date();
  const stamp = new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 19)
    .replace("T", "-")
    .replaceAll(":", "");
  return `${stem}-${stamp}-${uniquePart()}${extension}`;
}

const draftFor = (folder: string): string => join(folder, `.sim-${process.pid}-${uniquePart()}.part`);

/** Refuses now, before any work, a file or folder that could not be written later. It leaves nothing behind. */
export function checkWritable(flag: string, path: string, wanted: "file" | "folder" | "file in a new folder"): void {
  try {
    if (path.trim() === "") throw new Error("the name is empty");
    const found = statOf(path);
    if (wanted === "folder" ? found && !found.isDirectory() : found?.isDirectory() || /[/\\]$/.test(path))
      throw new Error(wanted === "folder" ? "it is not a folder" : "it is a folder");
    if (found) accessSync(path, constants.W_OK);
    if (found && !found.isFile() && !found.isDirectory()) return;
    let folder = wanted === "folder" ? realPath(path) : dirname(realPath(path));
    if (wanted === "file" && !existsSync(folder)) throw new Error(`there is no folder ${dirname(path)}`);
    while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
    // Only trying tells: permissions say nothing of a read-only disk, nor much on Windows.
    const trial = draftFor(folder);
    mkdirSync(trial);
    rmSync(trial, { recursive: true });
  } catch (error) {
    throw new InputError(`${flag}: cannot write ${path}: ${systemReason(error)}.`);
  }
}

/** Writes a file whole or not at all: until it is complete, any earlier file of that name stays as it was. */
export async function writeWhole(path: string, chunks: Iterable<string>): Promise<void> {
  let draft: string | undefined;
  try {
    const found = statOf(path);
    // A device or a pipe must be written to, not replaced.
    if (found && !found.isFile()) return await pipeline(chunks, createWriteStream(path));
    const target = realPath(path);
    mkdirSync(dirname(target), { recursive: true });
    unfinished.add((draft = draftFor(dirname(target))));
    await pipeline(chunks, createWriteStream(draft, { flags: "wx", mode: found?.mode, flush: found !== undefined }));
    renameSync(draft, target);
    unfinished.delete(draft);
  } catch (error) {
    throw new Error(
      `Cannot write ${path}: ${systemReason(error)}.${draft ? " Any earlier file of that name is unchanged." : ""}`,
      { cause: error },
    );
  }
}

/** Prints pieces in turn, and stops quietly if the reader goes away. */
export async function print(chunks: Iterable<string>): Promise<void> {
  for (const chunk of chunks) {
    const failure = await new Promise((done) => process.stdout.write(chunk, (error) => setImmediate(done, error)));
    if (failure) return;
  }
}
