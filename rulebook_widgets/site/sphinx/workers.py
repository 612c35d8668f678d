"""Work for the other cores, while the build runs chapters: frames, and the browser's Python."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...catalog.home import book_root, look_from
from ...views.session import Spec
from .error_messages import blamed_on

_MOST_WORKERS = 4


class Workers:
    """Works out each result once, and has it in `done` under its name after `wait`."""

    def __init__(self) -> None:
        self.jobs: dict[str, Future[Any]] = {}
        self.done: dict[str, Any] = {}
        # A fork would copy the threads and sockets of a notebook's client.
        context = multiprocessing.get_context("spawn")
        count = min(os.cpu_count() or 1, _MOST_WORKERS)
        self.pool = ProcessPoolExecutor(count, context, _follow_the_build, (book_root(),))

    def begin(self, name: str, work: Callable[[], object], where: str = "") -> None:
        """Begin a job, unless it has been begun. An error in it is blamed on `where`."""
        if name not in self.jobs and name not in self.done:
            self.jobs[name] = self.pool.submit(_blamed, work, where)

    def wait(self) -> None:
        """Wait for all the jobs that have been begun."""
        self.done |= {name: job.result() for name, job in self.jobs.items()}


def frames_name(spec: Spec) -> str:
    """The name of a widget's job. A widget that is on several pages, under any ids, has one."""
    return repr(replace(spec, id=""))


def _blamed(work: Callable[[], object], where: str) -> object:
    with blamed_on(where):
        return work()


def _follow_the_build(root: Path) -> None:
    """End at once, and without a word, when the build is interrupted or killed."""

    def watch() -> None:
        if build := multiprocessing.parent_process():
            build.join()
            os._exit(1)

    look_from(root)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
