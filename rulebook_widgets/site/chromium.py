"""A headless browser, for printing the book, for pictures, for its tests and for its benchmark."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ..rules.errors import BadInput

if TYPE_CHECKING:
    from playwright.sync_api import Browser

# The headless shell draws no window of its own, which makes each new page much cheaper.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def options() -> dict[str, Any]:
    """What tells Playwright to use the Chromium on PATH, or else its own."""
    return {"executable_path": next(filter(None, map(shutil.which, _NAMES)), None), "args": _QUIET}


@contextmanager
def running(job: str) -> Iterator["Browser"]:
    """That Chromium for a command's job, or else an error that says what to install."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError as error:
        raise BadInput(f"{job} needs Playwright: run `pip install playwright`.") from error
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(**options())
        except Error as error:
            advice = f"{job} needs Chromium on PATH, or `playwright install chromium`."
            raise BadInput(advice) from error
        yield browser
