"""The book's own example files, and files on disk."""

import re
from functools import lru_cache
from pathlib import Path

from ..catalog import book
from ..catalog.home import IN_BROWSER, book_root, is_hidden
from ..rules.errors import BadInput
from ..rules.words import choose, fold, listed
from . import reader
from .example import Example, read
from .nodes import FileError
from .script import script

SUFFIXES = (".yaml", ".yml")
_PLAIN_NAME = re.compile("(cases/)?[a-z0-9-]{1,100}")
_OPENS_WITH_GAME = re.compile(r"(?:(?:#.*|format:.*|\r?)\n)*game: ([a-z0-9-]+)\r?\n")


def folder() -> Path:
    """Where the book keeps its examples."""
    return book_root() / "book" / "examples"


def files_in(directory: Path) -> list[Path]:
    """The example files in a folder and below it, leaving out hidden ones."""
    return sorted(
        path
        for path in directory.rglob("*")
        if path.suffix.lower() in SUFFIXES
        and not is_hidden(path.relative_to(directory))
        and path.is_file()
    )


def text(path: Path) -> str:
    """What a file on disk says."""
    try:
        with path.open("rb") as stream:
            return reader.decode(stream.read(reader.MOST_BYTES + 1), str(path))
    except OSError as error:
        raise FileError(1, f"The file cannot be opened: {error.strerror}.", str(path)) from error


def files() -> dict[str, Path]:
    """The book's example files, by their names without the ending.

    Those that need no chapter are in a folder, and come last, with names such as `cases/a-tie`.
    """
    found: dict[str, Path] = {}
    for path in files_in(folder()):
        name = path.relative_to(folder()).with_suffix("").as_posix()
        if name in found:
            raise BadInput(
                f"book/examples has both {found[name].name} and {path.name}. Rename one."
            )
        if is_case(name) or "/" not in name:
            found[name] = path
    return {name: found[name] for name in sorted(found, key=lambda name: (is_case(name), name))}


def published() -> dict[str, Path]:
    """The example files that the site holds: those that a page shows, and the cases."""
    if IN_BROWSER:  # It was sent no others.
        return files()
    from .shown import arguments

    by_name = {fold(given) for _, given in arguments()}
    by_path = {(page.parent / given).resolve() for page, given in arguments() if is_path(given)}
    return {
        name: path
        for name, path in files().items()
        if is_case(name) or fold(name) in by_name or path.resolve() in by_path
    }


def public_text(path: Path) -> str:
    """A file as the site holds it, which is without its author's comments."""
    return reader.without_comments(text(path))


def named(name: str) -> Example:
    """One of the book's examples."""
    # Listing the folder takes far longer than reading one file.
    if _PLAIN_NAME.fullmatch(name) and (path := folder() / f"{name}.yaml").is_file():
        return _read(path)
    paths = files()
    try:
        path = paths[choose(name, paths, "example")]
    except BadInput as error:
        chapters = listed(each for each in paths if not is_case(each))
        known = f"The chapters have {chapters}." if chapters else "book/examples has no .yaml file."
        raise BadInput(f"{error} {known}") from error
    return _read(path)


def _read(path: Path) -> Example:
    return remembered(text(path), path.relative_to(folder()).as_posix())


def is_case(name: str) -> bool:
    """Whether one of the book's examples is a case, which no chapter shows."""
    return name.startswith("cases/")


def is_path(given: object) -> bool:
    """Whether an example is given as a file, and not by its name in the book."""
    return isinstance(given, Path) or (isinstance(given, str) and given.lower().endswith(SUFFIXES))


def find(given: str | Path) -> Example:
    """One of the book's examples by name, or any example file by path."""
    return remembered(text(Path(given)), str(given)) if is_path(given) else named(str(given))


def of_games(games: tuple[str, ...], *, drafts: bool = False) -> dict[str, Example]:
    """The published examples of some games by name or, with `drafts`, all of their examples."""
    paths = files() if drafts else published()
    return {name: _read(path) for name, path in paths.items() if _game_of(path) in games}


def starter(game: str, *, public: bool = False) -> str:
    """A file to start from: the script's own, or else the game's first example, if it has one."""
    if own := script(game).starter:
        return own
    for path in (published() if public else files()).values():
        if _game_of(path) == game:
            return public_text(path) if public else text(path)
    return ""


def _game_of(path: Path) -> str:
    """An example's game. A file that opens by naming it is not parsed, which is slow."""
    found = _OPENS_WITH_GAME.match(text(path))
    return found[1] if found and found[1] in book().games else _read(path).game


@lru_cache(maxsize=256)
def remembered(contents: str, file: str) -> Example:
    """`read`, once for each content, so that a file edited in a running notebook is read anew."""
    return read(contents, file)
