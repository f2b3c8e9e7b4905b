# What the blast should do, and the keys that may change to get there.
vary:
  blast.refundCap: [none, 20, 10, 5, 0]
  blast.refundVictims: [none, 12, 10, 8, 6, 4]
  blast.refundShare: [0.5, 0.4, 0.3, 0.25]
  blast.tierCost: 8..12
  blast.areaDoublingCost: 5..30:5

# The fights name no Dark Ego, area or tier, so the player picks the best ones against each ruleset.
goals:
  - name: a crowd is seldom wiped out in one round
    scenario: fight
    inputs: { preset: crowd, ego: 14, growth: 0, level: 1, heroPoints: 1 }
    metric: clearedInRoundOne
    atMost: 20%

  - name: the lone villain's fight is as it was
    scenario: fight
    inputs: { preset: villain, ego: 14, growth: 0, level: 1, heroPoints: 1 }
    metric: cleared
    withinOfBase: 2%

  - name: a blast into a gang is still worth its price
    scenario: blast
    inputs: { tier: 1, divider: 1, htk: 35, area: 2, targets: 5 }
    metric: net
    atLeast: 0
