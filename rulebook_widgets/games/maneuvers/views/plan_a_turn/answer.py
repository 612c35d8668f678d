"""What the rules make of the planner's hand, and how that is shown."""

from dataclasses import replace
from functools import lru_cache

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup, h
from rulebook_widgets.rules.maneuvers import odds, weapons
from rulebook_widgets.rules.maneuvers.block import Maneuver
from rulebook_widgets.rules.maneuvers.effects import statuses_in
from rulebook_widgets.rules.maneuvers.table import MANEUVERS
from rulebook_widgets.rules.rulings import Rulings

from ...dealing import IN_HAND, Slots
from ...drawing.card_table import CardTable
from ...suggestions import complaint
from .._draft import MOST_MENDS
from .state import State


def table(state: State, slots: Slots, rulings: Rulings) -> CardTable:
    """The hand of a state that has no fault, with its cards in some slots."""
    maneuver = state.draft.maneuver() if state.draft else None
    if state.maneuver in MANEUVERS:
        maneuver = Maneuver.of(state.maneuver, rulings)
    if not weapons.takes_maneuvers(weapons.range_of(state.weapon)):
        maneuver = None
    numbers = state.skill, state.avoidance, state.resist
    laid = CardTable(state.drawn(rulings), maneuver, slots, *numbers, beat=state.seed)
    target = statuses_in(state.target)
    return laid.played(actions=state.actions, enhance=state.enhance, rulings=rulings, target=target)


def said(state: State, laid: CardTable) -> Child:
    """The verdict, and under it all else that bears on the hand or comes of the maneuver."""
    unknown = state.draft.unknown[:MOST_MENDS] if state.draft else []
    notes: list[Child] = [complaint(piece) for _, piece in unknown]
    if not (allowed := weapons.takes_maneuvers(weapons.range_of(state.weapon))):
        notes.append(rb.because(allowed))
    if made := laid.plan:
        notes += [rb.because(made.left)] if made.left.value != state.actions else []
        fates = made.fates(state.avoidance, state.resist)
        notes += [(came.reason, rb.cite(came.rule)) for _, came in fates]
    items = h("ul", (h("li", note) for note in notes), class_="rb-reasons", data_result=True)
    return laid.verdict(), items if notes else None


def chances(state: State, rulings: Rulings) -> Markup:
    """The chances of the next hand. They do not depend on this one, so a new one reuses them."""
    return _chances(replace(state, seed=0, picked=(), name="", slots=IN_HAND), rulings)


@lru_cache(maxsize=32)
def _chances(state: State, rulings: Rulings) -> Markup:
    laid, deck = table(state, IN_HAND, rulings), state.pile(rulings)
    worse, target = state.disadvantage.value, statuses_in(state.target)
    turn = state.skill, state.actions, state.enhance, deck, worse
    maneuver, avoidance = laid.maneuver, state.avoidance
    found = {"Hit": odds.hit_odds(avoidance, maneuver, *turn, False, rulings, target)}
    if maneuver:
        found["Enhance"] = odds.opening_odds([maneuver.requirement], deck, worse)
        found["Both"] = odds.hit_odds(avoidance, maneuver, *turn, True, rulings, target)
    if maneuver and laid.aims_a_status:
        found["Status"] = odds.status_odds(
            state.resist, avoidance, maneuver, *turn, rulings, target
        )
    needed = [draft.lowest for draft in state.sheet.values() if not draft.requirement_fault]
    if maneuver and len(needed) > 1:
        found["Enhance any"] = odds.opening_odds(needed, deck, worse)
    caption = f"Your chances with a new hand from these {len(deck)} cards"
    return rb.chart(caption, {name: chance.value for name, chance in found.items()})
