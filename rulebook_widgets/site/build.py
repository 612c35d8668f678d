"""Build the site from a copy of the book, so that nothing is written beside its sources."""

import filecmp
import hashlib
import io
import os
import shutil
import tempfile
import traceback
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

import yaml
from sphinx.errors import SphinxError

from ..catalog import book
from ..catalog.home import CONFIG, book_root, environment, read_yaml
from ..catalog.mistakes import explain
from ..examples import check, library
from ..rules.errors import BadInput, RulebookError
from ..rules.rulings import DEFAULT
from ..rules.words import choose
from . import folder
from .serve import inputs
from .sphinx.error_messages import plain, told

_TOC = "_toc.yml"


class BuildFailed(Exception):
    """Its message says what to mend, by file and line."""


def fingerprint(only: str = "") -> str:
    """A digest of everything that a site is made from."""
    digest = hashlib.sha256(only.encode())
    for path in map(Path, sorted(inputs.files())):
        with suppress(OSError):  # An editor is in the middle of saving it.
            digest.update(os.fsencode(f"{path.parent.name}/{path.name}") + path.read_bytes())
    return digest.hexdigest()


def is_current(out: Path, only: str = "") -> bool:
    """Whether a folder holds a site built from today's sources."""
    mark = out / folder.MARK
    return mark.is_file() and mark.read_text("utf-8") == fingerprint(only)


def build(out: Path, only: str = "", cache: Path | None = None) -> dict[Path, Path]:
    """Build the whole book, or one game's part, into `out`. A failed build leaves `out` alone.

    With a `cache`, Sphinx reads only the pages that were edited since the last good build there.
    The caller must delete that folder when any other file changes.
    Returns the owner's files that were in the site's way, each with the place where it now is.
    """
    folder.check(out)
    stamp = fingerprint(only)
    with tempfile.TemporaryDirectory(prefix="rulebook-") as name:
        scratch = Path(name).resolve()
        cache = (cache or scratch / "cache").resolve()
        # Sphinx warns of a page only as it reads it, so a failed build must not reach the cache.
        if (kept := cache / "sphinx").is_dir():
            shutil.copytree(kept, scratch / "doctrees")
        _make(cache / "source", scratch / "html", only)
        shutil.rmtree(kept, ignore_errors=True)
        (scratch / "doctrees").rename(kept)
        return folder.install(scratch / "html", out, stamp)


def _make(source: Path, site: Path, only: str) -> None:
    """Copy the book to `source`, and build that. Only an unknown game is `BadInput`."""
    games, warnings, renamed = _games(only), io.StringIO(), {}
    try:
        _copy(source)
        if games != tuple(book().games):
            renamed = _keep_only(source, games[0])
        _run_sphinx(source, site, games, warnings)
    except Exception as error:
        raise BuildFailed(plain(warnings.getvalue() + _cause(error), source, renamed)) from error
    if said := plain(warnings.getvalue(), source, renamed):
        raise BuildFailed(said)


def _games(only: str) -> tuple[str, ...]:
    return (choose(only, book().games, "game"),) if only else tuple(book().games)


def false_claims(only: str = "") -> list[str]:
    """Each claim that fails, by file and line. A book builds with them, and its audit says so."""
    return [
        f"book/examples/{example.file}:{problem.line}: {problem.said}"
        for example in library.of_games(_games(only), drafts=True).values()
        for problem in check.impact([example], DEFAULT)
    ]


def _cause(caught: Exception) -> str:
    """Why a build stopped. Only an error that nobody foresaw gets a traceback."""
    error = getattr(caught, "orig_exc", None) or caught  # Sphinx wraps what an extension raises.
    if isinstance(error, RulebookError) or explain(error):
        return told(error)
    if isinstance(error, SphinxError | OSError):
        return str(error)
    return "".join(traceback.format_exception(error))


def _copy(source: Path) -> None:
    root = book_root()
    for name in ("book", CONFIG, _TOC):
        if not (root / name).exists():
            raise BadInput(f"{root} has no {name}, and a book needs one.")
    for tree in filter(Path.is_dir, (root / "book", root / "_static")):
        shutil.copytree(
            tree,
            source / tree.name,
            ignore=inputs.litter,
            copy_function=_update,
            dirs_exist_ok=True,
        )
    for references in root.glob("*.bib"):
        _update(str(references), str(source / references.name))
    for name in (CONFIG, _TOC):
        # Jupyter Book reads only UTF-8, and would not give the line of a mistake.
        (source / name).write_text(yaml.safe_dump(read_yaml(root / name), sort_keys=False), "utf-8")


def _update(original: str, copy: str) -> None:
    """Sphinx reads a page again if its file is newer, so a copy that is current is left alone."""
    if not (Path(copy).is_file() and filecmp.cmp(original, copy, shallow=False)):
        shutil.copyfile(original, copy)


def _run_sphinx(source: Path, site: Path, games: tuple[str, ...], warnings: io.StringIO) -> None:
    """What `jupyter-book build` does, but that its errors are raised and not printed."""
    from jupyter_book.cli.main import main as jupyter_book
    from sphinx.application import Sphinx
    from sphinx.util.docutils import docutils_namespace, patch_docutils

    with redirect_stdout(io.StringIO()) as said:
        jupyter_book(["config", "sphinx", str(source)], standalone_mode=False)
    # Its last line says that it wrote `conf.py`. Any before that are about `_config.yml`.
    print(*said.getvalue().splitlines(keepends=True)[:-1], sep="", end="")
    own = {"rulebook_games": list(games), "rulebook_trust_cache": True}
    trees = site.with_name("doctrees")
    # myst-nb runs a Markdown notebook in a kernel of its own. That must find the book and not its
    # copy, and must be this Python, as `sphinx/kernels/` says, whatever kernels are installed.
    variables = environment() | {"JUPYTER_PATH": str(Path(__file__).with_name("sphinx"))}
    with patch_docutils(), docutils_namespace(), patch.dict(os.environ, variables):
        Sphinx(source, source, site, trees, "html", own, status=None, warning=warnings).build()


def _keep_only(source: Path, game: str) -> dict[str, str]:
    """Take the other games' parts out of a copy of the book. Gives any renamed page's own name."""
    others = [f"book/{name}/" for name in book().games if name != game]
    for other in others:
        shutil.rmtree(source / other, ignore_errors=True)
    # The designer's notebook works with several games at once.
    (source / "book" / "bench" / "notebook.ipynb").unlink(missing_ok=True)
    toc = read_yaml(source / _TOC)
    front = str(toc.get("root")).removesuffix(".md") + ".md"
    gone, renamed = {"book/bench/notebook"}, {}
    with suppress(FileNotFoundError):
        # The part's opening page becomes the front page.
        (source / "book" / game / "index.md").replace(source / front)
        gone.add(f"book/{game}/index")
        renamed[front] = f"book/{game}/index.md"

    def kept(entry: Any) -> bool:
        """Whether an entry of the contents stays, once its lists have been thinned."""
        for key in [key for key, value in entry.items() if isinstance(value, list)]:
            entry[key] = list(filter(kept, entry[key]))
            if not entry[key]:
                del entry[key]
        page = str(entry.get("file") or entry.get("glob") or "")
        if page:
            return not page.startswith(tuple(others)) and page.partition(".")[0] not in gone
        return "url" in entry or any(isinstance(value, list) for value in entry.values())

    kept(toc)
    (source / _TOC).write_text(yaml.safe_dump(toc), "utf-8")
    return renamed
