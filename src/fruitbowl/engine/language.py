"""The languages that Fruitbowl speaks."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LANGUAGES = {"en": "English", "fr": "Français"}
LOCALE = Path(__file__).parent.parent / "locale"


@cache
def translations(language: str) -> NullTranslations:
    """Merge a language's `.po` files, one a subject. Nothing is compiled at build time."""
    if language == "en" or language not in LANGUAGES:
        return NullTranslations()
    paths = sorted((LOCALE / language).glob("*.po"))
    merged, *others = (read_po(BytesIO(path.read_bytes())) for path in paths)
    for catalog in others:
        for message in catalog:
            if message.id:  # The first file's header, with its plural rule, serves for all.
                merged[message.id] = message
    compiled = BytesIO()
    write_mo(compiled, merged)
    compiled.seek(0)
    return GNUTranslations(compiled)
