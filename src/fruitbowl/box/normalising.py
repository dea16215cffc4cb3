"""Normalises what people type, so that words compare equal however they were spelled."""

import re
import unicodedata

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def fold_text(text: str) -> str:
    """Lower case without accents."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words_of(text: str) -> list[str]:
    """Words and numbers in lower case. Of punctuation, only the plus of "5+" stays."""
    return re.findall(
        r"[^\W\d_]+|\d{1,9}|(?<=\d)\+(?! ?\d)", unicodedata.normalize("NFKC", text).lower()
    )
