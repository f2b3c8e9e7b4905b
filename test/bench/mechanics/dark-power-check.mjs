export default (kit) => {
  const d10 = kit.roll("1d10");
  const input = (label, values) => ({ kind: kit.whole(0, 1000), label, values });
  const throwPair = (dice, _, state) => {
    const [a, b] = [dice.roll(d10), dice.roll(d10)];
    if (a === 1 && b === 1) return 0;
    state.total += a + b;
    return a === b ? dice.AGAIN : state.total;
  };
  const pair = (dice, settings) => dice.repeat(throwPair, settings, { total: 0 });
  return kit.scenario({
    name: "check",
    inputs: { ego: input("ego", "8..18:2"), darkEgo: input("darkEgo", "5,10"), growth: input("growth", "0") },
    metrics: {
      catastrophe: kit.chance("catastrophe", (ahead) => ahead < 0),
      stalemate: kit.chance("stalemate", (ahead) => ahead === 0),
      success: kit.chance("success", (ahead) => ahead > 0),
    },
    rule(dice, { ego, darkEgo, growth }) {
      const [hero, dark] = [dice.recall(pair, d10), dice.recall(pair, d10)];
      return hero === 0 ? -1 : dark === 0 ? 1 : Math.sign(ego + hero - darkEgo - growth - dark);
    },
  });
};
