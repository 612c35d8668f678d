"""Writing an example file."""

import pytest

from rulebook_widgets.examples import reader, writer
from rulebook_widgets.examples.nodes import Mistakes


def test_keys_keep_their_order_and_a_leaf_takes_one_line():
    guard = {"facing": "S", "at": "d5"}
    assert writer.dump({"game": "x", "cast": {"Zoë": guard, "Ash": guard}}).splitlines() == [
        "game: x",
        "cast:",
        "  Zoë: {facing: S, at: d5}",
        "  Ash: {facing: S, at: d5}",
    ]


@pytest.mark.parametrize(
    "name", ["No", "007", 'Ø "x": #1', "{a}, [b]", "Dr. \\n 🐺", "*a", "- b", "a " * 90 + "b"]
)
def test_any_text_is_read_back_as_it_was(name):
    ((key, value),) = reader.parse(writer.dump({name: [name]}), Mistakes()).pairs
    assert (key.text, value.items[0].text) == (name, name)
