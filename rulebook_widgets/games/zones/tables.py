"""Part III's tables, worked out from the rules."""

from collections.abc import Callable, Sequence

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup, h
from rulebook_widgets.rules.rulings import DEFAULT, numbered
from rulebook_widgets.rules.words import capital
from rulebook_widgets.rules.zones.alkas import Alka
from rulebook_widgets.rules.zones.attacks import melee_terms, reach
from rulebook_widgets.rules.zones.pieces import HUMAN_SIZE
from rulebook_widgets.rules.zones.shifts import shift
from rulebook_widgets.rules.zones.speed import action_name, movement
from rulebook_widgets.rules.zones.table import AT_RANGE, ATTACKS, MELEE, MOVES, TABLE

from . import short_game
from .handouts import diagrams


def _large_sizes() -> tuple[int, int]:
    """The first two sizes at which reach grows."""
    large = TABLE.number("size-reach.from", None)
    return large, large + TABLE.number("size-reach.every", None)


def distances() -> Markup:
    """Every distance in the game, and what changes it."""
    moves = {action_name(action): movement(action).value for action in MOVES}
    speed = (
        "+{move-bonus.zones} for a bonus",
        "+{move-amplify.zones} for each Amplify",
        "−{move-penalty.zones} for a penalty",
    )
    by_size = [term for size in _large_sizes() for term in melee_terms(size, 0, DEFAULT)]
    sizes = [f"+{term.zones} at {term.label}" for term in by_size]
    alkas = {"alka": Alka().range(), "ranged alka": Alka(ranged=True).range()}
    spread = ("Covers {alka.zones|1 zone|# zones}", "+{alka-amplify.zones} for each Amplify")
    groups: list[tuple[dict[str, int], Sequence[str]]] = [
        (moves, speed),
        (MELEE, [*sizes, "+{reach-bonus.zones} for a Reach bonus"]),
        (AT_RANGE, ["+{range-meta.zones} for each range meta"]),
        ({"push or pull": shift().value}, ["+{push-amplify.zones} for each Amplify"]),
        (alkas, spread),
    ]
    rows: list[Sequence[Child]] = [
        (
            [
                h("div", f"{capital(kind)}: {far} ", class_="zn-distance")
                for kind, far in kinds.items()
            ],
            [h("div", numbered(change, TABLE), " ") for change in changes],
        )
        for kinds, changes in groups
    ]
    caption = "How many zones away (0 is your own)"
    return rb.table(caption, ("Distance", "What changes it"), rows)


def reaches() -> Markup:
    """Each kind of attack: a human's, a large creature's, and with a range meta."""
    sizes = _large_sizes()
    rows: list[Sequence[Child]] = []
    for kind in ATTACKS:
        # It is the book's ruling that size helps only melee, and a range meta only the rest.
        size_mark, meta_mark = ("", "†") if kind in MELEE else ("†", "")
        large = (f"{reach(kind, size).value}{size_mark}" for size in sizes)
        with_meta = f"{reach(kind, range_metas=1).value}{meta_mark}"
        rows.append((capital(kind), reach(kind, HUMAN_SIZE).value, *large, with_meta))
    heads = ("Attack", "Human", *(f"Size {size}" for size in sizes), "Range meta")
    return rb.table("How many zones away you can hit (0 is your own zone)", heads, rows)


TABLES: dict[str, Callable[[], Markup]] = {
    "distances": distances,
    "reaches": reaches,
    "diagrams": diagrams,
    "game": short_game.sheet,
}
