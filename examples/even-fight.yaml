# How many thugs make the ambush an even fight? Run: sim tune examples/even-fight.yaml
vary:
  Thug.count: 4..30
goals:
  - name: an even fight
    scenario: ambush.yaml
    metric: won
    atLeast: 46%
    atMost: 54%
