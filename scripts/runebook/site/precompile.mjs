// Packs the Python that the boards use, as bytecode: node precompile.mjs PYODIDE_FOLDER OUT_ZIP < sources.json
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

# Python imports these only when it has an error to report.
import traceback, linecache, tokenize, _colorize, encodings.ascii, encodings.latin_1, encodings.unicode_escape
used = [m for m in list(sys.modules.values()) if hasattr(getattr(getattr(m, "__spec__", None), "loader", None), "get_data")]

import zipfile
with zipfile.ZipFile("/packed.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=9) as packed:
    for file, module in sorted({module.__file__: module for module in used}.items()):
        name = file.removeprefix("/core/").split(".zip/")[-1]
        code = compile(module.__spec__.loader.get_data(file), name, "exec", dont_inherit=True)
        header = importlib.util.MAGIC_NUMBER + bytes([1, 0, 0, 0]) + bytes(8)  # never checked against a source
        packed.writestr(zipfile.ZipInfo(name + "c"), header + marshal.dumps(code), zipfile.ZIP_DEFLATED)
`);
writeFileSync(out, pyodide.FS.readFile("/packed.zip"));
