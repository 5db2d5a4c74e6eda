# Model-written.
description: The rules on facts, for every English recipe that writes from sources.
include: _dated-en

requirements:
  - text: >-
      Take every fact, figure and name from the sources, and use nothing that is off the record or
      under embargo. You may work out a difference, total or percentage from their figures. Where
      they lack a fact that readers need, mark the gap with [to confirm: …] and do not guess.
    check: [numbers, names, claims]
