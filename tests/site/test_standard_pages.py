"""A designer's book is given the pages that it has something to show on, and no others."""

import shutil

from tests.support import dead_links, pages


def test_a_game_of_one_sentence_builds_with_only_the_pages_that_it_needs(designer):
    designer.write(
        "goats.py",
        "from rulebook_widgets import author as rb\n"
        'RULES = [rb.Rule("A1", "Shout", rb.Page("Notes"), "The loudest wins.", prose_only=True)]\n'
        'GAME = rb.Game(name="din", title="Din", credit="", rules=RULES, table=rb.Table({}, {}))\n',
    )
    shutil.rmtree(designer.root / "book")
    designer.write("_toc.yml", "format: jb-book\nroot: book/index\n")
    designer.write("book/index.md", "# Din\n")
    assert "has no example yet" in designer.rulebook("check").stdout
    done = designer.rulebook("build", inside="book")
    assert done.returncode == 0, done.stderr
    site = designer.root / "_build" / "site"
    assert {page.removeprefix("book/") for page in pages(site)} == {
        *("index", "din/reference", "din/audit", "bench/audit", "search", "credits")
    }
    assert dead_links(site) == []


def test_plain_jupyter_book_builds_from_elsewhere_and_adds_only_pages_with_something_to_show(
    designer,
):
    designer.edit(
        "goats.py", "    rules=", '    glossary=[rb.Term("butt", "A shove.", "G2")],\n    rules='
    )
    designer.edit("goats.py", '    keeps = "game"\n', "")
    # The example now stops before its butt, which is for the audit to show.
    designer.edit("goats.py", "Number(3,", "Number(4,")
    designer.write(
        "book/credits.md", "# Thanks\n\nTo the goats, and [the audit](/book/bench/audit).\n"
    )
    program = (
        "import sys; from jupyter_book.cli.main import main; main(['build', '-W', sys.argv[1]])"
    )
    done = designer.python("-c", program, designer.root, inside="..")
    assert done.returncode == 0, done.stderr
    site = designer.root / "_build" / "html"
    assert {page.removeprefix("book/") for page in pages(site)} == {
        *("index", "rules", "search", "credits"),
        *("goats/reference", "goats/audit"),
        *("bench/audit", "bench/rulings", "bench/numbers", "bench/write"),
    }
    assert dead_links(site) == []
    assert (site / "book/index.html").read_text("utf-8").count('id="goat-rock"') == 1
    assert "disagrees with 1 example" in (site / "book/bench/audit.html").read_text("utf-8")
    assert "Not reached" in (site / "book/goats/audit.html").read_text("utf-8")
    assert "A shove." in (site / "book/goats/reference.html").read_text("utf-8")
    assert 'href="reference.html#glossary"' in (site / "book/goats/glossary.html").read_text()
    assert "To the goats" in (site / "book" / "credits.html").read_text("utf-8")
