// Runs a script in Pyodide for scripts/site/packing.py, with the engine's sources and a folder to write in.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [libraries, sources, out, script] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: libraries });
pyodide.mountNodeFS("/engine", sources);
pyodide.mountNodeFS("/bytecode", out);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
