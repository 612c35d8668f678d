"""The words of a Tactics example file."""

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Key, ListOf, MapOf, Record
from rulebook_widgets.rules.grid import LARGEST
from rulebook_widgets.rules.tactics import table
from rulebook_widgets.rules.tactics.dice import EDGES, MOST_FLAT, read
from rulebook_widgets.rules.tactics.inputs import TIERS
from rulebook_widgets.rules.tactics.weighing import WEIGHED
from rulebook_widgets.rules.words import choose, flag, fold

MOST_FIGHTERS = 40
MOST_STOPS = 12
_GUARDS = ("mutable", *table.GUARDS)


def _guard(typed: str, what: str) -> str:
    """A guard by name. `true` is some other guard, and `false` is none."""
    if fold(typed) in _GUARDS:
        return fold(typed)
    try:
        return "guard" if flag(typed, what) else ""
    except BadInput:
        return choose(typed, (*_GUARDS, "true", "false"), "guard")


def _each(field: rb.Field, help: str) -> Key:
    return Key(MapOf(field, MOST_FIGHTERS, least=1), help)


_TEXT = {"type": ["string", "integer"]}
_DICE = rb.Scalar(lambda typed, _: read(typed).written, "dice such as d8 + 3", _TEXT)
_FLAT = rb.number(-MOST_FLAT, MOST_FLAT)
_BARE_ROLL = rb.Scalar(lambda typed, _: read(typed), "dice such as d8 + 3", _TEXT)
_LONG_ROLL = {
    "dice": Key(_BARE_ROLL, "The dice, such as d8 + d6.", required=True),
    "bonus": Key(_FLAT, "A flat number, which no edge changes."),
}
_ROLL = Record(_LONG_ROLL).or_just("dice")
_GUARD = rb.Scalar(_guard, "a guard's name, true or false", {"enum": [*_GUARDS, True, False]})
_TIER = rb.number(1, TIERS)
_NAMES = ListOf(rb.NAME, MOST_FIGHTERS)
_STANCE = rb.choice(table.STANCES)
_FORMATION = rb.choice(list(table.FORMATIONS))
_EDGES = ListOf(rb.choice(list(EDGES)), len(EDGES))
_ABILITIES = [formation.ability for formation in table.FORMATIONS.values()]

_FIGHTER = {
    "at": Key(rb.SQUARE, "Where they start.", required=True),
    "side": Key(rb.NAME, "Fighters of one side are allies.", required=True),
    "mastery": Key(rb.choice(list(table.LEVELS)), "Their Tactics level (default unskilled)."),
    "formations": Key(ListOf(_FORMATION, len(table.FORMATIONS)), "Those that they have learnt."),
    "screening": Key(ListOf(rb.choice(table.SCREENS), len(table.SCREENS)), "The kinds they know."),
    "phase": Key(rb.choice(table.PHASES), "Their own phase (default moderate)."),
    "speed": Key(rb.number(0, 999), "The most that a move may cost. Left out, there is no limit."),
    "reach": Key(rb.number(1, LARGEST), "Their melee range, in squares."),
    "perception": Key(_TIER, "Their Perception tier, for shots and the Mastery DC."),
    "intelligence": Key(_TIER, "Their Intelligence tier, for Breaking and Bracing."),
    "attack": Key(_ROLL, "Their tier die, their weapon's dice and any flat numbers."),
    "defence": Key(_ROLL, "The dice and flat numbers of their defence roll, without resistance."),
    "resistance": Key(rb.number(0, 999), "Their own resistance, such as from armor."),
    "down": Key(rb.FLAG, "Whether they are down from the start."),
    "holding": rb.HOLDING,
}
SETUP = {
    "board": Key(rb.SQUARE, "The north-east corner of a board that starts at a1 (default h8)."),
    "cast": Key(MapOf(Record(_FIGHTER), MOST_FIGHTERS, least=1), "The fighters.", required=True),
    "scenery": rb.scenery_key(rb.SQUARE),
}

