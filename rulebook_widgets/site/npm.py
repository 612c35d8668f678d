"""Packages from npm that the site ships: pinned, checked by hash and cached, never committed."""

import base64
import hashlib
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

OLDEST_NODE = 20


class Unavailable(Exception):
    """A package could not be had. The build goes on without it, and says so."""


def cache_folder() -> Path:
    """Where downloads and builds are kept between runs. `RULEBOOK_CACHE` moves it."""
    if chosen := os.environ.get("RULEBOOK_CACHE"):
        return Path(chosen).resolve()
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(base or Path.home() / ".cache") / "rulebook"


def node_tool(name: str) -> str:
    """The path of `node` or `npm`. A Node that is too old to run Pyodide is as good as none."""
    node, tool = shutil.which("node"), shutil.which(name)
    if not (node and tool):
        raise Unavailable(f"{name if node else 'Node'} is not installed")
    said = subprocess.run([node, "--version"], capture_output=True, text=True, check=False).stdout
    if not (version := re.match(r"v(\d+)", said)):
        raise Unavailable(f"{node} does not run")
    if int(version[1]) < OLDEST_NODE:
        raise Unavailable(f"Node {version[1]} is older than the {OLDEST_NODE} that Pyodide needs")
    return tool


@dataclass(frozen=True)
class Package:
    """One version of an npm package, with the SHA-512 of its tarball."""

    name: str
    version: str
    sha512: str

    def folder(self) -> Path:
        """The unpacked package, downloaded if it is not in the cache."""
        target = cache_folder() / f"{self.name.strip('@').replace('/', '-')}-{self.version}"
        if target.is_dir():
            return target
        npm = node_tool("npm")
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            command = [npm, "pack", "--silent", "--ignore-scripts", f"{self.name}@{self.version}"]
            if subprocess.run(command, cwd=scratch, capture_output=True, check=False).returncode:
                raise Unavailable(f"npm could not fetch {self.name} {self.version}")
            (tarball,) = Path(scratch).glob("*.tgz")
            digest = base64.b64encode(hashlib.sha512(tarball.read_bytes()).digest()).decode()
            if digest != self.sha512:
                raise RuntimeError(f"{self.name} {self.version} does not match its pinned hash.")
            with tarfile.open(tarball) as archive:
                archive.extraction_filter = getattr(tarfile, "data_filter", None)
                archive.extractall(scratch)
            try:
                Path(scratch, "package").rename(target)
            except OSError:
                if not target.is_dir():  # Or else another build got there first.
                    raise
        return target


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
TYPEFACE = Package(
    "@fontsource/alegreya",
    "5.3.0",
    "YCsp9dHYfMNdggXxinMMS0nkGlZkzs2MvPL7qPVjSO4DM1uJ29hmKEdTC/fBP+2K4Aa+4Z44JuOQz05eDcvNJA==",
)
MINISEARCH = Package(
    "minisearch",
    "7.2.0",
    "dqT2XBYUOZOiC5t2HRnwADjhNS2cecp9u+TJRiJ1Qp/f5qjkeT5APcGPjHw+bz89Ms8Jp+cG4AlE+QZ/QnDglg==",
)
MATHJAX = Package(
    "mathjax",
    "3.2.2",
    "Bt+SSVU8eBG27zChVewOicYs7Xsdt40qm4+UpHyX7k0/O9NliPc+x77k1/FEsPsjKPZGJvtRZM1vO+geW0OhGw==",
)
QR_CODES = Package(
    "uqr",
    "0.1.3",
    "0rjE8iEJe4YmT9TOhwsZtqCMRLc5DXZUI2UEYUUg63ikBkqqE5EYWaI0etFe/5KUcmcYwLih2RND1kq+hrUJXA==",
)
