"""Getting about in a fight: on to the next step or call, and back to an earlier one."""

from dataclasses import replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Markup, h
from rulebook_widgets.examples.example import MOST_STEPS
from rulebook_widgets.rules.three_step.calls import STEPS, Call
from rulebook_widgets.rules.three_step.options import choices

from ....files.steps import Called
from ..state import QUIET, Place, RunningFight, Shown, Where
from .dice_cards import awaiting_dice, rollable, to_roll


def buttons(shown: Shown) -> Markup:
    """Back and on. While dice are wanted, the only way on is without them."""
    fight, call, state = shown.fight, shown.call, shown.state
    if call in (None, "end"):
        last = fight.step_of_round == STEPS
        label = f"Round {fight.round + 1}" if last else f"Step {fight.step_of_round + 1}"
    else:
        label = "Resolve" if call == "resolve" else "Next call"
    on = rb.button(f"{label} →", "next", shown.here, primary=True, data_shortcut="ArrowRight")
    if awaiting_dice(shown) and not state.mending:
        # The arrow key rolls where it can, since a blow with no dice leaves the damage unknown.
        key = None if rollable(shown) else "ArrowRight"
        on = rb.button("Go on without dice →", "next", shown.here, data_shortcut=key)
    earlier = list(filter(_needs_the_gm, shown.calls[:-1])) if call else []
    before = (shown.number, earlier[-1].call) if earlier else (shown.number - 1, None)
    if before[0] or state.played:
        back = rb.button("← Back", "go", before, disabled=not before[0], data_shortcut="ArrowLeft")
    else:
        back = rb.button("Change the cast", "go", before)
    now = rb.button("Back to now", "go", (len(state.steps), state.call)) if state.mending else None
    return h("div", back, on, now, class_="ts-gm-transport")


def onward(shown: Shown, place: Where | None) -> RunningFight:
    """Leave the place that the button names. If that is left already, this is a double tap."""
    state, number = shown.picking(""), shown.number
    if place not in (None, shown.here):
        return shown.state
    if state.mending or not number:
        return go(shown, number + 1, state.call)
    if later := shown.log.calls(number, "end", shown.rulings)[len(shown.calls) :]:
        return go(shown, number, next(filter(_needs_the_gm, later)).call)
    if number >= MOST_STEPS:
        raise BadInput(
            f"A fight is limited to {MOST_STEPS} steps. It stays saved: "
            "go on with “Next fight with this cast”."
        )
    return replace(state, steps=(*state.steps, QUIET), call=None, whole_steps=state.whole)


def go(shown: Shown, number: int, call: Call | None) -> RunningFight:
    """The GM at an earlier step, which is shown whole, or at a call of the latest."""
    state = shown.picking("")
    if number < len(state.steps):
        return replace(state, mending=Place(number) if number or not state.played else None)
    return replace(state, mending=None, call=None if state.whole else call)


def _needs_the_gm(called: Called) -> bool:
    """Whether anything can be said at a call."""
    if called.call == "defence":
        fight = called.before
        return bool(called.orders) or any(any(choices(fight, f.name)) for f in fight.fighters)
    if called.call == "resolve":
        return bool(to_roll(called))
    return called.call != "chase"
