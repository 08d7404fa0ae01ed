// Runs packing.py in Pyodide. Its arguments are the folders of Pyodide, the package, the cache and the output.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")));
// Tracebacks keep their lines. Their columns would be a sixth of the download.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ env });
for (const [index, place] of ["/source/rummy500", "/cache", "/out"].entries()) {
  python.FS.mkdirTree(place);
  python.FS.mount(python.FS.filesystems.NODEFS, { root: folders[index] }, place);
}
try {
  python.runPython(`
import sys
at_boot = [getattr(getattr(module, "__spec__", None), "name", name) for name, module in sys.modules.items()]
from pathlib import Path
from runpy import run_path
pack = run_path("/source/rummy500/hosts/site/packing.py")["pack"]
pack(at_boot, Path("/source/rummy500"), Path("/cache"), Path("/out"))`);
} catch (error) {
  // Left to itself, Node would print a megabyte of Pyodide's source.
  console.error(error.message);
  process.exit(1);
}
