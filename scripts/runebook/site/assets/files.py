"""Pyodide, the Python that runs in it, and other files that are shipped as they are."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from runebook.paths import WEB_UI
from runebook.rulebooks.catalog import Catalog
from runebook.site.assets.bundles import embed_script
from runebook.site.assets.bytecode import packed_deck_check, packed_python
from runebook.site.assets.card_pictures import card_pictures
from runebook.site.assets.runtime import node_modules
from runebook.site.boards import rule_places
from runebook.site.output import Asset

# The builder fills in a hash of the scripts and styles, so that no cache can pair old ones with new pages.
FOLDER = "assets/runebook/{version}"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def web_assets(catalog: Catalog) -> Iterator[Asset]:
    modules = node_modules()
    yield Asset("embed.js", embed_script())
    yield from (Asset(path.name, path) for path in sorted(WEB_UI.glob("root/*.js")))
    yield from (Asset(f"{FOLDER}/pyodide/{name}", modules / "pyodide" / name) for name in _RUNTIME)
    yield from card_pictures()
    python = packed_python()
    yield Asset(f"{FOLDER}/pyodide/python_stdlib.zip", python)
    yield Asset(f"{FOLDER}/pyodide/decks.zip", packed_deck_check())
    # No package is ever loaded, so the list of them is left out.
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    yield Asset(f"{FOLDER}/pyodide/pyodide-lock.json", json.dumps(lock).encode())
    downloads = sum(path.stat().st_size for path in (python, modules / "pyodide/pyodide.asm.wasm"))
    yield Asset(
        f"{FOLDER}/core.json",
        json.dumps({"places": rule_places(catalog), "runtimeBytes": downloads}).encode(),
    )


def version_of(code: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in code)).hexdigest()[:10]


def versioned(path: str, version: str) -> str:
    return path.replace(FOLDER, FOLDER.format(version=version))
