# Goals that list every case, so that every_point.c can solve the same tables.
across:
  ego: [8, 13, 18]
  level: [0.5, 1, 2, 3, 4]
  growth: [0, 3, 6]
  heroPoints: [0, 1]
  blast.baseDamage: [1d6, 2d6, 3d6]
  blast.hitChance: [40%, 60%, 80%]

goals:
  - name: a hundred foes a level are seldom wiped out in one round
    scenario: fight
    inputs: { preset: crowd, foes: "100 * max(1, level)", htk: [10, 20], density: [1.6, 4] }
    metric: clearedInRoundOne
    atMost: 10%

  - name: a lone villain's fight is as it was
    scenario: fight
    inputs: { preset: villain }
    metric: cleared
    withinOfBase: 2%

  - name: a gang's fight is nearly as it was
    scenario: fight
    inputs: { preset: gang }
    metric: cleared
    withinOfBase: 10%

  - name: a lucky blast still makes a profit
    scenario: blast
    inputs: { tier: 1, divider: 1, htk: 20, area: 2, targets: 5, level: 1, ego: 14 }
    metric: profit
    atLeast: 10%

  - name: a bold call pays
    scenario: fight
    inputs: { preset: villain, maxRisk: 25% }
    over: { maxRisk: 5% }
    metric: cleared
    atLeast: 10%
    holdsIn: 50%

  - name: an area is worth its price
    scenario: fight
    inputs: { preset: gang }
    over: { area: 0 }
    metric: cleared
    atLeast: 10%
    holdsIn: 75%
