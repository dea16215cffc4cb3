"""How Python becomes machine code: `rule`, `kernel` and `per_game`."""

import hashlib
import inspect
import os
import threading
import zlib
from collections.abc import Callable, Iterator
from enum import EnumType
from functools import wraps
from numbers import Number
from pathlib import Path
from types import CodeType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import overload, register_jitable
from platformdirs import user_cache_path

from fruitbowl.engine.structs import Struct, dtype_of

F = TypeVar("F", bound=Callable[..., Any])

_RULES: set[Callable[..., Any]] = set()
_IMPLEMENTATIONS: dict[Callable[..., Any], dict[type[Struct], Callable[..., Any]]] = {}
_SETTING_LOCK = threading.Lock()  # A server compiles kernels from several threads.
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
    _RULES.add(function)
    return cast(F, register_jitable(**_RULE_OPTIONS)(function))


def kernel(**options: bool) -> Callable[[F], F]:
    """Compile an entry point at its first call, and keep the result on disk.

    One that serves every game takes the positions first. It releases the GIL, so that a thinking
    bot stalls nobody. `options` go to `numba.njit`.
    """
    return lambda function: cast(Any, Kernel(function, {"nogil": True, **_OPTIONS, **options}))


class Kernel:
    """A function that is compiled and cached apart for each game."""

    def __init__(self, function: Callable[..., Any], options: dict[str, Any]) -> None:
        self._function, self._options = function, options
        self._compiled: dict[object, Any] = {}
        _RULES.add(function)

    def __call__(self, *arguments: Any) -> Any:
        return self.dispatcher(arguments[0])(*arguments)

    def fingerprint(self, dtype: object) -> str:
        """Numba notices an edit only in a kernel's own file, and ignores the bounds flag."""
        settings = numba.__version__, numba.config.BOUNDSCHECK, self._options, _RULE_OPTIONS
        key = settings, *_contents(self._function, dtype, set())
        return hashlib.sha256(repr(key).encode()).hexdigest()[:16]

    def dispatcher(self, first_argument: object) -> Any:
        dtype = getattr(first_argument, "dtype", None)
        if dtype not in self._compiled:
            folder = _cache_folder(self.fingerprint(dtype))
            # Numba reads this setting only here, and the program around us may have its own.
            with _SETTING_LOCK:
                theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
                try:
                    jit = numba.njit(cache=folder is not None, **self._options)
                    self._compiled.setdefault(dtype, jit(self._function))
                finally:
                    numba.config.CACHE_DIR = theirs
        return self._compiled[dtype]


def _cache_folder(name: str) -> Path | None:
    folder = user_cache_path("fruitbowl", appauthor=False) / "kernels" / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def _contents(value: Any, dtype: object, seen: set[object]) -> Iterator[object]:
    """All the code and constants that compiling a value for one game's positions takes in."""
    if isinstance(value, np.ndarray):
        yield value.dtype, value.shape, hashlib.sha256(value.tobytes()).digest()
    elif isinstance(value, EnumType):
        yield value.__members__
    elif isinstance(value, tuple):
        yield [list(_contents(item, dtype, seen)) for item in value], getattr(value, "_fields", ())
    elif isinstance(value, CodeType):
        yield value.co_code, value.co_names, value.co_varnames
        yield from _contents(value.co_consts, dtype, seen)
    elif inspect.isfunction(value):
        yield value.__module__, value.__qualname__
        if value not in seen:
            seen.add(value)
            yield from _contents(_parts(value, dtype), dtype, seen)
    elif isinstance(value, Number | str | bytes | frozenset | type | np.generic | np.ufunc):
        yield value


def _parts(function: Any, dtype: object) -> tuple[object, ...]:
    """A rule's code and the values that it names, or the versions of a `per_game` function."""
    if versions := _IMPLEMENTATIONS.get(function):
        own = [version for cls, version in versions.items() if dtype_of(cls) == dtype]
        return tuple(own or versions.values())
    if function not in _RULES:
        return ()
    codes = [function.__code__]
    for code in codes:
        codes += filter(inspect.iscode, code.co_consts)
    names = [name for code in codes for name in code.co_names]
    used = [function.__globals__.get(name) for name in names]
    used += [cell.cell_contents for cell in function.__closure__ or ()]
    for module in list(filter(inspect.ismodule, used)):
        used += map(vars(module).get, names)
    return function.__code__, function.__defaults__, *used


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
        for other in _IMPLEMENTATIONS[declared]:
            if other is not cls and dtype_of(other) == dtype_of(cls):
                raise TypeError(f"Compiled code cannot tell {cls} from {other}. Rename a field.")
        _IMPLEMENTATIONS[declared][cls] = function
        return rule(function)

    return register


def entry_point(compiled: F, *examples: object) -> F:
    """Compile a kernel for these arguments' types and skip Numba's type check on each call."""
    dispatcher = cast(Kernel, compiled).dispatcher(examples[0])
    return cast(F, dispatcher.compile(tuple(map(numba.typeof, examples))))
