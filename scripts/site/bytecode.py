"""Run in Pyodide, whose Python is not the build's: imports the engine, and compiles whatever that took."""

import gc
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

gc.disable()
sys.path.insert(0, "/engine")
import_module("drifting.site.worker")

del sys.modules["anyio"]  # it reads its own source, to import its parts late

for module in list(sys.modules.values()):
    spec = getattr(module, "__spec__", None)
    if spec and spec.has_location and spec.origin.endswith(".py"):
        name = spec.origin.removeprefix("/engine/").rpartition(".zip/")[2]
        # The game's own asserts and docstrings are kept.
        optimize = 0 if name.startswith("drifting/") else 2
        code = compile(
            spec.loader.get_data(spec.origin), spec.origin, "exec", dont_inherit=True, optimize=optimize
        )
        target = Path("/bytecode", name)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
