"""Cuts typed cards into items of names and numbers; `cards` then makes sense of each item."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from fruitbowl.boards.forms.pad import PadSpec
from fruitbowl.box.normalising import fold_text
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.text.phrases import phrase

# A comma between two digits only lists numbers, as in "fig 1,2,4".
_BETWEEN_ITEMS = re.compile(r"[;\n\r+&|/]|(?<!\d),|,(?!\d)")
_WORD = re.compile(r"(?:(?<=\d)[,-])?\d{1,9}|[^\d\s,.:!?'’\"“”«»()\[\]{}#=_‐–—−-]+")
_RANGE = re.compile(r"(?<!\d)(1?\d) ?(?:to|à|a|\.\.+) ?(1?\d)(?!\d)")
_TIMES_BEFORE = re.compile(r"^(\d+) ?x(?= )|(?<![\d-])(\d+)(?:x(?= )| ?x(?= ?[^\W\d]{2}| [^\W\d]))")
_TIMES_AFTER = re.compile(r"(?<![^\W\d])x ?(\d{1,9})")
_NUMBERS = {
    word: number
    for number, words in enumerate(
        ["one un une", "two deux", "three trois", "four quatre", "five cinq", "six", "seven sept"],
        1,
    )
    for word in words.split()
} | {"ten": 10, "dix": 10, "fifteen": 15, "quinze": 15}
_JOINERS = {"and", "et"}
_IGNORED = {"a", "an", "the", "of", "card", "cards", "s", "d", "de", "le", "la", "carte", "cartes"}


@dataclass(frozen=True)
class Name:
    """The suits that a name may mean, or else the card that it is."""

    suits: tuple[str, ...] = ()
    card: str | None = None
    plural: bool = False


@dataclass(frozen=True)
class Number:
    value: int
    spelled: bool = False
    chained: bool = False  # to the number before it, as in "1-2" and "1,2"


@dataclass(frozen=True)
class Multiplier:
    """The 2 of "fig 3 x2"."""

    value: int


Token = Name | Number | Multiplier


@dataclass
class Item:
    """What stands between two commas. `times` is the 2 of "2x fig 3"."""

    text: str
    times: int = 1
    tokens: list[Token] = field(default_factory=list)


def items_of(spec: PadSpec, text: str) -> Iterator[Item]:
    for typed in _BETWEEN_ITEMS.split(unicodedata.normalize("NFKC", text)):
        typed = " ".join(typed.split())
        plain = _RANGE.sub(_spell_range, re.sub("[×*]", " x ", typed.lower()).replace("  ", " "))
        first, *multiplied = _TIMES_BEFORE.split(plain)
        yield from _read(spec, Item(typed), first)
        for at_start, later, rest in zip(*[iter(multiplied)] * 3, strict=True):
            yield from _read(spec, Item(typed, int((at_start or later)[:9])), rest)


def _spell_range(match: re.Match[str]) -> str:
    first, last = sorted((int(match[1]), int(match[2])))
    return " ".join(map(str, range(first, last + 1)))


def _read(spec: PadSpec, item: Item, text: str) -> Iterator[Item]:
    for index, piece in enumerate(_TIMES_AFTER.split(text)):
        if index % 2:
            item.tokens.append(Multiplier(int(piece)))
            continue
        for token in _tokens(spec, _WORD.findall(piece)):
            if token is None:
                yield item
                item = Item(item.text)
            else:
                item.tokens.append(token)
    yield item


def _tokens(spec: PadSpec, words: list[str]) -> Iterator[Token | None]:
    """None stands for an "and" that parts two items."""
    at = 0
    while at < len(words):
        word = fold_text(words[at])
        name, length = _longest_name(spec, words, at)
        at += length or 1
        if name:
            yield name
        elif word.lstrip(",-").isdecimal():
            yield Number(int(word.lstrip(",-")), chained=not word.isdecimal())
        elif word in _NUMBERS:
            yield Number(_NUMBERS[word], spelled=True)
        elif word in _JOINERS:
            yield None
        elif word not in _IGNORED:
            raise _unknown(spec, words[at - 1])


def _longest_name(spec: PadSpec, words: list[str], at: int) -> tuple[Name | None, int]:
    exact, loose = _names(spec)
    for length in range(min(max(map(len, exact)), len(words) - at), 0, -1):
        typed = tuple(words[at : at + length])
        if typed in exact:
            return exact[typed], length
        if name := loose.get(tuple(map(_stem, typed))):
            return Name(name.suits, name.card, any(w.endswith("s") for w in typed)), length
    return None, 0


@lru_cache(maxsize=32)
def _names(spec: PadSpec) -> tuple[dict[tuple[str, ...], Name], dict[tuple[str, ...], Name]]:
    """Names as they are written, then without accents and plurals."""
    names = [(text, Name(card=card)) for text, card in spec.singles.items()]
    names += [(text, Name(suits)) for text, suits in spec.suits.items()]
    exact = {tuple(_WORD.findall(unicodedata.normalize("NFKC", t).lower())): n for t, n in names}
    loose: dict[tuple[str, ...], Name] = {}
    for words, name in exact.items():
        stems = tuple(map(_stem, words))
        alike = loose.get(stems, name).suits if name.suits else ()  # such as pêche and péché
        loose[stems] = Name(tuple(dict.fromkeys(alike + name.suits)), name.card)
    return exact, loose


def _stem(word: str) -> str:
    """The same for cherry and cherries, mango and mangoes, vert and vertes."""
    word = fold_text(word)
    return re.sub("[iy]$", "i", re.sub("e?[sx]?$", "", word, count=1)) if len(word) > 2 else word


def _unknown(spec: PadSpec, word: str) -> UserError:
    names = {fold_text(name): name for name in (*spec.singles, *spec.suits) if len(name) > 1}
    if close := difflib.get_close_matches(fold_text(word)[:40], names, n=1):
        message = phrase(
            "%(typed)s is not a card of this game. Did you mean %(guess)s?",
            typed=quoted(word),
            guess=quoted(names[close[0]]),
        )
    else:
        message = phrase(
            "%(typed)s is not a card of this game. Write cards like “%(example)s”.",
            typed=quoted(word),
            example=spec.example,
        )
    return UserError("unknown-card", message)
