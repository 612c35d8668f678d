"""Roll an attack: two dice and a bonus, and what armor leaves of them."""

from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import Annotated

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Markup, Notice, View, h
from rulebook_widgets.rules.grid import Direction
from rulebook_widgets.rules.inputs import Limit, OneOf
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.three_step import Attack, Fight, Fighter, open_fight, play_step
from rulebook_widgets.rules.three_step.dice import ratings
from rulebook_widgets.rules.three_step.facing import zone_of
from rulebook_widgets.rules.three_step.fight import Blow
from rulebook_widgets.rules.three_step.table import SIDES, ZONE_NAMES
from rulebook_widgets.rules.verdict import Verdict
from rulebook_widgets.rules.words import counted

from ..drawing.last_event import last_event
from ..drawing.shading import zone_tiles, zone_words
from ..drawing.sums import successes_sum
from .flanking_grid import BOARD, DEFENDER

_GIFT, _SKILL = 3, 2
_GUARD = Fighter("Guard", DEFENDER, Direction.N, armor="leather")
#: No two are alike, and this seed's include the best roll and a fumble.
_ROLLS = Random(10).sample(list(product(range(1, SIDES + 1), repeat=2)), rb.ROLLS)


@dataclass(frozen=True)
class State:
    """`roll` is which of twenty seeded rolls is on show, or 0 before the first.

    `zone` is where the attack comes from.
    """

    roll: Annotated[int, Limit(0, rb.ROLLS)] = 0
    zone: Annotated[str, OneOf(*ZONE_NAMES)] = "rear-side"


@dataclass(frozen=True)
class AttackRoll(View[State]):
    """Roll Gift 3 and Skill 2 for a dagger, from any zone, against a guard in leather.

    The verdict's value is the attack's successes. There is none before the first roll.
    """

    title = "Roll an attack"
    whole = True
    budget = 120_000
    switches = ()

    def start(self) -> State:
        return State()

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name == "roll":
            return replace(state, roll=state.roll % rb.ROLLS + 1), None
        return super().update(state, action, rulings)

    def verdict(self, state: State, rulings: Rulings) -> Verdict[int | None] | None:
        return _attack(state, rulings).blows[0].successes if state.roll else None

    def render(self, state: State, rulings: Rulings) -> Markup:
        fight = _attack(state, rulings)
        you, blow = fight["You"], fight.blows[0]
        if state.roll:
            event = replace(last_event(fight, ()), beat=state.roll)
            tray, told = successes_sum(blow, you, blow.faces, state.roll), _told(blow)
        else:
            event = rb.Event(blows=[rb.Blow(you.name, _GUARD.name, "aimed")])
            rated = ratings(_GIFT, _SKILL).items()
            tray = rb.tray(*(rb.die(SIDES, None, f"{n} {dots}") for n, dots in rated), beat=0)
            told = rb.verdict(
                "Low rolls are good", "A die gives successes if it shows your dots or less."
            )
        tokens = {
            DEFENDER: rb.Token(_GUARD.name, 1, _GUARD.facing, weapon="sword"),
            you.at: rb.Token(you.name, weapon="dagger"),
        }
        tiles = zone_tiles(BOARD, DEFENDER, _GUARD.facing, BOARD.squares, rulings)
        zones = {zone: zone_words(zone) for zone in ZONE_NAMES}
        roll = rb.button("Roll again" if state.roll else "Roll", "roll", primary=True)
        figure = (
            rb.segments("You attack from", "zone", zones, state.zone),
            BOARD.draw(tokens, event=event, overlay=tiles),
        )
        return h("div", rb.layout(figure, roll, tray, told), class_="ts-roll")


def _attack(state: State, rulings: Rulings) -> Fight:
    """The fight after the attack, which comes from its zone's first square, going clockwise."""
    beside = (DEFENDER.step(way) for way in Direction)
    at = next(s for s in beside if zone_of(s, DEFENDER, _GUARD.facing).value == state.zone)
    you = Fighter("You", at, Direction.S, weapon="dagger", gift=_GIFT, skill=_SKILL)
    attack = Attack(you.name, _GUARD.name, faces=_ROLLS[state.roll - 1])
    return play_step(open_fight((you, _GUARD), rulings=rulings), [attack])


def _told(blow: Blow) -> Markup:
    made, dealt = blow.successes.value or 0, blow.damage.value
    armor = (
        f"Your {counted(made, 'success deals', 'successes deal')} {blow.raw.value} damage with a "
        f"dagger, and the guard's armor absorbs {min(blow.absorbed, blow.raw.value or 0)}."
    )
    return rb.verdict(
        f"The guard takes {dealt} damage" if dealt else "The guard is unhurt",
        armor if made else "With no successes, your dagger deals no damage.",
        rb.cite(blow.damage.rule),
        why=rb.reasons((blow.successes, blow.damage)),
    )
