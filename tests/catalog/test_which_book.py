"""A command works on the book that it is run in, or says why it cannot."""

import os
import textwrap

import pytest

from rulebook_widgets.catalog import home

SAVED = {
    "UTF-16": lambda text: text.encode("utf-16"),
    "indented": lambda text: textwrap.indent(text, "  ").encode(),
    "a capital": lambda text: text.replace("rulebook:", "Rulebook:").encode(),
}
SPOILT = {
    "This is not YAML": lambda text: text.replace("[goats]", "[goats").encode(),
    "Save it as UTF-8": lambda text: text.replace("Goat", "Chèvre").encode("cp1252"),
    "has no key 'rulebook'": lambda text: text.replace("rulebook:", "rule-book:").encode(),
}


def save_config(designer, how):
    (designer.root / "_config.yml").write_bytes(how(designer.read("_config.yml")))


@pytest.mark.parametrize("how", SAVED)
def test_settings_are_read_however_they_were_saved(designer, how):
    save_config(designer, SAVED[how])
    assert "Choose from goats." in designer.rulebook("new", "zones", inside="book").stderr


@pytest.mark.parametrize("cause", SPOILT)
def test_settings_that_cannot_be_used_stop_the_command(designer, cause):
    save_config(designer, SPOILT[cause])
    done = designer.rulebook("check", inside="book")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_settings_under_the_longer_ending_stop_the_command(designer):
    (designer.root / "_config.yml").rename(designer.root / "_config.yaml")
    done = designer.rulebook("check")
    assert (done.returncode, done.stdout) == (2, "")
    assert "Rename _config.yaml" in done.stderr


def test_a_command_does_not_pass_over_settings_for_the_book_around_them(designer):
    designer.write("second/_config.yml", "title: Second\n")
    done = designer.rulebook("build", inside="second")
    assert done.returncode == 2
    assert "has no key 'rulebook'" in done.stderr


@pytest.mark.parametrize(
    "config", ["collections:\n  rulebook:\n    output: true\n", "exclude: !ruby/regexp /x/\n"]
)
def test_python_can_use_the_bundled_games_inside_another_tools_folder(designer, config):
    designer.write("_config.yml", config)
    done = designer.python(
        "-c",
        "from rulebook_widgets import FlankingGrid, rules\n"
        "assert rules.Rulings.of({'rotation': 'blind'})",
    )
    assert done.returncode == 0, done.stderr


def test_the_nearest_book_is_found_and_other_configs_are_passed_over(designer):
    inside = designer.root / "book" / "blog"
    inside.mkdir()
    (inside / "_config.yml").write_text("theme: minima\n")
    assert home.nearest(inside) == designer.root
    assert home.nearest(designer.root.parent) is None


@pytest.mark.skipif(os.name != "posix", reason="Only POSIX has such folders.")
def test_a_folder_that_anyone_may_write_in_is_no_book(designer):
    designer.root.chmod(0o1777)
    assert home.nearest(designer.root) is None


def test_commands_in_a_sub_folder_know_this_game_alone(designer):
    done = designer.rulebook("new", "goats", "mine.yaml", inside="book/examples")
    assert done.returncode == 0, done.stderr
    done = designer.rulebook("check", inside="book")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "2 files, 22 claims: 2 ok.")
    assert "Choose from goats." in designer.rulebook("new", "zones").stderr
    assert not list(designer.root.rglob("__pycache__"))
