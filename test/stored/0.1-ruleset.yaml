# my rules
blast:
  refundCap: 10
  baseDamage: 2d6+1
  hitChance: 0.5
  refundOverkill: true
check:
  tie: darkPower
levels:
  callsToAdvance: [3, 5, 10, 15]
