"""The languages that Fruitbowl speaks."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

LANGUAGES = {"en": "English", "fr": "Français"}
LOCALE_FOLDERS = [Path(__file__).parents[2] / "locale"]


def add_locale(folder: Path) -> None:
    LOCALE_FOLDERS.append(folder)
    translations.cache_clear()


@cache
def translations(language: str) -> NullTranslations:
    """Merge a language's `.po` files, one a subject. Nothing is compiled at build time."""
    if language == "en" or language not in LANGUAGES:
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    paths = [path for it in LOCALE_FOLDERS for path in sorted((it / language).glob("*.po"))]
    merged, *others = (read_po(BytesIO(path.read_bytes())) for path in paths)
    for catalog in others:
        for message in catalog:
            if message.id:  # The first file's header, with its plural rule, serves for all.
                merged[message.id] = message
    compiled = BytesIO()
    write_mo(compiled, merged)
    compiled.seek(0)
    return GNUTranslations(compiled)
