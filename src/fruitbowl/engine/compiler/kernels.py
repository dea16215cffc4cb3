"""Kernels are the functions through which Python calls compiled code."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextvars import ContextVar
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, cast

from fruitbowl.engine.compiler import background, cache, plain
from fruitbowl.engine.compiler.fingerprints import fingerprint
from fruitbowl.engine.compiler.rules import RULES, F, Function, rule

if TYPE_CHECKING:
    from fruitbowl.engine.compiler.jit import Signature

T = TypeVar("T")

_hurried = ContextVar("hurried", default=False)


def kernel(**options: bool) -> Callable[[F], F]:
    """Make a function a kernel: it is compiled at its first call, and cached on disk.

    A kernel that serves every game must take the array of positions first. By default it releases
    the GIL, so that a thinking bot does not stall other threads. `options` go to `numba.njit`.
    """
    return lambda function: cast(Any, Kernel(rule(function), {"nogil": True, **options}))


class Kernel:
    """A function that is compiled and cached separately for each game and each set of types."""

    def __init__(self, function: Function, options: dict[str, bool]) -> None:
        self.function, self._options = function, options
        self._built: dict[Signature, Any] = {}
        self._latest: dict[object, Any] = {}
        self._locks: dict[Signature, threading.Lock] = {}

    def __call__(self, *arguments: Any) -> Any:
        dtype = getattr(arguments[0], "dtype", None)
        try:
            return self._latest[dtype](*arguments)
        except (KeyError, TypeError):  # The kernel has not yet been built for these types.
            pass
        if (built := self.build(arguments)) is None:
            return plain.run(self.function, *arguments)
        self._latest[dtype] = built
        return built(*arguments)

    def build(self, arguments: Sequence[object]) -> Any:
        """Return Numba's function for the types of these arguments, unless Numba is turned off."""
        if not plain.can_compile():
            return None
        from fruitbowl.engine.compiler import jit

        if jit.is_disabled():
            return None
        dtype, signature = getattr(arguments[0], "dtype", None), jit.signature_of(arguments)
        if signature not in self._built:
            name, compiler = self.cache_name(dtype, signature), background.current_compiler()
            build = partial(self._build, name, dtype, signature, compiler)
            if compiler and _hurried.get() and cache.read(name) is None:
                raise NotCompiled(compiler.later(name, build))
            build()
        return self._built[signature]

    def cache_name(self, dtype: object, signature: "Signature" = ()) -> str:
        from fruitbowl.engine.compiler import jit

        settings = *jit.codegen_settings(self.function), self._options, [*map(str, signature)]
        return fingerprint(self.function, dtype, *settings)

    def pack(self, name: str, dtype: object, signature: "Signature") -> bytes | None:
        """Compile the kernel for the parent process.

        Return None if the source has since been edited.
        """
        from fruitbowl.engine.compiler import jit

        if name != self.cache_name(dtype, signature):
            return None
        return (
            cache.read(name)
            or jit.load_or_compile(self.function, self._options, signature, None)[1]
        )

    def _build(
        self,
        name: str,
        dtype: object,
        signature: "Signature",
        compiler: background.CompilerProcess | None,
    ) -> None:
        from fruitbowl.engine.compiler import jit

        with self._locks.setdefault(signature, threading.Lock()):
            if signature in self._built:
                return
            packed = stored = cache.read(name)
            if packed is None and compiler:
                modules = sorted({str(function.__module__) for function in RULES.copy()})
                own = self.function.__module__, self.function.__name__
                packed = compiler.compile((modules, *own, name, dtype, signature))
            built, repacked = jit.load_or_compile(self.function, self._options, signature, packed)
            if (packed := repacked or packed) and packed is not stored:
                cache.write(name, packed)
            self._built[signature] = built


class NotCompiled(Exception):
    """A kernel is still being compiled. Try again when the future `ready` is done."""

    def __init__(self, ready: Future[Any]) -> None:
        self.ready = ready


def run_if_compiled(work: Callable[..., T], *arguments: object) -> T:
    """Call `work`, but raise `NotCompiled` if it would have to wait for the compiler process."""
    before = _hurried.set(True)
    try:
        return work(*arguments)
    finally:
        _hurried.reset(before)


def entry_point(function: F, *examples: object) -> F:
    """Compile a kernel for these arguments' types and skip Numba's type check on each call."""
    if (built := cast(Kernel, function).build(examples)) is None:
        return function
    from fruitbowl.engine.compiler import jit

    return cast(F, jit.unchecked_entry_point(built))


class PlainUntilCompiled:
    """A kernel that runs as plain Python until somebody calls `compile`.

    A server does so in the background, because plain rules cost it too much under load. A terminal
    never does, and so it keeps to plain Python.
    """

    def __init__(self, function: Function, *examples: object) -> None:
        self._kernel, self._examples = cast(Kernel, function), examples
        self.compiled: Function | None = None

    def compile(self) -> Function:
        """Compile the kernel now. All later calls run the compiled version."""
        self.compiled = self.compiled or entry_point(self._kernel, *self._examples)
        return self.compiled

    def function(self) -> Function:
        """Return a function that callers may keep. Outside `in_background`, this compiles first."""
        return self.compiled or (self._either if background.current_compiler() else self.compile())

    def _either(self, *arguments: Any) -> Any:
        if self.compiled:
            return self.compiled(*arguments)
        return plain.run(self._kernel.function, *arguments)
