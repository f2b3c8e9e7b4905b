// Throw five dice up to three times, keeping any between throws. How often do all five show one face?
// Try: sim run examples/five-alike.mjs

/** @param {import("dark-odds").Kit} kit */
export default (kit) =>
  kit.scenario({
    name: "five-alike",
    about: "Five dice showing one face, for a player who keeps the right ones",
    inputs: { throws: { kind: kit.whole(1, 20), label: "throws", words: "{} throw(s)", values: "1..5", typical: 3 } },
    metrics: { alike: kit.chance("five alike") },
    aims: { alike: "most" },
    setup: ({ throws }) => ({ throws, handfuls: [1, 2, 3, 4, 5].map((count) => kit.handful(`${count}d6`)) }),
    rule: (dice, game) => dice.repeat(turn, game, { throws: game.throws, faces: [], mayKeep: false }),
  });

function turn(dice, { handfuls }, hand) {
  if (hand.mayKeep) hand.faces = hand.faces.filter(() => dice.choose(2, "die", ["keep", "throw again"]) === 0);
  else {
    const missing = 5 - hand.faces.length;
    if (missing > 0) hand.faces = [...hand.faces, ...dice.roll(handfuls[missing - 1])].toSorted((a, b) => b - a);
    if (hand.faces[0] === hand.faces[4]) return true;
    if (--hand.throws === 0) return false;
  }
  hand.mayKeep = !hand.mayKeep;
  return dice.AGAIN;
}
