"""What each game defines: its notation, views, events and scores, for one set of settings."""

import difflib
import operator
import re
import unicodedata
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, ClassVar, Generic, Self

from typing_extensions import TypeVar

from fruitbowl.engine.compiler import PlainUntilCompiled
from fruitbowl.engine.compiler.structs import Structs, allocate, struct_view
from fruitbowl.engine.errors import ForbiddenMove, UnreadableMove, UserError, quoted
from fruitbowl.engine.formats.edition import MAX_COPIES, Edition, Options
from fruitbowl.engine.game_listing import GameListing
from fruitbowl.engine.mechanics import referee
from fruitbowl.engine.mechanics.position import Position
from fruitbowl.engine.text.phrases import Phrase, join_with_and, phrase, plural_phrase
from fruitbowl.engine.views import Event, Outcome, ScoreLine, View

P = TypeVar("P", bound=Position, default=Any)
E = TypeVar("E", bound=Edition, default=Any)
O = TypeVar("O", bound=Options, default=Any)  # noqa: E741
ViewT = TypeVar("ViewT", bound=View, default=Any)
EventT_co = TypeVar("EventT_co", bound=Event, default=Event, covariant=True)


class GameDefinition(ABC, Generic[P, E, O]):
    """All of a `Game` that needs no `State`."""

    listing: ClassVar[GameListing]
    decisions: ClassVar[int]
    """Every action below this number is a player's; the deals follow."""
    position_type: type[P]
    view_type: ClassVar[type[View]]
    event_types: ClassVar[Sequence[type[Event]]]

    def __init__(self, players: int, edition: E, options: O) -> None:
        self.name = self.listing.name
        self.players = players
        self.edition = edition
        self.options = options

    def __repr__(self) -> str:
        return f"<{self.name} for {self.players}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.players, self.edition, self.options)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def move_name(self, action: int) -> str:
        """Write an action in the game's notation."""
        return self.move_names[self.action(action)]

    def action(self, move: str | int) -> int:
        """Read a move's text or number, legal or not, or raise `UnreadableMove`."""
        if isinstance(move, str):
            action = self._actions.get(move)
            return self._read(move) if action is None else action
        with suppress(TypeError):
            if not isinstance(move, bool) and operator.index(move) in self.move_names:
                return operator.index(move)
        raise _unreadable(move)

    def score(self, hands: Sequence[Sequence[str]], last: str | None = None) -> Outcome:
        """Score real cards, one list of ids a player, even more of them than the edition holds."""
        most = self.listing.players[-1]
        if not 1 <= len(hands) <= most:
            raise UserError(
                "players",
                plural_phrase(
                    "Give the cards of 1 to %(n)s player.",
                    "Give the cards of 1 to %(n)s players.",
                    most,
                ),
            )
        counts = [Counter(map(self._card_number, hand)) for hand in hands]
        if any(copies > MAX_COPIES for hand in counts for copies in hand.values()):
            message = plural_phrase(
                "No player can hold more than %(n)s copy of a card.",
                "No player can hold more than %(n)s copies of a card.",
                MAX_COPIES,
            )
            raise UserError("too-many-cards", message)
        position = struct_view(self.position_type, self.start())
        position.players = len(hands)
        self.score_hands(position, counts, None if last is None else self._card_number(last))
        return self.outcome(position)

    def verdict(self, outcome: Outcome, names: Sequence[str]) -> Phrase:
        """Say who won."""
        winners = [names[seat] for seat in outcome.winners]
        if not winners:
            return phrase("Nobody wins.")
        if len(outcome.scores) == 1:
            return phrase("Final score: %(score)s.", score=outcome.scores[0])
        if len(winners) == 1:
            return phrase("%(name)s wins!", name=winners[0])
        return phrase("%(names)s share the win!", names=join_with_and(winners))

    @abstractmethod
    def card_name(self, card: str) -> Phrase:
        """Name a card for people."""

    @abstractmethod
    def announce(self, event: Event, names: Sequence[str]) -> Phrase | None:
        """Put an event into a sentence, unless it is not worth one."""

    @abstractmethod
    def explain(self, line: ScoreLine) -> Phrase:
        """Put a line of a score into words, without its points."""

    # The rest is private to Fruitbowl: what a game gives the engine, and what kernels start from.

    @property
    @abstractmethod
    def cards(self) -> dict[int, str]:
        """The id of each card, by its number in a position."""

    @abstractmethod
    def name_moves(self) -> dict[int, str]:
        """Write every action that this edition knows."""

    def respell(self, text: str) -> str:
        """Turn other accepted spellings of a lower-case move into the written one."""
        return text

    @abstractmethod
    def set_up(self, position: P) -> None:
        """Fill a zeroed position from the edition and the options."""

    @abstractmethod
    def view(self, position: P, seat: int | None, all_open: bool) -> View: ...

    @abstractmethod
    def fill_position(self, view: Any, position: P) -> None:
        """Write all that a view shows into a position that `start` has made."""

    @abstractmethod
    def events(self, before: P, action: int, after: P, seat: int | None) -> Iterator[Event]: ...

    @abstractmethod
    def refusal(self, position: P, action: int) -> ForbiddenMove:
        """Name the rule that keeps an action off the list of legal ones."""

    def score_hands(self, position: P, hands: list[Counter[int]], last: int | None) -> None:
        """Lay real cards out in a fresh position, and end the game there."""
        raise UserError("no-pad", phrase("%(game)s has no score pad.", game=self.listing.title))

    @abstractmethod
    def breakdown(self, position: P, seat: int) -> list[ScoreLine]: ...

    def reason(self, position: P) -> str:
        return "last-card"

    def outcome(self, position: P) -> Outcome:
        seats = range(position.players)
        return Outcome(
            scores=position.scores[: position.players],
            winners=[seat for seat in seats if position.winners >> seat & 1],
            reason=self.reason(position),
            breakdown=[self.breakdown(position, seat) for seat in seats],
        )

    def check_seat(self, seat: int | None) -> int | None:
        """Return a seat as a plain number, or raise `UserError` if this game has no such seat."""
        if seat is None:
            return None
        if isinstance(seat, bool) or seat not in range(self.players):
            message = f"Seats go from 0 to {self.players - 1}, not {quoted(seat)}."
            raise UserError("no-seat", message)
        return int(seat)

    def start(self) -> Structs:
        """Give a new position before its first deal, as an array of one."""
        positions = allocate(self.position_type)
        position = struct_view(self.position_type, positions)
        position.players = self.players
        self.set_up(position)
        return positions

    @cached_property
    def start_bytes(self) -> bytes:
        return self.start().tobytes()

    @cached_property
    def advance(self) -> PlainUntilCompiled:
        """The referee's kernel for this game."""
        return referee.advance_kernel_for(self.position_type)  # type: ignore[arg-type]

    @cached_property
    def move_names(self) -> dict[int, str]:
        return self.name_moves()

    @cached_property
    def card_numbers(self) -> dict[str, int]:
        return {card: number for number, card in self.cards.items()}

    @cached_property
    def _actions(self) -> dict[str, int]:
        return {name: action for action, name in self.move_names.items()}

    def _card_number(self, card: str) -> int:
        if card not in self.card_numbers:
            raise UserError("unknown-card", phrase("There is no card %(card)s.", card=quoted(card)))
        return self.card_numbers[card]

    def _read(self, move: str) -> int:
        if len(move) > 400:
            raise _unreadable(move)
        text = " ".join(unicodedata.normalize("NFC", move).lower().split())
        text = self.respell(re.sub(" ?, ?", ", ", re.sub(" ?- ?", "-", text)))
        if text in self._actions:
            return self._actions[text]
        raise _unreadable(move, *difflib.get_close_matches(text, self._actions, n=1, cutoff=0.75))


def _unreadable(move: object, guess: str | None = None) -> UnreadableMove:
    if guess is None:
        message = phrase("%(move)s is not a move of this game.", move=quoted(move))
    else:
        message = phrase(
            "%(move)s is not a move of this game. Did you mean %(guess)s?",
            move=quoted(move),
            guess=quoted(guess),
        )
    return UnreadableMove("unreadable", message)
