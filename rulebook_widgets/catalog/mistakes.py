"""An author's slip, told by its file and line, with no traceback through the package."""

import sys
import traceback
from pathlib import Path
from typing import NamedTuple

from ..rules.errors import RulebookError
from .home import PACKAGE, book_root, short_path


class Slip(NamedTuple):
    """What is wrong, and where. A line of 0 is the file as a whole."""

    file: Path
    line: int
    message: str

    def __str__(self) -> str:
        name = short_path(self.file, book_root())
        return f"{name}:{self.line}: {self.message}" if self.line else f"{name}: {self.message}"


class Slipped(RulebookError):
    """The book's own source is wrong, in one place or several."""

    def __init__(self, *slips: Slip) -> None:
        super().__init__(*slips)
        self.slips = slips

    def __str__(self) -> str:
        return "\n".join(map(str, self.slips))

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows in place of a traceback."""
        return [str(slip) for slip in self.slips]


def explain(error: BaseException) -> Slip | None:
    """An error at the innermost line of the author's own Python that led to it, if any did."""
    if isinstance(error, Slipped):
        return error.slips[0]
    if isinstance(error, SyntaxError) and error.filename and is_authors(Path(error.filename)):
        said = f"{type(error).__name__}: {error.msg}"
        return Slip(Path(error.filename), error.lineno or 0, said)
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if is_authors(file := Path(frame.filename)):
            return Slip(file, frame.lineno or 0, _said(error))
    return explain(error.__cause__) if error.__cause__ else None


def is_authors(file: Path) -> bool:
    """Whether a file is in the book's folder, and is neither this package's nor a library's."""
    if not file.is_absolute() or not file.is_relative_to(book_root()):
        return False
    # A virtual environment is often kept in the book's folder.
    prefix = Path(sys.prefix).resolve()
    installed = prefix.is_relative_to(book_root()) and file.is_relative_to(prefix)
    return not (installed or file.is_relative_to(PACKAGE))


def _said(error: BaseException) -> str:
    if isinstance(error, RulebookError):
        return str(error)
    # Python's own wording, which from 3.12 may suggest the name that was meant.
    told = traceback.TracebackException.from_exception(error)
    return "".join(told.format_exception_only()).strip()
