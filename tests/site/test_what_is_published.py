"""A site holds what its pages show, and nothing else of its author's."""

import gzip
import re

import pytest

from rulebook_widgets.examples import library, reader
from rulebook_widgets.examples.example import read

SHOWN = "book/examples/over-the-edge.yaml"
PUBLISHED = "from rulebook_widgets.examples import library; print(*library.published())"


def example(designer, title):
    return re.sub(r"(?m)^title: .*", f"title: {title}", designer.read(SHOWN))


def every_byte(site):
    """Each file's name and contents. An archive is gzipped, and compresses nothing inside."""
    for path in (path for path in site.rglob("*") if path.is_file()):
        data = path.read_bytes()
        yield path.relative_to(site).as_posix().encode()
        yield gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data


@pytest.mark.heavy
def test_no_draft_comment_hidden_file_or_unused_module_is_in_the_site(designer):
    for file, title in {
        "a-draft.yaml": "SECRET_draft",
        "goats.yaml": "SECRET_named_like_the_game",
        ".hidden.yaml": "SECRET_hidden",
        ".old/first.yaml": "SECRET_hidden_folder",
        "cases/.hidden.yaml": "SECRET_hidden_case",
        "cases/short.yml": "PUBLIC_case",
        "by-path.yaml": "PUBLIC_path # SECRET_comment_by_path",
    }.items():
        designer.write(f"book/examples/{file}", example(designer, title))
    designer.write(SHOWN, example(designer, "PUBLIC_shown") + "# SECRET_comment\n")
    designer.write("book/examples/notes/plot.yaml", "villain: SECRET_notes\n")
    designer.write("book/.private.md", "# SECRET_hidden_page\n")
    (designer.root / "book" / "~$index.md").write_bytes(b"\x05SECRET_word_lock_file\xff\0")
    call = f"Walkthrough({str(designer.root / 'book/examples/by-path.yaml')!r})"
    designer.write(
        "book/index.md", designer.read("book/index.md") + f"\n```{{show}}\n{call}\n```\n"
    )
    game = designer.read("goats.py")
    (designer.root / "goats.py").unlink()
    designer.write("goats/__init__.py", f"{game}\nfrom . import used\n")
    designer.write("goats/used.py", "WORD = 'PUBLIC_module'\n")
    designer.write("goats/unused.py", "def twist():\n    return 'G1', 'SECRET_module'\n")

    done = designer.rulebook("build")
    assert done.returncode == 0, done.stderr
    site = b" ".join(every_byte(designer.root / "_build" / "site"))
    assert not re.findall(rb"SECRET_\w+", site)
    for word in (b"shown", b"case", b"path", b"module"):
        assert b"PUBLIC_" + word in site
    assert b"book/examples/cases/short.yml" in site


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        ("```{show}\nWalkthrough('Second')\n```", True),
        ("```{show}\ntext('Hello', example='examples/second.yml')\n```", True),
        ("````{note}\n:::{show}\ntranscript('second')\n:::\n````", True),
        ("```{code-cell}\n%time\nfor name in ['second']:\n    show.transcript(name)\n```", True),
        ("```{show}\nGoatRock(id='second')  # Walkthrough('second')\n```", False),
        ("<!--\n```{show}\nWalkthrough('second')\n```\n-->", False),
        ("```python\nWalkthrough('second')\n```", False),
    ],
)
def test_an_example_is_published_if_a_pages_code_shows_it(designer, page, shown):
    designer.write("book/examples/second.yml", designer.read(SHOWN))
    designer.write("book/more.md", page)
    assert designer.python("-c", PUBLISHED).stdout.split() == ["over-the-edge", *["second"] * shown]


@pytest.mark.parametrize(
    "setting", ["exclude_patterns: [book/later]", "only_build_toc_files: true"]
)
def test_a_page_that_is_left_out_publishes_nothing(designer, setting):
    designer.write("book/examples/second.yaml", designer.read(SHOWN))
    designer.write("book/later/more.md", "```{show}\nWalkthrough('second')\n```")
    config = re.sub(r"(?m)^exclude_patterns.*", "", designer.read("_config.yml"))
    designer.write("_config.yml", f"{config}{setting}\n")
    assert designer.python("-c", PUBLISHED).stdout.split() == ["over-the-edge"]


def test_only_comments_are_taken_out_and_every_line_keeps_its_number():
    typed = "# one\né: 'b # c'  # two\nd: | # three\n  # e\n# four\nf: [g#h, # five\n  i]\n"
    assert reader.without_comments(typed) == "\né: 'b # c'\nd: |\n  # e\n\nf: [g#h,\n  i]\n"


def test_the_books_own_examples_are_all_published_and_read_the_same_without_comments():
    assert library.published() == library.files()
    for path in library.files().values():
        assert read(library.public_text(path)).source == read(library.text(path)).source
