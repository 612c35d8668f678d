"""Any game's example file, as a story beside its board."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from ...catalog import book
from ...examples import library
from ...examples.check import problems, refuse_to_store
from ...examples.example import Example
from ...examples.printed import compared
from ...examples.replay import Run, replay
from ...examples.story import Page, beside, fork_of, pages_of
from ...rules.errors import BadInput
from ...rules.inputs import Limit
from ...rules.rulings import Rulings
from ...rules.verdict import Verdict, joined
from ...rules.words import capital, fold
from .. import against_the_page, controls, story_panel
from ..markup import Child, Markup, classes, h
from ..view import Action, Notice, View


@dataclass(frozen=True)
class State:
    """`frame` counts from 0, in the example or in the `branch` that is named."""

    frame: Annotated[int, Limit(0, 100_000)] = 0
    branch: str = ""


@dataclass(frozen=True)
class Still(State):
    """A frame on paper: its picture, and its part of the story."""


@lru_cache(maxsize=64)
def played(example: Example, branch: str) -> tuple[Run, tuple[Page, ...]]:
    """A line of play, cut into pages."""
    run = replay(example.line_of_play(branch))
    refuse_to_store([run])
    if run.opening is None:
        raise BadInput(capital(problems([run])[0].said))
    intro = played(example, "")[0].intro if run.example.branch else run.intro
    return run, pages_of(run, run.opening, intro)


@dataclass(frozen=True)
class Walkthrough(View[State]):
    """Step through a worked example: one of the book's by name, or any example file by path.

    With `text`, that is the file's contents, and `example` is only its name. The `layout` is
    "story" (all of it, beside the board), "frames" (one moment at a time, and nothing of what is
    to come) or "figure" (a small board and a few sentences).
    """

    example: str
    text: Annotated[str, Limit(0, 300_000)] = ""
    layout: Literal["story", "frames", "figure"] = "story"

    title = "Walkthrough"
    whole = True
    budget = 400_000
    fixed = True

    @property
    def source(self) -> Example:
        """The example file."""
        return _source(self.example, self.text)

    @property
    def game(self) -> str:
        return self.source.game

    @property
    def heading(self) -> str:
        return self.source.title

    @property
    def default_id(self) -> str:
        if self.text:
            return ""
        # An id starts with a letter, and holds only a to z, digits and hyphens.
        name = re.sub("[^a-z0-9-]+", "-", fold(self.example))[:70]
        return name if name[:1].isalpha() else f"example-{name}"

    @classmethod
    def prepared(cls, settings: dict[str, Any]) -> dict[str, Any]:
        """A path becomes the file's name and its text."""
        given = settings.get("example", "")
        if "text" in settings or not library.is_path(given):
            return settings
        library.find(given)
        text = library.public_text(Path(given))
        return settings | {"example": Path(given).name, "text": text}

    def start(self) -> State:
        return State()

    def check(self, state: State) -> None:
        last = self.limits(state)["frame"][1]
        if state.frame > last:
            raise BadInput(f"There is no frame {state.frame}: they run from 0 to {last}.")

    def limits(self, state: State) -> Mapping[str, tuple[int, int]]:
        return {"frame": (0, len(played(self.source, state.branch)[1]) - 1)}

    def strip(self, state: State) -> list[State]:
        if self.layout == "figure":
            return []
        pages = played(self.source, state.branch)[1]
        return [Still(n, state.branch) for n, page in enumerate(pages) if page.happens]

    def plays_under(self, state: State, rulings: Rulings) -> Rulings:
        return played(self.source, state.branch)[0].rulings

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        pages = played(self.source, state.branch)[1]
        if action.name in ("next", "back"):
            way = 1 if action.name == "next" else -1
            return replace(state, frame=beside(pages, state.frame, way)), None
        if action.name == "branch":
            run, pages = played(self.source, action.read(str))
            return replace(state, frame=fork_of(run, pages), branch=run.example.branch), None
        return super().update(state, action, rulings)

    def verdict(self, state: State, rulings: Rulings) -> Verdict[object] | None:
        """All that happens in the frame. Its value is the last thing's."""
        events = played(self.source, state.branch)[1][state.frame].moment.events
        return joined(events[-1].value, events, events[-1].rule) if events else None

    def render(self, state: State, rulings: Rulings) -> Markup:
        run, pages = played(self.source, state.branch)
        frame = state.frame
        draw = book().game(self.game).picture
        picture = draw(pages[frame].moment.position, rulings) if draw else None
        call = story_panel.call(pages, frame)
        if isinstance(state, Still):
            return controls.layout((call, picture), story_panel.sentence(run, pages, frame))
        tell = story_panel.sentence if self.layout == "frames" else story_panel.story
        drawn = controls.layout(
            (call, picture, story_panel.transport(pages, frame)),
            tell(run, pages, frame),
            story_panel.working(run, pages, frame, _provenance(self.source, state.branch)),
            self._what_if(state),
            pinned=self.layout == "story",
        )
        return h("div", drawn, class_=f"rb-walk is-{self.layout}")

    def extras(self) -> Child:
        """More to offer under "What if?", for a game's own kind of walkthrough."""
        return None

    def _what_if(self, state: State) -> Child:
        """The example's other lines of play. Those for designers are in the designer's layer."""
        lines = self.source.lines_of_play()
        hidden = [line.for_designers and line.branch != state.branch for line in lines]
        buttons = [
            h(
                "span",
                controls.button(
                    line.branch or "The story",
                    "branch",
                    line.branch,
                    pressed=line.branch == state.branch,
                ),
                class_="rb-designer" if hide else None,
            )
            for line, hide in zip(lines, hidden, strict=True)
            if len(lines) > 1
        ]
        extras = self.extras()
        if not (buttons or extras):
            return None
        summary = f"What if? {state.branch}" if state.branch else "What if?"
        fold = controls.fold(summary, controls.row(buttons, extras), key="what-if")
        return h("div", fold, class_=classes(rb_designer=all(hidden[1:]) and not extras))


@lru_cache(maxsize=64)
def _source(example: str, text: str) -> Example:
    return library.remembered(text, example) if text else library.named(example)


@lru_cache(maxsize=64)
def _provenance(example: Example, branch: str) -> Markup | None:
    """Whose example it is and, for a designer, how a source's stands against the page."""
    if found := compared(example.line_of_play(branch)):
        result, notes = against_the_page.result(found), against_the_page.notes(found)
        return h(
            "div",
            against_the_page.briefly(found),
            h("div", h("p", result), notes, class_="rb-designer"),
            class_="rb-claims",
        )
    if example.own:
        return controls.own("example")
    printed = branch and example.setup.get("origin") == "source"
    return controls.own("what-if") if printed else None
