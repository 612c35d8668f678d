"""Notebooks store what nbval can check, and nbval notices when a rule changes."""

import json
import re

import pytest

from rulebook_widgets.catalog import book
from rulebook_widgets.examples import library
from tests.support import ROOT, Checkout

STORED = {"text/plain", "text/markdown", "image/png"}
NOTEBOOKS = sorted((ROOT / "book").glob("*/*.ipynb"))


def code_cells(path):
    cells = json.loads(path.read_text("utf-8"))["cells"]
    return [cell for cell in cells if cell["cell_type"] == "code"]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_cell_has_run_and_stores_only_text_and_small_pictures(path):
    assert set(json.loads(path.read_text("utf-8"))["metadata"]) - {"kind"} == {"kernelspec"}
    for number, cell in enumerate(code_cells(path), 1):
        assert cell["execution_count"] == number
        for output in cell["outputs"]:
            assert output.get("name") == "stdout" or set(output["data"]) <= STORED
            assert len(output.get("data", {}).get("image/png", "")) < 60_000


def test_every_example_from_a_source_has_its_transcript_stored_in_a_chapter():
    source = "".join("".join(cell["source"]) for path in NOTEBOOKS for cell in code_cells(path))
    examples = {name: library.named(name) for name in library.files() if "/" not in name}
    printed = {name for name, found in examples.items() if found.setup.get("origin") == "source"}
    assert printed
    assert printed <= set(re.findall(r'show\.transcript\(\s*"([^"]+)"', source))


CHANGES = {
    "three-step": ("greatsword.damage", "round"),
    "tactics": ("shield-wall.resistance", "formations"),
    "zones": ("quadruped.zones", "movement"),
    "maneuvers": ("printed-maneuver.enhanced-moves", "turn"),
}


@pytest.mark.heavy
@pytest.mark.parametrize("game", book().games)
def test_nbval_fails_on_a_transcript_when_one_of_its_numbers_changes(game, tmp_path):
    number, chapter = CHANGES[game]
    checkout = Checkout(tmp_path)
    checkout.set_number(game, number, book().game(game).table.numbers[number].value + 1)
    notebook = f"book/{game}/{chapter}.ipynb"
    done = checkout.python("-m", "pytest", "--nbval", "--nbval-current-env", notebook)
    assert done.returncode == 1
    said = re.sub(r"\x1b\[\d+m", "", done.stdout)
    assert re.search(r"A notebook cannot store this\. step \d+: .* claimed", said)
