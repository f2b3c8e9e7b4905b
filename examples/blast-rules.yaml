# A dark-odds ruleset, for --rules. A key that is left out keeps its default.

blast:
  # The most victims that count towards a refund.
  # Give a whole number from 0 to 10,000 or none.
  # The default, none, is written in the rules.
  refundVictims: 12
