"""Find the numbers that are typed into an example's story, where nothing checks them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..catalog import book
from ..rules.words import PLACEHOLDER
from .narration import sentences
from .replay import Run, Step

#: Digits that only name something: "step 2", d4, R13, 2d6, 6H, 3rd.
_NAME = re.compile(r"(?i)\b(?:(?:step|round)s? \d+|\d*[a-z]+\d\w*|\d+(?:st|nd|rd|th|[cdhs]))\b")
_NUMBER = re.compile(r"\d+(?:[.,/]\d+)*%?")


class Typed(NamedTuple):
    """A typed number, and a sentence that says how to quote it."""

    line: int
    number: str
    message: str


def numbers_in(sentence: str, names: Iterable[str] = ()) -> list[str]:
    """The figures in a sentence, other than those in braces or in a name such as "Goblin 2"."""
    rest = PLACEHOLDER.sub(" ", sentence)
    if not _NUMBER.search(rest):
        return []
    for name in sorted(set(names), key=len, reverse=True):
        rest = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", " ", rest)
    return _NUMBER.findall(_NAME.sub(" ", rest))


def typed_numbers(played: list[Run]) -> list[Typed]:
    """Every such number in one file's runs. A sentence that branches share is reported once."""
    found: dict[tuple[int, str], Typed] = {}
    setup = played[0].example.setup
    for run, part in zip(played, (setup, *setup.get("branches", ())), strict=True):
        for entries, step in ((part, None), *((step.entries, step) for step in run.steps)):
            for line, _, sentence in sentences(entries):
                for number in numbers_in(sentence, _subjects(run)):
                    said = f"{number} is typed into the story, so nothing checks it."
                    advice = _advice(number, run, step)
                    found.setdefault((line, number), Typed(line, number, f"{said} {advice}"))
    return list(found.values())


def _subjects(run: Run) -> Iterator[str]:
    """The names of those whom the run's facts are about."""
    subjects = (name.partition(".")[0] for step in run.steps for name in step.outcome.facts)
    return (subject for subject in subjects if not subject.isdigit())


def _advice(number: str, run: Run, step: Step | None) -> str:
    """How to quote it, with the likeliest name as the example."""
    numbers = book().game(run.example.game).table.numbers
    values = {
        claim.subject: claim.computed
        for claim in (step.claims if step else ())
        if step and claim.subject in step.outcome.facts and _NUMBER.fullmatch(claim.computed)
    }
    values = values or {name: str(setting.value) for name, setting in numbers.items()}
    name = min(values, key=lambda name: values[name] != number, default="name")
    what = "a fact of this step or a named number" if step else "a named number"
    return f"Quote {what} in braces, as in {{{name}}}."
