# A robot with an escort. A blast cannot harm the robot, so the team needs more than one use of the Dark Power.
name: The robot and its escort
first: random

heroes:
  - name: Dr. Arc
    htk: 35
    ego: 15
    level: 2
    heroPoints: 1
    attack: { hitChance: 50%, damage: 1d6 }
    tactic: { darkEgo: 4, use: energyBlast }
  - name: Bastion
    htk: 50
    divider: 2
    ego: 13
    heroPoints: 1
    attack: { hitChance: 70%, damage: 2d6, gradeDamage: 4d6 }
    tactic: { darkEgo: 4, use: grade }
  - name: Wisp
    htk: 25
    ego: 16
    heroPoints: 1
    picks: weakest
    attack: { hitChance: 60%, damage: 2d6, type: htc }
    tactic: { darkEgo: 6, use: blast, area: 4 m }

foes:
  - name: War robot
    htk: 33 # found with sim tune, for a 70% chance of winning
    divider: 2
    living: false
    picks: weakest
    attack: { hitChance: 60%, damage: 3d6 }
  - name: Guard
    count: 5
    htk: 14
    distance: 1..5 m
    attack: { hitChance: 45%, damage: 1d6+1 }
