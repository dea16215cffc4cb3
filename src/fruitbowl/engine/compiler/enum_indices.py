"""Teaches an older Numba, such as an Intel Mac's, to index an array with an `IntEnum`."""

import operator
from typing import Any

from numba import types
from numba.extending import overload


def register(**options: Any) -> None:
    overload(operator.getitem, jit_options=options, strict=False)(_get)
    overload(operator.setitem, jit_options=options, strict=False)(_set)


def _applies(array: Any, index: Any) -> bool:
    return isinstance(array, types.Array) and isinstance(index, types.IntEnumMember)


def _get(array: Any, index: Any) -> Any:
    return (lambda array, index: array[index.value]) if _applies(array, index) else None


def _set(array: Any, index: Any, value: Any) -> Any:
    def store(array: Any, index: Any, value: Any) -> None:
        array[index.value] = value

    return store if _applies(array, index) else None
