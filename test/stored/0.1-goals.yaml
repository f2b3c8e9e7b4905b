vary:
  blast.refundCap: [none, 20, 10]
  blast.tierCost: 8..12
goals:
  - name: an area blast is not a bargain
    scenario: blast
    inputs: { tier: 1, divider: 1, htk: 35, area: 2, targets: 8, quick: false }
    metric: net
    atMost: 4.5
  - name: sleep works
    scenario: sleep
    inputs:
      tuning: 5
      willpower: 5
      target: human
    metric: asleep
    atLeast: 0.25
