"""A PNG of each figure in a notebook, since GitHub and an untrusted notebook drop our styles."""

import base64
import io
from collections.abc import Iterator, Sequence

from PIL import Image

from ..site import chromium
from ..widgets import assets

_CROP = ".rb { margin: 0; } .rb-stage { max-height: 520px; overflow: hidden; }"
_COLOURS = 32


def draw(figures: Sequence[str]) -> Iterator[str]:
    """Each piece of HTML as a PNG in base64. Raises `BadInput` if there is no browser."""
    with chromium.running("Drawing figures") as browser:
        page = browser.new_page(viewport={"width": 680, "height": 740}, reduced_motion="reduce")
        for html in figures:
            page.set_content(f"<!doctype html><style>{assets.stylesheet()}{_CROP}</style>{html}")
            shot = Image.open(io.BytesIO(page.locator(".rb").first.screenshot()))
            file = io.BytesIO()
            shot.quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(file, "PNG", optimize=True)
            yield base64.b64encode(file.getvalue()).decode()
