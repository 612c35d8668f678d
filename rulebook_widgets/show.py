"""What a notebook or a page can show: passages that are drawn from the rules and examples.

In a notebook, end a cell with one of these calls. In a Markdown page, put the call in a `{show}`
directive, without the `show.`. A widget's class can stand there too.
"""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING

from .catalog import book
from .catalog.wording import Rule
from .examples import library
from .examples.check import refuse_to_store, require_facts
from .examples.replay import Run, replay
from .examples.transcript import transcript as _transcript
from .rules.errors import BadInput
from .rules.rulings import RulingsLike
from .rules.words import choose
from .views import controls, passages
from .views.markup import Markup, h, join
from .views.sweep import chart, swept
from .widgets.passage import Passage, Sweep

if TYPE_CHECKING:
    from .widgets.lab import Widget

__all__ = [
    "digest",
    "pages",
    "rules",
    "sweep",
    "table",
    "text",
    "transcript",
]
_LONGEST_SHOWN = 700


def transcript(example: str | Path, branch: str = "", rulings: RulingsLike = None) -> Passage:
    """An example replayed step by step, with its rules and each claim's result."""
    run = _played(example, branch, rulings)
    story = _transcript(run)
    summary = f"Transcript: {run.example.title}"
    fold = controls.fold(summary, passages.log(story), key="transcript")
    return Passage(h("div", fold, class_="rb-designer"), story)


def sweep(
    example: str | Path,
    number: str,
    values: Iterable[object] | None = None,
    fact: str | Iterable[str] = (),
) -> Sweep:
    """Chart one fact or several, such as `3.Cutpurse.damage`, as one thing changes.

    That is a named number, a switch (every value of it, unless some are given), or a value of the
    example's set-up, such as `Bran.toughness`. The result's `data` has a row for each value.
    """
    found = library.find(example)
    rows = swept(found, number, values, [fact] if isinstance(fact, str) else fact)
    return Sweep(chart(found.title, rows), data=rows)


def digest(game: str = "") -> Passage:
    """For each rule, a count and hashes of what it decides and says in the generated situations.

    With no game named, it covers every game of the book.
    """
    from .checks import situations

    tables = []
    for each in [book().game(game)] if game else book().games.values():
        if rows := situations.digest(each):
            tables.append(controls.table(each.title, ("Rule", "Outcomes", "Hash", "Reasons"), rows))
        else:
            tables.append(h("p", f"{each.title} has no generated situations to watch."))
    return Passage(join(tables))


def pages() -> Passage:
    """What each `{show}` directive of the Markdown pages shows: its text, or else a hash."""
    from .catalog.pages import Call, page_files, parts, sources
    from .checks.situations import fingerprint

    lines: list[str] = []
    for page in (page for page in page_files() if page.suffix == ".md"):
        (source,) = sources(page)
        for call in parts(source.text):
            if isinstance(call, Call):
                shown = repr(evaluate(call.text))
                if len(shown) > _LONGEST_SHOWN:
                    shown = f"{len(shown.splitlines())} lines, hash {fingerprint(shown)}"
                lines += (f"{source.place} {' '.join(call.text.split())}", indent(shown, "    "))
    story = "\n".join(lines)
    return Passage(passages.log(story), story)


def rules(*ids: str, home: bool = True) -> Passage:
    """Rules as running text, and errata as folded notes. With `home=False` a rule has no anchor."""
    found = [book().entry(id) for id in ids]
    return Passage(
        join(
            passages.rule(game, entry, home)
            if isinstance(entry, Rule)
            else passages.erratum(game, entry)
            for game, entry in found
        )
    )


def table(game: str, name: str) -> Passage:
    """A table that a game's rules generate. An unknown name lists those that it has."""
    tables = book().game(game).tables
    return Passage(tables[choose(name, tables, "table")]())


def text(
    *paragraphs: str,
    game: str = "",
    example: str | Path = "",
    branch: str = "",
    expect: Mapping[str, object] | None = None,
    rulings: RulingsLike = None,
) -> Passage:
    """Prose that quotes a game's numbers (`{behind.bonus}`) or an example's facts by step.

    A paragraph that starts with "- " is an item of a list, and `**Label**` is set in bold.
    `expect` gives facts that the prose rests on without quoting them, as in `{"2.Bran.damage": 0}`.
    It is an error if one of them does not hold.
    """
    if expect is not None and not (example and isinstance(expect, Mapping)):
        raise BadInput('expect= needs example=, and takes facts such as {"2.Bran.damage": 0}.')
    if example:
        run = _played(example, branch, rulings)
        if expect or rulings:
            require_facts(run, expect or {})
        filled = [run.quote(str(paragraph)) for paragraph in paragraphs]
    else:
        filled = [book().game(game).fill(str(paragraph), rulings) for paragraph in paragraphs]
    return Passage(passages.sentences("\n".join(" ".join(each.split()) for each in filled)))


def evaluate(
    call: str, games: Iterable[str] = (), code: bool = False, **stand_ins: Callable[..., object]
) -> "Passage | Widget":
    """What one `{show}` directive shows. A page is the book's own source, trusted as a notebook is.

    `games` and `code` are for `Generated`, and each of `stand_ins` replaces a function.
    """
    from .site.pages.generated import Generated
    from .widgets.classes import widget_class
    from .widgets.lab import Widget

    if call.lstrip().startswith("show."):
        raise BadInput("In a {show} directive, leave out the `show.`.")
    names = {name: globals()[name] for name in __all__}
    generated = Generated(tuple(games or book().games), code)
    names |= {name: getattr(generated, name) for name in dir(Generated) if name[0] != "_"}
    names |= {name: widget_class(own) for name, own in book().classes.items() if name in call}
    shown = eval(call, names | stand_ins)
    if not isinstance(shown, Markup | Passage | Widget):
        raise BadInput('A {show} directive holds one call, with its brackets, as in rules("A1").')
    return Passage(shown) if isinstance(shown, Markup) else shown


def _played(example: str | Path, branch: str, rulings: RulingsLike) -> Run:
    run = replay(library.find(example).line_of_play(branch), rulings, trial=bool(rulings))
    if not rulings:
        refuse_to_store([run])
    return run


def __dir__() -> list[str]:
    return __all__
