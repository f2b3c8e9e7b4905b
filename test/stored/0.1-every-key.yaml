# A dark-odds ruleset, for --rules. A key that is left out keeps its default.

check:
  # Whether a double 1 fumbles on a re-rolled pair too.
  # Give anyPair or firstPair.
  # The default, anyPair, is our reading of an unclear passage.
  fumbleOn: anyPair

  # How the halved Ego of level 0.5 is rounded.
  # Give down or up.
  # The default, down, is our reading of an unclear passage.
  halfEgo: down

  # What happens when both sides fumble.
  # Give catastrophe or success.
  # The default, catastrophe, is our reading of an unclear passage.
  bothFumble: catastrophe

  # Who wins when the totals are equal.
  # Give stalemate, hero or darkPower.
  # The default, stalemate, is our reading of an unclear passage.
  tie: stalemate

  # Whether a hero point is also spent to break a stalemate.
  # Give true or false.
  # The default, true, is our reading of an unclear passage.
  heroPointOnStalemate: true

growth:
  # Whether a call's own growth already counts against it.
  # Give true or false.
  # The default, false, is our reading of an unclear passage.
  countsOwnCall: false

  # Growth added by every call, whatever its outcome.
  # Give a whole number from 0 to 100.
  # The default, 1, is written in the rules.
  perCall: 1

  # Growth lost in each full hour without a call.
  # Give a whole number from 0 to 100.
  # The default, 1, is written in the rules.
  decayPerHour: 1

points:
  # What the points are multiplied by when the Dark Power fumbles.
  # Give a whole number from 0 to 100.
  # The default, 2, is written in the rules.
  fumbleMultiplier: 2

  # Whether bonus dice can earn bonus dice of their own.
  # Give true or false.
  # The default, true, is our reading of an unclear passage.
  bonusDiceChain: true

  # Unspent points lost each round once they start to drain.
  # Give dice such as 2d6 or 3d6+1 (up to 100d100, plus or minus 10,000), or a whole number.
  # The default, 1d10, is written in the rules.
  drain: 1d10

levels:
  # The further successful calls that bring levels 1, 2, 3 and 4.
  # Give a list of 4 whole numbers from 1 to 200, in square brackets.
  # The default, [5,5,10,15], is written in the rules.
  callsToAdvance: [5,5,10,15]

prices:
  # Points to raise a power by one grade.
  # Give a whole number from 0 to 10,000.
  # The default, 15, is written in the rules.
  gradeUp: 15

  # Points for grade 1 of a new power.
  # Give a whole number from 0 to 10,000.
  # The default, 20, is written in the rules.
  newPower: 20

  # What a two-roll power multiplies a price by.
  # Give a whole number from 1 to 100.
  # The default, 2, is written in the rules.
  twoRollFactor: 2

  # Points to heal one point of damage.
  # Give a whole number from 0 to 10,000.
  # The default, 1, is written in the rules.
  healing: 1

  # Points for one Ego against an outside attack.
  # Give a whole number from 0 to 10,000.
  # The default, 1, is written in the rules.
  ego: 1

  # Points for one extra frame.
  # Give a whole number from 0 to 10,000.
  # The default, 15, is written in the rules.
  frame: 15

