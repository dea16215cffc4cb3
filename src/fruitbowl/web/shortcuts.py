"""A Jinja environment that does not draw the same thing twice.

A board is hundreds of calls to small macros, nearly all as they were a move ago. An imported
macro sees only its arguments and the globals, so if its arguments cannot change, neither can its
markup. The same goes for a translation. To gain from this, give a macro text, numbers, a game,
parts of its view, or tuples and frozensets of card ids.
"""

from collections.abc import Callable, MutableMapping
from functools import cache, lru_cache, partial
from types import FunctionType
from typing import Any

from jinja2 import Environment, Template, Undefined
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, Macro
from markupsafe import Markup, escape

_remember = lru_cache(maxsize=1024, typed=True)  # typed, so that text never passes for Markup
_CALLEES = (Macro, FunctionType)
_escaped = _remember(escape)


class _Unchanging(dict[type, bool]):
    """Which types cannot change. Games are known by their module: importing one brings Numba."""

    def __missing__(self, kind: type) -> bool:
        plain = kind in (str, Markup, int, bool, type(None), tuple, frozenset)
        self[kind] = plain or kind.__module__.startswith("fruitbowl.games.")
        return self[kind]


_never_changes = _Unchanging().__getitem__


class _Context(Context):
    def call(self, callee: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        remembered = getattr(callee, "remembered", None) if type(callee) in _CALLEES else None
        if remembered is None:
            return super().call(callee, *args, **kwargs)
        given = args
        if kwargs:
            kwargs.pop("_loop_vars", None)
            kwargs.pop("_block_vars", None)
            given = (*args, *kwargs.values())
        if all(map(_never_changes, map(type, given))):
            try:
                return remembered(*args, **kwargs)
            except TypeError:  # it holds something unhashable; a real fault comes again below
                pass
        return remembered.__wrapped__(*args, **kwargs)


class _Template(Template):
    @classmethod
    def from_code(cls, environment: Any, *args: Any, **kwargs: Any) -> Template:
        template = super().from_code(environment, *args, **kwargs)
        template.root_render_func.__globals__["escape"] = environment.as_html
        return template

    def make_module(self, vars: Any = None, *args: Any, **kwargs: Any) -> TemplateModule:
        module = super().make_module(vars, *args, **kwargs)
        if not vars:  # or else it was imported "with context"
            for macro in module.__dict__.values():
                if isinstance(macro, Macro):
                    macro.remembered = _remember(macro)  # type: ignore[attr-defined]
        return module


class QuickEnvironment(Environment):
    context_class = _Context
    template_class = _Template

    def __init__(self, say: Callable[[object], object] = lambda it: it, **settings: Any) -> None:
        """`say` turns a value that is about to be printed into text, as `finalize` would.

        Printed values are always escaped, so pass `autoescape=True`.
        """
        super().__init__(**settings)
        self._say = say
        self.get_template = cache(self.get_template)  # type: ignore[method-assign]

    def as_html(self, value: Any) -> str:
        """What `{{ value }}` prints. Most values are markup already, or text that comes often."""
        kind = type(value)
        if kind is Markup:
            return value  # type: ignore[no-any-return]
        if kind is Undefined:  # from `{{ this if that }}`; a missing name is of a stricter kind
            return ""
        return _escaped(value) if kind is str or kind is int else escape(self._say(value))

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's chain of maps is slow to copy. A template must be loaded after the globals."""
        return {**self.globals, **(d or {})}

    def remember_translations(self) -> None:
        context = self.from_string("").new_context()
        translators: dict[str, Any] = self.globals
        for name in ("gettext", "ngettext"):
            translators[name].remembered = _remember(partial(translators[name], context))
        translators["_"] = translators["gettext"]
