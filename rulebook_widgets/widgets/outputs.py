"""Which parts of a cell's outputs a notebook stores. `rulebook store` and nbval both ask here."""

import copy
import re
from collections.abc import Iterable
from typing import Any

from .passage import LAB_STYLE

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
#: A memory address, and the process id in the name that a warning gives to a cell.
_VARYING = re.compile(r" at 0x[0-9a-fA-F]+(?=>)|(?<=ipykernel)_\d+")


def as_stored(outputs: Iterable[Any]) -> list[Any]:
    """A copy of a cell's outputs, without what differs from run to run or repeats their text."""
    stored: list[Any] = []
    for output in copy.deepcopy(list(outputs)):
        if data := output.get("data"):
            # A widget's view is only the random id of an object in a running kernel.
            for kind in [_WIDGET_VIEW, "text/html"] if is_our_html(data) else [_WIDGET_VIEW]:
                data.pop(kind, None)
                output["metadata"].pop(kind, None)
            if "text/plain" in data:
                data["text/plain"] = _VARYING.sub("", data["text/plain"])
        elif "text" in output:
            output["text"] = _VARYING.sub("", output["text"])
        # A kernel cuts printed text into pieces at arbitrary moments.
        if "name" in output and stored and stored[-1].get("name") == output["name"]:
            stored[-1]["text"] += output["text"]
        else:
            stored.append(output)
    return stored


def figure_in(output: Any) -> str:
    """The HTML of a widget or a board, which is stored as a picture. Markdown would hide one."""
    data = output.get("data", {})
    drawn = is_our_html(data) and re.search(r" data-(widget|board)\b", data["text/html"])
    return data["text/html"] if drawn and "text/markdown" not in data else ""


def keep_pictures(old: Iterable[Any], new: Iterable[Any]) -> None:
    """A figure keeps its picture until its text changes, since no two machines draw alike."""
    stored = (output.get("data", {}) for output in as_stored(old))
    pictures = {data.get("text/plain"): data["image/png"] for data in stored if "image/png" in data}
    for output in filter(figure_in, new):
        if picture := pictures.get(_VARYING.sub("", output["data"]["text/plain"])):
            output["data"]["image/png"] = picture


def is_our_html(data: Any) -> bool:
    """Our passages and widgets come with text that stands for their HTML.

    The HTML is large, and GitHub would show it in place of that text, with no styles.
    """
    html = data.get("text/html", "")
    return bool(html.startswith(LAB_STYLE) or (_WIDGET_VIEW in data and " data-widget=" in html))
