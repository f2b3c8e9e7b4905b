// Mechanics of real games in their plainest wording, each against a figure that is found without the engine.
import { expect, test } from "vitest";
import { solved } from "./playing.js";

const faces = (sides) => Array.from({ length: sides }, (_, i) => i + 1);
const throwsOf = (count) =>
  count === 0 ? [[]] : throwsOf(count - 1).flatMap((some) => faces(6).map((face) => [...some, face]));
const mean = (all, of) => all.reduce((sum, each) => sum + of(each), 0) / all.length;

test("the pass line of craps wins 244 times in 495, in 557/165 rolls", () => {
  const { exact } = solved(`
point = 2d6
rolls = 1
if point in 7, 11
  win = true
else if point in 2, 3, 12
  win = false
else
  repeat
    roll = 2d6
    rolls = rolls + 1
    if roll in point, 7
      win = roll = point
      stop
show win
show rolls`);
  expect(exact).toEqual({ win: expect.closeTo(244 / 495, 11), rolls: expect.closeTo(557 / 165, 10) });
});

test("death saving throws are two racing tracks", () => {
  const dies = (good, bad) =>
    bad >= 3 ? 1 : good >= 3 ? 0 : (dies(good, bad + 2) + 8 * dies(good, bad + 1) + 10 * dies(good + 1, bad)) / 20;
  const { exact } = solved(`
successes = 0
failures = 0
while successes < 3 and failures < 3
  save = d20
  if save = 20
    successes = 3
  else if save = 1
    failures = failures + 2
  else if save >= 10
    successes = successes + 1
  else
    failures = failures + 1
show dead = failures >= 3`);
  expect(exact.dead).toBeCloseTo(dies(0, 0), 11);
});

test("a battle in Risk is fought to the last army", () => {
  const known = new Map();
  const sorted = (count) => throwsOf(count).map((some) => some.toSorted((a, b) => b - a));
  function conquers(ours, theirs) {
    if (ours === 0 || theirs === 0) return Number(ours > 0);
    const key = `${ours} ${theirs}`;
    const defences = known.has(key) ? [] : sorted(Math.min(2, theirs));
    const after = (attack, defence) => {
      const pairs = Math.min(attack.length, defence.length);
      const won = faces(pairs).filter((place) => attack[place - 1] > defence[place - 1]).length;
      return conquers(ours - pairs + won, theirs - won);
    };
    if (!known.has(key))
      known.set(
        key,
        mean(sorted(Math.min(3, ours)), (attack) => mean(defences, (defence) => after(attack, defence))),
      );
    return known.get(key);
  }
  const { exact } = solved(
    `
input attackers = 6
input defenders = 5
ours = attackers
theirs = defenders
while ours > 0 and theirs > 0
  attack = dice((min(3, ours))d6)
  defence = dice((min(2, theirs))d6)
  place = 1
  repeat min(size(attack), size(defence)) times
    if attack[place] > defence[place]
      theirs = theirs - 1
    else
      ours = ours - 1
    place = place + 1
show conquered = theirs = 0`,
    { attackers: 6, defenders: 5 },
  );
  expect(exact.conquered).toBeCloseTo(conquers(6, 5), 10);
});

test("the best play for five alike in three throws of Yahtzee makes it 347,897 times in 7,558,272", () => {
  const { exact } = solved(`
hand = dice(5d6)
repeat 2 times
  choose face from 1 to 6
  kept = count(hand = face)
  hand = dice((5 - kept)d6)
  repeat kept times
    hand = dice(hand, face)
show yahtzee = hand[1] = hand[5]
aim most yahtzee`);
  expect(exact.yahtzee).toBeCloseTo(347_897 / 7_558_272, 11);
});

test("a trait roll in Savage Worlds takes the better of two dice that ace, unless both show 1", () => {
  const under = (sides, total) =>
    total <= sides ? (total - 1) / sides : (sides - 1 + under(sides, total - sides)) / sides;
  const { exact } = solved(
    `
input trait = 8
own = d(trait)!
wild = d6!
result = max(own, wild)
show success = result >= 4
show raise = result >= 8
show critical = own = 1 and wild = 1`,
    { trait: 8 },
  );
  expect(exact).toEqual({
    success: expect.closeTo(1 - under(8, 4) * under(6, 4), 11),
    raise: expect.closeTo(1 - under(8, 8) * under(6, 8), 11),
    critical: expect.closeTo(1 / 48, 11),
  });
});
