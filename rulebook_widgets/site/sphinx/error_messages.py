"""What stops a build, told as an author needs it: by file and line, and with no traceback."""

import re
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ...catalog import class_name, mistakes
from ...catalog.home import PACKAGE, book_root, short_path
from ...catalog.pages import sources
from ...examples import library
from ...examples.nodes import FileError
from ...rules.errors import RulebookError
from ...views.session import Spec

if TYPE_CHECKING:
    from sphinx.application import Sphinx

#: myst-nb gives a line of a notebook as this many times its cell's number, plus one more than
#: the line in that cell.
_CELL = 10_000
_THE_BUILD = (PACKAGE / "site", PACKAGE / "show.py")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_NOTEBOOK_LINE = re.compile(r"\.ipynb:(\d{5,})")
#: Sphinx's words, and an author's. Words that are not found here are shown as they are.
_REWORDED = {
    "WARNING: ": "",
    "ERROR: ": "",
    "CRITICAL: ": "",
    ":: ": ": ",
    "[etoc] ": "_toc.yml: ",
    "document isn't included in any toctree": "This page is not in _toc.yml. List it there.",
}


class Placed(RulebookError):
    """Something that must be mended before the book can be built. Its message says where."""


def place(file: Path, root: Path, *words: str) -> str:
    """A file's name under `root`, with the first line that has a word. Earlier words are better."""
    with suppress(OSError, ValueError):
        for word in words:
            end = r"(?![\w-])" if word[-1].isalnum() else ""
            for source in sources(file, root):
                if found := re.search(rf"(?<![\w-]){re.escape(word)}{end}", source.text):
                    return source.place + str(source.text.count("\n", 0, found.start()) + 1)
    return short_path(file, root)


def in_page(app: "Sphinx", page: str, *words: str) -> str:
    """A page's file, with the first line that has one of some words, or a standard page's name."""
    file = Path(app.env.doc2path(page))
    return page if file.is_relative_to(PACKAGE / "site") else place(file, Path(app.srcdir), *words)


def at_widget(app: "Sphinx", page: str, spec: Spec) -> str:
    """The call that makes a widget, as far as its id, its options and its name can tell."""
    named = (f'"{value}"' for value in (spec.id, spec.options.get("example"), spec.name))
    return in_page(app, page, *named, f"{class_name(spec.name)}(")


def in_cell(cell: int, line: int) -> str:
    """What follows a notebook's name. Cells of every kind are counted, from 1."""
    return f", cell {cell}, line {line}" if line else f", cell {cell}"


def told(error: BaseException, where: str = "") -> str:
    """An error at its cause. `where` is the place in a page that led to it."""
    if isinstance(error, Placed):
        return str(error)
    if cause := _at_its_cause(error):
        return f"{cause}\n  (for {where})" if where else cause
    lead = f"{where}: " if where else ""
    if isinstance(error, RulebookError):
        return f"{lead}{error}"
    said = error.msg if isinstance(error, SyntaxError) else error
    return f"{lead}{type(error).__name__}: {said}{_in_the_package(error)}"


def _at_its_cause(error: BaseException) -> str:
    """The error, if it lies in a game's Python or in an example file."""
    if isinstance(error, mistakes.Slipped):
        return str(error)
    # Reading an example runs the game's code, and it is the example that the code turned down.
    if isinstance(error, FileError) and error.file:
        inside = library.folder() / error.file
        name = short_path(inside, book_root()) if inside.is_file() else error.file
        return "\n".join(f"{name}:{each.line}: {each.cause}" for each in (error, *error.others))
    return str(mistakes.explain(error) or "")


def _in_the_package(error: BaseException) -> str:
    """The package's innermost line that led to an error. The build's own lead to every error."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if file.is_relative_to(PACKAGE) and not any(map(file.is_relative_to, _THE_BUILD)):
            return f"\n  (raised at {short_path(file, PACKAGE.parent)}:{frame.lineno})"
    return ""


@contextmanager
def blamed_on(where: str) -> Iterator[None]:
    """Turn whatever goes wrong in a block into a message that says where."""
    try:
        yield
    except Exception as error:
        raise Placed(told(error, where)) from None


def plain(said: str, source: Path, renamed: Mapping[str, str]) -> str:
    """What Sphinx says of the copy of a book in `source`, as words about the book itself."""
    text = _COLOUR.sub("", said).strip()
    text = re.sub(rf"{re.escape(str(source))}[/\\]([^:\n]*)", lambda m: Path(m[1]).as_posix(), text)
    text = _NOTEBOOK_LINE.sub(lambda m: ".ipynb" + in_cell(*divmod(int(m[1]) - 1, _CELL)), text)
    for old, new in (_REWORDED | dict(renamed)).items():
        text = text.replace(old, new)
    return text
