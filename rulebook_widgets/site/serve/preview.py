"""The server of `rulebook serve`. It adds to what it sends, and never to the site's own files."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from ...views.markup import Markup, h
from ...widgets import assets
from .. import folder
from .server import Handler, Server

_SCRIPTS = Path(__file__).parent / "live"
_NEWS = "/.live/news"
#: These are named for their content, and large, so a browser may keep them.
_LASTING = "/_static/python/"


@dataclass(frozen=True)
class News:
    """What `live.js` asks for. `edition` names the site's content, and is empty with no site."""

    edition: str
    building: bool = False
    error: str = ""


class _Handler(Handler):
    server: "Preview"

    def do_GET(self) -> None:
        address = urlsplit(self.path).path
        # The news comes first, so a page may be newer than it says but never older.
        news = self.server.news
        file = Path(self.translate_path(self.path))
        if address.endswith("/"):
            file /= "index.html"
        # Saving for offline checks each page's hash, and does not ask for pages as a tab does.
        for_a_tab = "text/html" in self.headers.get("Accept", "")
        if address == _NEWS:
            self._send(json.dumps(asdict(news)).encode(), ".json")
        elif address == "/.live/live.js":
            self._send(assets.classic_script(_SCRIPTS / "live.js").encode(), ".js")
        elif address == "/.live/live.css":
            self._send((_SCRIPTS / "live.css").read_bytes(), ".css")
        elif address == "/sw.js":
            # The site's own lines come last, so that the listeners of ours are called first.
            self._send((_SCRIPTS / "sw.js").read_bytes() + (_read(file) or b""), ".js")
        elif for_a_tab and file.suffix == ".html":
            self._send_page(_read(file), news)
        else:
            if not address.startswith(_LASTING):
                del self.headers["If-Modified-Since"]  # It cannot tell apart two saves in a second.
            super().do_GET()

    def _send_page(self, page: bytes | None, news: News) -> None:
        script = h("script", src="/.live/live.js", data_edition=news.edition).encode()
        status = HTTPStatus.NOT_FOUND if page is None else HTTPStatus.OK
        start, end, rest = (page or _no_page(news).encode()).rpartition(b"</body>")
        self._send(start + script + end + rest if end else rest, ".html", status)

    def _send(self, body: bytes, ending: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", self.extensions_map[ending])
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


class Preview(Server):
    """Serves a site, and tells its open pages of each build."""

    def __init__(self, site: Path, port: int = 0) -> None:
        super().__init__(site, port, _Handler)
        self.site, self.news = site, News(folder.edition(site))


def _read(file: Path) -> bytes | None:
    with suppress(OSError, ValueError):
        return file.read_bytes()
    return None


def _no_page(news: News) -> str:
    """It stands in until there is a page, and then gives way to it."""
    title = "The book has no such page" if news.edition else "The book has not been built yet"
    onward = h("a", "Go to the front page", href="/") if news.edition else "It will appear here."
    head = Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width">')
    body = h("body", h("h1", title), h("p", onward), class_="rb-live-blank")
    return "<!doctype html>" + h("html", h("head", head, h("title", title)), body, lang="en")
