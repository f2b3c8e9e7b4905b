// Pig, played alone: roll a d6 and add it to the turn's total, or hold and bank that. A 1 loses the turn's total.
// Try: sim run examples/pig.mjs --target 20,50,100

/** @param {import("dark-odds").Kit} kit */
export default (kit) =>
  kit.scenario({
    name: "pig",
    about: "Turns that a player of solitaire Pig needs to reach a target",
    inputs: { target: { kind: kit.whole(1, 300), label: "target", values: "20,50,100", typical: 100 } },
    metrics: { turns: kit.total("turns", "turns") },
    aims: { turns: "least" },
    setup: ({ target }) => ({ target, d6: kit.roll("1d6") }),
    rule: (dice, game) => dice.repeat(move, game, { banked: 0, total: 0 }),
  });

function move(dice, { target, d6 }, player) {
  if (player.total === 0) dice.count("turns");
  else if (dice.choose(2, "move", ["roll", "hold"]) === 1) {
    player.banked += player.total;
    player.total = 0;
    return dice.AGAIN;
  }
  const face = dice.roll(d6);
  player.total = face === 1 ? 0 : player.total + face;
  return player.banked + player.total >= target ? 0 : dice.AGAIN;
}