blast:
  # Points for each tier of a blast.
  # Give a whole number from 1 to 10,000.
  # The default, 10, is written in the rules.
  tierCost: 10

  # Points to stretch a blast from 20 m to line of sight.
  # Give a whole number from 0 to 10,000.
  # The default, 5, is written in the rules.
  lineOfSightCost: 5

  # Points to fire a blast in one frame.
  # Give a whole number from 0 to 10,000.
  # The default, 10, is written in the rules.
  quickCost: 10

  # Points for an area of radius 2 m.
  # Give a whole number from 0 to 10,000.
  # The default, 10, is written in the rules.
  areaCost: 10

  # Points for each doubling of the radius.
  # Give a whole number from 0 to 10,000.
  # The default, 5, is written in the rules.
  areaDoublingCost: 5

  # The chance that a tier 1 blast hits one target.
  # Give a number from 0 to 1 with at most six decimals, or a percentage such as 50%.
  # The default, 0.6, is assumed, since the rules do not give it.
  hitChance: 0.6

  # Hit chance added by each further tier.
  # Give a number from 0 to 1 with at most six decimals, or a percentage such as 50%.
  # The default, 0.05, is assumed, since the rules do not give it.
  hitChancePerTier: 0.05

  # Hit chance added for an area.
  # Give a number from 0 to 1 with at most six decimals, or a percentage such as 50%.
  # The default, 0.2, is assumed, since the rules do not give it.
  hitChanceArea: 0.2

  # The damage roll of a blast, before its multiplier.
  # Give dice such as 2d6 or 3d6+1 (up to 100d100, plus or minus 10,000), or a whole number.
  # The default, 2d6, is assumed, since the rules do not give it.
  baseDamage: 2d6

  # The share of the HTK lost that comes back as points.
  # Give a number from 0 to 10 with at most six decimals, or a percentage such as 50%.
  # The default, 0.5, is written in the rules.
  refundShare: 0.5

  # Whether damage past a victim's last HTK is refunded too.
  # Give true or false.
  # The default, false, is our reading of an unclear passage.
  refundOverkill: false

  # The most victims that count towards a refund.
  # Give a whole number from 0 to 10,000 or none.
  # The default, none, is written in the rules.
  refundVictims: none

  # The most that a refund may exceed the blast's cost.
  # Give a whole number from 0 to 1,000,000 or none.
  # The default, none, is written in the rules.
  refundCap: none

energyBlast:
  # The dice that Energy Blast grade 1 has to spend.
  # Give a whole number from 1 to 100.
  # The default, 15, is assumed, since the rules do not give it.
  store: 15

  # The d6 that one Energy Blast shot spends.
  # Give a whole number from 1 to 100.
  # The default, 3, is assumed, since the rules do not give it.
  dicePerShot: 3

  # The most Energy Blast shots in a round.
  # Give a whole number from 1 to 100.
  # The default, 4, is written in the rules.
  shotsPerRound: 4

round:
  # Frames in a round.
  # Give a whole number from 1 to 100.
  # The default, 4, is assumed, since the rules do not give it.
  frames: 4

  # Frames that a blast takes unless it is quick.
  # Give a whole number from 1 to 100.
  # The default, 2, is assumed, since the rules do not give it.
  framesPerAction: 2

pool:
  # The lowest difficulty, after all modifiers.
  # Give a whole number from 2 to 10.
  # The default, 3, is assumed, since the rules do not give it.
  minDifficulty: 3

  # Whether each 1 cancels a hit.
  # Give true or false.
  # The default, true, is assumed, since the rules do not give it.
  onesCancel: true

  # A botch is more ones than hits (netNegative), or a 1 with no hit at all (noSuccesses).
  # Give netNegative or noSuccesses.
  # The default, netNegative, is assumed, since the rules do not give it.
  botch: netNegative

tuning:
  # Difficulty added to a Stranger's Tuning roll on Earth.
  # Give a whole number from 0 to 10.
  # The default, 1, is written in the rules.
  earthPenalty: 1

  # The most that all reductions together take off a difficulty.
  # Give a whole number from 0 to 10.
  # The default, 3, is assumed, since the rules do not give it.
  maxReduction: 3

  # Difficulty taken off a mage's roll during the Tuning.
  # Give a whole number from 0 to 10.
  # The default, 3, is written in the rules.
  mageBonus: 3

  # Difficulty taken off another supernatural's roll during the Tuning.
  # Give a whole number from 0 to 10.
  # The default, 2, is written in the rules.
  supernaturalBonus: 2

  # Difficulty taken off a Stranger's roll during the Tuning.
  # Give a whole number from 0 to 10.
  # The default, 0, is our reading of an unclear passage.
  strangerBonus: 0

  # The most points that a Tuning pool holds.
  # Give a whole number from 1 to 1,000.
  # The default, 20, is written in the rules.
  poolMax: 20

