import { type Message, message, type MessagePart, partsOf, type Place, plainText } from "./message.ts";

/** What an `InputError` says, as plain data for another thread. */
export interface Refusal {
  /** What is at fault, from the outermost: a place, then a key. Beside its own box it goes unsaid. */
  blamed: readonly Message[];
  problem: Message;
}

export const refusalMessage = ({ blamed, problem }: Refusal): Message =>
  blamed.reduceRight<Message>((rest, subject) => message`${subject}: ${rest}`, problem);

const blamedParts = ({ blamed }: Refusal): Exclude<MessagePart, string>[] =>
  blamed.flatMap(partsOf).filter((part) => typeof part !== "string");

export const placeOf = (refusal: Refusal): Place | undefined =>
  blamedParts(refusal).find((part) => part.kind === "line" || part.kind === "box");

export const keyOf = (refusal: Refusal): string | undefined =>
  blamedParts(refusal).findLast((part) => part.kind === "key")?.name;

/** Something the user typed or wrote cannot be used. The message names the cause. */
export class InputError extends Error {
  override name = "InputError";
  readonly refusal: Refusal;
  /** The file and line at fault, and the ruleset key, where there is one. */
  readonly place: Place | undefined;
  readonly key: string | undefined;

  constructor(problem: Message, ...blamed: Message[]) {
    super(plainText(refusalMessage({ blamed, problem })));
    this.refusal = { blamed, problem };
    [this.place, this.key] = [placeOf(this.refusal), keyOf(this.refusal)];
  }
}

/** The exact solver gave up on a cell. The message says which limit it met. */
export class TooBigToSolve extends Error {
  override name = "TooBigToSolve";
}

/** What any error says, for a sentence of our own. */
export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const refusalOf = (error: unknown): Refusal =>
  error instanceof InputError ? error.refusal : { blamed: [], problem: reasonOf(error) };

export const messageOf = (error: unknown): Message => refusalMessage(refusalOf(error));

/** The same error, with `subject` in front of it if it is about input. */
export const blamedOn = (subject: Message, error: unknown): unknown =>
  error instanceof InputError ? new InputError(error.refusal.problem, subject, ...error.refusal.blamed) : error;

/** Runs `read`, and puts the flag, key or place in front of any complaint about input. */
export function blaming<T>(subject: Message, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw blamedOn(subject, error);
  }
}

/** An error loses its class and its fields on the way to another thread, but keeps its cause. */
export const sentError = (error: unknown): unknown =>
  error instanceof InputError ? new Error(error.message, { cause: error.refusal }) : error;

export const isRefusal = (cause: unknown): cause is Refusal => cause instanceof Object && "blamed" in cause;

export const receivedError = (error: unknown): unknown =>
  error instanceof Error && isRefusal(error.cause) ? new InputError(error.cause.problem, ...error.cause.blamed) : error;

/** A formula may fail, say by dividing by zero, in a cell that the user never asked for. That cell is left out. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
