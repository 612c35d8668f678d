"""`rulebook serve`'s loop: run `rulebook build`, wait for a save, and run it again.

Each build is a new process, since a game's modules cannot be reloaded.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib.util import cache_from_source
from pathlib import Path

from ...catalog.home import PACKAGE, book_root, environment, short_path
from .. import build, folder
from . import inputs
from .inputs import Snapshot
from .preview import News, Preview


def watch(server: Preview, only: str, ready: Callable[[], None]) -> None:
    """Keep a server's site up to date until Ctrl+C. `ready` is called once there is news of it."""
    folder.check(server.site)
    if announced := build.is_current(server.site, only):
        ready()
    with tempfile.TemporaryDirectory(prefix="rulebook-", ignore_cleanup_errors=True) as scratch:
        seen = inputs.snapshot()
        while True:
            began = time.monotonic()
            server.news = replace(server.news, building=True)
            now, error = _build(server.site, only, Path(scratch), seen)
            if now == seen:
                server.news = News(folder.edition(server.site), error=error)
                took = time.monotonic() - began
                print("Mend that, and save." if error else f"Built in {took:.1f} s.")
                if not announced:
                    announced = True
                    ready()
                now = inputs.wait(seen)
            _drop_stale(seen, now, Path(scratch))
            seen = now


def _build(site: Path, only: str, scratch: Path, seen: Snapshot) -> tuple[Snapshot, str]:
    """Build until it ends or a file is saved. Gives the files as they then are, and any error."""
    options = [f"--out={site}", f"--only={only}", f"--cache={scratch / 'cache'}"]
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", PACKAGE.name, "build", *options],
            stderr=log,
            env=environment() | {"TMPDIR": str(scratch)},
            start_new_session=True,
        )
        try:
            now = inputs.wait(seen, until=lambda: process.poll() is not None)
        finally:
            _stop(process)
        log.seek(0)
        said = log.read().decode("utf-8", "replace").strip()
    if now == seen and said:
        print(said, file=sys.stderr)
    if process.returncode == 0:
        return now, ""
    return now, said or f"The build ended with status {process.returncode}."


def _stop(process: subprocess.Popen[bytes]) -> None:
    """End a build and the processes that it started, unless it has ended."""
    if sys.platform == "win32":
        process.terminate()
    elif process.poll() is None:
        os.killpg(process.pid, signal.SIGTERM)
    process.wait()


def _drop_stale(before: Snapshot, now: Snapshot, scratch: Path) -> None:
    """Sphinx reads an edited page again. It cannot tell which pages any other change affects."""
    paths = [Path(path) for path in sorted(before | now) if before.get(path) != now.get(path)]
    more = f" and {len(paths) - 1} more" if paths[1:] else ""
    print(f"Changed: {short_path(paths[0], book_root())}{more}")
    book = book_root() / "book"
    are_pages = all(p.is_relative_to(book) and p.suffix in (".md", ".ipynb") for p in paths)
    if before.keys() != now.keys() or not are_pages:
        with suppress(FileNotFoundError):
            shutil.rmtree(scratch / "cache")
    for path in (path for path in paths if path.suffix == ".py"):
        # Python takes two saves in one second, of the same length, for the same file.
        with suppress(OSError):
            Path(cache_from_source(str(path))).unlink()
