# The audit cut down to one table's game: its own damage and hit chance, and the heroes who play there.
# "sim audit --init FILE" writes the whole audit's goals, to start from.
across:
  ego: [10, 16]
  level: [1, 2]
  blast.baseDamage: 2d6
  blast.hitChance: 60%

vary:
  blast.refundLimit: [none, 30, 20]
  blast.extraVictimCost: [0, 1, 2]
  blast.freeVictims: [refunded, 10]

goals:
  # The ranges under "anywhere" are searched for a case that breaks the goal.
  - name: no blast pays for itself on average
    scenario: blast
    inputs: { area: [0, 2], divider: 1, level: 1, ego: 14 }
    anywhere: { tier: 1..20, htk: 1..200, targets: 1..50 }
    metric: net
    atMost: 0

  # The fights name no Dark Ego, area or tier, so the player picks the best ones against each ruleset.
  - name: a hundred foes a level are seldom wiped out in one round
    scenario: fight
    inputs: { preset: crowd, foes: "100 * max(1, level)", htk: [5, 20], density: [1.6, 10] }
    metric: clearedInRoundOne
    atMost: 5%

  - name: a gang's fight is nearly as it was
    scenario: fight
    inputs: { preset: gang }
    metric: cleared
    withinOfBase: 10%

  - name: a lucky blast still makes a profit
    scenario: blast
    inputs: { tier: 1, area: 0, targets: 1, divider: 1, htk: 60, level: 1, ego: 14 }
    metric: profit
    atLeast: 3%
