export default (kit) => {
  const pools = [];
  const input = (label, values) => ({ kind: kit.whole(1, 20), label, values });
  function successes(dice, _, pool, difficulty) {
    let net = 0;
    for (const face of dice.roll((pools[pool] ??= kit.handful(`${pool}d10`))))
      net += Number(face >= difficulty) - Number(face === 1);
    return Math.max(0, net);
  }
  return kit.scenario({
    name: "sleep",
    inputs: { tuning: input("tuning", "3..8"), willpower: input("willpower", "4,7") },
    metrics: { asleep: kit.chance("asleep"), left: kit.mean("left") },
    rule: (dice, { tuning, willpower }) =>
      Math.max(
        0,
        dice.recall(successes, pools, tuning, willpower) - dice.recall(successes, pools, willpower, willpower),
      ),
  });
};
