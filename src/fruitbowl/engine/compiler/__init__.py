"""How Python becomes machine code. Numba is imported only when a kernel is first needed."""

from fruitbowl.engine.compiler import background
from fruitbowl.engine.compiler.background import in_background
from fruitbowl.engine.compiler.kernels import (
    NotCompiled,
    PlainUntilCompiled,
    entry_point,
    kernel,
    run_if_compiled,
)
from fruitbowl.engine.compiler.plain import can_compile, without_numba
from fruitbowl.engine.compiler.rules import implements, per_game, rule

__all__ = [
    "NotCompiled",
    "PlainUntilCompiled",
    "background",
    "can_compile",
    "entry_point",
    "implements",
    "in_background",
    "kernel",
    "per_game",
    "rule",
    "run_if_compiled",
    "without_numba",
]
