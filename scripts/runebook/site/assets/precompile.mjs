// Packs the Python that the browser runs, as bytecode: node precompile.mjs PYODIDE_FOLDER OUT_FOLDER < sources.json
// Bytecode must come from Pyodide's own Python, which is why this runs under Node.
import { writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

// Left to itself, Node prints the whole minified runtime with an error.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const [runtime, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ env: { PYTHONPATH: "/core" } });
for (const [path, source] of Object.entries(await json(process.stdin))) {
  pyodide.FS.mkdirTree(`/core/${path.slice(0, path.lastIndexOf("/"))}`);
  pyodide.FS.writeFile(`/core/${path}`, source);
}
pyodide.runPython(`
import importlib.util, marshal, sys
importlib.invalidate_caches()

import runebook_board.bridge
import runebook_board.ending
import runebook_board.sandbox.desk
import runebook_board.sending.errands, runebook_board.sending.known_solution

# Python imports these only when it has an error to report.
import traceback, linecache, tokenize, _colorize, encodings.ascii, encodings.latin_1, encodings.unicode_escape
def loaded():
    return {m.__file__: m for m in list(sys.modules.values()) if hasattr(getattr(getattr(m, "__spec__", None), "loader", None), "get_data")}
for_boards = loaded()
# What only the deck check needs is packed apart, so that no board waits for it.
import runebook_decks.bridge
for_decks = {file: module for file, module in loaded().items() if file not in for_boards}

import ast, zipfile
def lean(source):
    """Our own code without its functions' annotations and its docstrings, which are a fifth of its bytecode."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg): node.annotation = None
        if isinstance(node, ast.FunctionDef): node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree

# Positions are many small objects that hold no cycles, so the collector's usual pace only delays a start or a move.
RARELY_COLLECTED = b"import gc; gc.set_threshold(100_000)"

# To learn a module's file name, Python unpacks and loads it, and then does so again to run it.
LOADED_ONCE = b"""
from zipimport import zipimporter
def get_filename(self, name):
    stem = f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}"
    return f"{stem}/__init__.pyc" if self.is_package(name) else f"{stem}.pyc"
zipimporter.get_filename = get_filename
"""

def sources(modules):
    for file, module in sorted(modules.items()):
        source = module.__spec__.loader.get_data(file)
        yield file.removeprefix("/core/").split(".zip/")[-1], source

def pack(path, named_sources):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as packed:
        for name, source in named_sources:
            is_standard = name.partition("/")[0].removesuffix(".py") in sys.stdlib_module_names
            code = compile(source if is_standard else lean(source), name, "exec", dont_inherit=True, optimize=2 if is_standard else 0)  # 2 drops docstrings
            header = importlib.util.MAGIC_NUMBER + bytes([1, 0, 0, 0]) + bytes(8)  # never checked against a source
            packed.writestr(zipfile.ZipInfo(name + "c"), header + marshal.dumps(code), zipfile.ZIP_DEFLATED)
pack("/python.zip", [*sources(for_boards), ("sitecustomize.py", RARELY_COLLECTED + LOADED_ONCE)])
pack("/decks.zip", sources(for_decks))
`);
for (const name of ["python.zip", "decks.zip"])
  writeFileSync(`${out}/${name}`, pyodide.FS.readFile(`/${name}`));
