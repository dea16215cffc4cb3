"""Reads cards as people write them: `Yellow 3, COCONUT; 3 yellow bananas`, `figues 1 2 4`."""

from functools import lru_cache
from typing import TYPE_CHECKING

from fruitbowl.boards.forms.pad import PadSpec
from fruitbowl.box.normalising import fold_text
from fruitbowl.box.pad.tokenizer import (
    CardListItem,
    Multiplier,
    Name,
    Number,
    Token,
    items_of,
    lexicon_of,
)
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase
from fruitbowl.games.manifest import manifest_of

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

MAX_CARDS = 999
_MAX_LETTERS = 3000  # Only free text is limited, since a list of card ids needs no parsing.


@lru_cache(maxsize=32)
def pad_spec_of(game: "Game") -> PadSpec:
    if (spec := manifest_of(game).pad(game)) is None:
        raise UserError("no-pad", phrase("%(game)s has no score pad.", game=game.listing.title))
    return spec


def read_cards(game: "Game", text: str) -> list[str]:
    """The ids of the cards in `text`. Where it could mean two things, we ask and do not guess."""
    if all(word in game.card_numbers for word in text.split()):
        cards = text.split()
    elif len(text) > _MAX_LETTERS:
        message = plural_phrase(
            "That is too long: type %(n)s letter at most.",
            "That is too long: type %(n)s letters at most.",
            _MAX_LETTERS,
        )
        raise UserError("too-many-cards", message)
    else:
        cards = _Parser(game).read(text)
    if len(cards) > MAX_CARDS:
        raise _too_many()
    return cards


def read_card(game: "Game", text: str) -> str:
    """The id of the one card that `text` names."""
    cards = read_cards(game, text)
    if len(cards) == 2 and cards[0] == cards[1] and "2" in text:
        ambiguity = pad_spec_of(game).ambiguities.get(cards[0])
        cards = [ambiguity.other] if ambiguity else cards
    if len(cards) != 1:
        raise UserError("one-card", phrase("%(typed)s is not one card.", typed=quoted(text)))
    return cards[0]


