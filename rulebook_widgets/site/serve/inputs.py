"""The files that a site is made from, and a wait for any of them to change."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from ...catalog import sources
from ...catalog.home import PACKAGE, book_root, game_modules
from ...rules.errors import BadInput

#: Picks out hidden files, and what Python, Jupyter, editors and file managers leave beside a file.
litter = shutil.ignore_patterns(
    *(".*", "~$*", "__pycache__", "Thumbs.db", "4913"),
    *("#*#", "*~", "*.tmp", "*.tmp.*", "*___jb_*"),
)
#: Settings, games, their stylesheets and references.
_AT_THE_ROOT = ("[!.]*.py", "[!.]*.css", "[!.]*.bib", "_*.yml")
#: Seconds between two looks at the files, and for an editor to finish a save that it has begun.
_PAUSE, _SAVING = 0.5, 0.06

#: Each file's time of saving and its size. Paths are text, which halves the cost of a look.
Snapshot = dict[str, tuple[int, int]]


def files() -> set[str]:
    """The package, the book's pages and settings, and any Python in the book's folder."""
    root = book_root()
    trees = {PACKAGE, root / "book", root / "_static"}
    trees |= {file.parent for file in root.glob("*/__init__.py")}
    found = {str(file) for pattern in _AT_THE_ROOT for file in root.glob(pattern)}
    found |= {file for tree in trees for file in _walk(tree)}
    game_modules.cache_clear()  # The list may have been edited.
    with suppress(BadInput):  # A build will say what is wrong with it.
        found |= set(map(str, sources.book_files().values()))
    return found


def snapshot() -> Snapshot:
    """The files as they are now."""
    seen = {}
    for path in files():
        with suppress(OSError):  # An editor is in the middle of saving it.
            status = os.stat(path)  # noqa: PTH116
            seen[path] = (status.st_mtime_ns, status.st_size)
    return seen


def wait(seen: Snapshot, until: Callable[[], bool] = lambda: False) -> Snapshot:
    """The files, once they are not as they were seen or `until` says to wait no longer."""
    while not until():
        if snapshot() != seen:
            time.sleep(_SAVING)
            if (now := snapshot()) != seen:
                return now
        time.sleep(_PAUSE)
    return snapshot()


def _walk(tree: Path) -> Iterator[str]:
    """The files in a tree. A site that was built there is no part of it."""
    for folder, folders, names in os.walk(tree, followlinks=True):
        is_site = ".rulebook" in names or ".rulebook-arriving" in folders
        ignored = {*folders, *names} if is_site else litter(folder, folders + names)
        folders[:] = set(folders) - ignored
        yield from (folder + os.sep + name for name in set(names) - ignored)
