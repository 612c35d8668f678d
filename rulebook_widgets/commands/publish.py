"""`rulebook build`, `rulebook serve` and `rulebook pdf`."""

import logging
import signal
import sys
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress

from ..catalog import book, safe_write
from ..rules.errors import BadInput
from ..rules.words import choose, whole
from ..site import build as builder

_PORT = 8000


def build(options: Namespace) -> int:
    """Build the site."""
    print("Building the book.")
    # The build's own notes are shown in place of Sphinx's log. It collects its warnings itself.
    notes = logging.StreamHandler(sys.stdout)
    notes.addFilter(lambda record: record.levelno < logging.WARNING)
    logging.getLogger("sphinx.rulebook_widgets.site").addHandler(notes)
    try:
        moved = builder.build(options.site, options.only, options.cache)
    except builder.BuildFailed as failure:
        print(f"{failure}\nrulebook: The book did not build.", file=sys.stderr)
        return 1
    for path, place in moved.items():
        print(f"Replaced {path}, which was not as a build left it. Yours is now {place}")
    for line in builder.false_claims(options.only):
        print(f"Warning: {line}", file=sys.stderr)
    print(f"The site is in {options.site}")
    return 0


def serve(options: Namespace) -> int:
    """Serve the site, and build it again at each save, until the author stops it."""
    from ..site.serve.preview import Preview
    from ..site.serve.watching import watch

    games: list[str] = []
    with suppress(Exception):  # The build will say what is wrong, and a save can mend it.
        games = list(book().games) if options.only else []
    if games:
        choose(options.only, games, "game")
    port = _PORT if options.port is None else whole(options.port, "the port", 0, 65535)
    try:
        server = Preview(options.site.resolve(), port)
    except OSError as error:
        if options.port is not None:
            raise BadInput(f"Port {port} cannot be used: {error.strerror}.") from error
        server = Preview(options.site.resolve())

    def ready() -> None:
        print(f"The book is at {server.url} (it follows each save, and Ctrl+C stops it)")
        if not options.no_browser and sys.stdout.isatty():
            webbrowser.open(server.url)

    # However it is told to end, it first clears away its processes and its scratch folder.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            watch(server, options.only, ready)
        finally:
            server.shutdown()
    return 0


def pdf(options: Namespace) -> int:
    """Print the book. The only file that it replaces is an unchanged PDF that it printed."""
    from ..site import printing

    earlier = safe_write.read(options.out)
    if earlier is not None and not printing.is_stamped(earlier):
        raise BadInput(
            f"{options.out} is there already, and is not a PDF as `rulebook pdf` left it. "
            "Move that file, or name another with --out."
        )
    if not builder.is_current(options.site, options.only) and (status := build(options)):
        return status
    print("Printing...")
    safe_write.write(options.out, printing.print_pdf(options.site), replacing=earlier)
    print(f"The book is in {options.out}")
    return 0
