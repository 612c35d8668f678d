"""The `rulebook` command. Each command imports what it needs, so `check` loads no Jupyter."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from .. import __version__
from ..catalog.home import book_root, own_root, refuse_another_folder
from ..catalog.mistakes import explain
from ..checks.vetting import vet
from ..rules.errors import RulebookError

_SITE = Path("_build", "site")
_PDF = Path("rulebook.pdf")
#: These need no game, or vet it in their own time, so that they can start while it is broken.
_UNVETTED = ("init", "diff", "lab", "serve")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="rulebook", description="An interactive rulebook.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, module: str, help: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=help, description=help)
        added.set_defaults(module=module)
        return added

    init = command("init", "init", "Start a book of your own, with a small game to change.")
    init.add_argument("folder", type=Path, metavar="DIR", help="where to write it")

    build = command("build", "publish", "Build the site.")
    serve = command("serve", "publish", "Serve the site on this computer, building it if need be.")
    pdf = command("pdf", "publish", "Print the book as one PDF.")
    pdf.add_argument("--out", type=Path, metavar="FILE", help=f"default {_PDF}")
    pdf.add_argument("--site", type=Path, metavar="DIR", help="where it is built")
    for site in (build, serve):
        site.add_argument("--out", dest="site", type=Path, metavar="DIR", help=f"default {_SITE}")
    for site in (build, serve, pdf):
        site.add_argument("--only", default="", metavar="GAME", help="one game's part alone")
        # `serve` gives this to the builds that it starts.
        site.add_argument("--cache", type=Path, help=argparse.SUPPRESS)
    serve.add_argument("--port", type=int, metavar="N", help="default 8000, or any free port")
    serve.add_argument("--no-browser", action="store_true", help="do not open the book")

    lab = command("lab", "lab", "Open the book in JupyterLab. Other options go to JupyterLab.")
    lab.add_argument("--dir", type=Path, metavar="DIR", help="where your copy of the book is kept")

    check = command("check", "check", "Check the whole book, or only some example files.")
    check.add_argument(
        "paths", nargs="*", type=Path, metavar="FILE", help="files or folders (default: the book's)"
    )
    for flag, help in (("--ruling", "set a switch"), ("--set", "try another value of a number")):
        check.add_argument(
            flag, dest="rulings", action="append", default=[], metavar="NAME=VALUE", help=help
        )
    check.add_argument("--list", action="store_true", help="print every switch and named number")
    check.add_argument("--json", action="store_true", help="print the result as JSON")
    check.add_argument("--transcript", action="store_true", help="print every step as well")

    store = command("store", "store", "Run notebooks, and store their outputs for nbval to check.")
    store.add_argument(
        "notebooks", nargs="*", type=Path, metavar="FILE", help="default: the book's"
    )
    store.add_argument("--redraw", action="store_true", help="draw every figure's picture again")

    diff = command("diff", "diff", "Say what has changed in the rules since a git revision.")
    diff.add_argument("revision", nargs="?", default="HEAD", metavar="REV", help="default HEAD")

    new = command("new", "new", "Write a commented example file to start from.")
    new.add_argument("game", metavar="GAME", help="the game that it is played in")
    new.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default GAME-example.yaml")
    command("schema", "new", "Print the JSON Schema of example files.")
    return parser


def _place_outputs(options: argparse.Namespace) -> None:
    """By default they go in the working folder or, anywhere in a designer's book, in its root."""
    for name, default in (("site", _SITE), ("out", _PDF)):
        if getattr(options, name, default) is None:
            here = book_root() in (own_root(), Path.cwd())
            setattr(options, name, default if here else book_root() / default)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. It exits 0 if all is well, 1 if something fails, and 2 on bad input."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    options.rest = rest
    if options.command == "check" and not any(word.startswith("-") for word in options.rest):
        # Files may come after a flag as well as before it.
        options.paths += map(Path, options.rest)
    elif options.rest and options.command != "lab":
        parser.error(f"unrecognized arguments: {' '.join(options.rest)}")
    try:
        if options.command != "init":
            refuse_another_folder()
        if options.command not in _UNVETTED:
            vet(thorough=options.command == "check" and not (options.paths or options.list))
        _place_outputs(options)
        module = import_module(f".{options.module}", __package__)
        status: int = getattr(module, options.command)(options)
    except BrokenPipeError:
        # Whoever was reading has seen enough, as `head` does. Python's last flush must not fail.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except RulebookError as error:
        print(f"rulebook: {error}", file=sys.stderr)
        return 2
    except Exception as error:
        if not ((slip := explain(error)) or isinstance(error, OSError)):
            raise
        print(f"rulebook: {slip or error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
