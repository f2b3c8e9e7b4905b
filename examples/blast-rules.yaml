# A dark-odds ruleset, for --rules. A key that is left out keeps its default.

blast:
  # Refund limit. The most points that one blast refunds.
  # Give a whole number from 0 to 1,000,000 or none.
  # This is our own variant, which the rules do not have. The default, none, leaves them as written.
  refundLimit: 20

  # Cost of each further victim. Points that an area blast costs for each victim beyond the free ones.
  # Give a whole number from 0 to 10,000.
  # This is our own variant, which the rules do not have. The default, 0, leaves them as written.
  extraVictimCost: 2

  # Free victims. The victims that an area catches at no further cost: a number, or as many as are refunded.
  # Give a whole number from 0 to 10,000 or refunded.
  # This is our own variant, which the rules do not have. The default, refunded, leaves them as written.
  freeVictims: 10
