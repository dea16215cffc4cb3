"""Names as people type them: any script and any emoji, but nothing that hides or spills."""

import unicodedata

import regex

MAX_NAME = 24  # letters as a reader counts them: a flag or a family of emoji is one
MAX_TYPED = 10 * MAX_NAME  # code points

_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing
_JOINERS = "\u200c\u200d"  # invisible, but Persian, Indic scripts and emoji need them
_FLAG = "\U0001f3f4[\U000e0030-\U000e007a]{2,6}\U000e007f"  # Scotland's is spelt in unseen tags
_HIDDEN = regex.compile(rf"({_FLAG})|(?![{_JOINERS}])[\p{{Cf}}\p{{Cs}}{_BLANKS}]")
_LOOSE_JOINERS = regex.compile(rf"(?<=^|[ -~{_JOINERS}])[{_JOINERS}]+")
# Three marks on a letter are enough for Vietnamese, Thai, Tibetan and pointed Hebrew.
_MARK = rf"[\p{{Mn}}\p{{Me}}][{_JOINERS}]?"
_STACK = regex.compile(rf"((?:{_MARK}){{3}})(?:{_MARK})+")


def clean_name(typed: str) -> str:
    """The text as it is shown and stored, at a table, on the pad and in an edition."""
    text = _HIDDEN.sub(lambda found: found[1] or "", regex.sub(r"[\s\p{Cc}]", " ", typed))
    text = unicodedata.normalize("NFC", _LOOSE_JOINERS.sub("", text))
    return " ".join(_STACK.sub(r"\1", text).split())


def graphemes(name: str) -> list[str]:
    return regex.findall(r"\X", name)
