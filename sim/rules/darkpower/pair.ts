import { Roll } from "../../dice/roll.ts";
import { combine, LEAST_CHANCE, Pile, type Table, tableOf } from "../../dice/spread.ts";
import { memo } from "../../memo.ts";

export type FumbleOn = "anyPair" | "firstPair";

// Fumbles sort below and above every total, so that a luckier draw is never a worse result for the hero.
export const FUMBLE = -10_000;
export const BOTH_FUMBLE = -9_999;
export const DARK_POWER_FUMBLES = 10_000;

function pairTable(fumbleOn: FumbleOn): Table {
  const done = new Pile();
  let rolling = { values: [0], weights: [1] };
  let goingOn = 1;
  for (let first = true; goingOn >= LEAST_CHANCE; first = false) {
    const again = new Pile();
    for (let a = 1; a <= 10; a++) {
      for (let b = 1; b <= 10; b++) {
        if (a + b === 2 && (first || fumbleOn === "anyPair")) done.add(FUMBLE, goingOn / 100);
        else (a === b && a > 1 ? again : done).addAll(rolling, a + b, 1 / 100);
      }
    }
    rolling = again.drain();
    goingOn *= 9 / 100;
  }
  return tableOf(done, goingOn);
}

/** 2d10, rolled again and added on a double; a double 1 is a FUMBLE. */
export const explodingPair = memo(
  (fumbleOn: FumbleOn): Roll =>
    new Roll({
      name: fumbleOn === "anyPair" ? "exploding 2d10" : "exploding 2d10, fumbling on the first pair only",
      table: pairTable(fumbleOn),
      words: (total) => (total === FUMBLE ? "a fumble" : String(total)),
      faces(hand) {
        for (let total = 0; ;) {
          const a = hand.die(10);
          const b = hand.die(10);
          if (a === 1 && b === 1) return total === 0 || fumbleOn === "anyPair" ? FUMBLE : total + 2;
          total += a + b;
          if (a !== b) return total;
          hand.tell("a double, so again");
        }
      },
    }),
);

function leadOf(hero: number, darkPower: number): number {
  if (hero === FUMBLE) return darkPower === FUMBLE ? BOTH_FUMBLE : FUMBLE;
  return darkPower === FUMBLE ? DARK_POWER_FUMBLES : hero - darkPower;
}

/** How far the hero's pair is above the Dark Power's, or who fumbled. One draw does for both pairs. */
export const leadRoll = memo((fumbleOn: FumbleOn): Roll => {
  const pair = explodingPair(fumbleOn);
  return new Roll({
    name: `${pair.name} against another`,
    table: combine(pair.table, pair.table, leadOf),
    faces: (hand) => leadOf(hand.roll(pair, "The hero's pair"), hand.roll(pair, "The Dark Power's pair")),
  });
});
