"""The words of this game's example files."""

from typing import get_args

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Key, ListOf, MapOf, Record
from rulebook_widgets.rules.inputs import decode
from rulebook_widgets.rules.maneuvers import cards, decks, weapons
from rulebook_widgets.rules.maneuvers.block import terms_in
from rulebook_widgets.rules.maneuvers.effects import Fate, statuses_in
from rulebook_widgets.rules.maneuvers.hexes import WAYS, Hex, way_of
from rulebook_widgets.rules.maneuvers.reading import pieces
from rulebook_widgets.rules.maneuvers.shapes import DEALS, shape_of
from rulebook_widgets.rules.maneuvers.table import HAND, MANEUVERS, RANGES, SHAPES, WEIGHTS
from rulebook_widgets.rules.maneuvers.terms import ACTIONS, Terms
from rulebook_widgets.rules.words import capital

from .. import dealing
from ..suggestions import complaint

NO_MANEUVER = "none"
MOST_ENEMIES, MOST_HEXES, MOST_FREE_STEPS = 100, 200, 100


def _deck(typed: str, what: str) -> str:
    decks.cards_in(typed)
    return typed


def _side(typed: str, what: str) -> Terms:
    """The terms of a side. An unknown one is refused with advice on putting it right."""
    if unknown := [piece for piece in pieces(decode(str, typed, what)) if not piece.known]:
        raise BadInput(complaint(unknown[0]))
    return terms_in(typed)


# Cards that are played stay as text here, since rulings can change a joker or the starting deck.
_CARD = rb.Scalar(lambda typed, _: cards.Card.parse(typed).code, "a card such as 5S")
_HELD = rb.Scalar(lambda typed, _: cards.Card.parse(typed), "a card such as 5S")
_DECK = rb.Either(rb.Scalar(_deck, "cards such as 1-10S 5H"), ListOf(_CARD, decks.MOST_CARDS))
_HEX = rb.Scalar(lambda typed, _: Hex.parse(typed), "a hex such as 2N+NE")
_WAY = rb.Scalar(lambda typed, _: way_of(typed), "a direction", {"enum": [*WAYS, *WAYS.values()]})
_SUIT = rb.Scalar(lambda typed, _: cards.suit_of(typed), "a suit such as spades")
_WEAPON = rb.Scalar(
    lambda typed, _: weapons.Weapon.parse(typed), "a type such as Melee Light Slash"
)
_TERMS = rb.Scalar(_side, "key terms, in quotes if they hold a colon")
_REQUIREMENT = rb.Scalar(
    lambda typed, _: typed, "a card such as 5S", {"type": ["string", "integer"]}
)
_STATUSES = ListOf(rb.Scalar(lambda typed, _: statuses_in(typed), "a status such as Prone"))
_SHAPE = rb.Scalar(shape_of, "a shape's name", {"enum": list(SHAPES)})
_SIGNED, _RANK = rb.number(-9999), rb.number(1, weapons.MOST_RANKS)
_OWN_MANEUVER = {
    "title": Key(rb.NAME, "Its name."),
    "basic": Key(_TERMS, "The basic side, in key terms or as the game prints it."),
    "requirement": Key(_REQUIREMENT, "The lowest card, or +6 with a suit.", required=True),
    "suit": Key(_SUIT, "Its own suit, for a requirement such as +6."),
    "enhanced": Key(_TERMS, "The enhanced side, written in either way."),
}
_MANEUVER = rb.Either(rb.choice([*MANEUVERS, NO_MANEUVER]), Record(_OWN_MANEUVER))
_ACTIONS = {kind: Key(rb.number(), f"{capital(name)}s to spend.") for kind, name in ACTIONS.items()}
_RANKS = {
    suit: Key(rb.number(0, weapons.MOST_RANKS), f"Ranks in {suit}.")
    for suit in cards.SUITS.values()
}
_ENEMY = {
    "at": Key(_HEX, "Their hex. With none they are in range, and not adjacent."),
    "avoidance": Key(_SIGNED, "What an attack on them must beat."),
    "resist": Key(_SIGNED, "What an effect on them must beat: Resist Physical or Mental."),
    "statuses": Key(_STATUSES, "The statuses that they have, for a side with a condition."),
    "holding": rb.HOLDING,
}

