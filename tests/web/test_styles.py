"""A mangled selector fails in silence: it matches nothing.

Biome catches a selector that is repeated. It cannot read our templates, so this test does.
"""

import re
from pathlib import Path

import pytest

import fruitbowl

SOURCE = Path(fruitbowl.__file__).parent
TEXT = "\n".join(
    path.read_text() for kind in ("html", "js", "py", "svg") for path in SOURCE.rglob(f"*.{kind}")
)
WORDS = set(re.findall(r"[\w-]+", TEXT))
STEMS = tuple(re.findall(r"""\b([a-z]+-)(?:\$?\{|%[sd]|["'] ~)""", TEXT))  # as in `tone-{{ n }}`
ELEMENTS = {*re.findall(r"<([a-z]\w*)", TEXT), "from", "to", "em", "strong", "code", "pre"}


def unused(styles):
    styles = re.sub(r"/\*.*?\*/", "", styles, flags=re.S)
    preludes = (text.strip() for text in re.findall(r"([^{};]+)\{", styles))
    selectors = " ".join(text for text in preludes if not text.startswith("@"))
    selectors = re.sub(r"\[.*?\]|:(nth-[\w-]+|lang|dir)\(.*?\)|[\d.]+%", "", selectors)
    names = re.findall(r"[.#]([\w-]+)", selectors)
    elements = re.findall(r"(?<![\w.#:-])[a-z][\w-]*", selectors)
    return {name for name in names if name not in WORDS and not name.startswith(STEMS)} | (
        set(elements) - ELEMENTS
    )


@pytest.mark.parametrize(
    "path", sorted(SOURCE.rglob("*.css")), ids=lambda path: str(path.relative_to(SOURCE))
)
def test_every_rule_of_a_stylesheet_has_an_effect(path):
    assert unused(path.read_text()) == set()


def test_a_mangled_selector_is_caught():
    styles = "@media print { .stamp.goood, stamp .bad { color: #abc } } #prompt > p { top: 0.5em }"
    assert unused(styles) == {"goood", "stamp"}
