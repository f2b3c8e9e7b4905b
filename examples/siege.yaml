# A long fight. One call's points run out, and every further call meets the growth of those before it.
name: The siege of the bridge
first: foes
rounds: 60

heroes:
  - name: Warden
    htk: 90
    divider: 2
    ego: 16
    level: 2
    heroPoints: 2
    attack: { hitChance: 60%, damage: 2d6 }
    tactic: { darkEgo: 5, calls: 4, maxRisk: 6%, use: blast, tier: 2, healBelow: 20 }

foes:
  - name: Raider
    count: 3
    htk: 30
    distance: 5..15 m
    attack: { hitChance: 40%, damage: 1d6+1 }
  - name: Warlord
    htk: 80
    divider: 3
    attack: { hitChance: 50%, damage: 2d6+2 }
