"""Remembered macros must give what plain Jinja would."""

from gettext import NullTranslations

import pytest
from jinja2 import DictLoader, Environment, StrictUndefined
from markupsafe import Markup

from fruitbowl.web.shortcuts import QuickEnvironment

TEMPLATES = {
    "parts": """
        {% macro show(it) %}{{ count() }}[{{ it }}]{% endmacro %}
        {% macro peek() %}{{ value if value is defined }}{% endmacro %}
        {% macro frame() %}({{ caller() }}){% endmacro %}
    """,
    "page": """
        {% from "parts" import show, frame %}{% from "parts" import peek with context %}
        {% macro local() %}{{ value }}{% endmacro %}
        {% for n in [1, 2] %}{{ show(value) }}{{ show(it=value) }}{% endfor %}
        {{ peek() }}{{ local() }}{% call frame() %}{{ value }}{% endcall %}
        {{ _("Hi %(it)s", it=value) }}{{ ngettext("%(it)s", "%(num)s %(it)s", 2, it=value) }}
    """,
    "one": """{% from "parts" import show %}{{ show(value) }}""",
}


def build(kind, count=str):
    env = kind(
        loader=DictLoader(TEMPLATES),
        autoescape=True,
        extensions=["jinja2.ext.i18n"],
        undefined=StrictUndefined,
    )
    env.install_gettext_translations(NullTranslations(), newstyle=True)
    env.globals["count"] = count
    if kind is QuickEnvironment:
        env.remember_translations()
    return env


class Changing:
    text = "before"

    def __str__(self):
        return self.text


def test_the_markup_is_that_of_plain_jinja():
    quick, plain = (build(kind).get_template("page") for kind in (QuickEnvironment, Environment))
    changing = Changing()
    for value in [Markup("<b>"), "<b>", 1, True, None, ["a"], ("a",), (["a"],), changing] * 2:
        assert quick.render(value=value) == plain.render(value=value)
        if value is changing:
            changing.text = "after"


@pytest.mark.parametrize(("value", "draws"), [("fig-3", 1), (["fig-3"], 3)])
def test_a_macro_is_drawn_once_only_for_what_cannot_change(value, draws):
    calls = []
    template = build(QuickEnvironment, lambda: calls.append(1)).get_template("one")
    assert len({template.render(value=value) for _ in range(3)}) == 1
    assert len(calls) == draws
