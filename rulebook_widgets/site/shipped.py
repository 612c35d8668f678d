"""Other people's work that the site ships: the typeface, scripts, and the licences of it all."""

import shutil
from importlib.metadata import files
from pathlib import Path

from .npm import MATHJAX, MINISEARCH, PYODIDE, QR_CODES, TYPEFACE, Unavailable

_KEPT = Path(__file__).parent / "licences"
_FACES = ("400-normal", "400-italic", "700-normal")
_CDN = "https://cdn.jsdelivr.net/npm"
#: Scripts that a page loads when it needs them: each one's package, file and licence.
_LIBRARIES = {
    "minisearch": (MINISEARCH, "dist/umd/index.js", "LICENSE.txt"),
    "uqr": (QR_CODES, "dist/index.mjs", "LICENSE"),
    # This build holds its fonts and every TeX extension, so it fetches nothing more.
    "mathjax": (MATHJAX, "es5/tex-svg-full.js", "LICENSE"),
}
#: Each work by the name of its licence's file: its own name, its use here, and its licence.
SHIPPED = {
    "pyodide": (
        f"Pyodide {PYODIDE.version}",
        "Python in the browser. Its source is at github.com/pyodide/pyodide.",
        "Mozilla Public License 2.0",
    ),
    "python": (
        "Python",
        "Inside Pyodide. Its standard library is cut to what is used, and compiled.",
        "PSF License",
    ),
    "python-incorporated": ("Software in Python", "zlib, Expat, libffi and others.", "Various"),
    "emscripten": ("Emscripten", "Pyodide's runtime, with musl.", "MIT"),
    "pyyaml": ("PyYAML", "Reads example files.", "MIT"),
    "icepool": ("Icepool", "Works out the odds of dice.", "MIT"),
    "minisearch": ("MiniSearch", "Finds and ranks what you search for.", "MIT"),
    "uqr": ("uqr", "Draws QR codes.", "MIT"),
    "mathjax": ("MathJax", "Sets mathematics.", "Apache License 2.0"),
    "alegreya": ("Alegreya", "The typeface.", "SIL Open Font License 1.1"),
}


def install_licences(static: Path) -> None:
    """The licences that no package brings are kept here; the rest come with their packages."""
    shutil.copytree(_KEPT, static / "licences", dirs_exist_ok=True)
    for name in ("pyyaml", "icepool"):
        found = next(file for file in files(name) or () if file.name.startswith("LICENSE"))
        (static / "licences" / f"{name}.txt").write_bytes(found.read_binary())


def install_typeface(static: Path) -> None:
    """Raises `Unavailable` without npm."""
    package = TYPEFACE.folder()
    for face in _FACES:
        source = package / "files" / f"alegreya-latin-{face}.woff2"
        shutil.copyfile(source, static / f"alegreya-{face}.woff2")
    shutil.copyfile(package / "LICENSE", static / "licences" / "alegreya.txt")


def install_library(static: Path, name: str) -> str:
    """A script's path in the site or, without npm, its address on a CDN."""
    package, script, licence = _LIBRARIES[name]
    try:
        folder = package.folder()
    except Unavailable:
        return f"{_CDN}/{package.name}@{package.version}/{script}"
    shutil.copyfile(folder / script, static / f"{name}-{package.version}.js")
    shutil.copyfile(folder / licence, static / "licences" / f"{name}.txt")
    return f"{static.name}/{name}-{package.version}.js"
