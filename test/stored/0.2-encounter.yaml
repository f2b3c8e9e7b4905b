name: Every field
first: random
rounds: 12
heroes:
  - name: Dr. Zoë
    count: 2
    htk: 40
    htc: 45
    divider: 2
    htcDivider: 3
    living: true
    distance: 21..25 m
    picks: weakest
    ego: 15
    level: 0.5
    growth: 1
    heroPoints: always
    attack: { hitChance: 60%, damage: 2d6, type: htc, gradeDamage: 3d6+1 }
    tactic:
      darkEgo: 7
      calls: 2
      maxRisk: 25%
      healBelow: 12
      use: blast
      tier: 2
      area: 4 m
      quick: true
      buyFrames: true
      damageType: htc
  - { name: Volt, HTK: 20, Ego: 12, tactic: { Dark Ego: 4, use: energyBlast, max risk: none } }
  - { name: Ox, htk: 30, ego: 12, attack: { hit chance: 0.5, damage: 4 }, tactic: { darkEgo: 3, use: grade } }
foes:
  - { name: Drone, count: 3, htk: 9, living: false, picks: first, distance: 2.5, attack: { hitChance: 0.4, damage: 1d6 } }
  - { name: Thug, count: 4, htk: 10, distance: 0 to 6 }
bystanders:
  - { name: Docker, count: 5, htk: 8, htc: 6, divider: 1, htcDivider: 1, living: yes, distance: 3..30 }
