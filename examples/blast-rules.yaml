# A dark-odds ruleset, for --rules. A key that is left out keeps its default.

blast:
  # Cost of doubling the radius. Points for each doubling of the radius.
  # Give a whole number from 0 to 10,000.
  # The default, 5, is written in the rules.
  areaDoublingCost: 25

  # Most victims refunded. The most victims that count towards a refund.
  # Give a whole number from 0 to 10,000 or none.
  # This is our own variant, which the rules do not have. The default, none, leaves them as written.
  refundVictims: 12
