"""The words of a three-step example file."""

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Key, ListOf, MapOf, Record
from rulebook_widgets.rules.grid import LARGEST, Square
from rulebook_widgets.rules.three_step import calls, gear
from rulebook_widgets.rules.three_step.inputs import MOST_SEED, read_weapon
from rulebook_widgets.rules.three_step.table import MOST_DOTS, SIDES
from rulebook_widgets.rules.words import whole

MOST_FIGHTERS = 500
MOST_ARMOR = 9999
_AMOUNT = rb.number(-(10**12), 10**12)


def _armor(typed: str, what: str) -> int | str:
    if gear.is_name(typed):
        return gear.armor_kind(typed)
    return whole(typed, what, 0, MOST_ARMOR)


def _size(typed: str, what: str) -> Square:
    if typed[0].isalpha():
        return Square.parse(typed)
    sides = [whole(side, what, 1, LARGEST) for side in typed.lower().split("x")]
    if len(sides) > 2:
        raise BadInput("Write a size as 8, as 8x6, or as its north-east corner, h6.")
    return Square(sides[0], sides[-1])


def _each(field: rb.Field, help: str) -> Key:
    return Key(MapOf(field, MOST_FIGHTERS), help)


_TEXT_OR_NUMBER = {"type": ["string", "integer"]}
DICE = rb.number(-999, 999)
SEED = rb.number(0, MOST_SEED)
_FACES = Key(ListOf(rb.number(1, SIDES), 2, 1), "What the dice show, the Gift's first.")
_ROLL = {
    "successes": Key(DICE, "What the dice give, before the bonus."),
    "faces": _FACES,
    "seed": Key(SEED, "Have the dice rolled. A seed gives the same faces every time."),
}
_CALLS = [call for call in calls.order() if call != "chase"]
CALL = rb.choice(_CALLS)
_AT_CALL = Key(CALL, "The call that it answers, if that is not plain from its length or cost.")
_WEAPON = {
    "name": Key(rb.NAME, "What to call it."),
    "ap": Key(rb.number(1, 99), "What an attack costs.", required=True),
    "reach": Key(rb.number(1, 99), "How far it reaches (default 1, adjacent)."),
    "damage": Key(rb.number(), "Damage for each success. Left out, it is unknown."),
}
_WEAPON_NAME = rb.Scalar(
    read_weapon, "a weapon's name", {"type": "string", "examples": list(gear.weapons())}
)
_TRAITS = {
    "gift": Key(rb.number(1, MOST_DOTS), "Dots of the Gift that they attack with."),
    "skill": Key(rb.number(0, MOST_DOTS), "Dots of the Skill that they attack with (default 0)."),
    "speed": Key(rb.number(0, 999), "Physical Speed (default 2)."),
    "toughness": Key(rb.number(0, 999), "Dots of Physical Toughness (default 0)."),
    "armor": Key(
        rb.Scalar(_armor, "a number, or a kind of armor", _TEXT_OR_NUMBER),
        "What armor absorbs, or its name (default 0).",
    ),
    "weapon": Key(rb.Either(_WEAPON_NAME, Record(_WEAPON)), "A weapon's name, or its numbers."),
    "side": Key(rb.NAME, "Fighters of one side are allies (default: a side of their own)."),
}
_PLACE = {
    "at": Key(rb.SQUARE, "Their square."),
    "facing": Key(rb.DIRECTION, "Which way they look."),
}
_FIGHTER = {
    "at": Key(rb.SQUARE, "Their square.", required=True),
    "facing": Key(rb.DIRECTION, "Which way they look.", required=True),
    **_TRAITS,
}
_WAS = {
    "fm": Key(rb.number(), "The FM that they had left."),
    "damage": Key(rb.number(0, 10**12), "The known damage that they had taken."),
    "unknown-blows": Key(rb.number(0, 10**6), "The blows of unknown size that they had taken."),
}
_CORRECTION = {
    **_PLACE,
    **_TRAITS,
    "fm": Key(rb.number(), "The FM that they have left."),
    "damage": Key(rb.number(0, 10**9), "All the damage that they have taken."),
    "was": Key(Record(_WAS), "What fm and damage replaced, so that they follow earlier play."),
    "down": Key(rb.FLAG, "false puts a fighter who is down back in the fight."),
}
_NAMES = ListOf(rb.NAME, MOST_FIGHTERS)
_MOVE = {
    "to": Key(rb.SQUARE, "Where the move ends."),
    "via": Key(ListOf(rb.SQUARE, 30), "The squares on the way, in order."),
    "chase": Key(rb.NAME, "Whom to Give Chase to, in place of 'to'."),
    "squares": Key(rb.number(1, 99), "The most squares that a chase may go."),
    "pay": Key(rb.choice(["ap", "fm"]), "ap offers the step's AP in place of FM."),
    "call": _AT_CALL,
}
_ACT = {
    "attack": Key(rb.NAME, "Whom to attack."),
    "successes": Key(DICE, "What the dice give for that attack, before the bonus."),
    "faces": _FACES,
    "defend": Key(rb.NAME, "Whose attack to answer."),
    "held": Key(rb.FLAG, "false if that defence fails."),
    "cast": Key(rb.NAME, "The name of a spell."),
    "ap": Key(rb.number(1, 999), "What that spell costs, which is its level."),
    "forfeit": Key(rb.FLAG, "Give up the action under way: alone, or beside a 1 AP action."),
    "wait": Key(rb.FLAG, "Skip this step's payment."),
    "call": _AT_CALL,
}
_CHANGE = {
    "before": Key(CALL, "The call that it comes before (default: the step's first)."),
    "remove": Key(_NAMES, "Who leaves the fight."),
    "add": _each(Record(_FIGHTER), "Who joins it, written as in the cast."),
    "correct": _each(Record(_CORRECTION), "What to set right, by fighter."),
}

