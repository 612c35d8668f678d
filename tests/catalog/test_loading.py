"""Loading a designer's game from the book's folder."""

import pytest


def test_a_games_files_are_its_own_and_those_that_it_imports(designer):
    for name in ("dice.py", "tables/__init__.py", "tables/hits.py", "notes.py"):
        designer.write(name, "import tables\n" if name == "dice.py" else "")
    designer.edit("goats.py", "from random", "import dice\nfrom random")
    done = designer.python(
        "-c", "from rulebook_widgets.catalog.sources import *; print(*book_files())"
    )
    assert done.stdout.split() == ["dice.py", "goats.py", "tables/__init__.py"]


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("_config.yml", "[goats]", "[goat]", "lists the game goat, and"),
        ("_config.yml", "[goats]", "[goats.py]", "Leave out the ending: goats."),
        ("_config.yml", "[goats]", "[goat-rock]", "letters, digits and underscores"),
        ("_config.yml", "[goats]", "goats", "must list the book's games"),
        ("_config.yml", "Goat Rock", "Goat: Rock", "_config.yml:1: This is not YAML"),
        ("goats.py", "GAME =", "game =", "goats.py: A game's file must end with GAME"),
    ],
)
def test_a_book_that_cannot_be_loaded_says_why(file, old, new, said, designer):
    designer.edit(file, old, new)
    done = designer.rulebook("check")
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr


def test_a_game_may_have_a_function_named_open(designer):
    designer.edit("goats.py", "SOURCE = ", 'def open(gate): return gate\nopen("north")\nSOURCE = ')
    done = designer.rulebook("check")
    assert done.returncode == 0, done.stderr


def test_a_game_cannot_take_the_name_of_another_module(designer):
    (designer.root / "goats.py").rename(designer.root / "calendar.py")
    designer.edit("_config.yml", "[goats]", "[calendar]")
    assert "calendar.py: Python already has a module named" in designer.rulebook("check").stderr
