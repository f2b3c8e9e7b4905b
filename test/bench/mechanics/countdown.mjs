export default (kit) => {
  const sixes = [];
  function round(dice, _, state) {
    state.rounds++;
    state.left -= dice.roll((sixes[state.left] ??= kit.roll(`${state.left}d6=6`)));
    return state.left > 0 ? dice.AGAIN : state.rounds;
  }
  return kit.scenario({
    name: "countdown",
    inputs: { pool: { kind: kit.whole(1, 1000), label: "pool", values: "2..10" } },
    metrics: { rounds: kit.mean("rounds"), enoughTime: kit.chance("enough time", (rounds) => rounds >= 8) },
    rule: (dice, { pool }) => dice.repeat(round, sixes, { left: pool, rounds: 0 }),
  });
};
