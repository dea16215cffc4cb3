"""The quick environment must give what plain Jinja would."""

from gettext import NullTranslations

import pytest
from jinja2 import DictLoader, Environment, StrictUndefined, TemplateSyntaxError
from markupsafe import Markup

from fruitbowl.web.shortcuts import QuickEnvironment, macros

TEMPLATES = {
    "parts": """
        {% cached macro show(it, mark="<") %}{{ count() }}[{{ it }}{{ mark }}]{% endmacro %}
        {% macro fresh(it) %}{{ count() }}{{ it if it }}{% endmacro %}
        {% macro peek() %}{{ value if value is defined }}{% endmacro %}
        {% macro frame() %}({{ caller() }}){% endmacro %}
    """,
    "boards/parts": """
        {% macro dig(it) %}{{ it.first[-1][:1] }}{{ it.first.copy()[0] }}{% endmacro %}
    """,
    "page": """
        {% from "parts" import show, fresh, frame %}{% from "boards/parts" import dig %}
        {% from "parts" import peek with context %}
        {% macro local() %}{{ value }}{% endmacro %}{% macro key(it) %}{{ it.key }}{% endmacro %}
        {% for n in [1, 2] %}{{ show(value) }}{{ show(it=value, mark=n) }}{% endfor %}
        {{ show(*[value]) }}{{ show(**{"it": value}) }}{{ fresh([value]) }}{{ fresh(value) }}
        {{ peek() }}{{ local() }}{% call frame() %}{{ value }}{% endcall %}
        {{ _("Hi %(it)s", it=value) }}{{ ngettext("%(it)s", "%(num)s %(it)s", 2, it=value) }}
        {{ dig(namespace(first=[value, "<>"])) }}{{ key({"key": value}) }}{{ show(show(value)) }}
        {% trans %}<b>{{ value }}</b>{% endtrans %}
    """,
}


def quick(count=str):
    env = QuickEnvironment(loader=DictLoader(TEMPLATES), undefined=StrictUndefined)
    env.speak(NullTranslations())
    env.globals["count"] = count
    return env


def plain():
    sources = {name: text.replace("cached ", "") for name, text in TEMPLATES.items()}
    env = Environment(loader=DictLoader(sources), autoescape=True, undefined=StrictUndefined)
    env.add_extension("jinja2.ext.i18n")
    env.install_gettext_translations(NullTranslations(), newstyle=True)
    env.globals["count"] = str
    return env


def test_the_markup_is_that_of_plain_jinja():
    ours, theirs = (env.get_template("page") for env in (quick(), plain()))
    for value in [Markup("<b>"), "<b>", 1, True, 1.0, 0, "", None, ("<",), frozenset("'")] * 2:
        assert ours.render(value=value) == theirs.render(value=value)


@pytest.mark.parametrize(("macro", "draws"), [("show", 1), ("fresh", 3)])
def test_only_a_cached_macro_is_drawn_once(macro, draws):
    calls = []
    draw = getattr(macros(quick(lambda: calls.append(1)), "parts"), macro)
    assert len({draw("fig-3") for _ in range(3)}) == 1
    assert len(calls) == draws


def test_a_cached_macro_refuses_what_could_change():
    with pytest.raises(TypeError, match="unhashable"):
        macros(quick(), "parts").show(["fig-3"])


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("{% cached block a %}{% endblock %}", "only a macro"),
        ("{% macro a() %}{{ varargs }}{% endmacro %}", "name its arguments"),
    ],
)
def test_what_it_cannot_compile_is_refused(source, complaint):
    with pytest.raises(TemplateSyntaxError, match=complaint):
        quick().from_string(source)
