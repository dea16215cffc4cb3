"""Which modules Lite can ever import. This runs both in Pyodide and outside it."""

import ast
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.util import resolve_name
from pathlib import Path

_ROOTS = (
    "fruitbowl.lite.host",
    # The names of these are put together when they are imported, or only a library imports them.
    "anyio._backends._asyncio",
    "encodings",
    "python_multipart",
)
_DOTTED_STRING = re.compile(rb'"([a-z_]\w*(?:\.\w+)+)"')


def modules_in(folder: Path, package: str = "") -> dict[str, Path]:
    """Every module below a folder by its name, the compiled ones too."""
    found: dict[str, Path] = {}
    for parent, _, names in os.walk(folder):
        packages = package, *Path(parent).relative_to(folder).parts
        for name in sorted(names):
            if name.endswith((".py", ".so")):
                parts = *packages, name.partition(".")[0].replace("__init__", "")
                found.setdefault(".".join(filter(None, parts)), Path(parent, name))
    return found


def imports_of(name: str, path: Path) -> list[str]:
    """All that a module imports, in functions too. Some of these names are no modules."""
    if path.suffix != ".py":
        return []
    tree = ast.parse(path.read_bytes())
    package = name if path.stem == "__init__" else name.rpartition(".")[0]
    # A package that imports its names at first use lists them for type checkers.
    is_lazy = path.stem == "__init__" and b"def __getattr__" in path.read_bytes()
    found: set[str] = set()
    for node in _statements(tree.body, is_lazy):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            found.update(f"{source}.{alias.name}" for alias in node.names)
    return sorted(found)


def names_in_strings(path: Path) -> list[str]:
    """SQLAlchemy and Jinja, for two, import modules whose names stand in strings."""
    found = _DOTTED_STRING.findall(path.read_bytes()) if path.suffix == ".py" else []
    return [name.decode() for name in found]


def _statements(nodes: Iterable[ast.AST], with_types: bool) -> Iterator[ast.AST]:
    for node in nodes:
        yield node
        blocks = ["body", "orelse", "finalbody", "handlers", "cases"]
        if isinstance(node, ast.If):
            test = ast.unparse(node.test)
            if test == "__name__ == '__main__'" or (_is_for_types(test) and not with_types):
                blocks.remove("body")
        for block in blocks:
            yield from _statements(getattr(node, block, ()), with_types)


def _is_for_types(test: str) -> bool:
    return test.rpartition(".")[2] == "TYPE_CHECKING" and " " not in test


def reachable(
    modules: Mapping[str, Path], imports: Callable[[str], Iterable[str]], more: Iterable[str] = ()
) -> set[str]:
    """Every name that imports lead to from `more`, and from the roots and their own modules."""
    waiting = [*more, *_ROOTS, *(name for name in modules if name.rpartition(".")[0] in _ROOTS)]
    waiting += [name for name in modules if re.match(r"fruitbowl\..*migrations\.", name)]
    seen: set[str] = set()
    while waiting:
        name = waiting.pop()
        if name and name not in seen:
            seen.add(name)
            waiting.append(name.rpartition(".")[0])
            if name in modules:
                waiting.extend(imports(name))
    return seen
