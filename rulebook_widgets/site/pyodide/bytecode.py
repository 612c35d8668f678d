"""Compile the browser's archives. Only Pyodide's own Python can, so Node runs it.

Each result is cached under a hash of what it was made from, and any number of builds may share it.
"""

import hashlib
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from ...rules.errors import BadInput
from ..npm import PYODIDE, cache_folder, node_tool

_HERE = Path(__file__).parent
_RUNNER, _SCRIPT = _HERE / "compile.mjs", _HERE / "compile_in_pyodide.py"
_KEPT_FOR = 30 * 24 * 3600


def compile_all(archives: dict[str, bytes]) -> dict[str, bytes]:
    """Each zip file, compiled. Raises `Unavailable` if Pyodide or Node is needed and missing."""
    folder = cache_folder() / "compiled"
    folder.mkdir(parents=True, exist_ok=True)
    maker = PYODIDE.version.encode() + _RUNNER.read_bytes() + _SCRIPT.read_bytes()
    paths = {
        n: folder / hashlib.sha256(maker + zipped).hexdigest() for n, zipped in archives.items()
    }
    if missing := [name for name in archives if not paths[name].exists()]:
        with tempfile.TemporaryDirectory(dir=folder) as job:
            for name in missing:
                Path(job, f"{name}.zip").write_bytes(archives[name])
            command = (node_tool("node"), _RUNNER, PYODIDE.folder(), job, _SCRIPT)
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            if done.returncode:
                raise BadInput(f"Compiling for the browser failed:\n{done.stderr[-3000:]}")
            for name in missing:
                Path(job, f"{name}.compiled").replace(paths[name])
    for path in paths.values():
        path.touch()
    _drop_unused(folder)
    return {name: path.read_bytes() for name, path in paths.items()}


def _drop_unused(folder: Path) -> None:
    """Drop what no build has used for a month."""
    for path in folder.iterdir():
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - _KEPT_FOR:
                path.unlink()