_DECLARATION = {
    "formation": Key(_FORMATION, "The formation that they declare."),
    "guard": Key(_GUARD, "The guard that they declare, or true for some other one."),
    "follow": Key(rb.NAME, "Svinfylking: the adjacent ally to follow."),
    "protect": Key(rb.NAME, "Formation Fighting: the adjacent ally who cannot be flanked."),
}
_MOVE = {
    "to": Key(rb.SQUARE, "Where the move ends.", required=True),
    "via": Key(ListOf(rb.SQUARE, MOST_STOPS), "Squares to pass through on the way."),
    "disengage": Key(rb.FLAG, "Whether they pay for Disengage."),
}
_THROWN = ListOf(rb.number(1), 40, least=1)
_BLOW = {
    "target": Key(rb.NAME, "Who is attacked.", required=True),
    "maneuver": Key(rb.FLAG, "Whether the attack uses a maneuver."),
    "magical": Key(rb.FLAG, "Whether its damage is magical, which a wall does not resist."),
    "defended": Key(rb.FLAG, "Whether the target makes a defence roll (default true)."),
    "rolled": Key(
        rb.Either(rb.number(1), _THROWN), "What the attack dice gave: a total, or each face."
    ),
    "against": Key(rb.Either(rb.number(0), _THROWN), "The same for the defence dice."),
}
_ATTACK = {
    **_BLOW,
    "counterattack": Key(rb.FLAG, "Whether it is a Counterattack."),
    "swap-before": Key(rb.NAME, "Fylking: the ally whom the attacker swaps with first."),
    "swap-after": Key(rb.NAME, "Fylking: the ally whom the attacker swaps with afterward."),
    "defender-swaps": Key(rb.NAME, "Fylking: the ally whom the target swaps with after defending."),
}
_SCREEN = {
    "ally": Key(rb.NAME, "Who is screened.", required=True),
    "enemy": Key(rb.NAME, "From whom.", required=True),
    "kind": Key(rb.choice(table.SCREENS), "The kind of screening.", required=True),
}
_SHOT = {
    "target": Key(rb.NAME, "Who is shot at.", required=True),
    "range": Key(rb.choice(table.RANGES), "How far the shot is (default near)."),
    "weapon": Key(rb.choice(list(table.RANGED_WEAPONS)), "What the shooter uses (default bow)."),
}
_RESIST = {
    "source": Key(rb.choice(list(table.SOURCES)), "Where the condition comes from.", required=True),
    "tier": Key(_TIER, "The tier of the attribute that resists it.", required=True),
    "dc": Key(rb.number(), "The trial's DC.", required=True),
    "bonus": Key(_FLAT, "A Bonus on the trial, or a Penalty as a negative number."),
}
_STRUCTURE = {
    "hardness": Key(rb.choice(table.HARDNESSES), "The hardness that it has now.", required=True),
    "bonus": Key(
        rb.number(-9999), "A Bonus for tools or materials, or a Penalty as a negative number."
    ),
}
_WEIGH = {
    "target": Key(rb.NAME, "The enemy whom they would attack.", required=True),
    "partner": Key(rb.NAME, "The ally whom they would follow in Svinfylking."),
    "odds": Key(rb.FLAG, "Whether to work out the averages."),
}
STEP = {
    "declare": Key(
        MapOf(rb.Either(_STANCE, Record(_DECLARATION), "formation"), MOST_FIGHTERS),
        "Opens a round. Whoever is not named is in the Mutable guard.",
    ),
    "move": _each(Record(_MOVE).or_just("to"), "Moves, one after another."),
    "attack": _each(Record(_ATTACK).or_just("target"), "Melee attacks, one after another."),
    "reprisal": _each(Record(_BLOW).or_just("target"), "Reprisal Attacks that this step provoked."),
    "down": Key(_NAMES, "Those who go down, once this step's blows are struck."),
    "screen": _each(rb.Either(rb.choice(["end"]), Record(_SCREEN)), "Screens that start or end."),
    "shoot": _each(Record(_SHOT).or_just("target"), "Ranged attacks, as far as whom they target."),
    "resist": _each(Record(_RESIST), "Trials against a condition."),
    "break": _each(Record(_STRUCTURE), "Trials to find a structure's weak spot."),
    "brace": _each(Record(_STRUCTURE), "Trials to raise a structure's hardness."),
    "weigh": _each(Record(_WEIGH).or_just("target"), "Rounds to try under each declaration."),
}