sleep:
  # The difficulty of the target's Willpower roll.
  # Give a whole number from 2 to 10, willpower or casterTuning.
  # The default, willpower, is our reading of an unclear passage.
  resistDifficulty: willpower

  # The difficulty of a mage's Arete roll or a tuner's Tuning roll against Sleep.
  # Give a whole number from 2 to 10, same or casterTuning.
  # The default, same, is our reading of an unclear passage.
  areteDifficulty: same

recharge:
  # The difficulty of the nightly roll to recharge.
  # Give a whole number from 2 to 10.
  # The default, 7, is written in the rules.
  difficulty: 7

necros:
  # The difficulty of taking over a body.
  # Give a whole number from 2 to 10.
  # The default, 7, is written in the rules.
  difficulty: 7

telekinetics:
  # Feet flown for each success.
  # Give a whole number from 1 to 1,000.
  # The default, 30, is written in the rules.
  feetPerSuccess: 30

  # The difficulty of resisting or dodging a strike with Tuning.
  # Give a whole number from 2 to 10.
  # The default, 6, is assumed, since the rules do not give it.
  defenceDifficulty: 6

soak:
  # Extra soak dice as a blob.
  # Give a whole number from 0 to 10.
  # The default, 2, is written in the rules.
  blobDice: 2

  # Whether the water figures 3 to 9 are soak difficulties or wounds.
  # Give difficulty or wounds.
  # The default, difficulty, is our reading of an unclear passage.
  waterTable: difficulty

  # Damage from a splash, where the water figures are difficulties.
  # Give a whole number from 0 to 20.
  # The default, 1, is assumed, since the rules do not give it.
  splashDamage: 1

  # Damage from a glass of water, likewise.
  # Give a whole number from 0 to 20.
  # The default, 1, is assumed, since the rules do not give it.
  glassDamage: 1

  # Damage from a bucket of water, likewise.
  # Give a whole number from 0 to 20.
  # The default, 2, is assumed, since the rules do not give it.
  bucketDamage: 2

  # Damage from a hose, likewise.
  # Give a whole number from 0 to 20.
  # The default, 2, is assumed, since the rules do not give it.
  hoseDamage: 2

  # Damage from a turn in a vat, likewise.
  # Give a whole number from 0 to 20.
  # The default, 3, is assumed, since the rules do not give it.
  vatDamage: 3

  # Whether sunlight is soaked like other damage, or wounds for each soak die that missed.
  # Give subtract or perMissedDie.
  # The default, subtract, is our reading of an unclear passage.
  sun: subtract

  # The difficulty of a dagger's damage roll, and of a soak with none of its own.
  # Give a whole number from 2 to 10.
  # The default, 6, is assumed, since the rules do not give it.
  difficulty: 6

  # Dice that a dagger adds to Strength.
  # Give a whole number from 0 to 10.
  # The default, 3, is written in the rules.
  daggerDice: 3

  # The wounds that put a Stranger out of action.
  # Give a whole number from 1 to 50.
  # The default, 7, is assumed, since the rules do not give it.
  woundsToIncapacitate: 7

freebies:
  # Freebie points for a dot of Tuning.
  # Give a whole number from 1 to 100.
  # The default, 7, is written in the rules.
  tuning: 7

experience:
  # Experience to raise Tuning, for each dot it has.
  # Give a whole number from 1 to 100.
  # The default, 8, is written in the rules.
  tuning: 8

  # Experience to raise a power, for each rank it has.
  # Give a whole number from 1 to 100.
  # The default, 6, is written in the rules.
  power: 6
