export default (kit) => {
  const [d6, twoD6] = [kit.roll("1d6"), kit.roll("2d6")];
  function cast(dice, { skill }, mage) {
    if (mage.begun && dice.choose(2, "next") === 0) return mage.power;
    mage.begun = true;
    const result = dice.roll(twoD6) + skill;
    if (result >= 7) mage.power += dice.roll(result >= 10 ? twoD6 : d6);
    mage.strain += result >= 10 ? 0 : result >= 7 ? 1 : 2;
    return mage.strain >= 4 ? -1 : dice.AGAIN;
  }
  return kit.scenario({
    name: "push-your-luck",
    inputs: { skill: { kind: kit.whole(0, 9), label: "skill", values: "0..3" } },
    metrics: {
      power: kit.mean("power", (end) => Math.max(0, end)),
      backlash: kit.chance("backlash", (end) => end < 0),
    },
    aims: { power: "most" },
    rule: (dice, settings) => dice.repeat(cast, settings, { begun: false, power: 0, strain: 0 }),
  });
};
