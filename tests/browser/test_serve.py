"""`rulebook serve` on a new book, as its author uses it: save, and look at the browser."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import psutil
import pytest
from playwright.sync_api import expect

from rulebook_widgets.site.serve.server import Server
from tests.support import PATIENCE, PHONE, ROOT, settled, square, tool

COMMAND = [sys.executable, "-m", "rulebook_widgets"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}
FILLER = "\n\n".join(f"Paragraph {number}." for number in range(60))
LESSON = f"""---
lesson: true
---
# A lesson

{FILLER}

<details class="rb-fold"><summary>Answer</summary>

Butt first.

</details>

```{{show}}
Walkthrough("over-the-edge", id="story")
```

The first ending.

{FILLER}
"""


class Book:
    """A new book's folder, and the `rulebook serve` that runs in it."""

    def __init__(self, parent):
        self.root, self.scratch, self.log = parent / "my bóok", parent / "tmp", parent / "log"
        self.scratch.mkdir()
        subprocess.run([*COMMAND, "init", self.root], env=ENVIRONMENT, check=True)

    def save(self, name, text):
        """As careful editors do: under another name, which is then changed."""
        file = self.root / name
        file.parent.mkdir(exist_ok=True)
        file.with_name(f"{file.name}~").write_text(text, "utf-8")
        file.with_name(f"{file.name}~").replace(file)

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def edit(self, name, old, new):
        """Gives the number of the line that was changed."""
        text = self.read(name)
        (self.root / name).write_text(text.replace(old, new, 1), "utf-8")
        return text[: text.index(old)].count("\n") + 1

    def list(self, page):
        listed = re.sub(r"( *- file: )book/rules\n", rf"\g<0>\1{page}\n", self.read("_toc.yml"))
        self.save("_toc.yml", listed)

    @contextmanager
    def serving(self, port=0):
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*COMMAND, "serve", "--port", str(port)],
                cwd=self.root,
                env=ENVIRONMENT | {"TMPDIR": str(self.scratch)},
                stdout=log,
                stderr=log,
                # A test run in the background would otherwise hand on its deafness to Ctrl+C.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        try:
            self.url = eventually(lambda: re.search(r"The book is at (\S+)", self.said))[1]
            yield self
        finally:
            self.process.terminate()
            self.process.wait(PATIENCE)

    @property
    def said(self):
        return self.log.read_text("utf-8")


def eventually(found):
    since = time.monotonic()
    while not (value := found()):
        assert time.monotonic() - since < PATIENCE
        time.sleep(0.05)
    return value


def notebook(*cells):
    code = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    made = [{"cell_type": "markdown", "metadata": {}, "source": "# Counted"}]
    made += [code | {"source": source} for source in cells]
    kernel = {"name": "python3", "display_name": "Python", "language": "python"}
    parts = {"cells": made, "metadata": {"kernelspec": kernel}}
    return json.dumps(parts | {"nbformat": 4, "nbformat_minor": 4})


@pytest.fixture
def book(tmp_path):
    return Book(tmp_path)


@pytest.fixture
def page(browser):
    with browser.new_context(**PHONE) as context:
        faults = []
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        yield context.new_page()
    assert faults == []


def test_a_saved_page_example_and_rule_each_show_in_the_same_place(book, page):
    book.save("book/lesson.md", LESSON)
    book.list("book/lesson")
    with book.serving():
        page.goto(book.url + "book/lesson.html#a-lesson")
        main, story = page.locator("main"), settled(page.locator("#story"))
        status = story.locator('[role="status"]')
        opening = status.text_content()
        page.get_by_text("Answer", exact=True).click()
        story.locator('[data-action="next"]').click()
        expect(status).not_to_have_text(opening)
        second, top = status.text_content(), page.evaluate("scrollY")
        assert top > 1000

        book.save("book/lesson.md", LESSON.replace("first ending", "second ending"))
        expect(main).to_contain_text("The second ending.")
        page.wait_for_load_state()
        expect(status).to_have_text(second)
        expect(page.get_by_text("Butt first.")).to_be_visible()
        assert page.evaluate("scrollY") == top

        book.edit("book/examples/over-the-edge.yaml", "not that clever", "never so sly")
        expect(story).to_contain_text("never so sly")

        # A widget that its author sets up anew opens as it now is.
        book.edit("book/lesson.md", 'id="story"', 'id="story", frame=3')
        expect(story).to_contain_text("charges to d2")

        page.goto(book.url + "book/rules.html")
        game = settled(page.locator("#goat-rock"))
        square(game, "b3").click()
        expect(game).to_contain_text("Nanny's turn")
        # The second save is of the same length, and comes while the first is being built.
        book.edit("goats.py", "charges up to {most}", "tumbles up to {most}")
        eventually(lambda: "Changed: goats.py" in book.said)
        book.edit("goats.py", "tumbles up to {most}", "gallops up to {most}")
        expect(game).to_contain_text("A goat gallops up to 3")
        expect(game).to_contain_text("Nanny's turn")

        # No frame was built under another ruling, so this is the browser's own Python.
        page.goto(book.url + "book/index.html")
        tool(game, "reset").click()
        game.get_by_role("button", name="More").click()
        game.locator("select[name=diagonals]").select_option(label="Yes: in all eight directions")
        expect(game).to_contain_text("A goat gallops up to 3 squares along any line")

    site = book.root / "_build" / "site"
    written = [path for path in site.rglob("*") if path.suffix in (".html", ".js", ".css")]
    assert not [
        path for path in written if re.search(rb"/\.live/|rulebook-live", path.read_bytes())
    ]


