"""What to declare: every guard and formation, weighed with a character's own dice."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup, classes, h
from rulebook_widgets.rules.chances import hundredths, percent
from rulebook_widgets.rules.naming import YOU
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.tactics import weighing
from rulebook_widgets.rules.tactics.attacks import Attack
from rulebook_widgets.rules.tactics.table import titled
from rulebook_widgets.rules.tactics.weighing import Option
from rulebook_widgets.rules.verdict import Verdict

from ..drawing.sketch import Sketch
from ._arrangement import MOST_REACH, abilities, chooser, pick
from ._character import Character, statistics

_REACHES = {str(squares): str(squares) for squares in range(1, MOST_REACH + 1)}
_SWAP = "the value of swapping places, or the attacks that a swap can provoke"
_ASSUMED = (
    "You attack once and your opponent defends. Each enemy who is counted strikes at you once. "
    "You defend while your AP last, against your opponent first, so the other blows meet only "
    "your resistance. A point of damage dealt is worth one taken. In Fylking you swap with "
    "both rolls. In Svinfylking you follow an ally who attacks your opponent too. Enemies are "
    "in the Mutable guard. Weapon styles, maneuvers and Counterattacks are not weighed."
)


def best(state: Character, rulings: Rulings) -> Verdict[str] | None:
    """The best declaration, if anyone is in range."""
    options = _weighed(state, rulings)[1]
    return weighing.best(options) if options else None


def figure(state: Character, rulings: Rulings, *more: Child) -> Markup:
    """The board, the verdict and the chart, with any `more` under them."""
    (foe, options), top = _weighed(state, rulings), best(state, rulings)
    sketch = Sketch(state.protected(), state.board())
    if top is None:
        said = rb.verdict("Nobody is in range", "Move your token next to an enemy.")
        return rb.layout((sketch.draw(drop="move"), said), more)
    chosen = options.get(state.formation, options["mutable"])
    if chosen.usable:
        sketch.battle = chosen.battle
    sketch.in_force(rulings)
    sketch.cells[sketch.battle[foe].at] = rb.Cell("bad option", note="your opponent")
    sketch.flank(YOU, foe, rulings)
    sketch.flank(foe, YOU, rulings)
    headline, why = f"Best here: {titled(top.value)}", _working(foe, chosen, rulings)
    said = rb.verdict(headline, top.reason, rb.cite(top.rule), tone="good", why=why)
    longest = max(max(each.dealt, each.taken) for each in options.values()) or Fraction(1)
    rows = [_row(each, longest, each is chosen, top.value) for each in options.values()]
    label = "The damage that you deal and take in a round, on average"
    chart = h("div", rows, class_="tc-chart", role="group", aria_label=label, data_result=True)
    return rb.layout((sketch.draw(drop="move"), said), rb.hint(label), chart, more)


def tool(state: Character, rulings: Rulings) -> Markup:
    """The figure, with the controls that set up the reader's own fight."""
    battle, on = state.battle(), state.all_attack
    near, reach = weighing.opponents(battle, YOU, rulings), battle[YOU].melee_range(rulings)
    everyone = "Every enemy in range strikes at you"
    fight = (
        statistics(state, "enemy"),
        rb.button(everyone, "set", ["all_attack", not on], pressed=on, data_toggle=True),
        chooser("Your opponent", "target", near, pick(near, state.target)),
        rb.segments("Your melee range", "reach", _REACHES, reach),
        rb.hint("To move a fighter, drag them, or tap them and then a square."),
    )
    setup = rb.fold("Change the fight", h("div", fight, class_="rb-stack"), key="fight")
    return figure(state, rulings, abilities(state, rulings), setup)


@lru_cache(maxsize=8)
def _weighed(state: Character, rulings: Rulings) -> tuple[str, dict[str, Option]]:
    """Your opponent, and each declaration against them."""
    battle = state.protected()
    foe = pick(weighing.opponents(battle, YOU, rulings), state.target)
    if not foe:
        return foe, {}
    return foe, weighing.options(battle, YOU, foe, state.all_attack, state.partner, rulings)


def _row(option: Option, longest: Fraction, pressed: bool, top: str) -> Markup:
    star = "★ " if option.stance == top else ""
    label = star + titled(option.stance), " ", h("small", f"hits {percent(option.chance)}")
    unweighed = _SWAP if option.stance == "fylking" else option.unweighed
    note = f"This does not count {unweighed}." if pressed and unweighed else ""
    bars = (
        rb.bar("deal", option.dealt / longest, "good", figure=hundredths(option.dealt)),
        rb.bar("take", option.taken / longest, "bad", figure=hundredths(option.taken)),
        h("small", note if option.usable else option.usable.reason),
    )
    button = rb.button(label, "set", ["formation", option.stance], pressed=pressed)
    return h("div", button, h("div", bars), class_=classes(is_unusable=not option.usable))


def _working(foe: str, chosen: Option, rulings: Rulings) -> Child:
    """Each blow under the chosen declaration, and what is assumed."""
    blows = {"Your attack": chosen.out}
    blows |= {f"{name}'s attack": blow for name, blow in chosen.back.items()}
    if chosen.out:
        reprisal = Attack(YOU, foe, "reprisal")
        blows["Your Reprisal Attack"] = weighing.forecast(chosen.battle, reprisal, rulings)
    lines = (replace(blow, reason=f"{name}: {blow.reason}") for name, blow in blows.items() if blow)
    heading = h("b", f"The rolls in {titled(chosen.stance)}")
    return heading, rb.reasons(lines), rb.hint(_ASSUMED, rb.cite("T11", "T22"))
