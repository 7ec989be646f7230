"""Scripts, styles, Pyodide and the Python that runs in it."""

import json
from collections.abc import Iterator
from pathlib import Path

import runebook_board
import runebook_game
from runebook.paths import WEB_UI
from runebook.rulebooks.catalog import Catalog
from runebook.site.boards import rule_places
from runebook.site.output import Asset
from runebook.site.runtime import node_modules

FOLDER = "assets/runebook"
_FETCHED_BY_PYODIDE = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_VENDORED = {
    **{
        f"pyodide/{name}": f"pyodide/{name}"
        for name in ("pyodide.mjs", "pyodide.asm.mjs", *_FETCHED_BY_PYODIDE)
    },
    "vendor/minisearch.js": "minisearch/dist/es/index.js",
    "vendor/minisearch-LICENSE.txt": "minisearch/LICENSE.txt",
    "vendor/stemmer.js": "stemmer/index.js",
    "vendor/stemmer-LICENSE.txt": "stemmer/license",
    "vendor/morphdom.js": "morphdom/dist/morphdom-esm.js",
    "vendor/morphdom-LICENSE.txt": "morphdom/LICENSE",
}


def web_assets(catalog: Catalog) -> Iterator[Asset]:
    modules = node_modules()
    yield from (
        Asset(f"{FOLDER}/{path.relative_to(WEB_UI).as_posix()}", path) for path in WEB_UI.rglob("*.js")
    )
    yield from (Asset(f"{FOLDER}/{name}", modules / source) for name, source in _VENDORED.items())
    yield Asset(
        f"{FOLDER}/runebook.css", b"\n".join(path.read_bytes() for path in sorted(WEB_UI.rglob("*.css")))
    )
    core = {
        "sources": dict(_python_sources()),
        "places": rule_places(catalog),
        "runtimeBytes": sum((modules / "pyodide" / name).stat().st_size for name in _FETCHED_BY_PYODIDE),
    }
    yield Asset(f"{FOLDER}/core.json", json.dumps(core).encode())


def _python_sources() -> Iterator[tuple[str, str]]:
    for package in (runebook_game, runebook_board):
        folder = Path(package.__path__[0])
        for path in sorted(folder.rglob("*.py")):
            yield path.relative_to(folder.parent).as_posix(), path.read_text(encoding="utf-8")


def files_beside_pages(home: Path, prefix: str = "") -> Iterator[Asset]:
    """Pictures and other files that Markdown pages may link to."""
    for path in sorted(home.rglob("[!.]*")):
        if (
            path.is_file()
            and path.suffix not in (".md", ".yaml", ".yml")
            and "overrides" not in path.relative_to(home).parts
        ):
            yield Asset(prefix + path.relative_to(home).as_posix(), path)
