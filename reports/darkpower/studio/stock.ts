// Beings to start from. Their figures are ours: the rules give none.
import type { EncounterForms, Texts } from "../../studio/declared.ts";

const attack = (hitChance: string, damage: string): Texts => ({
  "attack.hitChance": hitChance,
  "attack.damage": damage,
});

export const stock: EncounterForms["stock"] = {
  heroes: [
    {
      name: "Caller",
      htk: "40",
      ego: "14",
      level: "1",
      heroPoints: "1",
      "tactic.darkEgo": "5",
      ...attack("60%", "2d6"),
    },
    { name: "Fighter", htk: "50", divider: "2", ...attack("65%", "3d6") },
  ],
  foes: [
    { name: "Thug", count: "6", htk: "10", distance: "0..5", ...attack("40%", "1d6") },
    { name: "Soldier", count: "4", htk: "20", distance: "0..8", ...attack("55%", "2d6") },
    {
      name: "Hound",
      count: "4",
      htk: "9",
      sentient: "false",
      defence: "20%",
      distance: "0..5",
      ...attack("55%", "1d4"),
    },
    { name: "Robot", count: "1", htk: "30", divider: "2", living: "false", ...attack("70%", "3d6") },
    { name: "Villain", count: "1", htk: "60", divider: "2", picks: "weakest", ...attack("70%", "4d6") },
    {
      name: "Firelord",
      count: "1",
      htk: "70",
      divider: "2",
      frames: "6",
      arrives: "2",
      ...attack("50%", "2d6"),
      "attack.hitsAll": "true",
    },
    { name: "Rioter", count: "60", htk: "10", distance: "0..16", ...attack("10%", "1d4") },
  ],
  bystanders: [{ name: "Passer-by", count: "10", htk: "8", distance: "3..20" }],
};
