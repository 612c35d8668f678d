"""What an author is told when their own book does not build."""

import json
import re
from pathlib import Path

import pytest
import yaml

from rulebook_widgets.site import build
from rulebook_widgets.site.sphinx import error_messages


def front(text):
    return lambda root: (root / "book/index.md").write_text(f"# Front\n\n{text}\n", "utf-8")


def chapter(prose, code):
    def write(root):
        notebook = json.loads((root / "book/rules.ipynb").read_text("utf-8"))
        first, second = notebook["cells"][:2]
        first["source"] = f"# Rules\n\n{prose}"
        second["source"] = code or second["source"]
        (root / "book/rules.ipynb").write_text(json.dumps(notebook), "utf-8")

    return write


def edit(name, old, new):
    def write(root):
        text = (root / name).read_text("utf-8")
        (root / name).write_text(text.replace(old, new, 1), "utf-8")
        return text[: text.index(old)].count("\n") + 1

    return write


EXAMPLE = "book/examples/over-the-edge.yaml"
SLIPS = {
    "a name in a page": (front("```{show}\nGoatRok()\n```"), "book/index.md:4: NameError"),
    "a rule in a page": (front("See G9."), "book/index.md:3: There is no rule or erratum G9."),
    "a cell": (
        chapter("", "a = 1\nb = a / 0"),
        "book/rules.ipynb, cell 2, line 2: ZeroDivisionError: division by zero\n    b = a / 0",
    ),
    "a cell's syntax": (chapter("", "a = 1\nb = = 2"), "rules.ipynb, cell 2, line 2: SyntaxError"),
    "a link": (chapter("[Gone](/book/gone.md)", ""), "book/rules.ipynb, cell 1, line 3: "),
    "a notebook's JSON": (
        edit("book/rules.ipynb", '"nbformat": 4', '"nbformat": four'),
        "book/rules.ipynb:{}: This notebook's JSON is damaged",
    ),
    "an example": (edit(EXAMPLE, "billy: a2", "billy: somewhere"), EXAMPLE + ":{}: "),
    "a position a few taps in": (
        edit("goats.py", "won = winner(now)", "won = winer(now)"),
        "goats.py:{}: NameError: name 'winer' is not defined",
    ),
    "the contents' YAML": (edit("_toc.yml", "root: book", "root: : book"), "_toc.yml:{}: "),
    "the contents' keys": (edit("_toc.yml", "- file:", "- flie:"), "_toc.yml: "),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_told_by_file_and_line(designer, slip):
    make, said = SLIPS[slip]
    line = make(designer.root)
    done = designer.rulebook("build")
    assert done.returncode in (1, 2)
    assert said.format(line) in done.stderr
    assert "Traceback" not in done.stderr
    assert "rulebook-" not in done.stderr, "It names the copy that was built."
    assert not (designer.root / "_build" / "site").exists()


def test_serve_refuses_a_game_that_the_book_lacks(designer):
    done = designer.rulebook("serve", "--only", "sheep", "--port", "0")
    assert done.returncode == 2
    assert "Unknown game 'sheep'" in done.stderr


def test_a_word_is_found_whole_and_by_its_cell(tmp_path):
    page, notebook = tmp_path / "a.md", tmp_path / "a.ipynb"
    page.write_text("G12 and BIG1\n\nG1.")
    cells = [{"cell_type": "code", "source": source} for source in ("G12", ["a\n", "f(G1)"])]
    notebook.write_text(json.dumps({"cells": cells}))
    assert error_messages.place(page, tmp_path, "G7", "G1") == "a.md:3"
    assert error_messages.place(notebook, tmp_path, "G1") == "a.ipynb, cell 2, line 2"
    assert error_messages.place(page, tmp_path, "G7") == "a.md"


def test_a_warning_names_the_authors_file_and_not_its_copy():
    copy = Path("/scratch/a copy")
    said = f"\x1b[91m{copy / 'book' / 'index.md'}:7: WARNING: No such image\x1b[39;49;00m\n"
    renamed = {"book/index.md": "book/zones/index.md"}
    assert error_messages.plain(said, copy, renamed) == "book/zones/index.md:7: No such image"


def test_one_part_is_cut_from_contents_that_have_no_parts_or_opening_page(tmp_path):
    own, shared = {"file": "book/zones/rules.md"}, {"file": "book/shared"}
    other = {"file": "book/tactics/rules", "sections": [{"file": "book/tactics/more"}]}
    chapters = [other, own, shared | {"sections": [{"glob": "book/maneuvers/*"}]}]
    toc = tmp_path / "_toc.yml"
    toc.write_text(yaml.safe_dump({"root": "book/index", "chapters": chapters}))
    assert build._keep_only(tmp_path, "zones") == {}
    assert yaml.safe_load(toc.read_text()) == {"root": "book/index", "chapters": [own, shared]}


def test_a_build_warns_of_a_false_claim_by_file_and_line(designer):
    line = designer.edit("book/examples/over-the-edge.yaml", "{Billy: d2}", "{Billy: d1}")
    done = designer.rulebook("build")
    assert done.returncode == 0
    assert re.search(rf"book/examples/over-the-edge\.yaml:{line}: .*claimed d1", done.stderr)


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("goats.py", "def winner(", "def winner((", r"goats\.py:\d+: SyntaxError"),
        ("book/index.md", "GoatRock()", "GoatRock", r"index\.md:\d+: .* with its brackets"),
        ("book/index.md", "to G2", "to G9", r"index\.md:\d+: There is no rule or erratum G9\."),
        ("goats.py", "rival: Goat\n", "rival: Goat\n    log: int = 0\n", r"goats\.py:\d+: .*'log'"),
    ],
)
def test_plain_jupyter_book_ends_on_a_slip_with_no_traceback(file, old, new, said, designer):
    designer.edit(file, old, new)
    designer.write("book/rules.md", '# Rules\n\n```{show}\nWalkthrough("over-the-edge")\n```\n')
    (designer.root / "book" / "rules.ipynb").unlink()
    done = designer.python("-c", "from jupyter_book.cli.main import main; main(['build', '.'])")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    assert re.search(said, done.stderr), done.stderr
