"""What `Kernel` runs inside its kernel, around each notebook."""

import os
import traceback
from typing import Any

from IPython.core.getipython import get_ipython

_SHELL: Any = get_ipython()


def begin(folder: str) -> None:
    """Go to a notebook's folder, with no variables left from the last."""
    os.chdir(folder)
    _SHELL.reset(new_session=False)


def failure(notebook: str, cell: int) -> None:
    """Print why the last cell failed, and on which of its lines."""
    from .error_messages import in_cell, told

    result = _SHELL.last_execution_result
    error = result.error_before_exec or result.error_in_exec
    if error is None:  # The cell ran, and its value could not be shown.
        return
    if result.error_before_exec:
        line = getattr(error, "lineno", 0) or 0
    else:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((frame.lineno or 0 for frame in frames if frame.name == "<module>"), 0)
    code = result.info.raw_cell.split("\n")[line - 1 : line]
    print(told(error, notebook + in_cell(cell, line)), *map(str.strip, code), sep="\n    ")
