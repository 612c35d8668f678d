"""What a game is written with: the names that are promised, and the manual that gives them."""

import ast
import inspect
import re

from rulebook_widgets import author
from tests.support import ROOT

PROMISED = {
    "Action": "name value",
    "BadInput": "",
    "Board": "first last",
    "Cell": "tone text note",
    "Direction": "",
    "FLAG": "",
    "Game": "",
    "IllegalPlay": "rule reason",
    "Key": "field help required",
    "ListOf": "item",
    "MapOf": "value",
    "Markup": "",
    "Moment": "title position events",
    "NAME": "",
    "Number": "value rule low high",
    "Outcome": "moments facts",
    "Page": "title address",
    "Record": "keys",
    "Rule": "id title source printed",
    "Rulings": "",
    "SQUARE": "",
    "Script": "setup step expect start play",
    "Square": "",
    "Switch": "rule question values",
    "Table": "numbers switches",
    "Term": "name meaning rule forms",
    "Token": "name side facing badge note",
    "Verdict": "value rule reason also",
    "View": "",
    "button": "label action value",
    "choice": "options",
    "hint": "text",
    "layout": "figure panel",
    "number": "low high",
    "reasons": "verdicts",
    "row": "children label",
    "verdict": "headline detail tone",
}
DRAWING = (ROOT / "docs" / "drawing.md").read_text("utf-8")
REFERENCE = (ROOT / "docs" / "author-api.md").read_text("utf-8") + DRAWING


def parameters(name):
    return list(inspect.signature(getattr(author, name)).parameters)


def test_the_released_names_keep_their_first_arguments():
    assert set(PROMISED) <= set(author.__all__)
    for name, first in PROMISED.items():
        assert not first or parameters(name)[: len(first.split())] == first.split(), name


def test_the_reference_has_every_name_and_only_arguments_that_exist():
    for name in author.__all__:
        assert re.search(rf"(?m)^\| [^|]*`{name}[`(]", REFERENCE), name
    for name, given in re.findall(r"(?m)(?:^\| |, )`(\w+)\(([\w*, ]+)\)`(?= \||,)", REFERENCE):
        if name in author.__all__ and name != "BadInput":
            assert set(given.replace("*", "").split(", ")) <= set(parameters(name)), name


def test_each_example_of_drawing_runs_and_gives_markup():
    first, *examples = re.findall(r"(?s)```python\n(.*?)```", DRAWING)
    names = {}
    exec(first, names)
    assert len(examples) == 5
    for example in examples:
        *steps, last = ast.parse(example).body
        exec(ast.unparse(steps), names)
        assert isinstance(eval(ast.unparse(last), names), author.Markup), example


def test_the_new_game_uses_nothing_but_the_authors_api(designer):
    source = designer.read("goats.py")
    assert re.findall(r".*rulebook_widgets.*", source) == [
        "from rulebook_widgets import author as rb"
    ]
    assert set(re.findall(r"\brb\.(\w+)", source)) <= set(author.__all__)