SETUP = {
    "name": Key(rb.NAME, "What the character's token is called (default You)."),
    "weapon": Key(_WEAPON, "The character's weapon type (default Melee Medium)."),
    "skill": Key(rb.number(0, 99), "The character's skill with it (default 0)."),
    "ranks": Key(Record(_RANKS), "The character's ranks in each suit (default 0)."),
    "actions": Key(Record(_ACTIONS), "What each turn starts with, where not the book's sample."),
    "deck": Key(_DECK, "The deck, if not the sample: starting, or its cards."),
    "maneuver": Key(_MANEUVER, "The maneuver that a step uses, unless it names another."),
    "enemies": Key(MapOf(Record(_ENEMY), MOST_ENEMIES), "The enemies by name."),
    "holding": rb.HOLDING,
}

_LEARN = {
    "suit": Key(_SUIT, "The suit whose maneuver it is.", required=True),
    "rank": Key(_RANK, "The rank of that maneuver.", required=True),
}
_HEXES = {"hexes": Key(rb.number(1), "A distance.", required=True)}
_ODDS = {
    "maneuver": Key(_MANEUVER, "The maneuver, if not the file's."),
    "avoidance": Key(_SIGNED, "The Avoidance to beat, for the chance of a hit."),
    "resist": Key(_SIGNED, "With an avoidance: the Resist to beat, for the chance of a status."),
    "statuses": Key(_STATUSES, "The statuses that the target has."),
    "discards": Key(_DECK, "The cards in the discard pile."),
}
_SEED = {"seed": Key(rb.number(0, dealing.MOST_SEED), "The seed to draw by.", required=True)}
_ASSIGN = {
    "card": Key(_CARD, "The card for the maneuver. The attack has the other.", required=True),
    "maneuver": Key(_MANEUVER, "The maneuver, if not the file's."),
    "side": Key(
        rb.choice(["basic", "enhanced"]), "Insists on one side, in place of the best open."
    ),
    "target": Key(rb.NAME, "The enemy whose statuses a condition looks at."),
}
_AIM = {
    "shape": Key(
        rb.Either(_SHAPE, ListOf(_HEX, MOST_HEXES, 1)),
        "A sample, or the hexes that it covers when aimed north from the centre.",
        required=True,
    ),
    "toward": Key(_WAY, "Where it is aimed (default N)."),
    "damage": Key(rb.number(), "The attack's damage.", required=True),
    "deal": Key(rb.choice(DEALS), "Each or Split.", required=True),
}

# A step that holds several of these plays them in this order.
STEP = {
    "equip": Key(_WEAPON, "Take up a weapon of this type."),
    "learn": Key(Record(_LEARN), "Learn a rank of a suit's maneuver."),
    "read": Key(_TERMS, "Put key terms into plain words."),
    "measure": Key(rb.Either(rb.NAME, Record(_HEXES)), "Measure to an enemy, or some hexes."),
    "odds": Key(Record(_ODDS), "Work out the chances for a turn that starts now."),
    "draw": Key(rb.Either(ListOf(_CARD, 20), Record(_SEED)), "Start a turn with these cards."),
    "assign": Key(Record(_ASSIGN).or_just("card"), "Give one card to the maneuver."),
    "step": Key(ListOf(_HEX, MOST_FREE_STEPS, 1), "Take Free Steps to these hexes."),
    "attack": Key(rb.NAME, "Attack this enemy."),
    "aim": Key(Record(_AIM), "Deal damage in a shape."),
}

