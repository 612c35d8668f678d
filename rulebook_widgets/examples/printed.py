"""A source's example against the code: as the page prints it, and with the book's changes."""

from dataclasses import dataclass, replace
from typing import Literal

from ..rules.rulings import DEFAULT, Rulings, already_checked
from ..rules.words import counted
from .claims import Claim
from .example import Example
from .nodes import Entries
from .replay import Run, replay

Result = Literal["holds as printed", "holds only with these changes", "does not hold"]


@dataclass(frozen=True)
class Figure:
    """One figure that the page prints: with the book's changes, and as printed if reached."""

    changed: Claim
    as_printed: Claim | None
    #: Its step's narration, which says what the figure is of.
    say: str


@dataclass(frozen=True)
class Comparison:
    """One line of play beside its page. A change or a difference has its step, or 0 for none."""

    example: Example
    figures: tuple[Figure, ...]
    changes: tuple[tuple[int, str], ...]
    differences: tuple[tuple[int, str], ...]
    assumed: tuple[str, ...]
    #: The play that the rules refuse as printed, if there is one.
    refusal: str
    result: Result


def compared(line: Example, rulings: Rulings = DEFAULT) -> Comparison | None:
    """Replay a line of play both ways. One that prints no figure of its own is not compared."""
    own = [step for number, step in enumerate(line.steps, 1) if number >= line.forks_at]
    if not any("printed" in step for step in own):
        return None
    tried = already_checked(entry for entry in rulings if entry not in line.rulings.entries)
    changed = replay(line, tried, trial=True)
    literal = replay(_as_printed(line), tried, trial=True)
    found = {(claim.step, claim.subject): claim for claim in _figures(literal)}
    figures = tuple(
        Figure(claim, found.get((claim.step, claim.subject)), changed.steps[claim.step - 1].say)
        for claim in _figures(changed)
    )
    result: Result = "does not hold"
    if _agrees(literal):
        result = "holds as printed"
    elif _agrees(changed):
        result = "holds only with these changes"
    parts = list(enumerate((line.setup, *line.steps)))
    changes = [(0, line.changed_rulings)] if line.changed_rulings else []
    changes += [(n, part["changed"]["say"]) for n, part in parts if "changed" in part]
    stop = literal.refusal
    return Comparison(
        line,
        figures,
        changes=tuple(changes),
        differences=tuple((n, part["differs"]) for n, part in parts if "differs" in part),
        assumed=line.setup.get("assumed", ()),
        refusal=f"Step {stop.step}: {stop.reason} ({stop.rule})" if stop else "",
        result=result,
    )


def comparisons(example: Example, rulings: Rulings = DEFAULT) -> list[Comparison]:
    """The comparison of each of a file's lines of play that has one."""
    return [found for line in example.lines_of_play() if (found := compared(line, rulings))]


def in_lines(found: Comparison) -> list[str]:
    """The result in plain lines, with all that the book changed and each figure that differs."""
    assuming = f", with {counted(len(found.assumed), 'assumption')}" if found.assumed else ""
    lines = [f"Against the page: {found.result}{assuming}."]
    for heading, notes in (("Changed", found.changes), ("Differs", found.differences)):
        lines += [
            f"  {heading} {f'in step {n}' if n else 'at the start'}: {say}" for n, say in notes
        ]
    for figure in found.figures:
        if (claim := figure.as_printed) and not claim.holds:
            lines.append(
                f"  As printed, step {claim.step}: {claim.subject} is {claim.computed}, "
                f"and the page has {claim.claimed}. ({claim.verdict.rule})"
            )
    if found.refusal:
        lines.append(f"  As printed, it is refused. {found.refusal}")
    return lines


def _figures(run: Run) -> list[Claim]:
    every = [claim for step in run.steps for claim in (*step.claims, *step.differences)]
    return [claim for claim in every if claim.printed and claim.step >= run.example.forks_at]


def _agrees(run: Run) -> bool:
    return run.refusal is None and all(claim.holds for claim in _figures(run))


def _as_printed(line: Example) -> Example:
    """The line of play with the book's changes taken back, and only the page's claims."""
    setup = _unchanged(line.setup)
    rulings = Rulings.of(line.setup.get("rulings")) if line.changed_rulings else line.rulings
    if "rulings" in line.setup and "rulings" not in setup:
        rulings = already_checked(e for e in rulings if e[0] not in line.setup["rulings"])
    steps = tuple(_unchanged(step, "expect", "say") for step in line.steps)
    return replace(line, setup=setup, steps=steps, rulings=rulings, intro="")


def _unchanged(entries: Entries, *dropped: str) -> Entries:
    change = entries.get("changed", {})
    left_out = (*dropped, *change.get("added", ()))
    kept = {key: value for key, value in entries.items() if key not in left_out}
    found = Entries(entries.line, kept | change.get("page-has", {}))
    found.lines = entries.lines
    return found
