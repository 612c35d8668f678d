"""Decks, and the draw (M1, M9, M14)."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Annotated, TypeAlias

from ..errors import BadInput, IllegalPlay
from ..inputs import ReadUnder, entries
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict
from ..words import counted, fold, listed, whole
from .cards import BLACK, RED, SUIT, SUITS, Card, suit_of
from .table import HAND, STARTING_VALUES, TABLE

Cards: TypeAlias = str | Iterable[str | Card]
Pile: TypeAlias = tuple[Card, ...]
STARTING, SAMPLE = "starting", "sample"
MOST_CARDS = 200

# One entry of a typed deck. Those that may have spaces in them come first, and then any word.
_ENTRY = re.compile(
    rf"(?:(?P<first>[0-9]{{1,3}})\s*(?P<suit>{SUIT})?\s*(?:[-–—−]|to)\s*)?"
    rf"(?P<last>[0-9]{{1,3}}\s*(?:of\s+)?(?:{SUIT}))(?![a-z0-9])"
    rf"|(?P<deck>{STARTING}|{SAMPLE})(?:[\s-]+deck)?\b"
    r"|(?P<jokers>(?:(?:both|two|2)\s+)?jokers)\b"
    rf"|(?:{RED}|{BLACK})\s+joker\b|(?:ace|jack|queen|king)\s+of\s+(?:{SUIT})\b"
    r"|[^\s,;]+"
)


def cards_in(given: Cards, rulings: Rulings = DEFAULT) -> Pile:
    """Cards from a list, or from text such as `2S-10S, 5H 5H, red joker` or `starting, KD`."""
    named = _typed(given, rulings) if isinstance(given, str) else entries(given, "the cards")
    cards = tuple(Card.parse(name, rulings) for name in islice(named, MOST_CARDS + 1))
    if len(cards) > MOST_CARDS:
        raise BadInput(f"That is over the limit of {MOST_CARDS} cards.")
    return cards


def starting_deck(rulings: Rulings = DEFAULT) -> Pile:
    """The game's starting deck: the same few values in each suit, and both jokers."""
    values = [TABLE.number(name, rulings) for name in STARTING_VALUES]
    return (*(Card(value, suit) for suit in SUITS for value in values), *_jokers(rulings))


def sample_deck(rulings: Rulings) -> Pile:
    """The book's own deck: every value up to some highest, in each suit."""
    highest = TABLE.number("sample-deck.highest", rulings)
    return tuple(Card(value, suit) for suit in SUITS for value in range(1, highest + 1))


def deck_of(deck: Cards | None = None, rulings: Rulings = DEFAULT) -> Pile:
    """A deck, or else the sample. It is sorted, so the order of typing plays no part."""
    return tuple(sorted(cards_in(SAMPLE if deck is None else deck, rulings)))


Turned = Annotated[Pile, ReadUnder(cards_in)]
Deck = Annotated[Pile | None, ReadUnder(deck_of)]


def draw_pile(deck: Pile, discards: Cards, rulings: Rulings = DEFAULT) -> Verdict[Pile]:
    """A discarded card cannot be drawn until the deck is reshuffled."""
    gone = cards_in(discards, rulings)
    if any(card.is_joker for card in gone):
        raise IllegalPlay("M14", "A joker brings a reshuffle, so none stays in the discard pile.")
    left = tuple(without(deck, gone))
    reason = f"With {counted(len(gone), 'card')} discarded, you draw from the other {len(left)}."
    return Verdict(left, "M14", reason)


def with_values(cards: Iterable[Card]) -> Pile:
    """The cards that a draw stops at: all but the face cards."""
    return tuple(card for card in cards if not card.face)


def without(deck: Pile, taken: Iterable[Card]) -> list[Card]:
    """What is left of a deck, in order. It must hold every card that is taken."""
    left = sorted(deck)
    for card in taken:
        if card not in deck:
            raise IllegalPlay("M14", f"The deck holds no {card.spoken}.")
        if card not in left:
            held = counted(deck.count(card), "copy", "copies")
            raise IllegalPlay("M14", f"The deck holds only {held} of the {card.spoken}.")
        left.remove(card)
    return left


def draw_size(disadvantage: bool, deck: Pile | None = None) -> int:
    """How many cards with a value are drawn. A deck, if one is given, must hold that many."""
    size = HAND + 1 if disadvantage else HAND
    if deck is not None and (held := len(with_values(deck))) < size:
        raise BadInput(f"This draw takes {size} cards with a value, and the deck has only {held}.")
    return size


def dropped(drawn: Pile) -> int | None:
    """The place of the card that disadvantage takes: the highest, and of equals the last drawn."""
    places = [place for place, card in enumerate(drawn) if not card.face]
    if len(places) <= HAND:
        return None
    return max(places, key=lambda place: (drawn[place].value, place))


def hand(drawn: Turned, disadvantage: bool = False, rulings: Rulings = DEFAULT) -> Verdict[Pile]:
    """The two cards that you keep, of those that you turned over."""
    cards, size = with_values(drawn), draw_size(disadvantage)
    if len(cards) != size and cards != drawn:
        raise IllegalPlay("M14", f"Keep drawing past a face card, until {size} cards have a value.")
    if len(cards) != size and size > HAND:
        raise IllegalPlay("M9", f"With disadvantage you draw {size} cards, not {len(cards)}.")
    if len(cards) != size:
        raise IllegalPlay("M1", f"You draw {size} cards, not {len(cards)}.")
    kept, rules, reason = cards, ["M1"], f"You draw {_names(cards)}."
    if (lost := dropped(cards)) is not None:
        kept, rules = cards[:lost] + cards[lost + 1 :], ["M9", "M1"]
        reason = f"You draw {_names(cards)}, and drop the highest, {cards[lost].named}."
    if faces := [card for card in drawn if card.face]:
        rules.append("M14")
        reason += f" A face card has no value, so you drew on past {_names(faces)}."
    if any(card.is_joker for card in cards):
        rules.append("M14")
        reason += " After an action with a joker, you reshuffle."
    return Verdict(kept, rules[0], reason, tuple(rules[1:]))


def _names(cards: Iterable[Card]) -> str:
    return listed(card.named for card in cards)


def _jokers(rulings: Rulings) -> Pile:
    return tuple(Card.parse(f"{colour} joker", rulings) for colour in (RED, BLACK))


def _typed(text: str, rulings: Rulings) -> Iterator[Card]:
    typed = list(_ENTRY.finditer(re.sub("[\ufe0e\ufe0f]", "", text).lower()))
    # The starting deck holds both jokers already, so naming them as well adds none.
    has_jokers = any(entry["deck"] == STARTING for entry in typed)
    for entry in typed:
        if entry["deck"]:
            yield from starting_deck(rulings) if entry["deck"] == STARTING else sample_deck(rulings)
        elif entry["jokers"]:
            yield from () if has_jokers else _jokers(rulings)
        elif entry["first"]:
            yield from _run(entry["first"], entry["suit"], Card.parse(entry["last"].upper()))
        elif fold(entry[0]) not in ("and", "with", "plus", "the"):
            yield Card.parse(entry[0].upper(), rulings)


def _run(first: str, suit: str | None, last: Card) -> list[Card]:
    if suit and suit_of(suit) != last.suit:
        raise BadInput(f"A run stays in one suit, and the run to {last.code} does not.")
    start = whole(int(first), f"the start of a run to {last.code}", 1, last.value)
    return [Card(value, last.suit) for value in range(start, last.value + 1)]
