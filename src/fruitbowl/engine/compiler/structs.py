"""Fixed-size records, declared as annotated classes so that mypy checks the rules.

Compiled code sees a struct as a NumPy record. Python sees the same bytes through `ctypes`,
which reads a field several times faster than NumPy does and gives plain integers.
"""

import ctypes
import inspect
from array import array
from collections.abc import Callable, Iterator
from functools import cache
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Protocol,
    TypeVar,
    cast,
    get_args,
    get_origin,
    overload,
)

import numpy as np
from numpy.typing import NDArray

# Counts are signed: Numba turns a mix of signed and unsigned integers into floats.
Int8 = Annotated[int, ctypes.c_int8]
Int16 = Annotated[int, ctypes.c_int16]
Int32 = Annotated[int, ctypes.c_int32]
Bits64 = Annotated[int, ctypes.c_uint64]
Float = Annotated[float, ctypes.c_double]
Bool = Annotated[bool, ctypes.c_bool]

Structs = NDArray[Any]
"""An array of structs. Kernels take one even for a single struct, as it is far faster to pass."""

T = TypeVar("T")


class Array(Protocol[T]):
    """A field of fixed length, declared as `Annotated[Array[Int8], 7]`."""

    @overload
    def __getitem__(self, index: int, /) -> T: ...
    @overload
    def __getitem__(self, index: slice, /) -> list[T]: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __iter__(self) -> Iterator[T]: ...
    def __len__(self) -> int: ...


if TYPE_CHECKING:

    class Struct:
        """mypy sees this plain class, because `ctypes.Structure` would accept any attribute."""

        def __init__(self, **fields: object) -> None: ...

else:
    Struct = ctypes.Structure

S = TypeVar("S", bound=Struct)

_BY_DTYPE: dict[np.dtype[Any], type[Struct]] = {}


def struct(cls: type[S]) -> type[S]:
    """Lay out a subclass of `Struct` from its annotations, after its base's fields.

    >>> from fruitbowl.sdk import Int8, Struct, struct
    >>> @struct
    ... class Player(Struct):
    ...     points: Int8
    >>> Player().points
    0
    """
    fields = inspect.get_annotations(cls).items()
    cls._fields_ = [(name, _ctype(hint)) for name, hint in fields]  # type: ignore[attr-defined]
    _BY_DTYPE[dtype_of(cls)] = cls
    return cls


def _ctype(hint: Any) -> Any:
    if get_origin(hint) is not Annotated:
        return hint
    kind, detail = get_args(hint)
    return _ctype(get_args(kind)[0]) * detail if get_origin(kind) is Array else detail


def _dtype_of(cls: Any) -> Any:
    if issubclass(cls, ctypes.Array):
        item = _dtype_of(cls._type_)
        return np.dtype((item.base, (cls._length_, *item.shape)))
    if not issubclass(cls, ctypes.Structure):
        return np.dtype(cls)
    fields = [field for base in reversed(cls.__mro__) for field in vars(base).get("_fields_", ())]
    layout: Any = {
        "names": [name for name, _ in fields],
        "formats": [_dtype_of(kind) for _, kind in fields],
        "offsets": [getattr(cls, name).offset for name, _ in fields],
        "itemsize": ctypes.sizeof(cls),
    }
    if cls.__base__ is not ctypes.Structure:
        # Compiled code tells games apart by their positions' types, and two games may declare the
        # same fields. So a struct that extends another ends in an empty field named after it.
        layout["names"].append(f"{cls.__module__}.{cls.__qualname__}")
        layout["formats"].append((np.int8, (0,)))
        layout["offsets"].append(ctypes.sizeof(cls))
    return np.dtype(layout, align=True)


dtype_of = cast(Callable[[type[Struct]], np.dtype[Any]], cache(_dtype_of))
"""The NumPy type with the same layout as a struct."""


def struct_of(dtype: np.dtype[Any]) -> type[Struct]:
    return _BY_DTYPE[dtype]


def allocate(cls: type[Struct], count: int = 1) -> Structs:
    """Make an array of zeroed structs."""
    return np.zeros(count, dtype_of(cls))


def struct_view(cls: type[S], memory: "Structs | bytearray | array[int]") -> S:
    """Return a struct that reads and writes the start of `memory`, without copying it."""
    return cls.from_buffer(memory)  # type: ignore[attr-defined, no-any-return]
