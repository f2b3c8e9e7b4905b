// Sums on 32-bit whole numbers for the busiest rules. V8 compiles Math.min, Math.max and even `*` (for -0) with
// branches, and a branch on a random number is mispredicted so often that it costs more than the roll.

export const atLeastZero = (n: number): number => n & ~(n >> 31);

export const lesser = (a: number, b: number): number => (a - atLeastZero(a - b)) | 0;

export const times = Math.imul;

/** 1 if a is more than b, else 0. */
export const exceeds = (a: number, b: number): number => (b - a) >>> 31;
