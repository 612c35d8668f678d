"""`rulebook init`: what it writes, what it leaves alone, and the checks that a new book has."""

import json
import re

import pytest

from rulebook_widgets.commands import init
from rulebook_widgets.commands.cli import main


@pytest.mark.parametrize("there", ["goats.py", "book", ".github/workflows/pages.yml"])
def test_init_overwrites_nothing_and_then_writes_nothing(there, tmp_path, capsys):
    mine = tmp_path / there
    mine.parent.mkdir(parents=True, exist_ok=True)
    mine.write_text("mine")
    assert main(["init", str(tmp_path)]) == 2
    assert f"{mine} is there already" in capsys.readouterr().err
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [mine]
    assert mine.read_text() == "mine"


def test_init_writes_beside_other_files(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert main(["init", str(tmp_path)]) == 0
    assert {path.name for path in tmp_path.iterdir()} == {
        *("README.md", "goats.py", "book", "_config.yml", "_toc.yml"),
        *("requirements.txt", "pytest.ini", ".gitignore", ".github"),
    }


@pytest.mark.parametrize(
    ("url", "recorded"),
    [
        ("https://example.org/a/b.git", "git+https://example.org/a/b.git@c0ffee"),
        ("https://me:secret@example.org:8443/a/b", "git+https://example.org:8443/a/b@c0ffee"),
        ("https://secret@example.org/a/b?token=secret", "git+https://example.org/a/b@c0ffee"),
        ("ssh://git@example.org/a/b", "git+ssh://git@example.org/a/b@c0ffee"),
        ("ssh://git:secret@example.org/a/b", "git+ssh://git@example.org/a/b@c0ffee"),
    ],
)
def test_init_records_the_git_url_without_credentials(url, recorded, tmp_path, monkeypatch, capsys):
    record = {"url": url, "vcs_info": {"vcs": "git", "commit_id": "c0ffee"}}
    written = started(json.dumps(record), tmp_path, monkeypatch)
    assert written.splitlines()[-1] == f"rulebook-widgets @ {recorded}"
    said = capsys.readouterr().out
    assert "secret" not in written + said
    assert ("GitHub cannot fetch that" in said) == url.startswith("ssh")


@pytest.mark.parametrize("record", [None, "[", '{"url": "file:///here", "dir_info": {}}'])
def test_init_says_where_a_git_url_is_needed(record, tmp_path, monkeypatch, capsys):
    written = started(record, tmp_path, monkeypatch)
    assert all(line.startswith("#") for line in written.splitlines())
    assert "put the git URL of rulebook-widgets in requirements.txt" in capsys.readouterr().out


def started(record, folder, monkeypatch):
    """The `requirements.txt` of a book that is started by a package installed as `record` says."""
    installed = folder / "rulebook_widgets-1.dist-info"
    installed.mkdir()
    if record:
        (installed / "direct_url.json").write_text(record)
    monkeypatch.setattr(
        init.metadata, "distribution", lambda _: init.metadata.PathDistribution(installed)
    )
    assert main(["init", str(folder / "new")]) == 0
    return (folder / "new" / "requirements.txt").read_text("utf-8")


def test_the_example_watches_the_number_and_the_switch(designer):
    for changed in ("charge.squares=4", "charge.squares=1", "diagonals=allowed"):
        assert designer.rulebook("check", "--set", changed).returncode == 1


def test_nbval_notices_a_change_until_it_is_stored_and_a_slip_stores_nothing(designer):
    def nbval():
        return designer.python("-m", "pytest", "--nbval", inside="book").returncode

    assert nbval() == 0, "Run `rulebook store` in rulebook_widgets/template."
    designer.edit("goats.py", "The goats take turns.", "The goats alternate.")
    assert nbval() == 1
    done = designer.rulebook("store")
    assert re.search(r"rules\.ipynb, code cell 1:\n  -.*take turns.*\n  \+.*alternate", done.stdout)
    assert nbval() == 0
    stored = designer.read("book/rules.ipynb")
    designer.edit("book/examples/over-the-edge.yaml", "{Billy: d2}", "{Billy: d1}")
    done = designer.rulebook("store")
    assert (done.returncode, designer.read("book/rules.ipynb")) == (1, stored)
    assert re.search(
        r"over-the-edge\.yaml:\d+: .*claimed d1.*\n.*rules\.ipynb, cell \d", done.stderr
    )


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("goats.py", "if straight and way.name", "if way.name"),
        ("goats.py", "if square == now.rival.square:", "if False:"),
        ("book/index.md", "GoatRock()", "NoSuchWidget()"),
    ],
    ids=["a broken switch", "a lost clause", "a Markdown page"],
)
def test_a_new_books_workflow_catches_what_its_example_does_not(file, old, new, designer):
    workflow = designer.read(".github/workflows/pages.yml")
    assert re.findall(r"- run: (.*)", workflow)[:2] == ["rulebook check", "pytest --nbval"]
    designer.edit(file, old, new)
    done = designer.python("-m", "pytest", "--nbval", "book/bench")
    assert (done.returncode, "1 failed, 1 passed" in done.stdout) == (1, True), done.stdout
