# A blast also costs its radius squared.
blast:
  cost: usual + area^2
