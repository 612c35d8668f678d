"""Example files of Tactics and formations, and the one that `rulebook new` writes."""

from rulebook_widgets import author as rb

from .keys import EXPECT, SETUP, STEP
from .plays import attempt, play, start

STARTER = """\
# An example for Tactics and formations. Replay it with: rulebook check THIS_FILE
format: 1
game: tactics
title: My example
origin: book
board: g5  # The north-east corner. The south-west one is a1.

# Everyone needs a square and a side. A formation must be learnt, at a level that allows it.
cast:
  Sigrun: {at: d2, side: shields, mastery: skilled, formations: [skjaldborg], attack: d8 + d6 + 2}
  Astrid: {at: c2, side: shields}
  Bjorn: {at: e2, side: shields, speed: 3}
  Raider: {at: d3, side: raiders, defence: d6 + 3, resistance: 1}

# A step may declare, move, attack, reprisal, down, screen, shoot, resist, break and brace.
# They happen in that order. Everything under expect is checked when the step ends.
steps:
  - say: The wall gives +{shield-wall.resistance} resistance.  # Braces quote a named number.
    declare: {Sigrun: skjaldborg}  # Each declare opens a new round.
    attack:
      Sigrun: {target: Raider, rolled: 7, against: 3}  # Optional: what the dice alone gave.
    expect:
      Astrid: {resistance: 2}
      Sigrun:
        attack: {edges: [inferiority], hit: true, damage: 2}

  - move: {Bjorn: g2}  # Or {to: g2, via: [f1]}.
    expect:
      Bjorn: {cost: 2, provokes: [Raider]}
      Astrid: {resistance: 0}

  - declare:
      Sigrun: {guard: stable, formation: skjaldborg}
    refused: T3  # Claims that this rule forbids the step.
"""

SCRIPT = rb.Script(SETUP, STEP, EXPECT, start, play, STARTER, attempt)
