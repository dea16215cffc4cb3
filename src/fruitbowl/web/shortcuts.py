"""A Jinja environment for boards, which are hundreds of calls to small macros, twice a move.

Macros compile to plain functions and calls to plain calls, so a function in a template never gets
the context, and under `boards/`, `a.b` is an attribute and `a[b]` an item, as in Python.
`{% cached macro … %}` is to a macro what `functools.lru_cache` is to a function: give it text,
numbers, a game, parts of its view, or tuples and frozensets of those.
"""

from collections.abc import Callable, MutableMapping
from functools import cache, lru_cache, partial
from typing import Any

from jinja2 import Environment, Template, nodes
from jinja2.compiler import CodeGenerator, Frame, MacroRef
from jinja2.ext import Extension
from jinja2.parser import Parser
from markupsafe import Markup, escape
from typing_extensions import override

from fruitbowl.games import CATALOGUE

_remember = lru_cache(maxsize=4096, typed=True)  # typed, so that text never passes for Markup


class Cached(Extension):
    tags = {"cached"}  # noqa: RUF012

    def parse(self, parser: Parser) -> list[nodes.Node]:
        next(parser.stream)
        if not parser.stream.current.test("name:macro"):
            parser.fail("only a macro can be cached")
        macro = parser.parse_macro()
        remembering = self.call_method("remember", [nodes.Name(macro.name, "load")])
        return [macro, nodes.Assign(nodes.Name(macro.name, "store"), remembering)]

    def remember(self, macro: Callable[..., Markup]) -> Callable[..., Markup]:
        return _remember(macro)


class _Generator(CodeGenerator):
    @property
    def _draws_a_board(self) -> bool:
        return (self.name or "").partition("/")[0] in ("boards", *CATALOGUE)

    @override
    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        if macro_ref.accesses_kwargs or macro_ref.accesses_varargs:
            self.fail("a macro must name its arguments", macro_ref.node.lineno)
        names = [argument.name for argument in macro_ref.node.args]
        names += ["caller"] * macro_ref.accesses_caller
        parameters = "".join(f"{name}=missing, " for name in names)
        self.write(f"lambda {parameters}*, _body=macro: _markup(_body({', '.join(names)}))")

    @override
    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.visit(node.node, frame)
        self.write("(")
        starred = [("*", node.dyn_args), ("**", node.dyn_kwargs)]
        for prefix, argument in [*(("", it) for it in (*node.args, *node.kwargs)), *starred]:
            if argument is not None:
                self.write(prefix)
                self.visit(argument, frame)
                self.write(", ")
        self.write("caller=caller)" if forward_caller else ")")

    @override
    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        if not self._draws_a_board:
            return super().visit_Getattr(node, frame)
        self.visit(node.node, frame)
        return self.write(f".{node.attr}")

    @override
    def visit_Getitem(self, node: nodes.Getitem, frame: Frame) -> None:
        if not self._draws_a_board:
            return super().visit_Getitem(node, frame)
        self.visit(node.node, frame)
        self.write("[")
        self.visit(node.arg, frame)
        return self.write("]")

    @override
    def _output_child_pre(self, *_: Any) -> None:
        self.write("(_it if type(_it := ")

    @override
    def _output_child_post(self, *_: Any) -> None:
        self.write(") is Markup else _as_html(_it))")

    @override
    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:
        node.expr2 = node.expr2 or nodes.Const("")
        super().visit_CondExpr(node, frame)


class _Template(Template):
    @classmethod
    def from_code(cls, environment: Any, *args: Any, **kwargs: Any) -> Template:
        template = super().from_code(environment, *args, **kwargs)
        names = template.root_render_func.__globals__
        names.update(_as_html=environment.as_html, _markup=partial(str.__new__, Markup))
        return template


class QuickEnvironment(Environment):
    code_generator_class = _Generator
    template_class = _Template

    def __init__(self, say: Callable[[object], object] = lambda it: it, **settings: Any) -> None:
        """`say` turns a value that is about to be printed into text, as `finalize` would."""
        super().__init__(autoescape=True, **settings)
        self.add_extension(Cached)
        self.get_template = cache(self.get_template)  # type: ignore[method-assign]
        escaped = _remember(escape)

        def as_html(value: Any) -> str:
            """What `{{ value }}` prints, unless it is markup already. Most text recurs."""
            kind = type(value)
            return escaped(value) if kind is str or kind is int else escape(say(value))

        self.as_html = as_html

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's chain of maps is slow to copy. A template must be loaded after the globals."""
        return {**self.globals, **(d or {})}

    def speak(self, catalogue: Any) -> None:
        """Gives templates `_`, `ngettext` and `{% trans %}` in a gettext catalogue's language."""
        self.add_extension("jinja2.ext.i18n")
        self.install_gettext_translations(catalogue, newstyle=True)  # type: ignore[attr-defined]
        context = self.from_string("").new_context()
        translators: dict[str, Any] = self.globals
        for name in ("gettext", "ngettext"):
            translators[name] = _remember(partial(translators[name], context))
        translators["_"] = translators["gettext"]


@lru_cache(maxsize=256)
def macros(env: Environment, template: str) -> Any:
    """A template's macros, as functions. Calling one costs far less than rendering a template."""
    return env.get_template(template).module