SETUP = {
    "size": Key(
        rb.Either(
            rb.Scalar(_size, "a size such as 8, 8x6 or h6", _TEXT_OR_NUMBER),
            ListOf(rb.number(1, LARGEST), 2, 2),
        ),
        "The board, from a1: 8, 8x6, [8, 6] or its far corner, h6 (default z26).",
    ),
    "cast": Key(MapOf(Record(_FIGHTER), MOST_FIGHTERS, 1), "The fighters, by name.", required=True),
    "scenery": rb.scenery_key(rb.SQUARE),
    "seed": Key(SEED, "Roll each attack that is given no roll, if its maker has a Gift."),
    "paused": Key(CALL, "The call of the last step at which Run a round takes the fight up."),
}
# A short form is not expanded with `or_just`, since Run a round writes a file's branches back.
STEP = {
    "changes": Key(
        ListOf(Record(_CHANGE)), "Fighters whom the GM adds, corrects or removes, in order."
    ),
    "move": _each(rb.Either(rb.SQUARE, Record(_MOVE)), "Each fighter's move or chase."),
    "turn": _each(rb.DIRECTION, "Each fighter's free turn."),
    "act": _each(Record(_ACT), "What each fighter declares in the Action Phase."),
    "dice": _each(
        rb.Either(DICE, Record(_ROLL)),
        "The roll of each action that resolves now: its successes, its faces or a seed.",
    ),
    "down": Key(_NAMES, "Whom the table marks down at the step's end."),
}
#: The words of a step that play nothing, and that a running fight does not keep.
UNPLAYED = {
    "draw-faces": Key(
        _FACES.field, "The dice to draw for a blow that is given as successes. No rule reads it."
    ),
    "watch": _each(
        ListOf(CALL, len(_CALLS)),
        "By fighter, the calls to watch. A claim such as before-move-2 needs its call here.",
    ),
}
_CLAIMS = {
    **_PLACE,
    "fm": Key(_AMOUNT, "The free movement (FM) that this fighter has left in the round."),
    "paid": Key(_AMOUNT, "The AP paid so far toward this fighter's unfinished action, if any."),
    "damage": Key(_AMOUNT, "All the damage that this fighter has taken so far."),
    "down": Key(rb.FLAG, "Whether they are marked down."),
    "bonus": Key(_AMOUNT, "The positional bonus of this fighter's blow, in automatic successes."),
    "faces": Key(_FACES.field, "What this fighter's dice showed, if given faces or a seed."),
    "dice": Key(_AMOUNT, "The successes from this fighter's dice, before the positional bonus."),
    "successes": Key(_AMOUNT, "The successes of this fighter's blow, with the positional bonus."),
    "raw": Key(_AMOUNT, "The damage of this fighter's blow, before the target absorbs any."),
    "absorbed": Key(
        _AMOUNT, "What the target absorbs of this fighter's blow: armor and Toughness."
    ),
    "each": Key(_AMOUNT, "The damage that each success of this fighter's blow deals."),
    "by-armor": Key(_AMOUNT, "What the target's armor absorbs of this fighter's blow."),
    "by-toughness": Key(_AMOUNT, "What the target's Toughness absorbs of this fighter's blow."),
    "dealt": Key(_AMOUNT, "The damage that this fighter's blow does in the end."),
    "spell": Key(rb.FLAG, "Whether their spell, paid off and rolled in this step, took effect."),
    "distance": Key(_AMOUNT, "Squares to the nearest enemy (standing, if any is). Adjacent is 1."),
    "gap": Key(_AMOUNT, "The empty squares between this fighter and the nearest enemy."),
}
_AT_A_CALL = {
    **{key: _CLAIMS[key] for key in ("at", "fm", "distance", "gap")},
    "to-close": Key(_AMOUNT, "The squares that this fighter must close to reach an enemy."),
    "moved": Key(_AMOUNT, "The squares that this fighter has moved so far in this step."),
    "fm-spent": Key(_AMOUNT, "The free movement (FM) that this fighter's move has cost."),
    "ap": Key(_AMOUNT, "The AP that this fighter has left to spend in this step."),
    "choices": Key(ListOf(rb.text(), 9999), "All that this fighter may answer to the call."),
}
_MOMENTS = {
    "move-1": "the GM calls for moves of 1 square",
    "move-2": "the GM calls for moves of 2 squares",
    "move-3": "the GM calls for moves of 3 squares",
    "turn": "the free turn",
    "act-3": "the GM calls for 3 AP actions, once everyone has moved",
    "act-2": "the GM calls for 2 AP actions",
    "act-1": "the GM calls for 1 AP actions",
    "defence": "defences are declared",
    "resolve": "the step's actions resolve",
    "end": "the step ends",
}
_BEFORE = {
    f"before-{call}": Key(Record(_AT_A_CALL), f"Just before {_MOMENTS[call]}.") for call in _CALLS
}
EXPECT = MapOf(Record(_CLAIMS | _BEFORE), MOST_FIGHTERS)
