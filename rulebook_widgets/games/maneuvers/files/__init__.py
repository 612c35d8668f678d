"""Example files of the card maneuvers game, and the one that `rulebook new` writes."""

from rulebook_widgets import author as rb

from .keys import EXPECT, SETUP, STEP
from .plays import play, start

STARTER = """\
# An example for the card maneuvers game. Check it with: rulebook check THIS-FILE
format: 1
game: maneuvers
title: My example

# The character starts on the hex called centre.
weapon: Melee Light Slash    # a range, a weight and, if you like, a damage type
skill: 2
actions: {main: 2, movement: 2, attack: 1, reaction: 1}    # what each turn starts with
deck: starting, 7H           # the starting deck and one card more; or 2S-10S 5D 5D KH, red joker

# A sample by name (printed, hobble, ...), or your own, in key terms or as the game prints it.
# Quote a side with a colon.
maneuver:
  title: Trip
  basic: -1 movement, -1 acc
  requirement: 6H            # a heart of 6 or more; or +6, with `suit: hearts`
  enhanced: "-1 movement, 1 Free Step, On Hit: Slowed +1 (3)"

# A hex is the way to it from the centre, by N, NE, SE, S, SW and NW: N, 3SE, 2N+NE.
enemies:
  Raider: {at: N, avoidance: 7, resist: 6}
  Archer: {at: 2N, avoidance: 6}

# Each step makes plays, and `expect` claims what the rules then say.
steps:
  - draw: [7H, 6C]           # starts a turn; or {seed: 12}
    assign: 7H               # the maneuver's card; the attack has the other
    expect: {side: enhanced, movement: 1, effect-accuracy: 7}

  - say: The attack has Accuracy {accuracy}.    # braces quote a fact of this step
    attack: Raider
    expect:
      hit: true
      status: {Slowed: {accuracy: 8, turns: 3, lands: true}}

  - aim: {shape: line, toward: N, damage: 5, deal: split}    # or shape: [N, 2N, N+NE]
    expect:
      damage: {Raider: 3, Archer: 3}

  - step: S
    expect: {at: S, steps: 0}

  - step: 2S
    refused: M10             # claims that this rule forbids the play

# A branch replays the file from some step, another way.
branches:
  - name: The cards the other way round
    steps:
      - draw: [7H, 6C]
        assign: 6C
        expect: {side: basic, accuracy: 8}
"""

SCRIPT = rb.Script(SETUP, STEP, EXPECT, start, play, STARTER)
