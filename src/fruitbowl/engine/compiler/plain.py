"""Runs a kernel as plain Python, on the same bytes that the compiled version would use."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from fruitbowl.engine.compiler.rules import Function
from fruitbowl.engine.compiler.structs import Structs, struct_of

# This list has one item for each `without_numba` block that is open.
_without_numba: list[None] = []


@contextmanager
def without_numba() -> Iterator[None]:
    """Inside this block, every kernel runs as plain Python, and Numba need not be installed."""
    _without_numba.append(None)
    try:
        yield
    finally:
        _without_numba.pop()


def can_compile() -> bool:
    """Whether kernels can be compiled. If not, playing out many games is too slow to offer."""
    return not _without_numba


def run(function: Function, *arguments: Any) -> Any:
    with np.errstate(over="ignore"):  # The random generator is meant to overflow at 64 bits.
        return function(*(_Structs(it) if _holds_structs(it) else it for it in arguments))


def _holds_structs(value: object) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.names is not None


class _Structs:
    """An array whose items are structs with attributes, as they are in compiled code."""

    def __init__(self, array: Structs) -> None:
        self.shape = array.shape
        self._type: Any = struct_of(array.dtype)
        self._bytes = array[..., None].view(np.uint8)

    def __len__(self) -> int:
        return int(self.shape[0])

    def __getitem__(self, index: Any) -> Any:
        return self._type.from_buffer(self._bytes[index])

    def __setitem__(self, index: Any, value: Any) -> None:
        ctypes.memmove(ctypes.byref(self[index]), ctypes.byref(value), ctypes.sizeof(value))
