"""Normalises what people type, so that words compare equal however they were spelled."""

import re
import unicodedata

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def fold_text(text: str) -> str:
    """Return the text in lower case and without accents."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words_of(text: str) -> list[str]:
    """Split text into lower-case words and numbers. Of punctuation, only the + of "5+" stays."""
    return re.findall(
        r"[^\W\d_]+|\d{1,9}|(?<=\d)\+(?! ?\d)", unicodedata.normalize("NFKC", text).lower()
    )
