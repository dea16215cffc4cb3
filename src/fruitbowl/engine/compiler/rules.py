"""The functions that compiled code can call: `rule` and `per_game`."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from fruitbowl.engine.compiler.structs import Struct, dtype_of

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)

RULES: set[Function] = set()
IMPLEMENTATIONS: dict[Function, dict[type[Struct], Function]] = {}


def rule(function: F) -> F:
    """Let compiled code call a function. From Python it stays the plain function."""
    RULES.add(function)
    return function


def per_game(declaration: F) -> F:
    """Declare a function that each game `implements`, chosen by its first argument's struct.

    Compiled code makes the choice once, while compiling. Parameter names must match.
    """
    by_struct: dict[type[Struct], Function] = {}

    @wraps(declaration)
    def dispatch(first: Struct, *rest: Any) -> Any:
        return by_struct[type(first)](first, *rest)

    IMPLEMENTATIONS[dispatch] = by_struct
    return cast(F, dispatch)


def implements(declared: Function, cls: type[Struct]) -> Callable[[F], F]:
    """Make a rule one game's version of a `per_game` function."""

    def register(function: F) -> F:
        for other in IMPLEMENTATIONS[declared]:
            if other is not cls and dtype_of(other) == dtype_of(cls):
                raise TypeError(f"Compiled code cannot tell {cls} from {other}. Rename a field.")
        IMPLEMENTATIONS[declared][cls] = rule(function)
        return function

    return register
