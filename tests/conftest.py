"""Fixtures for every test. The built site is made once, and only if a test asks for it."""

import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from rulebook_widgets.site import build, chromium
from tests import support
from tests.designer import Designer
from tests.support import PATIENCE, ROOT, Visit, serving

gc.set_threshold(50_000)

_HEAVY = {"site", "browser", "lab", "short_book", "designer"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="cut long and random runs short")


def pytest_configure(config):
    support.QUICK = config.getoption("quick")
    settings.register_profile(
        "seeded",
        max_examples=support.size(100),
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test is heavy if it is marked so, or if it uses one of the heavy fixtures."""
    for item in items:
        if _HEAVY & set(getattr(item, "fixturenames", ())):
            item.add_marker("heavy")


def pytest_collection_finish():
    """What is imported lasts to the end, so the garbage collector need not keep looking at it."""
    gc.freeze()


@pytest.fixture(scope="session")
def site():
    """The site in RULEBOOK_SITE as it stands, or else an up-to-date build of the whole book."""
    if chosen := os.environ.get("RULEBOOK_SITE"):
        return Path(chosen).resolve()
    out = ROOT / "_build" / "site"
    if not build.is_current(out):
        build.build(out)
    return out


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE * 1000)
    with chromium.running("This test") as running:
        yield running


@pytest.fixture
def served(site):
    return site


@pytest.fixture
def server(served):
    """The site under a sub-path. `server.faults` spoils chosen files."""
    with serving(served) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """`visit("book/index")` opens a page on a new phone. A script error fails the test."""
    visits = Visit(browser, server)
    yield visits
    visits.close()
    assert visits.faults == []


@pytest.fixture
def designer(tmp_path):
    """A new book of the sample game, in a folder of its own."""
    return Designer(tmp_path)
