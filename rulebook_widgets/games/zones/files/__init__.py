"""Example files of the zone game, and the one that `rulebook new` writes."""

from rulebook_widgets import author as rb

from .keys import EXPECT, SETUP, STEP
from .plays import attempt, play, start

STARTER = """\
# An example for the zone game. Check it with: rulebook check THIS-FILE
format: 1
game: zones
title: Across the yard

# A zone is a name. Give it a capacity if it can fill up. The map draws itself.
zones: [Hall, Yard, {name: Gate, capacity: 1}]
# A border runs both ways. Crossing it costs 1 zone, plus its hindrance if it has one.
borders:
  - [Hall, Yard]
  - {between: [Yard, Gate], hindrance: 1}
# A model may also have: size, quadruped, base, contingency, holding.
cast:
  Astrid: {at: Hall, side: heroes}
  Guard: {at: Gate, side: foes}

# A step holds any of: round, move, attack, push, pull, alka. They are played as written.
steps:
  - say: Astrid steps outside.
    move:
      Astrid: {to: Yard, action: weak}  # Also: bonuses, penalties, amplify, impeded.
    # Each claim is checked against the rules.
    expect:
      Astrid: {at: Yard, movement: 1}
      Gate: {saturated: true}
  - say: There is no room for her in the gate.
    move: {Astrid: Gate}
    refused: Z3  # Claims that this rule forbids the step.
  - say: But she can strike into it.
    attack:
      Astrid: {target: Guard, with: one-handed}  # Also: reach-bonuses, range-metas, rune.
    expect:
      Astrid: {reach: 0, behind: false}
"""

SCRIPT = rb.Script(SETUP, STEP, EXPECT, start, play, STARTER, attempt)
