"""Every message in the source has a French translation, and every translation has a use."""

import re
from functools import cache
from pathlib import Path

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import fruitbowl
import fruitbowl.games  # which brings each game's translations
from fruitbowl.engine.text.language import translations
from fruitbowl.engine.text.phrases import plural_phrase

SOURCES = [("**.py", "python"), ("**.html", "jinja2")]
KEYWORDS = {"phrase": None, "plural_phrase": (1, 2), "_": None, "gettext": None, "ngettext": (1, 2)}


@cache
def marked():
    jinja = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
    options = {"**.html": jinja}
    found = extract_from_dir(Path(fruitbowl.__file__).parent, SOURCES, options, KEYWORDS)
    return {message: f"{file}:{line}" for file, line, message, *_ in found}


@cache
def french():
    messages = []
    for path in sorted(Path(fruitbowl.__file__).parent.rglob("fr/*.po")):
        with path.open("rb") as file:
            messages += [message for message in read_po(file, abort_invalid=True) if message.id]
    return messages


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def test_nothing_is_missing_and_nothing_is_left_over():
    translated = {m.id for m in french() if all(forms(m.string)) and not m.fuzzy}
    assert {message: at for message, at in marked().items() if message not in translated} == {}
    assert translated - set(marked()) == set()


def test_no_message_is_translated_twice():
    ids = [forms(message.id)[0] for message in french()]
    assert {text for text in ids if ids.count(text) > 1} == set()


def test_translations_use_only_the_values_that_they_are_given():
    for message in french():
        given, used = (
            set(re.findall(r"%\((\w+)\)", " ".join(forms(text))))
            for text in (message.id, message.string)
        )
        assert used <= given, message.id


def test_french_plurals():
    said = [
        plural_phrase("%(n)s banana", "%(n)s bananas", n).render(translations("fr"))
        for n in (0, 1, 2)
    ]
    assert said == ["0 banane", "1 banane", "2 bananes"]
