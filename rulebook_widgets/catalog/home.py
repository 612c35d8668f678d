"""Where the package is, which book is being read, and the games that the book lists.

A book is a folder whose `_config.yml` has the key `rulebook`. A process finds its book once.
"""

import os
import re
import stat
import sys
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ..rules.errors import BadInput

PACKAGE = Path(__file__).resolve().parent.parent
CONFIG = "_config.yml"
IN_BROWSER = sys.platform == "emscripten"
#: In a browser, each game's archive puts an empty file in this folder, named for its module.
ARRIVED = "_games"
_VARIABLE = "RULEBOOK_ROOT"
_OPEN_TO_ALL = stat.S_ISVTX | stat.S_IWOTH
_KEY = re.compile(rb"(?im)^[^\w#]*rulebook\W*:")
_found: list[Path] = []


def own_root() -> Path:
    """The folder of the book that comes with the package: inside a wheel, or the checkout."""
    packaged = PACKAGE / "_book"
    return packaged if (packaged / "book").is_dir() else PACKAGE.parent


def book_root() -> Path:
    """The folder that holds `_config.yml` and `book/`."""
    look_from(Path())
    return _found[0]


def look_from(folder: str | os.PathLike[str]) -> None:
    """Find the book from a folder other than the working one, unless it has been found."""
    if not _found:
        _found.append(own_root() if IN_BROWSER else _named() or nearest(Path(folder)) or own_root())


def nearest(folder: Path) -> Path | None:
    """The book that a folder is in, if any. Another tool's `_config.yml` is passed over."""
    books = (each for each in _configured(folder) if _declares_games(each))
    return next((each for each in books if not _is_open_to_all(each)), None)


def refuse_another_folder() -> None:
    """Raise `BadInput` if the nearest `_config.yml` is not a book's.

    A command calls this, so that it never works on some other book than the one that it is run in.
    """
    if _named():
        return
    misnamed = Path(CONFIG).with_suffix(".yaml")
    if misnamed.is_file() and not Path(CONFIG).exists():
        raise BadInput(f"Jupyter Book reads only {CONFIG}. Rename {misnamed} to that.")
    if not (folders := _configured(Path())):
        return
    config = folders[0] / CONFIG
    if _section(config) is None:
        raise BadInput(
            f"{config} has no key 'rulebook', so its folder is not a rulebook. Run this command "
            "outside that folder, or list the book's games there:\nrulebook:\n  games: [my_game]"
        )
    if _is_open_to_all(folders[0]):
        raise BadInput(f"Anyone may write in {folders[0]}. Move the book to a folder of its own.")


def is_hidden(inside: Path) -> bool:
    """Whether a relative path is hidden, or is the lock file of a document that Word has open."""
    return any(part.startswith((".", "~$")) for part in inside.parts)


def short_path(file: Path, root: Path | None = None) -> str:
    """A path as a message gives it: from a folder, by default the working one, if it is inside."""
    root = root or Path.cwd()
    return (file.relative_to(root) if file.is_relative_to(root) else file).as_posix()


def environment(root: Path | None = None) -> dict[str, str]:
    """The environment for a child that must read this book, or another, wherever it works."""
    return {**os.environ, _VARIABLE: str(root or book_root())}


@cache
def game_modules() -> tuple[str, ...]:
    """The modules that the book lists, each of which has a `GAME`."""
    if IN_BROWSER:
        return tuple(sorted(file.name for file in (PACKAGE / ARRIVED).glob("*")))
    return _checked(settings().get("games"))


def settings() -> dict[str, object]:
    """What `_config.yml` has under `rulebook`."""
    return _section(book_root() / CONFIG) or {}


def _section(file: Path) -> dict[str, object] | None:
    config = read_yaml(file)
    for key, section in config.items() if isinstance(config, dict) else ():
        if str(key).lower() == "rulebook":
            return section if isinstance(section, dict) else {}
    return None


def _checked(names: object) -> tuple[str, ...]:
    if not isinstance(names, list) or not names:
        raise BadInput(
            f"{CONFIG} must list the book's games, each as its Python file without the ending:\n"
            "rulebook:\n  games: [my_game]"
        )
    for name in names:
        if not (isinstance(name, str) and all(map(str.isidentifier, name.split(".")))):
            raise BadInput(
                f"{CONFIG} lists the game {name!r}, which Python cannot import. Name its file "
                "with letters, digits and underscores, as in my_game.py."
            )
        if name.endswith(".py"):
            raise BadInput(f"{CONFIG} lists the game {name!r}. Leave out the ending: {name[:-3]}.")
    return tuple(names)


def read_yaml(file: Path) -> Any:
    """What one of the book's settings files holds."""
    try:
        return yaml.safe_load(file.read_bytes())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadInput(f"{file.name}:{line}: This is not YAML: {error.problem}.") from error
    except yaml.YAMLError as error:
        raise BadInput(f"{file.name} is not Unicode text. Save it as UTF-8.") from error


def _named() -> Path | None:
    if not (named := os.environ.get(_VARIABLE)):
        return None
    if not _declares_games(Path(named)):
        raise BadInput(f"{_VARIABLE} is {named}, which has no {CONFIG} with the key 'rulebook'.")
    return Path(named).resolve()


def _configured(folder: Path) -> list[Path]:
    """The folders that have a `_config.yml`, from this one upward."""
    try:
        folder = folder.resolve()
    except OSError:  # The working folder has been deleted.
        return []
    return [each for each in (folder, *folder.parents) if (each / CONFIG).is_file()]


def _is_open_to_all(folder: Path) -> bool:
    """A book's code is run, so a folder such as /tmp, where anyone may leave files, is no book."""
    return folder.stat().st_mode & _OPEN_TO_ALL == _OPEN_TO_ALL


def _declares_games(folder: Path) -> bool:
    try:
        return _section(folder / CONFIG) is not None
    except BadInput:
        # A book with a mistake in its settings is still the book, and the mistake is reported.
        return bool(_KEY.search((folder / CONFIG).read_bytes().replace(b"\0", b"")))
    except OSError:
        return False
