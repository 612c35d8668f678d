"""A three-step walkthrough that the reader can take over at any frame."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Child, Markup, Notice
from rulebook_widgets.rules.errors import BadInput
from rulebook_widgets.rules.rulings import DEFAULT, Rulings
from rulebook_widgets.rules.verdict import Verdict
from rulebook_widgets.views.codec import encode
from rulebook_widgets.views.common import walkthrough
from rulebook_widgets.views.common.walkthrough import Walkthrough, played

from .run_a_round import RunARound, screen
from .run_a_round.state import LONGEST_TITLE, RunningFight

_TAKE_OVER, _HAND_BACK = "take-over", "hand-back"
_STEPPING = ("frame", "branch", "set", "nudge")
#: These step through the example until the reader takes over, and are then the fight's own.
_SHARED = ("next", "back")
_TOOL = RunARound()


@dataclass(frozen=True)
class State(walkthrough.State):
    """`frame` counts the calls from 0, in the example or in a named `branch` of it.

    `fight` is the reader's own, once they have taken over from there. It has the settings of
    `RunARound`, and setting `frame` or `branch` ends it.
    """

    fight: RunningFight | None = None


@dataclass(frozen=True)
class RoundWalkthrough(Walkthrough):
    """Step through a three-step example, and play on from any frame as in Run a round.

    `example` is one of the book's by name, or a file by path. With `text`, that is the file's
    contents. `verdict` joins all that happens in the frame on show.
    """

    keeps = "fight"
    name_field = "title"

    def start(self) -> State:
        if self.game != "three-step":
            raise BadInput(f"{self.example!r} is an example of another game: {self.game}.")
        return State()

    def check(self, state: walkthrough.State) -> None:
        super().check(state)
        if fight := _fight(state):
            _ = fight.log

    def changed(self, state: walkthrough.State, values: Mapping[str, object]) -> walkthrough.State:
        """Choosing a frame or a branch, as a linked slider does, hands the fight back.

        A `title` is the fight's.
        """
        if "title" in values and (fight := _fight(state)):
            values = {"fight": encode(fight) | dict(values)}
        leaving = {"fight": None} if values.keys() & {"frame", "branch"} else {}
        return super().changed(state, {**leaving, **values})

    def precompute(self, state: walkthrough.State, offered: list[Action]) -> Iterable[Action]:
        stepping = _STEPPING if _fight(state) else (*_STEPPING, *_SHARED)
        return [action for action in offered if action.name in stepping]

    def update(
        self, state: walkthrough.State, action: Action, rulings: Rulings
    ) -> tuple[walkthrough.State, Notice | None]:
        fight, plain = _fight(state), State(state.frame, state.branch)
        if action.name == _TAKE_OVER:
            return replace(plain, fight=self._taken_over(state, rulings)), None
        if action.name == _HAND_BACK:
            return plain, None
        if fight is None or action.name in _STEPPING:
            return super().update(plain, action, rulings)
        fight, notice = _TOOL.update(fight, action, rulings)
        return replace(plain, fight=fight), notice

    def given_name(self, state: walkthrough.State) -> str:
        fight = _fight(state)
        return fight.name if fight else ""

    def label(self, state: walkthrough.State) -> str:
        fight = _fight(state)
        return fight.label if fight else ""

    def begins(self, state: walkthrough.State, action: Action, rulings: Rulings) -> bool:
        fight = _fight(state)
        if fight is None:
            return False
        if action.name == _TAKE_OVER:
            return fight != self._taken_over(state, self.plays_under(state, DEFAULT))
        return action.name in (_HAND_BACK, *_STEPPING) or _TOOL.begins(fight, action, rulings)

    def outcomes(self, state: walkthrough.State, rulings: Rulings) -> Mapping[str, str]:
        fight = _fight(state)
        return _TOOL.outcomes(fight, rulings) if fight else {}

    def export(self, state: walkthrough.State, rulings: Rulings) -> tuple[str, str]:
        return _TOOL.export(_fight(state) or self._taken_over(state, rulings), rulings)

    def verdict(self, state: walkthrough.State, rulings: Rulings) -> Verdict[object] | None:
        fight = _fight(state)
        return _TOOL.verdict(fight, rulings) if fight else super().verdict(state, rulings)

    def render(self, state: walkthrough.State, rulings: Rulings) -> Markup:
        fight = _fight(state)
        if fight is None:
            return super().render(state, rulings)
        back = rb.row(rb.button("← Back to the example", _HAND_BACK))
        return screen.render(fight, rulings, back)

    def extras(self) -> Child:
        return rb.button("Take over from here", _TAKE_OVER)

    def _taken_over(self, state: walkthrough.State, rulings: Rulings) -> RunningFight:
        run, pages = played(self.source, state.branch)
        scene = pages[state.frame].moment.position
        fight = RunningFight.of(run, scene.fight.step)
        if scene.call not in (None, "resolve"):
            log = fight.log.cut_after(scene.call, rulings)
            fight = replace(fight.holding(log), call=log.call)
        return replace(fight, title=f"What if: {self.heading}"[:LONGEST_TITLE])


def _fight(state: walkthrough.State) -> RunningFight | None:
    return state.fight if isinstance(state, State) else None
