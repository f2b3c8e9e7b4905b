// A share of a whole number, rounded down as on paper: 29% of 100 is 29, where doubles would give 28.
import { memo } from "../../memo.ts";
import { type Exact, exactOf, floor, multiply, toNumber } from "../../values/exact.ts";

export interface Share {
  exact: Exact;
  top: number;
  bottom: number;
}

export const shareFrom = memo((share: number): Share => {
  const exact = exactOf(share);
  if (typeof exact === "number") return { exact, top: exact, bottom: 1 };
  return { exact, top: Number(exact.top), bottom: Number(exact.bottom) };
});

export const shareOf = (share: Share, whole: number): number => {
  const scaled = whole * share.top;
  return scaled <= Number.MAX_SAFE_INTEGER
    ? Math.floor(scaled / share.bottom)
    : toNumber(floor(multiply(exactOf(whole), share.exact)));
};
