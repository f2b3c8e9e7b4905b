# Everything in a dark-odds studio. Drop it on the studio, or run: sim studio THIS-FILE
# The rules, encounters, mechanics and each audit's goals are in their ordinary formats. "drafts" is for the studio alone.

studio: 2
rules:
  blast:
    hitChance: 60%
    refundLimit: 20
  check:
    secondChance: true
encounters:
  den:
    name: The den
    heroes:
      - name: Ash
        htk: 40
        ego: 13
        level: 1
        tactic:
          darkEgo: 4
      - name: Wren
        htk: 30
    foes:
      - name: Rat
        count: 3
        htk: 4
mechanics:
  hit: |
    # A hit: 2d6 against a number.
    rule need = 7
    roll = 2d6
    if roll = 2
    	roll = 0
    show hit = roll >= need
  half-written: |
    roll = 2d
audits:
  mine:
    vary:
      rule.need: 2..12
    goals:
      - name: it often hits
        scenario: hit.dice
        metric: hit
        atLeast: 80%
  blast:
    goals:
      - name: no blast pays
        scenario: blast
        metric: net
        atMost: 0
        inputs:
          area: 2
          divider: 1
        anywhere:
          tier: 1..20
          htk: 1..200
  call:
    goals:
      - name: the city lasts
        scenario: campaign
        metric: survives
        atLeast: 50%
        inputs:
          team: 6
          scenes: 20
drafts:
  rules:
    blast.tierCost: 1o
  audits:
    darkcity:
      across: {}
      vary: {}
      goals:
        - fields:
            name: half typed
            scenario: sleep
            metric: asleep
            atLeast: 5o%
          inputs: {}
          over: {}
  unused:
    den:
      Wren:
        level: 2
        tactic.darkEgo: 3
  asked:
    hit.dice:
      inputs: {}
      options:
        seed: 3
      trials:
        rule.need: 8
end: of the saved studio
