// A redesigned blast that no ruleset key can express: each further victim feeds the Dark Power less than the last.
// Try: sim run examples/fading-blast.mjs

/** @param {import("dark-odds").Kit} kit */
export default (kit) =>
  kit.scenario({
    name: "fading-blast",
    about: "An area blast whose refund fades from victim to victim",
    inputs: {
      targets: { kind: kit.whole(1, 200), label: "targets", values: "1..25", typical: 8, ought: { net: "rise" } },
      htk: { kind: kit.whole(1, 1000), label: "HTK", values: "10,35", typical: 35 },
      tier: { kind: kit.whole(1, 10), label: "tier", values: "1..3" },
    },
    keys: {
      ...kit.darkPower.blastKeys,
      "blast.fade": kit.assumed(kit.decimal(0, 1), 0.8, "Each victim's worth, as a share of the last one's"),
    },
    metrics: { net: kit.mean("refund minus cost"), profit: kit.chance("a profit", (net) => net > 0) },
    setup(inputs, rules) {
      const blast = kit.darkPower.blastFrom({ ...inputs, divider: 1, area: 2, quick: false }, rules);
      let worth = 0;
      for (let victim = 0; victim < inputs.targets; victim++) worth += rules["blast.fade"] ** victim;
      return { blast, htk: inputs.htk, worth };
    },
    rule(dice, { blast, htk, worth }) {
      const dealt = kit.darkPower.fire(dice, blast);
      const [allDealt, allLost] = [dealt, Math.min(dealt, htk)].map((each) => Math.floor(each * worth));
      return kit.darkPower.refundFor(blast, 1, allDealt, allLost) - blast.cost;
    },
  });
