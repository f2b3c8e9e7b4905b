import { Roll } from "../../dice/roll.ts";
import { certainly, combine } from "../../dice/spread.ts";
import { memo } from "../../memo.ts";
import type { RulesOf } from "../key.ts";
import type { poolKeys } from "./keys.ts";

type PoolRules = RulesOf<typeof poolKeys>;

/** A pool gives its successes, or this. */
export const BOTCH = -1;

// The table counts hits and ones in one number, a 1 weighing more than any count of hits.
const ONE = 100;

const poolRoll = memo(
  (count: number, difficulty: number, onesCancel: boolean, botch: PoolRules["pool.botch"], onBotch: number): Roll => {
    const resultOf = (hits: number, ones: number): number => {
      if (botch === "netNegative" ? ones > hits : hits === 0 && ones > 0) return onBotch;
      return onesCancel ? Math.max(0, hits - ones) : hits;
    };
    const die = { values: [0, 1, ONE], weights: [(difficulty - 2) / 10, (11 - difficulty) / 10, 1 / 10], dropped: 0 };
    let counts = certainly(0);
    for (let i = 0; i < count; i++) counts = combine(counts, die, (a, b) => a + b);
    return new Roll({
      name: `${count}d10 at difficulty ${difficulty}`,
      table: combine(counts, certainly(0), (both) => resultOf(both % ONE, Math.floor(both / ONE))),
      words: (result) => (result === BOTCH ? "a botch" : `${result} ${result === 1 ? "success" : "successes"}`),
      faces(hand) {
        let hits = 0;
        let ones = 0;
        for (let i = 0; i < count; i++) {
          const face = hand.die(10);
          hits += Number(face >= difficulty);
          ones += Number(face === 1);
        }
        return resultOf(hits, ones);
      },
    });
  },
);

const poolWith =
  (onBotch: number) =>
  (count: number, difficulty: number, rules: PoolRules): Roll =>
    poolRoll(
      count,
      Math.min(10, Math.max(rules["pool.minDifficulty"], difficulty)),
      rules["pool.onesCancel"],
      rules["pool.botch"],
      onBotch,
    );

/** d10s against a difficulty. Gives the successes, or BOTCH. */
export const pool = poolWith(BOTCH);

/** A pool for resisting, soaking or damage, where a botch is a plain 0. */
export const plainPool = poolWith(0);
