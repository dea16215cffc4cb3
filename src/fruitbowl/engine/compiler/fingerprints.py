"""Hashes all the code and constants of a kernel. Numba itself notices edits only in one file."""

import hashlib
import inspect
from collections.abc import Iterator
from enum import EnumType
from numbers import Number
from types import CodeType
from typing import Any

import numpy as np

from fruitbowl.engine.compiler.rules import IMPLEMENTATIONS, RULES, Function
from fruitbowl.engine.compiler.structs import dtype_of


def fingerprint(function: Function, dtype: object, *settings: object) -> str:
    key = *settings, *_contents(function, dtype, set())
    return hashlib.sha256(repr(key).encode()).hexdigest()[:24]


def _contents(value: Any, dtype: object, seen: set[object]) -> Iterator[object]:
    """Yield the code and constants that go into compiling a value for one game's positions."""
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
    # The table of versions is copied because another thread may be importing a game.
    if versions := IMPLEMENTATIONS.get(function, {}).copy():
        own = [version for cls, version in versions.items() if dtype_of(cls) == dtype]
        return tuple(own or versions.values())
    if function not in RULES:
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
