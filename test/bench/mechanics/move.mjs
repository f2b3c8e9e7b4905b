export default (kit) =>
  kit.scenario({
    name: "move",
    inputs: { stat: { kind: kit.whole(-1000, 1000), label: "stat", values: "-1..3" } },
    metrics: {
      hit: kit.chance("hit", (result) => result >= 10),
      partial: kit.chance("partial", (result) => result >= 7 && result < 10),
      miss: kit.chance("miss", (result) => result < 7),
    },
    setup: ({ stat }) => ({ stat, roll: kit.roll("2d6") }),
    rule: (dice, { stat, roll }) => dice.roll(roll) + stat,
  });
