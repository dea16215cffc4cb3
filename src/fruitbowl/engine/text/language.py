"""The languages that Fruitbowl speaks."""

from collections.abc import Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

LANGUAGES = {"en": "English", "fr": "Français"}
LOCALE_FOLDERS = [Path(__file__).parents[2] / "locale"]


def add_locale(folder: Path) -> None:
    """Use the `.po` files in a folder, which has a subfolder for each language."""
    if folder not in LOCALE_FOLDERS:
        LOCALE_FOLDERS.append(folder)
        translations.cache_clear()


def check_locale(folder: Path) -> None:
    """Raise an exception if one of a folder's `.po` files cannot be read."""
    from babel.messages.pofile import read_po

    for path in folder.glob("*/*.po"):
        read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def in_language(versions: Mapping[str, T], language: str) -> T:
    """Pick a text's version in a language. Failing that, pick the English, or else any other."""
    return next(versions[code] for code in (language, "en", *LANGUAGES) if code in versions)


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
