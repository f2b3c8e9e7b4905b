# An evening for dark-odds: three scenes, with wounds, growth and spent hero points carried from one to the next.
# Play it with: sim encounter THIS-FILE

name: A night out
cityCost: 5 # for --play best: losing the city is as bad as five wins are good
bystanderCost: 0.05

heroes:
  - name: Ember
    htk: 45
    divider: 2
    ego: 15
    level: 2
    heroPoints: 1
    attack: { hitChance: 60%, damage: 2d6 }
    # Calls only when hurt, or when a scene drags on.
    tactic: { darkEgo: 5, area: 4 m, callBelow: 60%, callFrom: 4 }
  - name: Flint
    htk: 40
    defence: 10% # taken off the hit chance of whoever aims at this hero
    ego: 17
    heroPoints: 1
    picks: weakest
    attack: { hitChance: 65%, damage: 2d6+1 }
    tactic: { darkEgo: 4, use: energyBlast, callBelow: 25% }

scenes:
  - name: Docks
    foes:
      - { name: Thug, count: 7, htk: 10, distance: 0..5 m, attack: { hitChance: 40%, damage: 1d6 } }
    bystanders:
      - { name: Docker, count: 10, htk: 8, distance: 2..12 m }

  - name: Kennels
    after: 20 min # growth falls for each full hour
    first: eachRound
    foes:
      - name: Hound
        count: 4
        htk: 9
        sentient: false # so a blast gets no refund from it
        defence: 20%
        distance: 0..5 m
        attack: { hitChance: 55%, damage: 1d4 }

  - name: Bunker
    after: 2 h 10 min
    recover: 50% # of the HTK that they have lost
    tactics: # what changes in this scene
      Ember: { darkEgo: 6, callFrom: 1 }
    foes:
      - { name: Guard, count: 6, htk: 12, distance: 0..4 m, attack: { hitChance: 45%, damage: 1d6 } }
      - name: Robot
        htk: 58 # found with sim tune fair-evening.yaml, for a 70% chance of getting through
        divider: 2
        living: false
        picks: strongest
        attack: { hitChance: 60%, damage: 3d6 }
