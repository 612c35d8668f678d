"""`rulebook new`: the example to start from, and the schema beside it."""

import pytest

from rulebook_widgets.catalog import book
from rulebook_widgets.commands.cli import main


@pytest.mark.parametrize("game", book().games)
def test_a_starter_checks_and_is_never_overwritten(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["new", game]) == 0
    assert main(["check", f"{game}-example.yaml"]) == 0
    (tmp_path / f"{game}-example.yaml").write_text("mine")
    assert main(["new", game]) == 2
    assert (tmp_path / f"{game}-example.yaml").read_text() == "mine"


def test_an_edited_schema_is_kept(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["new", "zones", "a.yaml"]) == main(["new", "zones", "b.yaml"]) == 0
    assert "Kept" not in capsys.readouterr().out
    (tmp_path / "rulebook.schema.json").write_text("mine")
    assert main(["new", "zones", "c.yaml"]) == 0
    assert "Kept your rulebook.schema.json" in capsys.readouterr().out
    assert (tmp_path / "rulebook.schema.json").read_text() == "mine"


def test_a_first_example_lists_the_games_keys_and_says_where_it_belongs(designer):
    (designer.root / "book" / "examples" / "over-the-edge.yaml").unlink()
    assert "move it into book/examples" in designer.rulebook("new", "goats").stdout
    designer.edit("goats-example.yaml", "# billy: ", "billy: a1")
    designer.edit("goats-example.yaml", "# nanny: ", "nanny: e5")
    designer.edit("goats-example.yaml", "# charge: ", "charge: a2")
    designer.edit("goats-example.yaml", "# expect: ", "expect: {Billy: a2}")
    assert "ok, 1 claim" in designer.rulebook("check", "goats-example.yaml").stdout
