"""Names as people type them: any script and any emoji, but nothing that hides or spills."""

import re
import unicodedata
from collections.abc import Iterator

MAX_NAME = 24  # Letters are counted as a reader sees them, so a flag or an emoji family is one.
MAX_TYPED = 10 * MAX_NAME  # A typed name may have this many code points.

_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # These letters and symbols draw nothing.
_JOINERS = "\u200c\u200d"  # These are invisible, but Persian, Indic scripts and emoji need them.
# Flags such as Scotland's are spelt with invisible tag characters, which must be kept.
_FLAG = "\U0001f3f4[\U000e0030-\U000e007a]{2,6}\U000e007f"
_FLAG_OR_CHARACTER = re.compile(f"{_FLAG}|.")
_SPACE_OR_CONTROL = re.compile(r"[\s\x00-\x1f\x7f-\x9f]")
_LOOSE_JOINERS = re.compile(f"(?<![^ -~{_JOINERS}])[{_JOINERS}]+")
# Three marks on a letter are enough for Vietnamese, Thai, Tibetan and pointed Hebrew.
_MOST_MARKS = 3


def clean_name(typed: str) -> str:
    """The text as it is shown and stored, at a table, on the pad and in an edition."""
    parts = _FLAG_OR_CHARACTER.findall(_SPACE_OR_CONTROL.sub(" ", typed))
    text = "".join(part for part in parts if len(part) > 1 or not _is_hidden(part))
    text = unicodedata.normalize("NFC", _LOOSE_JOINERS.sub("", text))
    return " ".join("".join(_without_stacked_marks(text)).split())


def graphemes(name: str) -> list[str]:
    """The letters of a clean name, as a reader counts them."""
    if name.isascii():  # Most names are ASCII, and need not wait for wcwidth to load its tables.
        return list(name)
    from wcwidth import iter_graphemes

    return list(iter_graphemes(name))


def _is_hidden(character: str) -> bool:
    invisible = unicodedata.category(character) in ("Cf", "Cs") or character in _BLANKS
    return invisible and character not in _JOINERS


def _without_stacked_marks(text: str) -> Iterator[str]:
    marks = 0
    for character in text:
        if character not in _JOINERS:
            marks = marks + 1 if unicodedata.category(character) in ("Mn", "Me") else 0
        if marks <= _MOST_MARKS:
            yield character
