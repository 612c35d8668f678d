"""A game is its two folders and a manifest, and the machinery knows it in no other way."""

import ast
import re
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter

import pytest

from rulebook_widgets.catalog import Book, book
from rulebook_widgets.catalog.manifest import Game
from rulebook_widgets.catalog.wording import Page, Rule
from rulebook_widgets.rules import BadInput
from rulebook_widgets.rules.rulings import Number, Table
from tests.support import ROOT

PACKAGE = ROOT / "rulebook_widgets"
FOLDERS = {name.replace("-", "_") for name in book().games}
SOURCES = sorted(PACKAGE.rglob("*.py"))
# Each layer imports only itself and those before it.
LAYERS = (
    *("rules", "catalog", "examples", "views", "author", "games", "template", "checks", "widgets"),
    *("show", "site", "commands", "pytest_plugin", "__init__", "__main__"),
)
# The only exceptions, each inside a function: other games' settings, a value's picture, and the
# passages that only the site shows.
UPWARD = {("rules", "rulings"): "catalog", ("rules", "drawn"): "widgets", ("show",): "site"}


def parts(path):
    return path.relative_to(PACKAGE).with_suffix("").parts


@cache
def imports(path):
    """What a file imports from the package as it runs, each as its parts below the package."""
    tree = ast.parse(path.read_text("utf-8"))
    tree.body = [node for node in tree.body if not isinstance(node, ast.If)]  # TYPE_CHECKING
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            named = tuple(filter(None, (node.module or "").split(".")))
            if node.level or named[0] == PACKAGE.name:
                base = parts(path)[: -node.level] + named if node.level else named[1:]
                found += [(*base, name.name) for name in node.names]
    return found


def game(name, rule="X1", number="x.size"):
    table = Table({number: Number(1, rule)}, {})
    return Game(
        name=name, title=name, credit="", table=table, rules=[Rule(rule, "A rule", Page("A page"))]
    )


def loaded_by(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return set(re.split(r"[\s.]", done.stdout))


def test_imports_point_one_way_and_no_game_imports_another():
    for path in SOURCES:
        allowed = LAYERS[: LAYERS.index(parts(path)[0]) + 1]
        own = FOLDERS & set(parts(path))
        for module in imports(path):
            assert module[0] in (*allowed, UPWARD.get(parts(path)), "__version__"), (path, module)
            assert FOLDERS & set(module[:2]) <= own, (path, module)


def test_the_package_has_no_import_circle():
    files = {parts(path): path for path in SOURCES}
    graph = {
        name: {
            each
            for module in imports(path)
            for each in (module, module[:-1])
            if each in files and (name[0], each[0]) != ("rules", UPWARD.get(name))
        }
        for name, path in files.items()
    }
    assert any(graph.values())
    TopologicalSorter(graph).prepare()


# What the games' file formats and tools use beyond the author's API. Their figures do not.
BEYOND_THE_KIT = {
    "examples.example": "FORMAT MOST_STEPS read",
    "examples.generating": "Data ask number places some square",
    "examples.nodes": "Node",
    "examples.reader": "MOST_BYTES MOST_NODES",
    "examples.replay": "Run replay",
    "examples.script": "Play each play_step shown under",
    "examples.writer": "dump",
    "views.codec": "Packed choices encode read_json",
    "views.common.walkthrough": "State Walkthrough played",
    "views.view": "MOST_STATE",
}
FORMATS_AND_TOOLS = {
    *("files", "situations", "run_a_round", "round_walkthrough", "flank_worth", "own_map"),
    "state",  # How a map is packed into a link.
}


def private_names(path):
    """The names outside `rules` and `author` that one of a game's files uses."""
    for module in imports(path):
        if module[0] in ("rules", "author", "games"):
            continue
        if PACKAGE.joinpath(*module).with_suffix(".py").is_file():
            used = re.findall(rf"(?<![\w.]){module[-1]}\.(\w+)", path.read_text("utf-8"))
            yield from (".".join((*module, name)) for name in used)
        else:
            yield ".".join(module)


def test_the_games_figures_use_the_authors_kit_and_their_tools_little_more():
    used = {path: set(private_names(path)) for path in SOURCES if parts(path)[0] == "games"}
    assert [path for path in used if used[path] and not FORMATS_AND_TOOLS & {*parts(path)}] == []
    listed = {f"{at}.{name}" for at, names in BEYOND_THE_KIT.items() for name in names.split()}
    assert set().union(*used.values()) == listed
    assert len(listed) < 30


def test_the_machinery_names_no_game():
    named = re.compile(r"three[-_]step|tactics|[\"'./-](zones|maneuvers)\b", re.IGNORECASE)
    for path in PACKAGE.rglob("*"):
        machinery = not FOLDERS & set(parts(path))
        if machinery and path.suffix in (".py", ".js", ".css", ".html"):
            assert not named.search(path.read_text("utf-8")), path


@pytest.mark.parametrize("folder", sorted(FOLDERS))
def test_every_game_has_the_same_files(folder):
    names = {"__init__.py", "files", "views", "drawing", "picture.py", "puzzles.py", "tables.py"}
    assert names | {"style.css"} <= {path.name for path in (PACKAGE / "games" / folder).iterdir()}


@pytest.mark.parametrize("folder", sorted(FOLDERS))
def test_one_games_ruling_loads_no_other_game_and_no_jupyter(folder):
    table = book().game(folder).table
    name, switch = next(iter(table.switches.items()))
    loaded = loaded_by(
        f"from rulebook_widgets.rules.{folder}.table import TABLE\n"
        f"TABLE.switch({name!r}, {{{name!r}: {switch.default!r}}})"
    )
    assert loaded & {*FOLDERS, "traitlets", "IPython", "anywidget", "games"} == {folder}


@pytest.mark.parametrize(
    ("newcomer", "said"),
    [
        (game("fifth", rule="R1"), "rule id 'R1' is used twice, by three-step and by fifth"),
        (game("fifth", rule="E6"), "rule id 'E6' is used twice, by tactics and by fifth"),
        (game("fifth", number="rotation"), "setting 'rotation' is used twice, by three-step and"),
        (game("zones"), "game 'zones' is used twice"),
    ],
)
def test_a_clash_between_games_is_refused(newcomer, said):
    with pytest.raises(BadInput, match=said):
        Book(*book().games.values(), newcomer).check()


def test_a_game_needs_only_a_name_a_title_a_credit_a_table_and_rules():
    larger = Book(*book().games.values(), game("fifth"))
    larger.check()
    assert larger.entry("x1")[0].name == "fifth"
    assert larger.settings["x.size"].value == 1
