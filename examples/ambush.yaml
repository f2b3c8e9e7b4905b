# An encounter for dark-odds. Play it with: sim encounter THIS-FILE
# Only a name and htk are needed of anyone. docs/encounters.md lists every field.
# Everyone attacks twice a round, unless you give them other frames.

name: Ambush at the docks
first: heroes # or foes, random or eachRound
rounds: 30 # after these it is unfinished

heroes:
  - name: Ember
    htk: 60 # hits to kill
    htc: 65 # hits to coma; the same as htk if left out
    divider: 2 # damage is divided by this
    ego: 14 # only a hero with an Ego can call the Dark Power
    level: 2
    heroPoints: 1
    attack: { hitChance: 60%, damage: 3d6, type: htc }
    # With --play best, what the tactic leaves out is searched for.
    tactic:
      darkEgo: 8
      use: blast # or energyBlast, or grade
      tier: 1
      area: 4 m # the radius: 0 for one target, or 2, 4, 8, 16 and so on
      healBelow: 10 # heals any hero with fewer HTK than this
  - { name: Flint, htk: 50, attack: { hitChance: 65%, damage: 3d6 } }

# A distance is from the point on which areas are centred. 0..10 spreads a group evenly over that ring.
# An area of 4 m has two of these thugs' places inside it, so it catches two of those who still stand.
# Heroes stand 20 m off unless you say otherwise.
foes:
  - name: Thug
    count: 12
    htk: 10
    distance: 0..10 m
    attack: { hitChance: 40%, damage: 1d6 }
  - name: Robot
    htk: 30
    divider: 2
    living: false # so a blast cannot harm it
    picks: weakest # whom it attacks: first, weakest, strongest or random
    attack: { hitChance: 70%, damage: 3d6 }

# Bystanders do nothing, but an area catches them.
bystanders:
  - { name: Docker, count: 20, htk: 8, distance: 3..30 m }
