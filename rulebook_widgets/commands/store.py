"""`rulebook store`: run notebooks, store their outputs, and list those that changed."""

import difflib
import json
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

from ..catalog import safe_write
from ..catalog.home import PACKAGE, book_root, is_hidden, own_root, short_path
from ..checks.situations import fingerprint
from ..examples.check import STORING
from ..rules.errors import BadInput
from ..site.sphinx.error_messages import Placed
from ..site.sphinx.kernel import Kernel, read_notebook
from ..widgets.outputs import as_stored, figure_in, keep_pictures
from . import pictures

_NBFORMAT: Any = nbformat


class _Client(NotebookClient):
    """Records every output as it was first shown, as nbval does.

    nbval takes no notice when a cell clears an output, updates it or sends it to a widget.
    """

    def process_message(self, msg: dict[str, Any], cell: Any, cell_index: int) -> Any:
        if msg["msg_type"].startswith(("clear_output", "update_display_data", "comm_")):
            return None
        msg["content"].pop("transient", None)
        return super().process_message(msg, cell, cell_index)


def store(options: Namespace) -> int:
    """Exit 1 if any notebook fails to run or to be written. The others are stored all the same."""
    paths = options.notebooks or _of_the_book()
    for path in paths:  # A wrong name is reported before anything slow runs.
        read_notebook(path.read_bytes(), short_path(path))
    changed, status = 0, 0
    for path in paths:
        try:
            changed += _refresh(path, options.redraw)
        except (Placed, safe_write.NotWritten) as failure:
            print(f"rulebook: {failure}\n{short_path(path)} is left as it was.", file=sys.stderr)
            status = 1
    advice = " Read them before you commit." if changed else ""
    print(f"Outputs that changed: {changed}.{advice}")
    return status


def _of_the_book() -> list[Path]:
    pages = book_root() / "book"
    if book_root() == own_root() != PACKAGE.parent:
        raise BadInput("This folder is in no book. Name the notebooks to store.")
    found = pages.rglob("*.ipynb")
    return sorted(path for path in found if not is_hidden(path.relative_to(pages)))


def _refresh(path: Path, redraw: bool) -> int:
    """Run one notebook and store its outputs. Returns how many cells' outputs changed."""
    original, name = path.read_bytes(), short_path(path)
    before, after = read_notebook(original, name), read_notebook(original, name)
    # Each notebook has a kernel of its own, as it will under nbval.
    with closing(Kernel(_Client, PYTHONHASHSEED="0", **{STORING: "1"})) as kernel:
        kernel.execute(after, path, name)
    cells = zip(before.cells, after.cells, strict=True)
    code = [(old, new) for old, new in cells if old.cell_type == "code"]
    _add_pictures(name, code, redraw)
    for _, new in code:
        new.outputs = as_stored(new.outputs)
    safe_write.write(path, _with_outputs(original, before, after), replacing=original)
    changed = 0
    for number, (old, new) in enumerate(code, 1):
        if lines := list(difflib.unified_diff(_lines(old), _lines(new), n=0, lineterm="")):
            changed += 1
            told = (line for line in lines[2:] if not line.startswith("@@"))
            print(f"{name}, code cell {number}:", *told, sep="\n  ")
    return changed


def _add_pictures(name: str, code: list[tuple[Any, Any]], redraw: bool) -> None:
    """Draw each figure that has no picture from the last time."""
    wanted = []
    for old, new in code:
        keep_pictures(old.outputs, new.outputs)
        wanted += [o for o in filter(figure_in, new.outputs) if redraw or "image/png" not in o.data]
    try:
        drawn = pictures.draw([figure_in(output) for output in wanted]) if wanted else ()
        for output, picture in zip(wanted, drawn, strict=True):
            output.data["image/png"] = picture
    except BadInput as error:
        print(f"{name} gets no new pictures. {error} Then store it again.")


def _with_outputs(original: bytes, before: Any, after: Any) -> bytes:
    """A notebook's file with new outputs, and with its own indent and line endings.

    The file's JSON is edited directly, because nbformat would add ids and drop some metadata.
    """
    document = json.loads(original)
    written = json.loads(_NBFORMAT.v4.writes(after))["cells"]
    for cell, old, new, fresh in zip(
        document["cells"], before.cells, after.cells, written, strict=True
    ):
        for key in ("execution_count", "outputs"):
            if old.get(key) != new.get(key):
                cell[key] = fresh[key]
    if document == json.loads(original):
        return original
    text = original.decode()
    second_line = text.partition("\n")[2]
    indent = second_line.removesuffix(second_line.lstrip(" \t"))
    body = json.dumps(document, indent=indent or None, ensure_ascii=False)
    newline = "\r\n" if "\r\n" in text else "\n"
    ending = text.removeprefix(text.rstrip())
    return (body.replace("\n", newline) + ending).encode()


def _lines(cell: Any) -> list[str]:
    """A cell's outputs as lines of text, for the list of changes."""
    texts = []
    for output in as_stored(cell.outputs):
        if output.output_type == "stream":
            texts.append(output.text)
        elif output.output_type == "error":
            texts.append(f"{output.ename}: {output.evalue}")
        for kind, value in sorted(output.get("data", {}).items()):
            text = value if isinstance(value, str) else json.dumps(value, indent=1, sort_keys=True)
            if not (kind.startswith("text/") or kind.endswith("json")):
                texts.append(f"({kind} {fingerprint(text)})")
            elif kind != "text/plain" or "text/markdown" not in output.data:
                texts.append(text)
    return [line for text in texts for line in text.splitlines()]
