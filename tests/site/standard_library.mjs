// Prints, for each standard module in an archive, whether its code is Pyodide's own:
// node standard_library.mjs PYODIDE_FOLDER ARCHIVE
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, archive] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/shipped.zip", readFileSync(archive));
pyodide.runPython(`
import json, marshal, sys, zipfile
original, shipped = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))), zipfile.ZipFile("/shipped.zip")
def is_unchanged(name):
    return marshal.loads(shipped.read(name + "c")[16:]) == compile(original.read(name), name, "exec", optimize=2)
standard = [name for name in original.namelist() if name.partition("/")[0].removesuffix(".py") in sys.stdlib_module_names]
print(json.dumps({name: is_unchanged(name) for name in standard if name + "c" in shipped.namelist()}))
`);
