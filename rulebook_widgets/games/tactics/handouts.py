"""The diagrams and cards that a teacher prints."""

from collections.abc import Callable

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup, h, join
from rulebook_widgets.rules.grid import Square
from rulebook_widgets.rules.rulings import DEFAULT, numbered
from rulebook_widgets.rules.tactics import formations
from rulebook_widgets.rules.tactics.table import FORMATIONS, TABLE, titled

from . import short_game
from .drawing.sketch import Sketch
from .tables import ABILITY_TEXTS
from .views import screening
from .views._arrangement import AllyName, State
from .views.formations import Formations

_GAINS = {
    "fylking": "Swap with an ally within {swap.feet} feet as you attack or defend.",
    "svinfylking": "Act in an adjacent ally's phase, with Superiority against their target.",
    "skjaldborg": "With {shield-wall.allies|an ally|# allies} or more adjacent, you all have "
    "+{shield-wall.resistance} resistance to cutting, crushing, cleaving, piercing and puncturing.",
    "vigvollr": "Enemies pay {rugged-ground.factor} times the movement in your melee range.",
}


def four_formations() -> Markup:
    """Each formation at work on a board, with its gain, its price and its ability."""
    allies, enemies = (Square.parse("d3"), Square.parse("c2")), (Square.parse("e2"),)
    board, cards = rb.Board(Square.parse("b1"), Square.parse("f3"), coordinates=False), []
    for name, formation in FORMATIONS.items():
        partner: AllyName = "Bjorn" if name == "fylking" else "Astrid"
        state = State(name, allies=allies, enemies=enemies, partner=partner)
        sketch = Formations().shown(state, DEFAULT, board)[0]
        lines = {
            "You gain": numbered(_GAINS[name], TABLE),
            "You pay": formations.price(name).reason,
            titled(formation.ability): numbered(ABILITY_TEXTS[formation.ability], TABLE),
        }
        title = f"{formation.title} ({formation.english})"
        cards.append(rb.card(title, sketch.draw(), rb.labelled(lines)))
    return join(map(_sheet, cards))


def screen() -> Markup:
    """A screener on the line, and what each kind of screen does."""
    enemy, you, ally = map(Square.parse, ("a1", "c1", "e1"))
    battle = screening.State(you, ally, enemy).battle()
    sketch = Sketch(battle, rb.Board(enemy, ally, coordinates=False))
    sketch.in_force(DEFAULT)
    lines = {
        "Cover": "The shot targets you if the Aiming Trial fails.",
        "Concealment": "It targets you if a Perception trial fails against your Mastery DC "
        "(level + Perception tier).",
    }
    return _sheet(rb.card("Screening: step onto the line", sketch.draw(), rb.labelled(lines)))


def _sheet(*parts: Child) -> Markup:
    """Boards take their colours from a widget's classes."""
    return h("div", parts, class_="rb game-tactics tc-sheet", data_no_terms=True)


TABLES: dict[str, Callable[[], Markup]] = {
    "formations": four_formations,
    "game": lambda: _sheet(short_game.sheet()),
    "screen": screen,
}
