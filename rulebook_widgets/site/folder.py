"""Put a finished site in its owner's folder, which may also hold a repository, a CNAME or notes.

The folder keeps a list of the files that builds wrote, with their hashes. A file is the build's to
replace or remove only while it matches that list.
"""

import base64
import hashlib
import json
import os
import shutil
import signal
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from ..catalog import safe_write
from ..rules.errors import BadInput

#: Holds the fingerprint of the sources, while the folder holds exactly the site made from them.
MARK = ".rulebook"
_LIST = ".rulebook-files.json"
_ARRIVING = ".rulebook-arriving"
_SET_ASIDE = ".rulebook-replaced"
_LOCK = ".rulebook-lock"
_SECONDS_TO_WAIT = 30
_EDITION = "const EDITION = "

#: The hashes that each file may have. It has two while it is being replaced.
Written = dict[str, list[str]]


def integrity(contents: bytes) -> str:
    """A hash, as a browser takes it."""
    return f"sha256-{base64.b64encode(hashlib.sha256(contents).digest()).decode()}"


def check(out: Path) -> None:
    """Refuse a folder that is in use for something else. An empty repository is not."""
    if not out.exists() or (out / MARK).is_file():
        return
    if out.is_file() or any(p.name[0] != "." and p.name != "CNAME" for p in out.iterdir()):
        raise BadInput(
            f"{out} holds something that is not a built rulebook. Choose another folder."
        )


def install(site: Path, out: Path, fingerprint: str) -> dict[Path, Path]:
    """Replace the last site with a new one. Returns where any file in its way was moved to.

    All the slow work is done beside the old site, and Ctrl+C waits for the renaming that follows.
    If the process is killed even then, every page still has all that it loads and links to.
    """
    files = (path for path in site.rglob("*") if path.is_file())
    new = {path.relative_to(site).as_posix(): [integrity(path.read_bytes())] for path in files}
    with _locked(out), ExitStack() as afterwards:
        old = {name: hashes for name, hashes in _written(out).items() if _is(out, name, hashes)}
        shutil.rmtree(out / _ARRIVING, ignore_errors=True)
        afterwards.callback(shutil.rmtree, out / _ARRIVING, ignore_errors=True)
        shutil.copytree(site, out / _ARRIVING)
        with _uninterrupted():
            _write(out, MARK, "")
            both = {name: old.get(name, []) + new.get(name, []) for name in old | new}
            _write(out, _LIST, json.dumps(both))
            moved = _bring_in(out, new, old)
            # A page that is dropped goes before what it loads.
            for name in sorted(old.keys() - new.keys(), key=lambda name: not _is_page(name)):
                _remove(out, name)
            _write(out, _LIST, json.dumps(new, indent=0, sort_keys=True))
            _write(out, MARK, fingerprint)
    return moved


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    """Wait until no other build is writing to a folder, and keep other builds out of it.

    The lock is a transaction on an empty SQLite file. That works on every system, and the system
    releases it if the process is killed.
    """
    out.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            lock = sqlite3.connect(out / _LOCK, timeout=_SECONDS_TO_WAIT)
            stack.callback(lock.close)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise BadInput(f"{out / _LOCK} cannot be locked: {error}.") from error
            raise BadInput(f"Another build is writing to {out}. Try again after it.") from error
        yield


def edition(out: Path) -> str:
    """A name for the content of the site in a folder, or nothing if there is none."""
    return integrity((out / _LIST).read_bytes()) if (out / _LIST).is_file() else ""


def _bring_in(out: Path, new: Written, old: Written) -> dict[Path, Path]:
    """What pages load comes first, then new pages, then the pages that link to them."""
    moved = {}
    for name in sorted(new, key=lambda name: (name == "sw.js", _is_page(name), name in old, name)):
        if _is(out, name, new[name]):
            continue
        target = out / name
        above = (out / folder for folder in Path(name).parents)
        in_the_way = [path for path in above if os.path.lexists(path) and not path.is_dir()]
        if os.path.lexists(target) and name not in old:
            in_the_way.append(target)
        for path in in_the_way:
            moved[path] = _set_aside(out, path)
        target.parent.mkdir(parents=True, exist_ok=True)
        (out / _ARRIVING / name).replace(target)
    return moved


def _is_page(name: str) -> bool:
    return name.endswith(".html")


def _is(out: Path, name: str, hashes: list[str]) -> bool:
    """Whether a name is that of a plain file inside the folder, with one of some hashes."""
    path = out / name
    inside = path.resolve().is_relative_to(out.resolve())
    plain = inside and path.is_file() and not path.is_symlink()
    return plain and integrity(path.read_bytes()) in hashes


def _written(out: Path) -> Written:
    """What earlier builds wrote. With no list that can be read, nothing is known to be theirs."""
    with suppress(OSError, ValueError, TypeError, AttributeError):
        listed = json.loads((out / _LIST).read_text("utf-8"))
        return {name: list(hashes) for name, hashes in listed.items()}
    # A site that has no list names its files in the first line of its service worker.
    with suppress(OSError, ValueError, TypeError, KeyError):
        line = (out / "sw.js").read_text("utf-8").partition("\n")[0]
        edition = json.loads(line.removeprefix(_EDITION).removesuffix(";"))
        written = {file["path"]: file["integrity"].split() for file in edition["files"]}
        unnamed = (name for name in ("sw.js", ".buildinfo") if (out / name).is_file())
        return written | {name: [integrity((out / name).read_bytes())] for name in unnamed}
    return {}


def _write(out: Path, name: str, text: str) -> None:
    safe_write.write(out / name, text.encode(), replacing=safe_write.read(out / name))


def _set_aside(out: Path, path: Path) -> Path:
    """Keep the owner's file elsewhere. A plain one stays in place until its successor comes."""
    places = (out / _SET_ASIDE / str(number) / path.relative_to(out) for number in count(1))
    place = next(place for place in places if not os.path.lexists(place))
    place.parent.mkdir(parents=True, exist_ok=True)
    successor = out / _ARRIVING / path.relative_to(out)
    if path.is_file() and not path.is_symlink() and successor.is_file():
        shutil.copy2(path, place)
    else:
        path.rename(place)
    return place


def _remove(out: Path, name: str) -> None:
    """Remove a file, and the folders that this leaves empty."""
    if (out / name).is_file():
        (out / name).unlink()
    with suppress(OSError):
        for folder in Path(name).parents[:-1]:
            (out / folder).rmdir()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Put off Ctrl+C, and a request to end, until the block is done."""
    caught: list[int] = []
    main = threading.current_thread() is threading.main_thread()
    held = (signal.SIGINT, signal.SIGTERM) if main else ()
    usual = {kind: signal.signal(kind, lambda kind, _: caught.append(kind)) for kind in held}
    try:
        yield
    finally:
        for kind, handler in usual.items():
            signal.signal(kind, handler)
    if caught:
        signal.raise_signal(caught[0])
