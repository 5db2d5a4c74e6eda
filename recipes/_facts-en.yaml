# Model-written.
description: The rule on facts, for every English recipe that writes from sources.

requirements:
  - text: >-
      Take every fact, figure and name from the material you are given, with no sums of your own,
      and where one is missing, write around the gap rather than guess.
    check: [numbers, names, claims]
