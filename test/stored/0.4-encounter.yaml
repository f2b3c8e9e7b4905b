name: The second wave
heroes:
  - { name: Ash, htk: 8, ego: 14, frames: 2, attack: { hitChance: 70%, damage: 1d4 }, tactic: { darkEgo: 3 } }
foes:
  - { name: Brute, htk: 5, frames: same, attack: { hitChance: 50%, damage: 1d4 } }
  - { name: Late, htk: 4, arrives: 3, frames: 6, attack: { hitChance: 50%, damage: 1d4, hitsAll: true } }
