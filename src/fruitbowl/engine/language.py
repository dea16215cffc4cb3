"""The languages that Fruitbowl speaks."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LANGUAGES = {"en": "English", "fr": "Français"}
LOCALE = Path(__file__).parent.parent / "locale"


@cache
def translations(language: str) -> NullTranslations:
    """Merge a language's `.po` files, one a subject. Nothing is compiled at build time."""
    if language == "en" or language not in LANGUAGES:
        return NullTranslations()
    merged = Catalog(locale=language, fuzzy=False)
    for path in sorted((LOCALE / language).glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file):
                if message.id:
                    merged[message.id] = message
    compiled = BytesIO()
    write_mo(compiled, merged)
    compiled.seek(0)
    return GNUTranslations(compiled)
