"""Players' names at a table: none is empty, oversized or easily mistaken for another."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.names import MAX_NAME, MAX_TYPED, graphemes
from fruitbowl.engine.text.names import clean_name as tidy
from fruitbowl.engine.text.phrases import phrase, plural_phrase
from fruitbowl.tables.errors import Conflict

FORMER_PLAYER = phrase("A former player")
"""Its English text is stored in place of a deleted player's name, and pages translate it."""
_BOT_NAMES = ("Pip", "Zest", "Peel", "Pulp", "Sprout", "Twig", "Bud", "Leaf")
# This matches control characters other than white space, and surrogates.
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")
# This matches a space, and Unicode's Default_Ignorable_Code_Point characters.
_IGNORABLE = re.compile(
    r"[ \xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    r"\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)

# These Cyrillic and Greek letters and digits can be mistaken for Latin letters.
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХЅІЈаеорсухѕіјһԁԛԝӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧοανιρυıɑɡ01|",
    "ABEKMHOPCTYXSIJaeopcyxsijhdqwlABEZHIKMNOPTYXoavipuiagOll",
)


class NameTaken(Conflict):
    def __init__(self, name: str) -> None:
        message = phrase("%(name)s is already at this table. Pick another name.", name=name)
        super().__init__("name-taken", message)
        self.name = name


def clean_name(typed: str) -> str:
    """The name as the table will show it, or a refusal that says what is wrong with it."""
    if len(typed) > MAX_TYPED:
        raise _too_long()
    if _CONTROL.search(typed):
        raise UserError("bad-name", phrase("A name cannot hold control characters."))
    name = tidy(typed)
    if all(unicodedata.category(it).startswith(("M", "Z", "Cf")) for it in name):
        raise UserError("bad-name", phrase("Type a name."))
    # The length is checked again, because tidying can lengthen a name.
    if len(graphemes(name)) > MAX_NAME or len(name) > MAX_TYPED:
        raise _too_long()
    return name


def check_distinct(name: str, others: Iterable[str]) -> None:
    """Refuse a name that the table could mistake for another."""
    for other in others:
        if alike(name, other):
            raise NameTaken(other)


def bot_name(taken: list[str]) -> str:
    names = chain(_BOT_NAMES, (f"{_BOT_NAMES[0]} {number}" for number in count(2)))
    return next(name for name in names if not any(alike(name, other) for other in taken))


def alike(one: str, other: str) -> bool:
    """The same in another case, or the same to the eye, where a capital I is a small L."""
    return _skeleton(one.casefold()) == _skeleton(other.casefold()) or (
        _skeleton(one).replace("I", "l").casefold() == _skeleton(other).replace("I", "l").casefold()
    )


def _skeleton(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).translate(_LOOK_ALIKES)
    return _IGNORABLE.sub("", plain)


def _too_long() -> UserError:
    return UserError(
        "bad-name",
        plural_phrase(
            "A name has at most %(n)s letter.",
            "A name has at most %(n)s letters.",
            MAX_NAME,
            most=MAX_NAME,
        ),
    )
