"""Scripts, styles, Pyodide and the Python that runs in it."""

import json
from collections.abc import Iterator
from pathlib import Path

from runebook.paths import WEB_UI
from runebook.rulebooks.catalog import Catalog
from runebook.site.boards import rule_places
from runebook.site.bytecode import packed_python
from runebook.site.output import Asset
from runebook.site.runtime import node_modules

FOLDER = "assets/runebook"
_VENDORED = {
    **{
        f"pyodide/{name}": f"pyodide/{name}"
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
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
    for path in WEB_UI.rglob("*.js"):
        name = path.relative_to(WEB_UI).as_posix()
        yield Asset(path.name if name.startswith("root/") else f"{FOLDER}/{name}", path)
    yield from (Asset(f"{FOLDER}/{name}", modules / source) for name, source in _VENDORED.items())
    yield Asset(
        f"{FOLDER}/runebook.css", b"\n".join(path.read_bytes() for path in sorted(WEB_UI.rglob("*.css")))
    )
    python = packed_python(modules)
    yield Asset(f"{FOLDER}/pyodide/python_stdlib.zip", python)
    # No package is ever loaded, so the list of them is left out.
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    yield Asset(f"{FOLDER}/pyodide/pyodide-lock.json", json.dumps(lock).encode())
    downloads = sum(path.stat().st_size for path in (python, modules / "pyodide/pyodide.asm.wasm"))
    yield Asset(
        f"{FOLDER}/core.json",
        json.dumps({"places": rule_places(catalog), "runtimeBytes": downloads}).encode(),
    )


def files_beside_pages(home: Path, prefix: str = "") -> Iterator[Asset]:
    """Pictures and other files that Markdown pages may link to."""
    for path in sorted(home.rglob("[!.]*")):
        if (
            path.is_file()
            and path.suffix not in (".md", ".yaml", ".yml")
            and "overrides" not in path.relative_to(home).parts
        ):
            yield Asset(prefix + path.relative_to(home).as_posix(), path)
