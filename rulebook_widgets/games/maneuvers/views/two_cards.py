"""Two cards: put one on the maneuver and one on the attack, and see what comes of it."""

from dataclasses import dataclass, replace
from typing import Annotated

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Markup, Notice, View, h
from rulebook_widgets.rules.inputs import Limit, OneOf
from rulebook_widgets.rules.maneuvers import decks
from rulebook_widgets.rules.maneuvers.block import Maneuver
from rulebook_widgets.rules.maneuvers.table import MANEUVERS
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.verdict import Verdict, joined
from rulebook_widgets.rules.words import choose

from .. import dealing
from ..drawing.card_table import CardTable

Sample = Annotated[str, OneOf(*MANEUVERS)]
Number = Annotated[int, Limit(0, 50)]


@dataclass(frozen=True)
class State:
    """`hand` counts the hands from 0, and `maneuver` is the one in use.

    `slots` says where each of the two cards lies: "hand", "maneuver" or "attack".
    """

    maneuver: Sample = "hobble"
    hand: Annotated[int, Limit(0, rb.ROLLS - 1)] = 0
    slots: dealing.Slots = dealing.IN_HAND


@dataclass(frozen=True)
class TwoCards(View[State]):
    """Play twenty fixed hands from the starting deck. The `verdict` holds the `Plan`, once made.

    `first` names the cards of the first hand, such as "8H 5C". The reader chooses among the
    `maneuvers`, if there are several. With a `resist`, it also shows whether a status lands.
    """

    first: str = ""
    maneuvers: Annotated[tuple[Sample, ...], Limit(1, 4)] = ("hobble",)
    skill: Number = 2
    avoidance: Number = 7
    resist: Number | None = None
    disadvantage: bool = False

    title = "Play your two cards"
    whole = True
    budget = 600_000

    @property
    def switches(self) -> tuple[str, ...] | None:
        return () if self.resist is None else None

    def start(self) -> State:
        return State(self.maneuvers[0])

    def check(self, state: State) -> None:
        choose(state.maneuver, self.maneuvers, "maneuver")
        dealing.check_slots(state.slots)

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name == "draw":
            return State(state.maneuver, (state.hand + 1) % rb.ROLLS), None
        if action.name in dealing.MOVES:
            return replace(state, slots=dealing.moved(state.slots, action)), None
        return super().update(state, action, rulings)

    def verdict(self, state: State, rulings: Rulings) -> Verdict[object] | None:
        table = self.table(state, rulings)
        return joined(table.plan, (table.plan.side, table.result[1])) if table.plan else None

    def render(self, state: State, rulings: Rulings) -> Markup:
        table = self.table(state, rulings)
        titles = {name: MANEUVERS[name].title for name in self.maneuvers}
        choice = rb.select("Maneuver", titles, state.maneuver, **rb.act("set", "maneuver"))
        said = h("div", table.verdict(), class_="mv-steady")
        return rb.layout(table.draw(live=True), said, choice if len(titles) > 1 else None)

    def table(self, state: State, rulings: Rulings) -> CardTable:
        """The hand as it lies."""
        picked = () if state.hand else decks.cards_in(self.first, rulings)
        deck, maneuver = decks.starting_deck(rulings), Maneuver.of(state.maneuver, rulings)
        drawn = dealing.deal(state.hand, deck, self.disadvantage, picked)
        numbers = self.skill, self.avoidance, self.resist
        table = CardTable(drawn, maneuver, state.slots, *numbers, beat=state.hand)
        return table.played(rulings=rulings)