def test_an_error_shows_as_text_by_file_and_line_until_it_is_mended(book, page):
    line = book.edit("goats.py", "SOURCE = ", "SOURCE = (")
    with book.serving():
        page.goto(book.url)
        error, main = page.locator("#rb-live-error"), page.locator("main")
        expect(error).to_contain_text(f"goats.py:{line}: SyntaxError")
        book.edit("goats.py", "SOURCE = (", "SOURCE = ")
        expect(main).to_contain_text("Two goats")
        expect(error).to_be_hidden()

        good = book.read("goats.py")
        line = book.edit("goats.py", "    goals = {}", "    raise ValueError('<b>no</b>')")
        expect(error).to_contain_text(f"goats.py:{line}: ValueError: <b>no</b>")
        page.reload()
        expect(error).to_be_visible()
        expect(main).to_contain_text("Two goats")
        assert "Traceback" not in book.said

        # Putting it back as it was gives the site that is already up, and must still clear it.
        book.save("goats.py", good)
        expect(error).to_be_hidden()


def test_pages_come_and_go(book, page):
    with book.serving():
        page.goto(book.url + "book/more/new.html")
        title, error = page.locator("h1"), page.locator("#rb-live-error")
        expect(title).to_have_text("The book has no such page")

        book.save("book/more/new.md", "# New\n")
        expect(error).to_contain_text("book/more/new.md: This page is not in _toc.yml")
        book.list("book/more/new")
        expect(title).to_have_text("New")

        (book.root / "book/more/new.md").unlink()
        expect(error).to_contain_text(re.compile(r"_toc.yml:\d+: There is no page book/more/new"))
        book.save("_toc.yml", re.sub(r".*book/more/new\n", "", book.read("_toc.yml")))
        expect(title).to_have_text("The book has no such page")


def test_a_chapter_is_run_again_for_any_change_but_one_to_another_page(book):
    book.save("book/data.txt", "the first reading")
    code = "import uuid; print(uuid.uuid4(), open('data.txt').read())"
    book.save("book/chance.ipynb", notebook(code))
    book.list("book/chance")
    example = book.read("book/examples/over-the-edge.yaml")
    book.save("book/examples/draft.yaml", re.sub("(?m)^title: .*", "title: A draft", example))

    def shown(name):
        return (book.root / f"_build/site/book/{name}.html").read_text("utf-8")

    def chance():
        return re.search(r"[0-9a-f]{8}-[0-9a-f-]{27}", shown("chance"))[0]

    def builds(name, old, new):
        ends = re.compile("Built in|Mend that")
        count = len(ends.findall(book.said))
        book.edit(name, old, new)
        return eventually(lambda: ends.findall(book.said)[count:]) == ["Built in"]

    with book.serving():
        first = chance()
        # A page's warning lasts until that page is mended, though it is not the one last saved.
        assert not builds("book/index.md", "Two goats", "{nonsense}`Both` goats")
        assert not builds("book/rules.ipynb", "How to play", "How it is played")
        assert builds("book/index.md", "{nonsense}`Both` goats", "Both goats")
        assert "Both goats" in shown("index")
        assert "How it is played" in shown("chance"), "Every page lists the contents."
        assert chance() == first

        assert "A draft" not in shown("goats/audit")
        assert builds("book/index.md", "Both goats", '\n```{show}\nWalkthrough("draft")\n```\n')
        assert "A draft" in shown("goats/audit")

        assert builds("book/data.txt", "first", "second")
        assert "the second reading" in shown("chance")
        second = chance()
        assert builds("goats.py", "Charging", "Running")
        assert chance() != second


def test_a_book_saved_for_offline_never_stands_in_for_the_one_being_served(book, page):
    subprocess.run([*COMMAND, "build"], cwd=book.root, env=ENVIRONMENT, check=True)
    with Server(book.root / "_build" / "site") as plain:
        threading.Thread(target=plain.serve_forever, daemon=True).start()
        page.goto(plain.url + "book/index.html")
        page.locator("[data-offline]").last.click()
        expect(page.locator("[data-offline]").last).to_have_attribute("data-offline", "saved")
        plain.shutdown()

    main = page.locator("main")
    book.edit("book/index.md", "Two goats", "Both goats")
    with book.serving(plain.server_port):
        page.reload(wait_until="commit")
        expect(main).to_contain_text("Both goats")
        book.edit("book/index.md", "Both goats", "The goats")
        expect(main).to_contain_text("The goats")
    expect(page.locator("#rb-live")).to_have_text(re.compile("rulebook serve has stopped"))
    page.goto(plain.url + "book/rules.html")
    expect(page.locator("h1")).to_have_text("How to play")


def test_ctrl_c_in_a_build_that_would_never_end_leaves_nothing_behind(book):
    began = book.root.parent / "began"
    with book.serving():
        book.save("book/stuck.ipynb", notebook(f"open({str(began)!r}, 'w')\nwhile True: pass"))
        book.list("book/stuck")
        eventually(began.exists)
        family = psutil.Process(book.process.pid).children(recursive=True)
        book.process.send_signal(signal.SIGINT)
        assert book.process.wait(PATIENCE) == 130

    def ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert len(family) >= 3
    eventually(lambda: all(map(ended, family)))
    assert "Traceback" not in book.said
    assert list(book.scratch.iterdir()) == []
    assert (book.root / "_build/site/book/rules.html").is_file()
