"""How Python becomes machine code: `rule`, `kernel` and `per_game`."""

import hashlib
import os
import threading
import zlib
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import overload, register_jitable
from platformdirs import user_cache_path

from fruitbowl.engine.structs import Struct, dtype_of

F = TypeVar("F", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent.parent
_SETTING_LOCK = threading.Lock()  # A server imports kernels from several threads.
_OPTIONS = {"error_model": "numpy"}  # no check for division by zero
# A rule becomes part of its caller, so it needs no way in of its own and no reference counting.
_RULE_OPTIONS = {**_OPTIONS, "forceinline": True, "no_cfunc_wrapper": True}

# Numba names a record type in symbols by the order in which a process met it, so one kernel,
# cached for two games by two processes, could get one name twice. The layout is a safe name.
numba.types.Record.mangling_args = property(
    lambda record: ("Record", (zlib.crc32(record.name.encode()),))
)


def rule(function: F) -> F:
    """Let compiled code call a function. From Python it stays the plain function."""
    return cast(F, register_jitable(**_RULE_OPTIONS)(function))


def kernel(**options: bool) -> Callable[[F], F]:
    """Compile an entry point at its first call, and keep the result on disk.

    It releases the GIL, so that a thinking bot stalls nobody. `options` go to `numba.njit`.
    """

    def compile_lazily(function: F) -> F:
        folder = _cache_folder(function.__module__.removeprefix("fruitbowl.").partition(".")[0])
        settings = {"nogil": True, "cache": folder is not None, **_OPTIONS, **options}
        # Numba reads this setting only here, and the program around us may have its own.
        with _SETTING_LOCK:
            theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
            try:
                return cast(F, numba.njit(**settings)(function))
            finally:
                numba.config.CACHE_DIR = theirs

    return compile_lazily


@cache
def _cache_folder(layer: str) -> Path | None:
    """Name a folder after all the code that a layer's kernels can contain.

    Numba notices an edit only in a kernel's own file, and ignores the bounds-checking flag.
    """
    layers = {"engine", "games"}
    if layer not in layers:
        layers |= {"bots", layer}
    digest = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for name in sorted(layers):
        for source in sorted((_PACKAGE / name).rglob("*.py")):
            digest.update(source.read_bytes())
    folder = user_cache_path("fruitbowl", appauthor=False) / "kernels" / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


_IMPLEMENTATIONS: dict[Callable[..., Any], dict[type[Struct], Callable[..., Any]]] = {}


def per_game(declaration: F) -> F:
    """Declare a function that each game `implements`, chosen by its first argument's struct.

    Compiled code makes the choice once, while compiling. Parameter names must match.
    """
    by_struct: dict[type[Struct], Callable[..., Any]] = {}

    @wraps(declaration)
    def dispatch(first: Struct, *rest: Any) -> Any:
        return by_struct[type(first)](first, *rest)

    def choose(first: Any, *_: Any) -> Callable[..., Any] | None:
        matches = (f for cls, f in by_struct.items() if numba.from_dtype(dtype_of(cls)) == first)
        return next(matches, None)

    overload(dispatch, jit_options=_RULE_OPTIONS, strict=False)(choose)
    _IMPLEMENTATIONS[dispatch] = by_struct
    return cast(F, dispatch)


def implements(declared: Callable[..., Any], cls: type[Struct]) -> Callable[[F], F]:
    """Make a rule one game's version of a `per_game` function."""

    def register(function: F) -> F:
        _IMPLEMENTATIONS[declared][cls] = function
        return rule(function)

    return register


def entry_point(compiled: F, *examples: object) -> F:
    """Compile a kernel for these arguments' types and skip Numba's type check on each call."""
    return cast(F, cast(Any, compiled).compile(tuple(map(numba.typeof, examples))))
