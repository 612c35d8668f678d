"""A line of play as frames, and as the story that is told over them."""

from dataclasses import dataclass
from typing import Any

from .replay import Run, Step
from .script import Moment


@dataclass(frozen=True)
class Page:
    """A moment, its step, and what is said of it. A step's last one `closes` it."""

    moment: Moment[Any]
    step: Step | None = None
    closes: bool = False
    say: str = ""

    @property
    def number(self) -> int:
        """Its step's number, or 0 for the opening."""
        return self.step.number if self.step else 0

    @property
    def happens(self) -> bool:
        """Whether Next stops here."""
        failing = self.closes and self.step and not all(claim.holds for claim in self.step.claims)
        return bool(self.say or failing) or not self.moment.quiet

    @property
    def sentence(self) -> str:
        """Its part of the story. A step with no `say` is told in the rules' own words."""
        if self.step is None or self.step.say:
            return self.say
        if not self.happens:
            return ""
        return " ".join(event.reason for event in self.moment.events) or self.moment.title


def pages_of(run: Run, opening: Moment[Any], intro: str) -> tuple[Page, ...]:
    """Every frame of a run, from its opening, at which `intro` is said."""
    pages = [Page(opening, say=intro)]
    for step in run.steps:
        moments = step.outcome.moments
        for count, (moment, say) in enumerate(zip(moments, step.sentences, strict=True), 1):
            pages.append(Page(moment, step, count == len(moments), say))
    return tuple(pages)


def beside(pages: tuple[Page, ...], frame: int, way: int) -> int:
    """The next frame in which something happens (`way` 1), or the last (-1). At an end, `frame`."""
    others = range(frame + way, len(pages) if way > 0 else -1, way)
    return next((other for other in others if pages[other].happens), frame)


def stops(pages: tuple[Page, ...]) -> int:
    """How many taps of Next lead through some frames from the opening."""
    return sum(page.happens for page in pages[1:])


def told_at(pages: tuple[Page, ...], frame: int) -> int | None:
    """The frame whose sentence covers this one: the step's next, or else its last."""
    number = pages[frame].number
    told = [n for n, page in enumerate(pages) if page.number == number and page.sentence]
    return next((n for n in told if n >= frame), told[-1] if told else None)


def fork_of(run: Run, pages: tuple[Page, ...]) -> int:
    """The last frame that a branch shares with the example that it leaves."""
    return sum(0 < page.number < run.example.forks_at for page in pages)
