"""The rules core and just the standard library that it uses, compiled ahead so that Pyodide starts fast."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import runebook_board
import runebook_game
from runebook.errors import BadInput

_PACKER = Path(__file__).with_name("precompile.mjs")


def packed_python(modules: Path) -> Path:
    """Kept beside the npm packages, under a hash of what went into it."""
    sources = json.dumps(
        {
            path.relative_to(folder.parent).as_posix(): path.read_text(encoding="utf-8")
            for folder in (Path(package.__path__[0]) for package in (runebook_game, runebook_board))
            for path in sorted(folder.rglob("*.py"))
        }
    )
    packed = (
        modules / f"python-{hashlib.sha256(sources.encode() + _PACKER.read_bytes()).hexdigest()[:16]}.zip"
    )
    if packed.exists():
        return packed
    if not (node := shutil.which("node")):
        raise BadInput(
            "Install Node.js 20 or newer: the build uses it to compile the rules core for the browser."
        )
    with tempfile.TemporaryDirectory(dir=modules) as scratch:
        command = [node, str(_PACKER), str(modules / "pyodide"), f"{scratch}/python.zip"]
        result = subprocess.run(command, input=sources, capture_output=True, text=True, check=False)
        if result.returncode:
            raise BadInput(f"The rules core does not load in Pyodide:\n{result.stderr.strip()[-2000:]}")
        Path(scratch, "python.zip").replace(packed)
    return packed
