"""The npm packages that the site ships, fetched once into the user's cache."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from runebook.errors import BadInput
from runebook.paths import PROJECT, cache_folder

_MANIFESTS = ("package.json", "package-lock.json")


def node_modules() -> Path:
    lock = hashlib.sha256((PROJECT / "package-lock.json").read_bytes()).hexdigest()[:16]
    folder = cache_folder() / f"npm-{lock}" / "node_modules"
    if not folder.is_dir():
        _install(folder)
    return folder


def _install(folder: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise BadInput("Install Node.js 20 or newer, with npm: the first build uses it to fetch Pyodide.")
    print("Fetching Pyodide with npm. This happens once.", file=sys.stderr)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        for name in _MANIFESTS:
            shutil.copyfile(PROJECT / name, Path(scratch, name))
        command = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        result = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
        if result.returncode:
            raise BadInput(f"npm could not fetch Pyodide. It said:\n{result.stderr.strip()}")
        # The folder appears whole or not at all, and another build may have got there first.
        if not folder.is_dir():
            Path(scratch, "node_modules").rename(folder)
