"""Maps as pictures: a moment of an example, and a battlefield in a notebook."""

from collections.abc import Callable
from typing import Any

from rulebook_widgets.author import Markup, h
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.zones import Battlefield

from .drawing.battlefield import Map, draw
from .drawing.plots import arrange
from .files.plays import Position


def picture(position: Position, rulings: Rulings) -> Markup:
    """The file's map, with each zone on its plot or else laid out from its borders."""
    field = position.battlefield
    shown = Map(position.scenery, position.weapons, field, arrange(field, position.plots))
    return draw(shown, position.marks)


def _battlefield(field: Battlefield) -> Markup:
    if not field.zones:
        return h("p", "A map with no zones.")
    return draw(Map({}, {}, field, arrange(field)))


FIGURES: dict[type, Callable[[Any], Markup]] = {Battlefield: _battlefield}
