"""The GM's screen. This lays it out, and each module here has one part and what its taps do."""

from dataclasses import replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup, Rulings, Square, h
from rulebook_widgets.rules.inputs import evolve
from rulebook_widgets.rules.three_step.calls import MOVES, WORDS
from rulebook_widgets.rules.three_step.fight import Blow, Fight
from rulebook_widgets.rules.words import listed

from ....drawing.arena import arena, around
from ....drawing.tally import count, roster
from ..fight_log import Stuck, step_name
from ..repair import losses, repaired
from ..state import LONGEST_TITLE, RunningFight, Shown
from . import cast_page, corrections, dice_cards, navigation, plays

#: A board with a longer side than this is cropped to the fighters and the squares they can reach.
_WHOLE = 12


def render(state: RunningFight, rulings: Rulings, aside: Child, opens: bool = False) -> Markup:
    """The whole interface, with an `aside` under the count. One that `opens` takes a file."""
    try:
        shown = Shown.of(state, rulings)
    except Stuck as stuck:
        return _stuck(state, rulings, stuck, aside)
    name = rb.field("The fight's name", state.name, **rb.act("title"), maxlength=LONGEST_TITLE)
    if shown.number:
        above = None if shown.whole else count(shown.fight, shown.call)
        panel, summary = _panel(shown, aside), "Name, file and next fight"
    else:
        above, panel, summary = name, (cast_page.panel(shown), aside), "Download or open a file"
    following = state.played and rb.button("Next fight with this cast", "next-fight")
    buttons = rb.row(rb.download("Download"), opens and rb.upload("Open a file"), following)
    filing = h("div", name if shown.number else None, buttons, class_="rb-stack")
    files = rb.fold(summary, filing, key="files")
    # Whenever the buttons may have moved, a new shield keeps taps off them for a moment.
    key = f"shield {shown.number} {shown.call} {state.picked} {len(shown.step.text)}"
    shield = h("i", class_="ts-gm-shield", data_key=key)
    layout = rb.layout((above, _arena(shown)), panel, files, shield, pinned=shown.number > 0)
    return h("div", layout, class_="ts-gm")


def _panel(shown: Shown, aside: Child) -> Child:
    """What stands beside the board while a step is on show."""
    calls = not shown.state.whole
    return (
        navigation.buttons(shown),
        _prompt(shown),
        h("div", plays.buttons(shown), class_="rb-stack", data_key="answers"),
        roster(shown.fight, gear=True),
        aside,
        rb.row(rb.button("Call by call", "whole-steps", calls, pressed=calls, data_toggle=True)),
        corrections.forms(shown),
    )


def _arena(shown: Shown) -> Markup:
    fight, cells = shown.fight, plays.cells(shown)
    if resolve := shown.at("resolve"):
        # A whole step is drawn facing as its bonuses were read, before any attacker turned.
        there = [fighter for fighter in fight.fighters if fighter.name in resolve.before]
        fight = fight.after([evolve(f, facing=resolve.before[f.name].facing) for f in there], ())
    board = _board(shown.calls[0].before if shown.calls else fight, fight)
    scenery, name = rb.by_place(shown.log.setup.scenery), shown.picked.name if shown.picked else ""
    return arena(fight, board, cells, tap="tap", picked=name, calls=shown.made, scenery=scenery)


def _board(opened: Fight, shown: Fight) -> rb.Board:
    if max(shown.corner.x, shown.corner.y) <= _WHOLE:
        return rb.Board(Square(1, 1), shown.corner)
    wide = around(opened, (), len(MOVES))
    return replace(around(shown, (wide.first, wide.last)), coordinates=True)


def _prompt(shown: Shown) -> Markup:
    warnings = [
        h("p", rb.tag("Warning", "warn"), " ", rb.because(warning))
        for called in shown.open
        for warning in called.after.warnings
    ]
    return rb.verdict(
        WORDS[shown.call] if shown.call else step_name(shown.number),
        rb.tag("An earlier step", "warn") if shown.state.mending else None,
        _advice(shown),
        warnings,
        why=rb.reasons(shown.story),
    )


def _advice(shown: Shown) -> str:
    if picked := shown.picked:
        if shown.first_with(picked.name).before[picked.name].down:
            return f"{picked.name} is down."
        busy = plays.under_way(shown, picked.name)
        return f"{busy} Tap a marked square for {picked.name}, or choose below.".strip()
    said = [_of_a_blow(blow) for blow in shown.fight.blows if blow.damage.value is not None]
    said += [f.now.spell.reason for f in shown.fight.fighters if f.now.spell is not None]
    if waiting := [fighter.name for fighter in dice_cards.awaiting_dice(shown)]:
        said.append(f"Give the successes on the dice for {listed(waiting)}, without the bonus.")
    if said or shown.whole:
        return " ".join(said) or "Tap a fighter, and then a square or a target."
    asks = "" if shown.call in ("resolve", "end") else " Tap each fighter who answers."
    return f"{step_name(shown.number)}.{asks}"


def _of_a_blow(blow: Blow) -> str:
    if blow.held:
        return f"{blow.target}'s defence holds."
    return f"{blow.attacker} hits {blow.target} for {blow.damage.value} damage."


def _stuck(state: RunningFight, rulings: Rulings, stuck: Stuck, aside: Child) -> Markup:
    fight, dropped = stuck.before, repaired(state.log, 1, rulings)[1]
    return rb.layout(
        arena(fight, _board(fight, fight)),
        rb.verdict(
            "These rulings do not fit this fight",
            "Change the ruling back and nothing is lost. Under it, these cannot be played:",
            rb.bullets(losses(dropped)),
            tone="warn",
        ),
        rb.row(rb.button("Take them out, and keep the rest", "drop-illegal")),
        aside,
    )
