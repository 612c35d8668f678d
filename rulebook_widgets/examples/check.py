"""Check whole files, branches included, and say what other rulings would change."""

import os
from collections.abc import Iterable, Mapping, Sequence

from ..catalog import book
from ..rules.errors import BadInput
from ..rules.rulings import Lacking, Number, Rulings, Switch
from ..rules.words import choose
from .claims import claim_of
from .example import Example
from .nodes import FileError, Mistakes
from .replay import REFUSED, Problem, Run, replay

#: Set in the environment of a kernel whose outputs will be stored or compared.
STORING = "RULEBOOK_STORING"


def runs(example: Example, rulings: Rulings) -> list[Run]:
    """Replay a file and its branches, with `rulings` on top of their own.

    Only a file that is sound by its own rulings can blame the new ones for a fact that is gone.
    """
    played, mistakes = [], Mistakes()
    for line in example.lines_of_play():
        with mistakes:
            try:
                played.append(replay(line, rulings))
            except FileError:
                replay(line)
                played.append(replay(line, rulings, trial=True))
    mistakes.settle()
    return played


def problems(played: Iterable[Run]) -> list[Problem]:
    """Everything wrong in one file's runs. A step that branches share is reported once."""
    found: dict[tuple[object, ...], Problem] = {}
    for run in played:
        for claim in (claim for claim in run.claims if not claim.holds):
            where, why = (claim.step, claim.line), claim.verdict
            failed = Problem(run.example, *where, why.rule, why.reason, claim)
            found.setdefault((*where, why.reason, claim.subject), failed)
        if stop := run.refusal:
            found.setdefault((stop.step, stop.line, stop.reason), stop)
    return list(found.values())


def impact(examples: Iterable[Example], rulings: Rulings) -> list[Problem]:
    """What would break in some sound examples, under other rulings."""
    return [
        problem
        for example in examples
        for problem in problems(
            replay(line, rulings, trial=True) for line in example.lines_of_play()
        )
    ]


def breaking_value(examples: Sequence[Example], name: str) -> int | str | None:
    """A value of a setting, near the book's own, that breaks a claim, if any does."""
    setting, values = book().settings[name], list[int | str]()
    if isinstance(setting, Switch):
        values += setting.values
    elif isinstance(setting, Number):
        near = (setting.value + 1, setting.value - 1, setting.low, setting.high)
        values += (n for n in near if setting.low <= n <= setting.high and n != setting.value)
    for value in values:
        if any(impact([example], Rulings.of({name: value})) for example in examples):
            return value
    return None


def watching(examples: Sequence[Example], name: str) -> str:
    """For a change that breaks nothing: whether any claim would have noticed."""
    setting = book().settings[name]
    if isinstance(setting, Lacking):
        return f"The sources give no {name}, so no claim depends on it."
    if isinstance(setting, Number) and setting.quoted_only:
        return f"{name} is quoted only: it stands in a sentence, and decides nothing."
    if (value := breaking_value(examples, name)) is None:
        return f"No claim here is watching {name}, so this shows nothing about it."
    return f"A claim is watching {name}: it would break at {value}."


def require_facts(run: Run, expected: Mapping[str, object]) -> None:
    """Raise `BadInput` unless a run has these facts, which a page's prose rests on.

    `2.refused` is the rule that refuses step 2, as under `refused` in a file.
    """
    lead, facts = f"This text rests on {run.example.title!r}", dict(run.facts)
    if run.refusal:
        raise BadInput(f"{lead}, which stops at {run.refusal.said}")
    facts |= {f"{c.step}.refused": c.verdict for c in run.claims if c.subject == REFUSED}
    for typed, claimed in expected.items():
        try:
            name = choose(typed, facts, "fact")
        except BadInput as error:
            raise BadInput(f"{lead}, in which that does not come about. {error}") from error
        if not (claim := claim_of(0, 0, name, claimed, facts[name])).holds:
            figures = f"claimed {claim.claimed}, computed {claim.computed}"
            raise BadInput(f"{lead}: {name}: {figures}. {claim.verdict}")


def refuse_to_store(played: Iterable[Run]) -> None:
    """While a notebook is stored or checked, a claim that fails is an error, not a cross."""
    if os.environ.get(STORING) and (found := problems(played)):
        said = f"A notebook cannot store this. {found[0].said}"
        raise FileError(found[0].line, said, found[0].example.file)
