"""A file's contents as text, lists and mappings that remember their lines."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ..rules.errors import BadInput


class FileError(BadInput):
    """A file cannot be understood. Whoever knows its name sets `file`.

    It tells of the first mistake in the file, and `others` are any more that were found.
    """

    def __init__(self, line: int, cause: str, file: str = "") -> None:
        super().__init__(line, cause)
        self.line, self.cause, self.file = line, cause, file
        self.others: tuple[FileError, ...] = ()

    def __str__(self) -> str:
        if self.file:
            return f"{self.file}:{self.line}: {self.cause}"
        return f"Line {self.line}: {self.cause}" if self.line else self.cause


class Mistakes:
    """Gathers a file's mistakes: one raised inside `with mistakes:` ends only that block."""

    def __init__(self, found: Iterable[FileError] = ()) -> None:
        self.found = list(found)

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, FileError):
            self.found += (error, *error.others)
        return isinstance(error, FileError)

    def add(self, line: int, cause: str) -> None:
        """Note a mistake, and go on."""
        self.found.append(FileError(line, cause))

    def settle(self, file: str = "") -> None:
        """Raise all that was gathered, if anything was: each mistake once, in the file's order."""
        if self.found:
            distinct = {(error.line, error.cause): error for error in self.found}
            first, *others = sorted(distinct.values(), key=lambda error: error.line)
            for error in (first, *others):
                error.file, error.others = file or error.file, ()
            first.others = tuple(others)
            raise first


class at_line:
    """Pin any bad input inside a `with` block to a line, unless it has one already."""

    def __init__(self, line: int) -> None:
        self.line = line

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, BadInput) and not isinstance(error, FileError):
            raise FileError(self.line, str(error)) from error


@dataclass(frozen=True)
class Node:
    """Untyped text, a list, or a mapping's pairs. A key with nothing after it holds `""`."""

    line: int
    text: str | None = None
    items: tuple["Node", ...] | None = None
    pairs: tuple[tuple["Node", "Node"], ...] | None = None

    @classmethod
    def of(cls, data: object) -> "Node":
        """Plain data as nodes, so that a widget's state is checked just as a file is."""
        if isinstance(data, dict):
            return cls(0, pairs=tuple((cls.of(k), cls.of(v)) for k, v in data.items()))
        if isinstance(data, list | tuple):
            return cls(0, items=tuple(map(cls.of, data)))
        return cls(0, text="" if data is None else str(data))

    @property
    def shape(self) -> str:
        """What the node is, in an error's words."""
        if self.text is not None:
            return f"the text {self.text[:40]!r}" if self.text else "nothing"
        return "a list" if self.items is not None else "a mapping"


class Entries(dict[str, Any]):
    """A mapping that was read and checked, with the line of each key."""

    def __init__(self, line: int, values: Mapping[str, Any] | None = None) -> None:
        super().__init__(values or {})
        self.line = line
        self.lines: dict[str, int] = {}

    def line_of(self, key: str) -> int:
        """The line of a key, or of the mapping if the key was left out."""
        return self.lines.get(key, self.line)
