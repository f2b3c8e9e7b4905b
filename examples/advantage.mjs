// An attack from another game: a d20, perhaps with advantage, against an armour class.
// Try: sim run examples/advantage.mjs

/** @param {import("dark-odds").Kit} kit */
export default (kit) =>
  kit.scenario({
    name: "advantage",
    about: "A d20 attack against an armour class",
    inputs: {
      armourClass: { kind: kit.whole(1, 40), label: "armour class", values: "10..22", typical: 15 },
      bonus: { kind: kit.whole(-10, 30), label: "attack bonus", values: "2,5,8", typical: 5, ought: { hit: "rise" } },
      advantage: {
        kind: kit.onOff(),
        label: "advantage",
        words: "with advantage|without advantage",
        values: "false,true",
      },
    },
    keys: {
      "attack.critOn": kit.written(kit.whole(2, 20), 20, "The lowest d20 that is a critical hit", [19, 18]),
      "attack.damage": kit.assumed(kit.diceSetting(), "1d8", "The weapon's damage", ["1d6", "2d6"]),
    },
    metrics: { hit: kit.chance("a hit", (damage) => damage > 0), damage: kit.mean("damage") },
    setup: (inputs, rules) => ({
      ...inputs,
      d20: kit.roll("1d20"),
      weapon: kit.roll(rules["attack.damage"]),
      critOn: rules["attack.critOn"],
    }),
    rule(dice, { d20, weapon, advantage, bonus, armourClass, critOn }) {
      const natural = Math.max(dice.roll(d20, "Attack"), advantage ? dice.roll(d20, "Advantage") : 0);
      if (natural >= critOn) return dice.roll(weapon, "Damage") + dice.roll(weapon, "Critical damage");
      return natural > 1 && natural + bonus >= armourClass ? dice.roll(weapon, "Damage") : 0;
    },
  });
