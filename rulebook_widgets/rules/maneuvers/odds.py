"""Exact chances for a draw (M2, M5, M9, M14, M15). A draw passes over face cards."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, perm

from ..chances import odds
from ..inputs import Count
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict
from .block import Chosen, Known, Maneuver
from .cards import Card, Requirement, meets
from .decks import Deck, Pile, deck_of, draw_size, with_values
from .effects import Statuses, fate
from .table import HAND
from .terms import total
from .turn import SAMPLE_ACTIONS, Held, Plan, attack_accuracy, plan


def enhanced_odds(
    requirement: Requirement,
    deck: Deck = None,
    disadvantage: bool = False,
    rulings: Rulings = DEFAULT,
) -> Verdict[Fraction]:
    """The chance that at least one of the cards you keep meets a requirement."""
    return opening_odds([requirement], with_values(deck_of(deck, rulings)), disadvantage)


def opening_odds(
    requirements: Iterable[Card], cards: Pile, disadvantage: bool
) -> Verdict[Fraction]:
    """The chance that a card you keep meets one of several requirements. No card is a face card."""
    opening = {card for needed in requirements for card in cards if meets(card, needed)}
    chance = _chance(cards, opening, disadvantage, lambda card, _: card in opening)
    count = sum(card in opening for card in cards)
    reason = (
        f"Of the {len(cards)} cards that you could draw, {count or 'none'} would open the enhanced "
        f"side. Your chance of holding one is {odds(chance)}."
    )
    return Verdict(chance, "M2", reason, _drawn_by(disadvantage))


def hit_odds(
    avoidance: int,
    maneuver: Chosen = None,
    skill: Count = 0,
    actions: Held = SAMPLE_ACTIONS,
    enhance: bool = True,
    deck: Deck = None,
    disadvantage: bool = False,
    only_enhanced: bool = False,
    rulings: Rulings = DEFAULT,
    target: Statuses = (),
) -> Verdict[Fraction]:
    """The chance that one of a hand's two plans hits; if `only_enhanced`, on the enhanced side."""

    def hits(made: Plan) -> bool:
        return made.attack(avoidance).value and (made.side.value == "enhanced" or not only_enhanced)

    chance = _share(hits, maneuver, skill, actions, enhance, deck, disadvantage, rulings, target)
    what = "take the enhanced side and hit" if only_enhanced else "hit"
    reason = f"Your chance of drawing a hand that can {what} is {odds(chance)}."
    return Verdict(chance, "M5", reason, _drawn_by(disadvantage))


def status_odds(
    resist: int,
    avoidance: int,
    maneuver: Known,
    skill: Count = 0,
    actions: Held = SAMPLE_ACTIONS,
    enhance: bool = True,
    deck: Deck = None,
    disadvantage: bool = False,
    rulings: Rulings = DEFAULT,
    target: Statuses = (),
) -> Verdict[Fraction]:
    """The chance that one of a hand's two plans lands a status on the target."""

    def lands(made: Plan) -> bool:
        hit, tried = made.attack(avoidance).value, (s for s in made.statuses if not s.on_self)
        return any(fate(each, hit, made.effect.value, resist).value == "counted" for each in tried)

    chance = _share(lands, maneuver, skill, actions, enhance, deck, disadvantage, rulings, target)
    reason = f"Your chance of drawing a hand that can land a status is {odds(chance)}."
    return Verdict(chance, "M15", reason, _drawn_by(disadvantage))


def _share(
    succeeds: Callable[[Plan], bool],
    maneuver: Maneuver | None,
    skill: int,
    actions: Held,
    enhance: bool,
    deck: Deck,
    disadvantage: bool,
    rulings: Rulings,
    target: Statuses,
) -> Fraction:
    """The chance that one of a hand's two plans `succeeds`."""
    # The attack's card changes only the Accuracy, so the rest of a plan is cached.
    first = cache(lambda card: plan(card, card, maneuver, skill, actions, enhance, rulings, target))

    def works(one: Card, other: Card) -> bool:
        made = first(one).value
        accuracy = attack_accuracy(other, skill, total(made.terms, "acc"))
        return succeeds(replace(made, attack_card=other, accuracy=accuracy))

    cards = with_values(deck_of(deck, rulings))
    opening = {card for card in cards if maneuver and meets(card, maneuver.requirement)}
    return _chance(cards, opening, disadvantage, works)


def _chance(
    deck: Pile, opening: set[Card], disadvantage: bool, succeeds: Callable[[Card, Card], bool]
) -> Fraction:
    """The share of draws that keep a hand which `succeeds`, one way round or the other.

    Cards that agree in value and in opening the enhanced side play alike, so one stands for all.
    """
    size = draw_size(disadvantage, deck)
    stands_for = {(card.value, card in opening): card for card in deck}
    copies = Counter(stands_for[card.value, card in opening] for card in deck)
    equal = Counter(card.value for card in deck)
    above = {value: sum(n for v, n in equal.items() if v > value) for value in equal}
    draws = 0
    for low, high in combinations_with_replacement(sorted(copies), HAND):
        if succeeds(low, high) or succeeds(high, low):
            pairs = comb(copies[low], HAND) if low == high else copies[low] * copies[high]
            if size == HAND:
                draws += pairs * perm(HAND)
            else:
                # A higher third card is dropped in any order; an equal one, if it comes last.
                tied = 1 + (low.value == high.value)
                last = (equal[high.value] - tied) * perm(size) // (tied + 1)
                draws += pairs * (above[high.value] * perm(size) + last)
    return Fraction(draws, perm(len(deck), size))


def _drawn_by(disadvantage: bool) -> tuple[str, ...]:
    return ("M9", "M14") if disadvantage else ("M14",)
