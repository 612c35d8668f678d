"""What is a flank worth? The exact odds of a character's blow from each zone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Annotated, Any, Literal

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Markup, Notice, View, h, join
from rulebook_widgets.rules.chances import decimal, percent
from rulebook_widgets.rules.inputs import OneOf, hints
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.three_step import options
from rulebook_widgets.rules.three_step.odds import Spread, any_damage, average
from rulebook_widgets.rules.three_step.table import ZONE_NAMES
from rulebook_widgets.rules.verdict import Verdict, joined
from rulebook_widgets.rules.words import capital, choose
from rulebook_widgets.views.codec import encode

from ...drawing.shading import zone_words
from . import figures
from .figures import Matchup
from .sheet import Sheet, form, spelled_out

_FOE = Sheet(toughness=2, weapon="greatsword", armor="leather")


@dataclass(frozen=True)
class State(Sheet):
    """Your character, as their sheet has it, and whom they face.

    `gift` and `skill` are the dots that they attack with, such as Wits and Melee. `speed` and
    `toughness` are Physical Speed and Physical Toughness. A `weapon` of "own" is described by
    `weapon_name`, `weapon_ap`, `weapon_reach` and `weapon_damage`; the last also gives a longsword
    its damage. An `armor` of "own" absorbs `armor_absorbs`.

    `foe` is a mapping of those same settings, and `striker` says which of the two attacks. `zone`
    is where the blow comes from. `exact` writes the verdict's chance as a fraction.
    """

    foe: Sheet = _FOE
    striker: Literal["you", "foe"] = "you"
    zone: Annotated[str, OneOf(*ZONE_NAMES)] = "behind"
    exact: bool = False

    @property
    def you(self) -> Sheet:
        """Your character's sheet alone."""
        return Sheet(**{field.name: getattr(self, field.name) for field in fields(Sheet)})

    @property
    def sides(self) -> tuple[Sheet, Sheet]:
        """Who strikes, and who is struck."""
        return (self.you, self.foe) if self.striker == "you" else (self.foe, self.you)


@dataclass(frozen=True)
class FlankWorth(View[State]):
    """The exact spread of successes and damage from each zone, for a character of your own.

    The verdict's value is each amount of damage with its chance, for one blow from the chosen
    zone; or each number of successes, while the weapon's damage is not given.
    """

    title = "What is a flank worth?"
    keeps = "character"
    name_field = "name"
    budget = 30_000
    switches = ("ap-for-movement",)

    @classmethod
    def prepared(cls, settings: dict[str, Any]) -> dict[str, Any]:
        if isinstance(settings.get("foe"), Mapping):
            settings = {**settings, "foe": spelled_out(settings["foe"])}
        return spelled_out(settings)

    def start(self) -> State:
        return State()

    def label(self, state: State) -> str:
        return "" if state.you == Sheet() else "Unnamed character"

    def precompute(self, state: State, offered: list[Action]) -> Iterable[Action]:
        return [each for each in offered if each.name == "set" and each.value[0] == "zone"]

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name == "foe":
            field, typed = action.read(tuple[str, str])
            foe = encode(state.foe) | {choose(field, hints(Sheet), "field"): typed}
            return self.changed(state, {"foe": foe}), None
        return super().update(state, action, rulings)

    def outcomes(self, state: State, rulings: Rulings) -> Mapping[str, str]:
        matchup = _matchup(state, rulings)
        return {
            f"{zone_words(zone)}, average {_unit(matchup)}": decimal(_mean(matchup, zone))
            for zone in ZONE_NAMES
        }

    def verdict(self, state: State, rulings: Rulings) -> Verdict[Spread]:
        return _answer(_matchup(state, rulings), state.zone)

    def render(self, state: State, rulings: Rulings) -> Markup:
        matchup, zone = _matchup(state, rulings), state.zone
        sides = {"you": "You strike", "foe": "You are struck"}
        spread, unit = self.verdict(state, rulings).value, _unit(matchup)
        means = {each: _mean(matchup, each) for each in ZONE_NAMES}
        chances = {str(result): chance for result, chance in spread.items()}
        zones = {each: zone_words(each) for each in ZONE_NAMES}
        return join(
            rb.sheet(form(state.you, "set", rulings)),
            _foe(state, rulings),
            rb.layout(
                (
                    rb.tabs("Who strikes", "striker", sides, state.striker),
                    figures.zone_bars(matchup, means, unit),
                    rb.segments("The blow comes from", "zone", zones, zone),
                ),
                _told(state, matchup),
                rb.chart(f"{capital(unit)} of one blow: the chances", chances),
                rb.fold("A whole round", figures.whole_round(matchup, zone), key="round"),
            ),
        )


def _matchup(state: State, rulings: Rulings) -> Matchup:
    striker, struck = state.sides
    weapon, armor = striker.wields(rulings), struck.wears(rulings)
    return Matchup(striker.gift, striker.skill, weapon, armor, struck.toughness, rulings)


def _answer(matchup: Matchup, zone: str) -> Verdict[Spread]:
    successes = matchup.successes(zone)
    if matchup.weapon.damage is None:
        return successes
    blow = matchup.blow(zone, matchup.weapon)
    return joined(blow.value, (successes, blow), blow.rule)


def _mean(matchup: Matchup, zone: str) -> Fraction:
    return average(_answer(matchup, zone).value)


def _unit(matchup: Matchup) -> str:
    return "successes" if matchup.weapon.damage is None else "damage"


def _told(state: State, matchup: Matchup) -> Markup:
    """The average from the chosen zone, and how often such a blow hurts."""
    zone, answer = state.zone, _answer(matchup, state.zone)
    if matchup.weapon.damage is None:
        detail = f"Enter the {matchup.weapon.name}'s damage to see what gets through."
    else:
        chance = any_damage(answer.value)
        detail = (
            "If the target does not turn, move or defend, "
            f"{chance if state.exact else percent(chance)} of blows do some damage."
        )
    way = options.way_round(zone, state.sides[0].speed, matchup.rulings)
    return rb.verdict(
        f"{decimal(average(answer.value))} {_unit(matchup)} on average",
        detail,
        rb.cite(answer.rule),
        why=rb.reasons((answer, way)),
    )


def _foe(state: State, rulings: Rulings) -> Markup:
    foe = state.foe
    about = f"{foe.wields(rulings).name}, armor {foe.wears(rulings)}, Toughness {foe.toughness}"
    return rb.fold(
        f"{foe.called('The foe')}: {about}",
        h("p", rb.own()) if foe == _FOE else None,
        rb.sheet(form(foe, "foe", rulings), label="The foe"),
        key="foe",
    )