_STATUS = {
    "accuracy": Key(_SIGNED, "Its Accuracy, with its modifier."),
    "modifier": Key(_SIGNED, "What is added to the chance to apply this status, if anything."),
    "turns": Key(rb.number(), "How many turns this status lasts."),
    "tier": Key(rb.number(1, 3), "Its tier."),
    "lands": Key(rb.FLAG, "After attack: whether it lands on that enemy."),
}
_TERM = {"means": Key(rb.text(), "The term in plain words.")}
_COUNTS = rb.Either(rb.choice(["none"]), Record(_ACTIONS))
_CLAIMS = {
    "cards": Key(rb.number(), "How many cards the full deck has."),
    "skill": Key(rb.number(), "The character's weapon skill."),
    "potential": Key(rb.choice(sorted(set(WEIGHTS.values()))), "The weapon's Potential."),
    "learned": Key(_RANK, "The rank of the maneuver that the character has just learnt."),
    "terms": Key(rb.number(), "After read: how many terms there are."),
    "term": Key(MapOf(Record(_TERM)), "After read: each term by its place, from 1."),
    "key-terms": Key(rb.text(), "What this side of the maneuver does, written in key terms."),
    "hexes": Key(rb.number(), "The distance measured, in hexes."),
    "metres": Key(rb.number(0, 999_999), "The distance measured, in metres."),
    "range": Key(rb.choice([*RANGES, weapons.ARTILLERY]), "The range that reaches that far."),
    "enhanced-odds": Key(rb.CHANCE, "After odds: the chance of opening the enhanced side."),
    "hit-odds": Key(rb.CHANCE, "After odds: the chance that either plan hits."),
    "status-odds": Key(rb.CHANCE, "After odds: the chance that either plan lands a status."),
    "disadvantage": Key(rb.FLAG, "After draw or odds: whether the draw has disadvantage."),
    "hand": Key(ListOf(_HELD, HAND, HAND), "After draw: the cards kept."),
    "drawn": Key(MapOf(_HELD), "This turn's cards, by the order of drawing, from 1."),
    "maneuver-card": Key(_HELD, "The card that the maneuver has."),
    "attack-card": Key(_HELD, "The card that the attack has."),
    "requirement": Key(_HELD, "The lowest card that opens the maneuver's enhanced side."),
    "side": Key(rb.choice(["basic", "enhanced", NO_MANEUVER]), "The maneuver's side in use."),
    "pays": Key(_COUNTS, "The actions that the character spends on the maneuver."),
    **_ACTIONS,
    "extra-avoidance": Key(_SIGNED, "What the maneuver adds to the character's Avoidance."),
    "fates": Key(ListOf(rb.choice(get_args(Fate))), "After assign with a target: term by term."),
    "wasted": Key(ListOf(rb.text()), "After assign with a target: the statuses lost to a miss."),
    "spendable": Key(_COUNTS, "After assign with a target: the actions, with any from a hit."),
    "acc": Key(_SIGNED, "What the side in use adds to the attack's Accuracy."),
    "accuracy": Key(_SIGNED, "The attack's Accuracy: its card, plus skill and any modifier."),
    "effect-accuracy": Key(_SIGNED, "The Accuracy of the maneuver's effects."),
    "status": Key(MapOf(Record(_STATUS)), "The statuses read, or on the side in use."),
    "hit": Key(rb.FLAG, "After attack: whether it hit."),
    "avoidance": Key(_SIGNED, "After attack: the Avoidance that it had to beat."),
    "resist": Key(_SIGNED, "After attack: the Resist that its effects had to beat."),
    "extra-damage": Key(_SIGNED, "What the maneuver adds to the damage of the attack just made."),
    "steps": Key(rb.number(), "The Free Steps left."),
    "can-step": Key(ListOf(_HEX, MOST_HEXES), "The hexes on which a Free Step could end."),
    "at": Key(_HEX, "The character's hex."),
    "blow": Key(rb.number(), "After aim: the damage dealt, before it is shared."),
    "caught": Key(rb.number(), "After aim: how many enemies are in the shape."),
    "damage": Key(MapOf(rb.number(0, 10**7), MOST_ENEMIES), "Each enemy's damage from shapes."),
}
EXPECT = Record(_CLAIMS)
