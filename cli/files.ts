import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  openSync,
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
import { commandLine, operand } from "../reports/command.ts";
import { InputError } from "../sim/errors.ts";
import { printable } from "../sim/values/names.ts";
import { nodeHost } from "./host.ts";
import { systemReason } from "./text-file.ts";

const unfinished = new Set<string>();
process.on("exit", () => unfinished.forEach((path) => rmSync(path, { force: true })));

const statOf = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });
const uniquePart = (): string =>
  Math.floor(Math.random() * 16 ** 6)
    .toString(16)
    .padStart(6, "0");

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

/** Tells files apart as macOS and Windows do, where a name's letter case and the encoding of its accents do not count. */
export const identityOf = (path: string): string => realPath(path).normalize().toLowerCase();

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
    // A file that is open in a spreadsheet is locked, which shows only on opening it.
    if (found?.isFile()) closeSync(openSync(path, "r+"));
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
    // The umask has had its say in the new file's mode.
    if (found) chmodSync(draft, found.mode);
    renameSync(draft, target);
    unfinished.delete(draft);
  } catch (error) {
    throw new Error(
      `Cannot write ${path}: ${systemReason(error)}.${draft ? " Any earlier file of that name is unchanged." : ""}`,
      { cause: error },
    );
  }
}

export const terminalWidth = (): number => Math.max(70, Math.min(110, process.stdout.columns || 100));

const writeOut = process.stdout.write.bind(process.stdout);

/** Standard output is for results, so whatever a user's scenario writes there goes to standard error. */
export function reserveStandardOutput(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
}

/** Prints pieces in turn, and stops quietly if the reader goes away. */
export async function print(chunks: Iterable<string>): Promise<void> {
  for (const chunk of chunks) {
    const failure = await new Promise((done) => writeOut(chunk, (error) => setImmediate(done, error)));
    if (failure) return;
  }
}

export const printJson = (value: unknown): Promise<void> => print([`${JSON.stringify(value)}\n`]);

/** Writes what `--init` asks for: a file to edit, which never replaces one. `next` is the command that takes it. */
export async function writeStarter(path: string, text: string, next: string[]): Promise<void> {
  if (existsSync(path))
    throw new InputError(`--init: ${path} exists already, and may hold your work. Choose another name.`);
  checkWritable("--init", path, "file");
  await writeWhole(path, [text]);
  console.error(
    "%s",
    printable(`Wrote ${path}. Edit it, then run: ${commandLine([...next, operand(path)], nodeHost.launcher)}`),
  );
}
