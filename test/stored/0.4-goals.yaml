# Every part that a goals file had in 0.4.
across:
  ego: [10, 16]
  blast.baseDamage: [2d6, 3d6]
vary:
  blast.refundLimit: [none, 20]
  blast.freeVictims: [refunded, 10]
goals:
  - name: no blast pays for itself
    scenario: blast
    inputs: { area: [0, 2], divider: 1 }
    anywhere: { tier: 1..20, htk: 1..200, blast.hitChance: 40%..80% }
    metric: net
    atMost: 0
  - name: a crowd is seldom wiped out
    scenario: fight
    inputs: { preset: crowd, foes: "100 * max(1, level)" }
    anywhere: { density: 0.5..12 }
    aim: clearedInRoundOne
    atMost: 10%
  - name: an area is worth its price
    scenario: fight
    preset: gang
    over: { area: 0 }
    metric: cleared
    play: best
    atLeast: 10%
    withinOfBase: 5%
    holdsIn: 75%
