"""Cuts typed cards into items of names and numbers, for `card_parser` to make sense of."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

from fruitbowl.boards.forms.pad import PadSpec
from fruitbowl.box.normalising import fold_text
from fruitbowl.box.word_lists import WORDS_FILE, game_file, number_words, split_list
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.text.language import LANGUAGES, language_data
from fruitbowl.engine.text.phrases import Phrase, phrase

# A comma between two digits only lists numbers, as in "fig 1,2,4".
_BETWEEN_ITEMS = re.compile(r"[;\n\r+&|/]|(?<!\d),|,(?!\d)")
_ENDING_MARK = "°"  # This takes the place of a number's ending, so "3-as" becomes "3°".
_WORD = re.compile(r"(?:(?<=\d)[,-])?\d{1,9}°?|[^\d\s,.:!?'’\"“”«»()\[\]{}#=_‐–—−-]+")
_RANGE = re.compile(r"(?<!\d)(1?\d)[ -]?([^\W\d]+|\.\.+) ?(?=(1?\d)(?!\d))")
_ENDING = re.compile(r"(?<=\d)-?([^\W\d]+)")
_NAME_TABLES = ("suits", "singles", "pad")
_TIMES_BEFORE = re.compile(r"^(\d+) ?x(?= )|(?<![\d-])(\d+)(?:x(?= )| ?x(?= ?[^\W\d]{2}| [^\W\d]))")
_TIMES_AFTER = re.compile(r"(?<![^\W\d])x ?(\d{1,9})")


@dataclass(frozen=True)
class Name:
    """The suits that a name may mean, or else the card that it is."""

    suits: tuple[str, ...] = ()
    card: str | None = None
    plural: bool = False
    counted: bool = False  # A word such as "cards" follows the name, as in "3 yellow cards".


@dataclass(frozen=True)
class Number:
    value: int
    spelled: bool = False
    chained: bool = False  # A chained number is joined to the one before, as in "1-2" and "1,2".
    names_card: bool = False  # The Hungarian "3-as" and "hármas" name a card, and never count.
    counts: bool = False  # The Hungarian "2 db" counts, and never names a card.


@dataclass(frozen=True)
class Multiplier:
    """The 2 of "fig 3 x2"."""

    value: int


Token = Name | Number | Multiplier


@dataclass
class CardListItem:
    """What stands between two commas. `times` is the 2 of "2x fig 3"."""

    text: str
    times: int = 1
    tokens: list[Token] = field(default_factory=list)


@dataclass(frozen=True)
class Lexicon:
    """All that one game's cards can be typed with, in every language at once."""

    example: Phrase
    spellings: dict[str, str]
    """The names to suggest after a typo, by their forms without accents."""
    names: dict[tuple[str, ...], Name]
    stemmed_names: dict[tuple[str, ...], Name]
    numbers: dict[str, int]
    joiners: set[str]
    ignored: set[str]
    nothing: set[str]
    range_words: set[str]
    number_endings: set[str]
    card_number_words: set[str]
    count_words: set[str]
    doubtful_joiners: dict[str, set[str]]
    """An "and" that is also a name, with the stems of the card names in its language."""


@lru_cache(maxsize=32)
def lexicon_of(game: str, spec: PadSpec) -> Lexicon:
    """Gather a game's own names for its cards, and each language's."""
    own = {text: Name(card=card) for text, card in spec.singles.items()}
    own |= {text: Name(suits) for text, suits in spec.suits.items()}
    shared = {code: language_data(code, WORDS_FILE) for code in LANGUAGES}
    translated = {code: _translated_names(game, code, own) for code in LANGUAGES}
    nicknames = {text: name for names in translated.values() for text, name in names.items()}
    names = {_words(text): name for text, name in (*nicknames.items(), *own.items())}

    def listed(key: str, *codes: str) -> set[str]:
        lists = (shared[code].get("pad", {}).get(key, "") for code in codes or shared)
        return {word for text in lists for word in split_list(fold_text(text))}

    endings = split_list(",".join(words.get("number_endings", "") for words in shared.values()))
    return Lexicon(
        example=spec.example,
        spellings={fold_text(name): name for name in (*own, *nicknames) if len(name) > 1},
        names=names,
        stemmed_names=_by_stems(names),
        numbers=dict.fromkeys(listed("one"), 1)
        | {word: n for words in shared.values() for word, n in number_words(words).items()},
        joiners=listed("and"),
        ignored=listed("ignored"),
        nothing=listed("nothing"),
        range_words=listed("to"),
        number_endings=set(map(fold_text, endings)),
        card_number_words=listed("card_numbers"),
        count_words=listed("copies"),
        doubtful_joiners={
            word: {_stem(part) for text in translated[code] for part in _words(text)}
            for code in LANGUAGES
            for word in listed("and", code)
            if word in nicknames and word not in own
        },
    )


def _translated_names(game: str, language: str, own: dict[str, Name]) -> dict[str, Name]:
    """A language's file lists its names under the game's own. A box may lack some of those."""
    tables = (language_data(language, game_file(game)).get(it, {}) for it in _NAME_TABLES)
    return {
        text: own[key]
        for table in tables
        for key, texts in table.items()
        if key in own
        for text in split_list(texts)
    }


