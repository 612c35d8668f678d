"""What a designer's own game brings to the browser, and what is refused before it gets there."""

import gzip
import io
import json
import zipfile

import pytest

from tests.support import Visit, serving

pytestmark = pytest.mark.heavy

PACK = """
import dataclasses, json, pathlib, sys
from rulebook_widgets.rules import BadInput
from rulebook_widgets.site.pyodide import runtime
from rulebook_widgets.widgets import assets
try:
    packed = runtime.install(pathlib.Path("site/_static"))
except BadInput as error:
    sys.exit(str(error))
worker = pathlib.Path(runtime.__file__).parent.parent / "js" / "python" / "worker.js"
pathlib.Path("site/worker.js").write_text(assets.classic_script(worker), "utf-8")
pathlib.Path("site/index.html").write_text("")
print(json.dumps(dataclasses.asdict(packed)))
"""
ASK = """async ([python, asked]) => {
  const worker = new Worker("worker.js", { type: "module" });
  worker.postMessage({ ...python, site: new URL(".", location).href, needs: [] });
  worker.postMessage({ ticket: 1, needs: ["game-goats"], ...asked });
  return new Promise((done) => (worker.onmessage = ({ data }) => {
    if (data.failed || data.reply) done(data.failed ?? data.reply);
  }));
}"""
QUESTION = """
import dataclasses, json
from rulebook_widgets.catalog import book
from rulebook_widgets.views.session import Session
spec = Session.open(next(iter(book().game("goats").widgets)), "", None, {}).spec
asked = {"state": spec.state, "rulings": {}}
print(json.dumps({"spec": json.dumps(dataclasses.asdict(spec)), "question": json.dumps(asked)}))
"""
IMPORTS = "from rulebook_widgets import author as rb\n"


def printed(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def contents(designer, python):
    """Every file of every archive, by name."""
    found = {}
    for path in python["files"].values():
        plain = gzip.decompress((designer.root / "site" / path).read_bytes())
        archive = zipfile.ZipFile(io.BytesIO(plain))
        found |= {name: archive.read(name) for name in archive.namelist()}
    return found


def test_it_carries_none_of_our_games_and_only_the_standard_modules_in_use(designer):
    python = printed(designer.python("-c", PACK))
    files = contents(designer, python)
    assert "goats.pyc" in files
    assert any(name.startswith("book/examples/") for name in files)
    assert not any(name.startswith("icepool/") for name in files)
    ours = ("three_step", "tactics", "/zones", "maneuvers")
    assert not [name for name in files if any(game in name for game in ours)]
    assert not [name for name in files if name.startswith("email/")]


@pytest.mark.parametrize(
    ("code", "module"),
    [
        ("import numpy", "numpy"),
        ("import tkinter", "tkinter"),
        ("import subprocess", "subprocess"),
        ("from xml.missing import thing", "xml.missing"),
        ("from rulebook_widgets import show", "rulebook_widgets.show"),
        ("__import__('pandas')", "pandas"),
    ],
)
def test_an_import_that_the_browser_lacks_is_told_by_file_and_line(designer, code, module):
    line = designer.edit("goats.py", IMPORTS, f"{IMPORTS}def later():\n    {code}\n") + 2
    said = designer.python("-c", PACK).stderr
    assert said.startswith(f"goats.py:{line}: the browser's Python has no module '{module}'")


def test_what_a_game_imports_works_in_the_browser(designer, browser):
    designer.write(
        "sums.py",
        "def total():\n"
        "    import datetime, statistics, icepool\n"
        "    try:\n"
        "        import numpy\n"
        "    except ImportError:\n"
        "        pass\n"
        "    day = datetime.datetime.strptime('3 May 2020', '%d %B %Y').day\n"
        "    return f'Sums {day} {statistics.median([1, 5, 9])} {icepool.d6.mean()}'\n",
    )
    drawn = (
        "\n\nimport sums\n"
        "for view in GAME.widgets.values():\n"
        "    view.render = lambda *given: rb.verdict(sums.total())\n"
    )
    designer.write("goats.py", designer.read("goats.py") + drawn)
    python, asked = (printed(designer.python("-c", script)) for script in (PACK, QUESTION))
    with serving(designer.root / "site") as server:
        visit = Visit(browser, server)
        assert "Sums 3 5 7/2" in visit("index").evaluate(ASK, [python, asked])
        visit.close()
