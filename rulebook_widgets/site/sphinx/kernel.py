"""Run notebooks, each with no variables at its start and in its own folder.

A build runs them all in one kernel, which takes under half the time of one each. `rulebook store`
and the tests give each a kernel of its own, which shows that none leans on another.
"""

import atexit
import json
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from traitlets.config import Config

from ...catalog.home import environment
from .error_messages import Placed, in_cell

_SECONDS_FOR_A_CELL = 300
_NBFORMAT: Any = nbformat


class Kernel:
    """It starts with the first notebook that must be run."""

    def __init__(self, client: Any = NotebookClient, **variables: str) -> None:
        self.environment = environment() | variables
        self.running = ExitStack()
        self.client: Any = client(
            _NBFORMAT.v4.new_notebook(),
            config=Config(KernelManager={"transport_encryption": "auto"}),
            timeout=_SECONDS_FOR_A_CELL,
            startup_timeout=_SECONDS_FOR_A_CELL,
            record_timing=False,
            shutdown_kernel="immediate",
            store_widget_state=False,
        )

    def run(self, source: str, path: Path, name: str) -> str:
        """A notebook's source, with today's outputs, for Sphinx. `name` is for messages."""
        notebook = read_notebook(source.encode(), name)
        if any(cell.cell_type == "code" for cell in notebook.cells):
            self.execute(notebook, path, name)
        for output in (each for cell in notebook.cells for each in cell.get("outputs", ())):
            # Markdown beside HTML would never be shown, but would be searched.
            if "text/html" in output.get("data", {}):
                output.data.pop("text/markdown", None)
        notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
        return json.dumps(notebook)

    def execute(self, notebook: Any, path: Path, name: str) -> None:
        """Replace a notebook's outputs. Raises `Placed` if a cell fails."""
        self._call("begin", str(path.parent))
        self.client.nb = notebook
        self.client.reset_execution_trackers()
        for index, cell in enumerate(notebook.cells):
            where = name + in_cell(index + 1, 0)
            if cell.cell_type == "code" and not cell.source.strip():
                cell.outputs = []  # nbclient skips an empty cell, and leaves its old outputs.
            try:
                self.client.execute_cell(cell, index)
            except CellExecutionError as error:
                said = self._call("failure", name, index + 1)
                raise Placed(said or f"{where}: {error.ename}: {error.evalue}") from None
            except CellTimeoutError:
                raise Placed(f"{where}: It ran for over {_SECONDS_FOR_A_CELL} seconds.") from None
            except DeadKernelError:
                raise Placed(f"{where}: Python ended while it ran.") from None

    def _start(self) -> None:
        # With no kernelspec to find, Jupyter starts this Python.
        self.client.create_kernel_manager().kernel_spec_manager.kernel_dirs = []
        self.running.enter_context(self.client.setup_kernel(env=self.environment))
        atexit.register(self.close)  # Sphinx does not tell an extension of Ctrl+C.

    def _call(self, function: str, *arguments: object) -> str:
        """What a function of `in_kernel` prints. The notebook's variables gain no name."""
        client = self.client
        if client.km is None:
            try:
                self._start()
            except RuntimeError:
                # Jupyter picks free ports for a kernel, and another program may take one first.
                self._start()
        module = f"__import__('{__package__}.in_kernel').site.sphinx.in_kernel"
        cell = _NBFORMAT.v4.new_code_cell(f"{module}.{function}(*{arguments!r})")
        client.nb = _NBFORMAT.v4.new_notebook(cells=[cell])
        client.reset_execution_trackers()
        client.execute_cell(cell, 0, store_history=False)
        return "".join(each.text for each in cell.outputs if each.get("name") == "stdout").strip()

    def close(self) -> None:
        """End the kernel, if it was started."""
        self.running.close()


def read_notebook(contents: bytes, name: str) -> Any:
    """The notebook in a file. `name` is for messages."""
    try:
        notebook = _NBFORMAT.reads(contents.decode(), as_version=nbformat.NO_CONVERT)
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError) as error:
        raise Placed(f"{name}: This is not a notebook that Jupyter can read: {error}") from None
    if notebook.nbformat != 4:
        raise Placed(f"{name} is in an old format. Open it in JupyterLab, and save it.")
    return notebook
