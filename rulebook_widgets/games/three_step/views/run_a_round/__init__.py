"""Run a round: the widget makes the GM's calls and keeps the count.

`state.py` is what is stored, and `screen/` draws it. Every action that a tap can send is here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Literal

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, BadInput, Direction, Markup, Rulings, Square, View, h
from rulebook_widgets.rules.inputs import Limit
from rulebook_widgets.rules.three_step import Roll, Turn
from rulebook_widgets.rules.three_step.inputs import MOST_SEED
from rulebook_widgets.rules.verdict import Verdict, joined
from rulebook_widgets.rules.words import quoted
from rulebook_widgets.views.view import MOST_STATE

from ...drawing.tally import damage_taken
from . import example_file, screen
from .edits import Result, with_plays, with_setup, with_traits, without_play
from .fight_log import Stuck
from .repair import repaired
from .screen import cast_page, corrections, dice_cards, navigation, plays
from .state import QUIET, RunningFight, Shown, Typed, Where
from .steps import Setup, load_step

_Word = Literal["move", "turn", "act", "dice"]


@dataclass(frozen=True)
class RunARound(View[RunningFight]):
    """Run any fight, a whole step at a time or call by call, and go back to mend it.

    It opens on the cast of `example`, one of the book's. `verdict` joins all that the plays on
    show come to, and is `None` until there are some.
    """

    example: str = "four-against-two"

    title = "Run a round"
    budget = 30_000
    keeps = "fight"
    name_field = "title"

    def start(self) -> RunningFight:
        return _ready(self.example)[0]

    def check(self, state: RunningFight) -> None:
        _ = state.log

    def carried(self, state: RunningFight) -> tuple[RunningFight, Rulings]:
        return replace(state, pinned=()), Rulings.of(dict(state.pinned))

    def update(self, state: RunningFight, action: Action, rulings: Rulings) -> Result:
        # These three must also work on a fight that the rulings do not let be played.
        if action.name == "set":
            return super().update(state, action, rulings)
        if action.name == "title":
            return replace(state, title=" ".join(action.read(str).split())), None
        if action.name == "drop-illegal":
            return state.holding(repaired(state.log, 1, rulings)[0]), None
        return _act(Shown.of(state, rulings), action)

    def verdict(self, state: RunningFight, rulings: Rulings) -> Verdict[object] | None:
        try:
            events = Shown.of(state, rulings).story
        except Stuck:
            return None
        return joined(events[-1].value, events, events[-1].rule) if events else None

    def render(self, state: RunningFight, rulings: Rulings) -> Markup:
        own = state.setup == self.start().setup and _ready(self.example)[1]
        mark = h("p", rb.own("fight")) if own else None
        return screen.render(state, rulings, mark, opens=True)

    def given_name(self, state: RunningFight) -> str:
        return state.name

    def label(self, state: RunningFight) -> str:
        idle = replace(state, picked="", mending=None, whole_steps=True) == self.start()
        return "" if idle else state.label

    def begins(self, state: RunningFight, action: Action, rulings: Rulings) -> bool:
        return action.name == "next-fight" and state.played

    def outcomes(self, state: RunningFight, rulings: Rulings) -> Mapping[str, str]:
        """Where play has left each fighter, and the plays that the rulings refuse."""
        log, dropped = repaired(state.log, 1, rulings)
        found = {"Plays that are not legal": "; ".join(each.what for each in dropped) or "none"}
        if not state.holding(log).played:
            return found
        for fighter in log.now(rulings).after.fighters:
            found[f"{fighter.name}'s damage"] = damage_taken(fighter)
            found[f"{fighter.name}'s place"] = f"{fighter.at}, facing {fighter.facing.word}"
            found[f"{fighter.name}'s FM"] = str(fighter.fm)
            if action := fighter.action:
                found[f"{fighter.name}'s {action.name}"] = f"{action.paid} of {action.cost} AP"
        return found

    def export(self, state: RunningFight, rulings: Rulings) -> tuple[str, str]:
        return example_file.download(state, rulings)

    def opened(self, file: str, data: bytes, rulings: Rulings) -> rb.Opened[RunningFight]:
        return example_file.opened(file, data)


@cache
def _ready(name: str) -> tuple[RunningFight, bool]:
    """An example's cast, and whether the book made it up."""
    found = rb.example(name)
    if found.game != "three-step":
        raise BadInput(f"{name!r} is an example of another game: {found.game}.")
    setup = Setup.of(found.setup).text
    return RunningFight(setup, whole_steps=True), found.own


def _act(shown: Shown, action: Action) -> Result:
    """The state after an action. One that would leave the fight unplayable is refused."""
    match action.name:
        case "next":
            return navigation.onward(shown, action.read(Where | None)), None
        case "go":
            return navigation.go(shown, *action.read(Where)), None
        case "whole-steps":
            # Call by call starts from the step's first call. Whatever has been entered stays.
            return replace(shown.picking(""), whole_steps=action.read(bool), call=None), None
        case "done":
            return shown.picking(""), None
        case "cast" | "start":
            # The cast's box sends its text when it is left, and its form sends it when submitted.
            submitted = isinstance(action.value, dict)
            text = action.read(cast_page.Form).lines if submitted else action.read(Typed)
            return cast_page.use_cast(shown, text, starts=action.name == "start")
        case "next-fight":
            return cast_page.next_fight(shown)
        case "size":
            return with_setup(shown, replace(shown.log.setup, size=action.read(Square)))
        case "add":
            return corrections.add(shown, action.read(cast_page.Form).lines)
        case "borrow":
            return corrections.borrow(shown, action.read(Annotated[str, Limit(2, MOST_STATE)]))
        case "tap":
            return plays.tap(shown, action.read(Square))
        case "turn" if not shown.number:
            name, facing = shown.read(action, Direction)
            return with_traits(shown, {name: {"facing": facing}})
        case _ if not shown.number:
            raise BadInput("The cast is on show. Start the fight to enter a play.")
        case "turn":
            return with_plays(shown, [Turn(*shown.read(action, Direction))])
        case "say":
            step = load_step(action.read(str) or QUIET)
            return with_plays(shown, [given.play for given in step.orders])
        case "unsay":
            return without_play(shown, *shown.read(action, _Word))
        case "spell":
            return plays.start_spell(shown, *shown.read(action, plays.Spell))
        case "dice":
            name, dice = shown.read(action, int | None)
            if dice is None:
                return without_play(shown, name, "dice")
            return with_plays(shown, [Roll(name, dice)])
        case "roll":
            return dice_cards.roll(shown, action.read(Annotated[int, Limit(0, MOST_SEED)]))
        case "held":
            return dice_cards.settle_defence(shown, *shown.read(action, bool))
        case "correct":
            return corrections.correct(shown, *shown.read(action, corrections.Correction))
        case "remove":
            return corrections.remove(shown, action.read(str))
        case "down":
            return corrections.mark_down(shown, *shown.read(action, bool))
    raise BadInput(f"This widget has no action {quoted(action.name)}.")
