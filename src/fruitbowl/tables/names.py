"""Players' names: any script and any emoji, but nothing invisible, oversized or deceptive."""

import unicodedata
from collections.abc import Iterable

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.phrases import phrase
from fruitbowl.tables.errors import Conflict

MAX_NAME = 24
_MAX_STACK = 3  # marks on one letter: enough for Vietnamese, Thai, Tibetan and pointed Hebrew
_JOINERS = "\u200c\u200d"  # invisible, but Persian, Indic scripts and emoji need them
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing
_BOT_NAMES = ("Pip", "Zest", "Peel", "Pulp", "Sprout", "Twig", "Bud", "Leaf")

# Cyrillic and Greek letters, and digits, that pass for Latin letters.
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХЅІЈаеорсухѕіјһԁԛԝӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧοανιρυıɑɡ01|",
    "ABEKMHOPCTYXSIJaeopcyxsijhdqwlABEZHIKMNOPTYXoavipuiagOll",
)


def clean_name(typed: str) -> str:
    """The name as the table will show it, or a refusal that says what is wrong with it."""
    if len(typed) > 10 * MAX_NAME:
        raise _too_long()
    text = " ".join(typed.split())
    if any(unicodedata.category(sign) in ("Cc", "Cs") for sign in text):
        raise UserError("bad-name", phrase("A name cannot hold control characters."))
    shown = "".join(sign for sign in text if sign in _JOINERS or not _invisible(sign))
    name = " ".join(_unstacked(unicodedata.normalize("NFC", shown)).split()).strip(_JOINERS + " ")
    if not any(unicodedata.category(sign)[0] not in "MZ" and not _invisible(sign) for sign in name):
        raise UserError("bad-name", phrase("Type a name."))
    if len(name) > MAX_NAME:
        raise _too_long()
    return name


def check_distinct(name: str, others: Iterable[str]) -> None:
    """Refuse a name that the table could mistake for another."""
    for other in others:
        if alike(name, other):
            message = phrase("%(name)s is already at this table. Pick another name.", name=other)
            raise Conflict("name-taken", message)


def bot_name(taken: list[str]) -> str:
    return next(name for name in _BOT_NAMES if not any(alike(name, other) for other in taken))


def alike(one: str, other: str) -> bool:
    """The same in another case, or the same to the eye, where a capital I is a small L."""
    return _skeleton(one.casefold()) == _skeleton(other.casefold()) or (
        _skeleton(one).replace("I", "l").casefold() == _skeleton(other).replace("I", "l").casefold()
    )


def _skeleton(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).translate(_LOOK_ALIKES)
    return "".join(sign for sign in plain if not (sign == " " or _draws_nothing(sign)))


def _invisible(sign: str) -> bool:
    return sign in _BLANKS or unicodedata.category(sign) == "Cf"


def _draws_nothing(sign: str) -> bool:
    selects_a_variant = "VARIATION SELECTOR" in unicodedata.name(sign, "")
    return _invisible(sign) or selects_a_variant or sign == "\u034f"


def _unstacked(text: str) -> str:
    kept, stack = [], 0
    for sign in text:
        if sign not in _JOINERS:
            stack = stack + 1 if unicodedata.category(sign) in ("Mn", "Me") else 0
        if stack <= _MAX_STACK:
            kept.append(sign)
    return "".join(kept)


def _too_long() -> UserError:
    return UserError("bad-name", phrase("A name has at most %(most)s letters.", most=MAX_NAME))