def _by_stems(names: dict[tuple[str, ...], Name]) -> dict[tuple[str, ...], Name]:
    """Names such as "pêche" and "péché" share a stem, which then may mean either suit."""
    found: dict[tuple[str, ...], Name] = {}
    for words, name in names.items():
        stems = tuple(map(_stem, words))
        alike = found.get(stems, name).suits if name.suits else ()
        found[stems] = Name(tuple(dict.fromkeys(alike + name.suits)), name.card)
    return found


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(unicodedata.normalize("NFKC", text).lower()))


def items_of(lexicon: Lexicon, text: str) -> Iterator[CardListItem]:
    """Cut typed cards into items. Raises `UserError` at a word that no language has."""
    text = unicodedata.normalize("NFKC", text)
    for joiner, stems in lexicon.doubtful_joiners.items():
        # Between Spanish names "y" is "and". Anywhere else it is short for "yellow".
        if stems.intersection(_stem(word) for word in _words(text) if word != joiner):
            text = re.sub(rf"(?i)(?<=\w)\s+{re.escape(joiner)}\s", ", ", text)
    for typed in _BETWEEN_ITEMS.split(text):
        typed = " ".join(typed.split())
        plain = re.sub("[×*]", " x ", typed.lower()).replace("  ", " ")
        plain = _RANGE.sub(partial(_spell_range, lexicon), _mark_endings(lexicon, plain))
        first, *multiplied = _TIMES_BEFORE.split(plain)
        yield from _read(lexicon, CardListItem(typed), first)
        for at_start, later, rest in zip(*[iter(multiplied)] * 3, strict=True):
            yield from _read(lexicon, CardListItem(typed, int((at_start or later)[:9])), rest)


def _mark_endings(lexicon: Lexicon, text: str) -> str:
    endings = lexicon.number_endings
    return _ENDING.sub(lambda it: _ENDING_MARK if fold_text(it[1]) in endings else it[0], text)


def _spell_range(lexicon: Lexicon, match: re.Match[str]) -> str:
    """Write out "1 to 4" as "1-2-3-4". The match leaves out the last number, which stays."""
    if match[2][0] != "." and fold_text(match[2]) not in lexicon.range_words:
        return match[0]
    first, last = int(match[1]), int(match[3])
    return "".join(f"{number}-" for number in range(first, last, 1 if first < last else -1))


def _read(lexicon: Lexicon, item: CardListItem, text: str) -> Iterator[CardListItem]:
    for index, piece in enumerate(_TIMES_AFTER.split(text)):
        if index % 2:
            item.tokens.append(Multiplier(int(piece)))
            continue
        for token in _tokens(lexicon, _WORD.findall(piece)):
            if token is None:
                yield item
                item = CardListItem(item.text)
            else:
                item.tokens.append(token)
    yield item


def _tokens(lexicon: Lexicon, words: list[str]) -> Iterator[Token | None]:
    """Read the tokens. None stands for an "and" that separates two items."""
    at = 0
    while at < len(words):
        word = fold_text(words[at])
        name, length = _longest_name(lexicon, words, at)
        at += length or 1
        count_word_follows = at < len(words) and fold_text(words[at]) in lexicon.count_words
        if name:
            yield replace(name, counted=count_word_follows)
        elif number := _number(lexicon, word):
            at += count_word_follows
            yield replace(number, counts=count_word_follows)
        elif word in lexicon.joiners:
            yield None
        elif word not in lexicon.ignored:
            raise _unknown(lexicon, words[at - 1])


def _number(lexicon: Lexicon, word: str) -> Number | None:
    if (digits := word.lstrip(",-").removesuffix(_ENDING_MARK)).isdecimal():
        return Number(int(digits), chained=word[0] in ",-", names_card=word[-1] == _ENDING_MARK)
    if word in lexicon.numbers:
        names_card = word in lexicon.card_number_words
        return Number(lexicon.numbers[word], spelled=True, names_card=names_card)
    return None


def _longest_name(lexicon: Lexicon, words: list[str], at: int) -> tuple[Name | None, int]:
    exact, loose = lexicon.names, lexicon.stemmed_names
    for length in range(min(max(map(len, exact)), len(words) - at), 0, -1):
        typed = tuple(words[at : at + length])
        if typed in exact:
            return exact[typed], length
        if name := loose.get(tuple(map(_stem, typed))):
            return Name(name.suits, name.card, any(w.endswith("s") for w in typed)), length
    return None, 0


def _stem(word: str) -> str:
    """Return a stem that is the same for cherry and cherries, or for vert and vertes."""
    word = fold_text(word)
    return re.sub("[iy]$", "i", re.sub("e?[sx]?$", "", word, count=1)) if len(word) > 2 else word


def _unknown(lexicon: Lexicon, word: str) -> UserError:
    names = lexicon.spellings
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
            example=lexicon.example,
        )
    return UserError("unknown-card", message)
