"""The only module that builds kernels with Numba.

Numba's own cache trusts whatever it finds, and two processes can mix up its files. So Numba is
given a private temporary folder. That folder is packed into bytes, which go into our cache or to
another process.
"""

import inspect
import pickle
import sys
import threading
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numba
from numba.extending import overload, register_jitable

from fruitbowl.engine.compiler import enum_indices
from fruitbowl.engine.compiler.rules import IMPLEMENTATIONS, RULES, Function
from fruitbowl.engine.compiler.structs import Struct, dtype_of

Signature = tuple[Any, ...]

_OPTIONS = {"error_model": "numpy"}  # This leaves out the checks for division by zero.
# A rule is inlined into its caller, so it needs no C entry point of its own.
_RULE_OPTIONS = {**_OPTIONS, "forceinline": True, "no_cfunc_wrapper": True}
_LOCK = threading.Lock()  # A server loads kernels from several threads.
_registered: set[Function] = set()

# Numba names a record type by the order in which a process met it. Two processes that cache one
# kernel for two games could therefore give both the same symbol. A checksum of the layout cannot
# clash.
numba.types.Record.mangling_args = property(
    lambda record: ("Record", (zlib.crc32(record.name.encode()),))
)
if numba.version_info.short < (0, 68):
    enum_indices.register(**_RULE_OPTIONS)


def is_disabled() -> bool:
    return bool(numba.config.DISABLE_JIT)


def signature_of(arguments: Sequence[object]) -> Signature:
    return tuple(map(numba.typeof, arguments))


def codegen_settings(function: Function) -> tuple[object, ...]:
    """Return all that decides whether cached code fits, apart from the rules themselves."""
    source = Path(inspect.getfile(function))
    stamp = source.stat().st_mtime_ns if source.exists() else None
    return sys.version, numba.__version__, numba.config.BOUNDSCHECK, _RULE_OPTIONS, source, stamp


def register_rules() -> None:
    """Register with Numba the rules that have been imported since the last call."""
    with _LOCK:
        for function in {*RULES.copy(), *IMPLEMENTATIONS.copy()} - _registered:
            if function in IMPLEMENTATIONS:
                choose = _chooser(IMPLEMENTATIONS[function])
                overload(function, jit_options=_RULE_OPTIONS, strict=False)(choose)
            else:
                register_jitable(**_RULE_OPTIONS)(function)
            _registered.add(function)


def _chooser(versions: dict[type[Struct], Function]) -> Function:
    def choose(first: Any, *_: Any) -> Function | None:
        by_type = {numba.from_dtype(dtype_of(cls)): f for cls, f in versions.copy().items()}
        return by_type.get(first)

    return choose


def load_or_compile(
    function: Function, options: Mapping[str, bool], signature: Signature, packed: bytes | None
) -> tuple[Any, bytes | None]:
    """Load a kernel from `packed`, or else compile it and pack it, if the disk allows.

    The result raises `TypeError` for arguments of other types.
    """
    register_rules()
    dispatcher, repacked = None, None
    with suppress(OSError), TemporaryDirectory(prefix="fruitbowl-") as scratch:
        _unpack(packed, Path(scratch))
        if dispatcher := _caching_in(Path(scratch), function, options):
            dispatcher.compile(signature)
            repacked = None if dispatcher.stats.cache_hits else _pack(Path(scratch))
    if dispatcher is None or not dispatcher.signatures:
        dispatcher = numba.njit(**_OPTIONS, **options)(function)
        dispatcher.compile(signature)
    dispatcher.disable_compile()
    return dispatcher, repacked


def unchecked_entry_point(dispatcher: Any) -> Function:
    """Return a compiled kernel's entry point, which does not check its arguments' types."""
    entry: Function = dispatcher.get_overload(dispatcher.signatures[0])
    return entry


def _caching_in(folder: Path, function: Function, options: Mapping[str, bool]) -> Any:
    """Return a dispatcher that caches in `folder`, or None if Numba picks another folder."""
    # Numba reads this setting only when it decorates. The user's program may have set its own.
    with _LOCK:
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher = numba.njit(cache=True, **_OPTIONS, **options)(function)
        except RuntimeError:  # Numba found no folder that it can write to.
            return None
        finally:
            numba.config.CACHE_DIR = theirs
    return dispatcher if Path(dispatcher.stats.cache_path).is_relative_to(folder) else None


def _pack(folder: Path) -> bytes:
    files = folder.rglob("*.nb[ic]")
    return pickle.dumps({str(path.relative_to(folder)): path.read_bytes() for path in files})


def _unpack(packed: bytes | None, folder: Path) -> None:
    for name, content in (pickle.loads(packed) if packed else {}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
