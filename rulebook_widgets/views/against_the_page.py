"""How a source's example stands against its page, for the walkthrough and the audit."""

from itertools import groupby

from ..catalog import book
from ..examples.claims import Claim
from ..examples.fields import Field, help_for
from ..examples.printed import Comparison, Figure, Result
from ..examples.script import script
from ..rules.words import capital
from . import controls
from .markup import Child, Markup, h, join

_LOOKS: dict[Result, tuple[str, controls.Tone]] = {
    "holds as printed": ("✓", "good"),
    "holds only with these changes": ("≈", "warn"),
    "does not hold": ("✗", "bad"),
}


def result(found: Comparison) -> Markup:
    """The result, as a tag."""
    sign, tone = _LOOKS[found.result]
    return controls.tag(f"{sign} {capital(found.result)}", tone)


def briefly(found: Comparison) -> Markup:
    """What a player should know: that it is the source's, and whether the book departs from it."""
    changed = found.changes or found.result == "does not hold"
    words = "The game's example, with changes" if changed else "The game's own example"
    return h("small", words, class_="rb-own")


def notes(found: Comparison) -> Markup:
    """What the book changed, and why a figure differs."""
    said = (*found.changes, *found.differences)
    items = [f"Step {step}: {say}" if step else say for step, say in said]
    if found.refusal:
        items.append(f"As printed, it is refused. {found.refusal}")
    return controls.bullets(items)


def figures(found: Comparison) -> Markup:
    """Each figure of the page beside what the code makes of it, in a table for each step."""
    heads = ["Figure", "The page", "The code"]
    if found.changes:
        heads[2:] = ["Code", "Code, changed"]
    expect = script(found.example.game).expect
    tables = []
    for (step, say), group in groupby(found.figures, lambda f: (f.changed.step, f.say)):
        ordered = sorted(group, key=lambda f: bool(f.as_printed and f.as_printed.holds))
        rows = [_row(figure, expect, bool(found.changes)) for figure in ordered]
        tables.append(controls.table(f"{step}. {say or found.example.title}", heads, rows))
    return join(tables)


def assumptions(found: Comparison) -> Markup:
    """What the page does not say and the replay needs: set-up, switches and the book's rulings."""
    cited = {id for figure in found.figures for id in figure.changed.verdict.rules}
    game = book().game(found.example.game)
    ruled = [
        rule.id
        for rule in game.rules
        if rule.id in cited and any(c.standing in ("ruling", "switch") for c in game.clauses(rule))
    ]
    items: list[Child] = [*found.assumed]
    if found.example.rulings:
        items.append(f"It is played with {found.example.rulings}.")
    if ruled:
        items.append(
            join("Its figures cite rules in which the book rules too:", controls.cite(*ruled))
        )
    return controls.bullets(items)


def _row(figure: Figure, expect: Field, changed: bool) -> list[Child]:
    claim, path = figure.changed, figure.changed.subject.split(".")
    name = join(
        h("b", capital(", ".join(part.replace("-", " ") for part in path))),
        " ",
        h("small", help_for(expect, path), controls.cite(claim.verdict.rule)),
    )
    row: list[Child] = [name, claim.claimed, _computed(figure.as_printed)]
    return [*row, _computed(claim)] if changed else row


def _computed(claim: Claim | None) -> Child:
    if claim is None:
        return controls.tag("✗ not reached", "bad")
    return f"✓ {claim.computed}" if claim.holds else controls.tag(f"✗\u00a0{claim.computed}", "bad")
