"""The languages on offer, and their files. docs/translating.md describes a language's folder."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog, Message

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English"}
"""Each language's own name for itself, by its code."""
LOCALE_FOLDERS: list[Path] = []

_PLACEHOLDER = re.compile(r"%(?:\(\w+\)s|%)?")


def add_locale(folder: Path) -> None:
    """Use a folder that has a subfolder for each language. One with a `name.txt` is offered."""
    if folder in LOCALE_FOLDERS:
        return
    LOCALE_FOLDERS.append(folder)
    for path in sorted(folder.glob("*/name.txt")):
        LANGUAGES.setdefault(path.parent.name, path.read_text("utf-8-sig").strip())
    translations.cache_clear()


def check_locale(folder: Path) -> None:
    """Raise an exception if one of a folder's `.po` files cannot be read."""
    from babel.messages.pofile import read_po

    for path in folder.rglob("*.po"):
        read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def language_file(language: str, name: str) -> Path | None:
    """Find one of a language's files, ours or a plugin's."""
    paths = (folder / language / name for folder in LOCALE_FOLDERS)
    return next((path for path in paths if path.exists()), None)


@cache
def language_data(language: str, name: str) -> dict[str, Any]:
    """Read one of a language's TOML files. A file that is missing counts as empty."""
    path = language_file(language, name)
    return tomllib.loads(path.read_text("utf-8-sig")) if path else {}


def language_data_with_fallback(language: str, name: str) -> dict[str, Any]:
    """Like `language_data`, with the English for each key, and each table's key, that it lacks."""
    english, own = language_data(ENGLISH, name), language_data(language, name)
    tables = {key: it | own.get(key, {}) for key, it in english.items() if isinstance(it, dict)}
    return english | own | tables


def catalogues(language: str) -> Iterator["Catalog"]:
    """Read each of a language's `.po` files, ours first."""
    from babel.messages.pofile import read_po

    for folder in LOCALE_FOLDERS:
        for path in sorted((folder / language).rglob("*.po")):
            yield read_po(BytesIO(path.read_text("utf-8-sig").encode()))


def is_usable_translation(message: "Message") -> bool:
    """Whether a translation is finished, and asks only for values that the English is given."""
    english, forms = (
        [text] if isinstance(text, str) else list(text or [""])
        for text in (message.id, message.string)
    )
    given, used = (set(_PLACEHOLDER.findall(" ".join(texts))) for texts in (english, forms))
    return all(forms) and not message.fuzzy and used <= given | {"%%"}


@cache
def translations(language: str) -> NullTranslations:
    """Load a language's messages. Any that is missing or not usable stays English."""
    if language == ENGLISH or language not in LANGUAGES or not (files := [*catalogues(language)]):
        return NullTranslations()
    from babel.messages.catalog import Catalog
    from babel.messages.mofile import write_mo

    merged = Catalog(fuzzy=False)
    merged.mime_headers = files[0].mime_headers  # These hold the language's plural rule.
    for message in (message for file in files for message in file if message.id):
        if is_usable_translation(message) and not merged.get(message.id, message.context):
            merged[message.id] = message
    compiled = BytesIO()
    write_mo(compiled, merged)
    compiled.seek(0)
    return GNUTranslations(compiled)


add_locale(Path(__file__).parents[2] / "locale")
