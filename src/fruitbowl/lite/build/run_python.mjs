// node run_python.mjs PYODIDE WORK CACHE SCRIPT: runs one step of the build in Pyodide, because
// only the Python that will read bytecode can write it.

import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, work, cache, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
// Once the standard library has been trimmed, the remaining steps show that it is enough.
const trimmed = `${work}/python_stdlib.zip`;
const stdLibURL = existsSync(trimmed) ? trimmed : undefined;
// Bytecode is smaller without the columns that a traceback would underline.
const env = { PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/build", work);
pyodide.mountNodeFS("/cache", cache);
try {
  await pyodide.runPythonAsync(script);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
