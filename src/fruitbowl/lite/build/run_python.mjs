// node run_python.mjs PYODIDE WORK CACHE SCRIPT: runs one step of the build in Pyodide, because
// only the Python that will read bytecode can write it.

import { pathToFileURL } from "node:url";

const [folder, work, cache, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONOPTIMIZE: "2" } });
pyodide.mountNodeFS("/work", work);
pyodide.mountNodeFS("/cache", cache);
try {
  await pyodide.runPythonAsync(script);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
