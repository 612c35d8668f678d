"""What lets the site be saved and installed: its manifest, icons and service worker."""

import hashlib
import json
from pathlib import Path
from urllib.parse import quote

from ..widgets import assets
from .folder import integrity

_RED, _CREAM = "#8e211b", "#f8f2e4"
_ICON_SIZES = (192, 512)


def write_manifest(site: Path, title: str, front: str) -> None:
    """The web app manifest. Its icons are `icon.svg` as PNG files, which phones ask for."""
    icons = [
        {"src": f"_static/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in _ICON_SIZES
    ]
    manifest = {
        "name": title,
        "short_name": "Rulebook",
        "start_url": quote(f"{front}.html"),
        "scope": "./",
        "display": "standalone",
        "background_color": _CREAM,
        "theme_color": _RED,
        "icons": icons,
    }
    (site / "manifest.webmanifest").write_text(json.dumps(manifest), "utf-8")


def write_service_worker(site: Path) -> None:
    """List every file with its hash, so that an edition is saved whole or not at all."""
    listed = []
    for path in sorted(site.rglob("*")):
        name = path.relative_to(site).as_posix()
        if path.is_file() and name != "sw.js" and not name.startswith("."):
            listed.append({"path": name, "integrity": _hashes(path), "size": path.stat().st_size})
    files = json.dumps(listed)
    edition = {"name": hashlib.sha256(files.encode()).hexdigest()[:12], "files": listed}
    script = assets.script(Path(__file__).parent / "js" / "offline" / "sw.js")
    (site / "sw.js").write_text(f"const EDITION = {json.dumps(edition)};\n{script}", "utf-8")


def _hashes(path: Path) -> str:
    """A browser takes any of several hashes, and git may change a text file's line ends."""
    data = path.read_bytes()
    unix = data.replace(b"\r\n", b"\n")
    forms = [data] if b"\0" in data else [data, unix, unix.replace(b"\n", b"\r\n")]
    return " ".join(map(integrity, dict.fromkeys(forms)))
