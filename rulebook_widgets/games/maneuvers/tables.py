"""Part IV's tables, worked out from the rules."""

from collections.abc import Callable
from functools import partial

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup, h, join
from rulebook_widgets.rules import maneuvers
from rulebook_widgets.rules.chances import percent
from rulebook_widgets.rules.maneuvers import decks, weapons
from rulebook_widgets.rules.maneuvers.block import terms_in
from rulebook_widgets.rules.maneuvers.hexes import CENTRE
from rulebook_widgets.rules.maneuvers.meanings import meaning
from rulebook_widgets.rules.maneuvers.table import MANEUVERS, RANGES, SHAPES, WEIGHTS
from rulebook_widgets.rules.words import capital

from . import short_game
from .drawing import faces, hex_grid
from .weapon_names import EXAMPLE_WEAPONS

_HIGHEST_REQUIREMENT = 9
_KEY_TERMS = (
    "+1 acc, -2 movement, +1 attack, Bolster Stun, Bypass, Free Parry, 1 Free Exploit +2, "
    "2 Free Steps, Rally, Each, Split, Slowed +1 (3), Slowed Self; On Hit; On Kill"
)


def potentials() -> Markup:
    """The Potential for each range and weight."""
    rows = []
    for kind in (*RANGES, weapons.BARRIER):
        used = {weight: maneuvers.potential(f"{kind} {weight}").value for weight in WEIGHTS}
        marked = (name if name == WEIGHTS[weight] else f"{name}†" for weight, name in used.items())
        rows.append((capital(kind), *marked))
    caption = "Which Potential a weapon uses († is the book's ruling)"
    return rb.table(caption, ("Weapon", *map(capital, WEIGHTS)), rows)


def ranges() -> Markup:
    """Each range in hexes and metres, with some of its weapons."""
    rows = []
    for name in RANGES:
        hexes = weapons.reach(name)
        far = f"{hexes}\u00a0({weapons.metres(hexes).value}\u00a0m)"
        rows.append((capital(name), far, capital(EXAMPLE_WEAPONS[name])))
    return rb.table("The three ranges", ("Range", "Hexes", "Weapons such as"), rows)


def key_terms() -> Markup:
    """One of each kind of key term, in plain words."""
    rows = [(str(term), meaning(term).reason) for term in terms_in(_KEY_TERMS)]
    return rb.table("The key terms", ("Written", "Means"), rows)


def requirements() -> Markup:
    """How often each requirement is met, with and without disadvantage."""
    rows: list[tuple[Child, ...]] = []
    deck = decks.starting_deck()
    for value in range(min(c.value for c in deck if c.suit == "S"), _HIGHEST_REQUIREMENT + 1):
        chances = (maneuvers.enhanced_odds(f"{value}S", deck, worse) for worse in (False, True))
        rows.append((f"{value} or more", *(percent(chance.value) for chance in chances)))
    caption = "Your chance of drawing a card that opens the enhanced side, from the starting deck"
    return rb.table(caption, ("Card needed", "Usual draw", "With disadvantage"), rows)


def starting_deck() -> Markup:
    """The cards of the starting deck, a suit to a row."""
    return _spread(faces.deck(decks.starting_deck()))


def sample_shapes() -> Markup:
    """The book's own shapes, aimed north."""
    figures = []
    for name in SHAPES:
        covered = maneuvers.covers(name).value
        board = hex_grid.draw(
            sorted({*covered, *CENTRE.within(1)}),
            {CENTRE: hex_grid.character()},
            dict.fromkeys(covered, hex_grid.STRUCK),
        )
        figures.append(h("div", board, h("b", capital(name))))
    gallery = h("div", figures, class_="mv-shapes")
    return _spread(join(gallery, h("p", rb.own("shapes"))))


def _blocks(origin: str) -> Markup:
    """The maneuvers that are printed, from a companion page, or the book's own."""
    names = [name for name, sample in MANEUVERS.items() if sample.origin == origin]
    return _spread(join(faces.block(maneuvers.Maneuver.of(name)) for name in names))


def _spread(figures: Markup) -> Markup:
    return h("div", figures, class_="mv-spread game-maneuvers", data_no_terms=True)


TABLES: dict[str, Callable[[], Markup]] = {
    "dazing-cleave": partial(_blocks, "companion"),
    "game": lambda: _spread(short_game.sheet()),
    "key-terms": key_terms,
    "potentials": potentials,
    "printed-maneuver": partial(_blocks, "printed"),
    "ranges": ranges,
    "requirements": requirements,
    "sample-maneuvers": partial(_blocks, "book"),
    "sample-shapes": sample_shapes,
    "starting-deck": starting_deck,
}
