"""Example files of the three-step game, and the one that `rulebook new` writes."""

from rulebook_widgets import author as rb

from .keys import EXPECT, SETUP, STEP, UNPLAYED
from .plays import play, start

STARTER = """\
# A fight in the three-step game. Check it with: rulebook check THIS-FILE
format: 1
game: three-step
title: A knife in the back
# rulings: {rotation: blind}       # Play under a switch, or a changed number.
# seed: 7                          # Roll for any attack that is given no dice.
size: h8                           # The board's far corner. Letters run east, numbers north.

cast:                              # Each needs `at` and `facing`; the rest is optional.
  Thief: {at: d2, facing: N, gift: 3, skill: 2, speed: 4, weapon: dagger}
  Guard: {at: d5, facing: N, toughness: 1, armor: leather, weapon: {ap: 2, reach: 1, damage: 20}}

steps:                             # Three to a round. The rules sort the plays into their calls.
  - say: The thief creeps up, and strikes with a bonus of {Thief.bonus}.
    move:
      Thief: d4                    # Or {to: d4, via: c3, pay: ap}, or {chase: Guard, squares: 2}.
    act:
      Thief: {attack: Guard, faces: [3, 5]}     # What the dice show: the Gift's, the Skill's.
      Guard: {attack: Thief, successes: 2}      # Or what they gave. This one takes two steps.
    expect:                        # Claims about the step's end. A false one fails the check.
      Thief: {at: d4, fm: 3, bonus: 3, successes: 4}
      Guard: {damage: 25, paid: 1}

  - turn: {Guard: S}               # The free turn.
    act:
      Thief: {defend: Guard}       # Add `held: false` if it fails. Or {cast: Sleep, ap: 2}.
    expect:
      Thief: {damage: 0}
"""

SCRIPT = rb.Script(SETUP, STEP | UNPLAYED, EXPECT, start, play, STARTER)
