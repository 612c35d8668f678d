"""The hex board's range lane: the character at its foot, and the ranges marked off along it."""

from rulebook_widgets import author as rb
from rulebook_widgets.author import Markup, h
from rulebook_widgets.rules.maneuvers import weapons
from rulebook_widgets.rules.maneuvers.hexes import CENTRE, Hex
from rulebook_widgets.rules.maneuvers.table import RANGES
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.words import capital

from ..weapon_names import EXAMPLE_WEAPONS
from . import hex_grid

_COLUMNS, _LONGEST, _MARGIN = 3, 25, 440
#: The weapon that is drawn for each range.
HELD = {"melee": "sword", "short": "dagger", "long": "bow"}


def in_lane(place: Hex) -> bool:
    """Whether a hex is in the lane, however long the ranges make it."""
    ahead = hex_grid.centre(place)[1] <= rb.CELL // 2
    return ahead and abs(place.q) <= _COLUMNS and place.distance(CENTRE) <= _LONGEST


def lane(mark: Hex, rulings: Rulings, action: str = "") -> Markup:
    """The lane, one hex past the longest range. It has a target unless `mark` is the centre."""
    limits = {name: weapons.reach(name, rulings) for name in RANGES}
    length = max(max(limits.values()) + 1, mark.distance(CENTRE))
    bands = {}
    for far in range(1, length + 1):
        needed = weapons.range_needed(far, rulings).value
        bands[far] = rb.Cell(needed, str(far), f"{weapons.measured(far, rulings)}, {needed}")
    columns = max(1, abs(mark.q))
    hexes = [place for place in CENTRE.within(length) if in_lane(place) and abs(place.q) <= columns]
    spots = {place: bands[place.distance(CENTRE)] for place in hexes if place != CENTRE}
    tokens = {mark: hex_grid.enemy("Raider"), CENTRE: hex_grid.character()}
    edge, away = columns * hex_grid.COLUMN + hex_grid.HALF + 24, mark.distance(CENTRE)
    legend = [_legend(name, edge, away, rulings) for name in RANGES]
    # Hexes this small leave no room for names, so the tokens are named in the margin.
    legend += [
        h("text", f"{token.letters} →", x=-edge, y=hex_grid.centre(at)[1] + 18, text_anchor="end")
        for at, token in tokens.items()
    ]
    overlay = h("g", legend, class_="mv-legend")
    return hex_grid.draw(hexes, tokens, spots, tap=action, overlay=overlay, margin=_MARGIN)


def verdict(mark: Hex, rulings: Rulings) -> Markup:
    """The shortest range that reaches the target."""
    needed = weapons.range_needed(mark.distance(CENTRE), rulings)
    examples = EXAMPLE_WEAPONS.get(needed.value)
    why = h("p", f"Such a weapon might be {examples}.") if examples else None
    return rb.verdict(f"{capital(needed.value)} range", rb.because(needed), why=why)


def _legend(name: str, x: int, away: int, rulings: Rulings) -> Markup:
    """A range's weapon and name, level with its farthest hex. It fades if it falls short."""
    limit = weapons.reach(name, rulings)
    reaches = not away or weapons.in_range(name, away, rulings)
    icon = h("g", rb.weapon_glyph(HELD[name]), transform="scale(1.6)")
    return h(
        "g",
        h("g", hex_grid.outline(0, 0), class_=f"mv-hex is-{name}"),
        icon,
        h("text", capital(name), away > 0 and (" ✓" if reaches else " ✗"), x=72, y=20),
        h("text", weapons.measured(limit, rulings), x=-58, y=104, class_="is-far"),
        transform=f"translate({x + hex_grid.HALF} {-limit * rb.CELL})",
        class_=None if reaches else "is-short-of",
    )
