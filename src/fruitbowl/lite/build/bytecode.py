"""Runs in Pyodide: compiles the modules that Lite can import, and leaves out the rest."""

import hashlib
import json
import marshal
import secrets
import shutil
import sys
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from fruitbowl.lite.build.imports import imports_of, modules_in, names_in_strings, reachable

# The libraries can import these, but only for what Lite never asks of them.
_UNUSED = (
    *("_pyrepl", "doctest", "pdb", "pydoc", "unittest", "xmlrpc", "wsgiref"),
    *("alembic.testing", "anyio._backends._trio", "pydantic.mypy", "pydantic.v1", "pygments"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
    *("sqlalchemy.ext.asyncio", "sqlalchemy.orm", "sqlalchemy.testing"),
    *(f"sqlalchemy.dialects.{name}" for name in ("mssql", "mysql", "oracle")),
)
_UNCHECKED = bytes(12)  # The rest of a header, which says how to compare it with a source.
# Alembic looks for .py files, and AnyIO reads its own source to learn what it can import late.
_KEPT_AS_SOURCE = ("fruitbowl/**/migrations/**/*.py", "anyio/__init__.py")


def compile_all(work: Path, cache: Path, plugins: Iterable[str]) -> None:
    """Turn `stdlib` and `libraries` into folders of the same names under `compiled`."""
    found = modules_in(work / "stdlib") | modules_in(work / "libraries")
    unused = tuple(f"{name}." for name in _UNUSED)
    modules = {name: path for name, path in found.items() if not f"{name}.".startswith(unused)}
    # C code imports the standard library's private modules, and NumPy's core.
    by_c = [name for name in modules if name.startswith("_") and name[1] != "_"]
    by_c += ["ctypes._layout"]
    by_c += [name for name in modules if name.startswith("numpy.") and "test" not in name]
    of_plugins = [name for name in modules if name.partition(".")[0] in plugins]
    at_start = [name for name in sys.modules if name in modules and "lite.build" not in name]

    as_source = {path for it in _KEPT_AS_SOURCE for path in (work / "libraries").glob(it)}

    def compiled(name: str) -> list[str]:
        source = modules[name]
        target = work / "compiled" / source.relative_to(work)
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.suffix == ".so" or source in as_source:
            shutil.copyfile(source, target)
            return imports_of(name, source)
        imports, code = _compile(name, source, cache)
        target.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + _UNCHECKED + code)
        return imports + names_in_strings(source)

    reachable(modules, compiled, [*by_c, *of_plugins, *at_start])


def _compile(name: str, source: Path, cache: Path) -> tuple[list[str], bytes]:
    text = source.read_bytes()
    # Our own modules keep their assertions.
    optimize = 0 if name.startswith("fruitbowl") else 2
    kept = cache / hashlib.sha256(f"{name} {source.name} {optimize} ".encode() + text).hexdigest()
    if kept.exists():
        imports, _, code = kept.read_bytes().partition(b"\n")
        return json.loads(imports), code
    shown = "/".join(source.parts[3:])
    code = marshal.dumps(compile(text, shown, "exec", dont_inherit=True, optimize=optimize))
    names = imports_of(name, source)
    draft = kept.with_suffix(f".{secrets.token_hex(8)}")
    draft.write_bytes(json.dumps(names).encode() + b"\n" + code)
    draft.replace(kept)
    return names, code
