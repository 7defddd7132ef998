// Run by Node.js in the folder where the page is being built. Only Pyodide's Python can make
// bytecode for itself.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
const python = await loadPyodide({ env: { PYTHONPATH: "/site", PYTHONDONTWRITEBYTECODE: "1" } });
for (const name of ["site", "stdlib"]) python.mountNodeFS(`/${name}`, resolve(name));
try {
  python.runPython("import sys; sys.path_importer_cache.clear()");
  python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