class _Parser:
    """Gives each number to a name: the one before it, unless its item is worded "3 figs"."""

    def __init__(self, game: "Game") -> None:
        self.game = game
        self.known = game.card_numbers
        self.spec = pad_spec_of(game)
        self.cards: list[str] = []
        self.item = CardListItem("")
        # The numbers that follow belong to this suit, even after a comma.
        self.suit: Name | None = None
        self.numbers: list[int] = []  # These numbers have been read, but their name has not.
        self.after_bare_numbers = False  # This is true if the previous item held only numbers.
        self.previous_count: int | None = None  # This is the 2 of a previous "2 cards of fig 3".
        self.ambiguities: list[tuple[CardListItem, str]] = []

    def read(self, text: str) -> list[str]:
        lexicon = lexicon_of(self.game.listing.name, self.spec)
        if fold_text(text.strip()) in lexicon.nothing:
            return []
        for item in items_of(lexicon, text):
            if item.tokens or item.times != 1:
                self.item = item
                self._read_item(list(item.tokens))
        if self.numbers:
            raise self._missing_name(self.numbers[0])
        for item, card in self.ambiguities:
            ambiguity = self.spec.ambiguities[card]
            if ambiguity.matters_with.intersection(self.cards):
                raise _ambiguous(item, f"2x {card}", ambiguity.other)
        return self.cards

    def _read_item(self, tokens: list[Token]) -> None:
        self._refuse_possible_total(tokens)
        self._read_copies(tokens)
        parts = [token for token in tokens if not isinstance(token, Multiplier)]
        named = [token for token in parts if isinstance(token, Name)]
        if not parts:
            raise self._missing_name(self.item.times if not tokens else _value(tokens[0]))
        if named and isinstance(parts[0], Number) and isinstance(parts[-1], Name):
            self._read_numbers_first(tokens)
        else:
            if named and isinstance(parts[0], Number) and not self.after_bare_numbers:
                self._read_leading_count(tokens, named[0])
            self._read_names_first(tokens)
        self.after_bare_numbers = not named

    def _refuse_possible_total(self, tokens: list[Token]) -> None:
        """The 3 of "3 cards: fig 1, 2, 4" may count the whole list, and not copies of the 1."""
        numbers = [token for token in tokens if isinstance(token, Number)]
        if self.previous_count and len(numbers) == len(tokens):
            raise self._missing_name(self.previous_count)
        self.previous_count = None
        if numbers and numbers[0].counts:
            if len(numbers) > 2 or ":" in self.item.text:
                raise self._missing_name(numbers[0].value)
            if len(numbers) == 2:
                self.previous_count = numbers[0].value

    def _read_copies(self, tokens: list[Token]) -> None:
        """Read the count that starts "two 3s" or "2x 3". A count anywhere else is refused."""
        match tokens:
            case [Number() as count, _, *_] if (count.spelled or count.counts) and _counts(tokens):
                self.item.times *= count.value
                del tokens[0]
        for at, token in enumerate(tokens):
            if _counts(tokens[at : at + 3]):
                raise self._missing_name(_value(token))
        match tokens:
            case [Number(), Name(card=str()), *_]:
                pass
            case [Number(), *_] if 1 < self.item.times <= MAX_CARDS:
                # The number is repeated now, because its suit may only come in a later item.
                tokens[:1] *= self.item.times
                self.item.times = 1

    def _read_leading_count(self, tokens: list[Token], name: Name) -> None:
        """A count is clear in "two yellow 3", but "2 yellow 3" could also name a yellow 2."""
        match tokens:
            case [Number(count, spelled), Name(), *_] if spelled or not self._has(name, count):
                self.item.times *= count
                del tokens[0]
            case [Number(count), Name((suit, *_)), Number(number), *_]:
                raise _ambiguous(self.item, f"{count}x {suit} {number}", f"{suit} {count} {number}")
            case _:
                raise self._missing_name(_value(tokens[0]))

    def _read_numbers_first(self, tokens: list[Token]) -> None:
        """Read an item that puts numbers before names, as in "3 yellow bananas 2 coconuts"."""
        # In "yellow 1, 2, 4 coconut", the 4 may still belong to the earlier suit.
        open_suit = self.suit if self.after_bare_numbers else None
        self.suit = None
        for token in tokens:
            match token:
                case Number(number):
                    self.numbers.append(number)
                case Multiplier(times):
                    self._repeat(times)
                case Name(card=str(card)):
                    if open_suit and self.numbers and not token.plural:
                        raise self._count_or_number(open_suit, self.numbers[-1], card)
                    self._add_single(card)
                case Name():
                    if not self.numbers or (token.counted and len(self.numbers) == 1):
                        raise self._missing_number(token)
                    for number in self.numbers:
                        self._add_numbered(token, number)
                    self.numbers = []
            open_suit = open_suit if isinstance(token, Number) else None

    def _read_names_first(self, tokens: list[Token]) -> None:
        """Read an item whose suits come before their numbers, as in "yellow 3 4 coconut"."""
        for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
            match token:
                case Multiplier(times):
                    self._repeat(times)
                case Number(number, chained=chained):
                    self._read_number(number, chained or isinstance(before, Name), after)
                case Name(card=str(card)):
                    self.suit = None
                    self._add_single(card)
                case Name() if self.numbers:
                    raise self._missing_name(self.numbers[0])
                case Name() if isinstance(after, Number):
                    self.suit = token
                case Name() if len(token.suits) == 1 or not isinstance(before, Number):
                    # A suit needs a number, unless it only completes a name, as in "green 3
                    # bananas".
                    raise self._missing_number(token)

    def _read_number(self, number: int, attached: bool, after: Token | None) -> None:
        if self.suit is None:
            self.numbers.append(number)
        elif attached or not (isinstance(after, Name) and after.card):
            self._add_numbered(self.suit, number)
        elif after.plural:  # In "yellow 3 2 coconuts", the plural shows that the 2 is a count.
            self.numbers.append(number)
        else:
            raise self._count_or_number(self.suit, number, after.card)

    def _add_numbered(self, name: Name, number: int) -> None:
        cards = [card for suit in name.suits if (card := f"{suit}-{number}") in self.known]
        if len(cards) > 1:
            raise _ambiguous(self.item, *map(self.game.card_name, cards[:2]))
        if not cards:
            message = phrase(
                "%(typed)s: there is no such card with a %(number)s, only with %(numbers)s.",
                typed=quoted(self.item.text),
                number=number,
                numbers=", ".join(self._numbers_of(name.suits[0])),
            )
            raise UserError("unknown-card", message)
        self._add(cards[0], 1)

    def _add_single(self, card: str) -> None:
        if len(self.numbers) > 1:
            raise self._missing_name(self.numbers[0])
        count = self.numbers.pop() if self.numbers else 1
        if count == 2 and card in self.spec.ambiguities:
            self.ambiguities.append((self.item, card))
        self._add(card, count)

    def _repeat(self, times: int) -> None:
        if self.numbers or not self.cards:
            raise self._missing_name(times)
        self._add(self.cards.pop(), times)

    def _add(self, card: str, count: int) -> None:
        count, self.item.times = count * self.item.times, 1
        if len(self.cards) + count > MAX_CARDS:
            raise _too_many()
        self.cards += [card] * count

    def _has(self, name: Name, number: int) -> bool:
        return any(f"{suit}-{number}" in self.known for suit in name.suits)

    def _numbers_of(self, suit: str) -> list[str]:
        parts = (card.rpartition("-") for card in self.known)
        return [number for name, _, number in parts if name == suit and number.isdecimal()]

    def _count_or_number(self, name: Name, number: int, card: str) -> UserError:
        return _ambiguous(self.item, f"{name.suits[0]} {number}, {card}", f"{number}x {card}")

    def _missing_name(self, number: int) -> UserError:
        message = phrase(
            "%(typed)s: which card is the %(number)s for? Write cards like “%(example)s”, "
            "with x2 after a card that you hold twice.",
            typed=quoted(self.item.text),
            number=number,
            example=self.spec.example,
        )
        return UserError("ambiguous-card", message)

    def _missing_number(self, name: Name) -> UserError:
        suit = name.suits[0]
        message = phrase(
            "%(typed)s: a number is missing. Write it like “%(example)s”.",
            typed=quoted(self.item.text),
            example=self.game.card_name(f"{suit}-{self._numbers_of(suit)[0]}"),
        )
        return UserError("ambiguous-card", message)


def _counts(tokens: list[Token]) -> bool:
    """Whether the first token seems to count cards, as in "two 3s", "2 3-as" and "2 db"."""
    match tokens:
        case [Number(counts=True), *_]:
            return True
        case [Number(), Number(), Name(card=str()), *_]:  # This is "yellow three 2 coconuts".
            return False
        case [Number(names_card=False) as first, Number(chained=False) as second, *_]:
            return second.names_card or (first.spelled and not second.spelled)
    return False


def _value(token: Token) -> int:
    return 1 if isinstance(token, Name) else token.value


def _ambiguous(item: CardListItem, first: Phrase | str, second: Phrase | str) -> UserError:
    message = phrase(
        "%(typed)s can mean two things. Write “%(first)s” or “%(second)s”.",
        typed=quoted(item.text),
        first=first,
        second=second,
    )
    return UserError("ambiguous-card", message)


def _too_many() -> UserError:
    message = plural_phrase(
        "That is too much: a player can hold %(n)s card at most.",
        "That is too much: a player can hold %(n)s cards at most.",
        MAX_CARDS,
    )
    return UserError("too-many-cards", message)