_SUM = rb.number(-9999, 99_999)
_FACES = ListOf(ListOf(rb.number()))
_ROLLS = {
    "dice": Key(_DICE, "The attack's dice after Dominance or Impotence, without flanking."),
    "edges": Key(_EDGES, "The attack's edges, after cancelling."),
    "explodes-on": Key(_FACES, "The faces on which each of this fighter's attack dice explodes."),
    "flanking": Key(rb.number(), "The attack's flanking bonus."),
    "defence-dice": Key(_DICE, "The target's dice as thrown, with their flat numbers."),
    "defence-edges": Key(_EDGES, "The target's edges, after cancelling."),
    "rolled": Key(rb.number(), "What the attack dice gave, as the play says."),
    "flat": Key(_SUM, "The attacker's own flat numbers."),
    "total": Key(_SUM, "The attack's dice, flat numbers and flanking bonus together."),
    "against": Key(rb.number(), "What the defence dice gave, as the play says."),
    "defence-flat": Key(_SUM, "The defender's flat numbers, without resistance."),
    "resistance": Key(_SUM, "The target's resistance to this attack."),
    "defence-total": Key(_SUM, "The defence's dice, flat numbers and resistance together."),
    "hit": Key(rb.FLAG, "Whether it hit, given 'rolled' and 'against'."),
    "damage": Key(rb.number(0, 99_999), "What got through, given 'rolled' and 'against'."),
}
_SHOT_ODDS = {
    "dc": Key(rb.number(), "The DC of its Aiming Trial."),
    "target": Key(rb.CHANCE, "The chance that it goes to its target."),
    "screener": Key(rb.CHANCE, "The chance that it goes to the screener."),
    "wide": Key(rb.CHANCE, "The chance that it goes to nobody."),
}
_TRIALS = {
    "allowed": Key(rb.FLAG, "Whether Battlefield Sense applies."),
    "dc": Key(rb.number(), "The trial's DC, as the play says."),
    "attribute-dice": Key(rb.text(), "The attribute trial's roll, such as d6 + d6."),
    "tactics-dice": Key(rb.text(), "The Tactics trial's roll, if it is allowed."),
    "attribute": Key(rb.CHANCE, "The attribute trial's chance."),
    "tactics": Key(rb.CHANCE, "The Tactics trial's chance, if it is allowed."),
    "better": Key(rb.choice(["tactics", "attribute", "either"]), "Which to roll."),
}
_BESIEGED = {
    "hardness": Key(rb.choice(table.HARDNESSES), "The hardness that the trial is rolled against."),
    "dc": Key(rb.number(), "The DC of a Breaking or Bracing trial against that hardness."),
    "dice": Key(rb.text(), "What is rolled against it, with any Bonus or Penalty."),
    "resistance": Key(rb.number(), "The resistance of a structure of that hardness."),
}
_BLOWS = ListOf(rb.text(), MOST_FIGHTERS)
_EXCHANGE = {
    "strikes": Key(_BLOWS, "Their attack, as in 'd8 against d6 and resistance 2'."),
    "faces": Key(_BLOWS, "The attacks on them, the target's first."),
    "leaves-out": Key(rb.text(), "What it does besides changing these blows, or nothing."),
    "chance": Key(rb.text(), "With odds: their chance to hit, as in 62.5%."),
    "dealt": Key(rb.text(), "With odds: the average damage that they deal, to two places."),
    "taken": Key(rb.text(), "With odds: the average damage that they take, to two places."),
    "remainders": Key(_BLOWS, "With odds: how far the chance and the damage dealt may be out."),
}
_WEIGHED = {
    "usable": Key(
        ListOf(rb.choice(WEIGHED), len(WEIGHED)), "Those that they know, and can use here."
    ),
    "best": Key(rb.choice(WEIGHED), "With odds: the best of those."),
    **{stance: Key(Record(_EXCHANGE), "The round under this declaration.") for stance in WEIGHED},
}
_CLAIMS = {
    "at": Key(rb.SQUARE, "Where they stand."),
    "down": Key(rb.FLAG, "Whether they are down."),
    "stance": Key(_STANCE, "Their guard or formation."),
    "phase": Key(rb.choice(table.PHASES), "The phase in which they act."),
    "resistance": Key(rb.number(), "Their own, and what they have from a shield wall."),
    "flanked": Key(rb.FLAG, "Whether they are flanked."),
    "screening": Key(rb.NAME, "The ally whom they screen, or nobody."),
    "ap": Key(rb.number(), "The round's AP, less what Disengage took."),
    "abilities": Key(ListOf(rb.choice(_ABILITIES), len(_ABILITIES)), "Their paired abilities."),
    "mastery-dc": Key(
        rb.number(), "This fighter's Tactics Mastery DC: level plus Perception tier."
    ),
    "cost": Key(rb.number(0, 999_999), "What their move in this step cost."),
    "safer-via": Key(
        ListOf(rb.SQUARE, LARGEST**2),
        "The squares on the way of a move of the same cost that provokes fewer, if there is one.",
    ),
    "speed": Key(rb.number(), "The most that their move in this step could have cost."),
    "squares-in-speed": Key(rb.number(), "On how many squares their move could have ended."),
    "provokes": Key(_NAMES, "The enemies whom they provoked in this step."),
    "attack": Key(Record(_ROLLS), "Their attack in this step."),
    "reprisal": Key(Record(_ROLLS), "Their Reprisal Attack in this step."),
    "shot": Key(Record(_SHOT_ODDS), "Their shot in this step."),
    "resist": Key(Record(_TRIALS), "Their trial against a condition in this step."),
    "break": Key(rb.CHANCE, "The chance of their Breaking trial in this step."),
    "brace": Key(rb.CHANCE, "The chance of their Bracing trial in this step."),
    "structure": Key(Record(_BESIEGED), "What their Breaking or Bracing trial is against."),
    "weigh": Key(Record(_WEIGHED), "The declarations that they weighed in this step."),
}
EXPECT = MapOf(Record(_CLAIMS), MOST_FIGHTERS)
