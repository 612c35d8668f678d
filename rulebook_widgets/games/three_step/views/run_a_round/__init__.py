"""Run a round: the widget makes the GM's calls and keeps the count.

`state.py` is what is stored, `screen/` draws it, and `actions.py` lists what a tap can do.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, BadInput, Markup, Rulings, Verdict, View, h
from rulebook_widgets.rules.verdict import joined

from ...drawing.tally import damage_taken
from . import actions, example_file, screen
from .edits import Result
from .fight_log import Stuck
from .repair import repaired
from .state import RunningFight, Shown
from .steps import Setup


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
        return actions.act(Shown.of(state, rulings), action)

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
