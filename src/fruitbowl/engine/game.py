"""`Game`, the rules with their settings, and `State`, one game in progress."""

import operator
import secrets
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, Generic

import numpy as np

from fruitbowl.engine.compiler.structs import dtype_of, struct_view
from fruitbowl.engine.definition import E, EventT_co, GameDefinition, O, P, ViewT
from fruitbowl.engine.errors import ForbiddenMove, IllegalMove, UserError, quoted
from fruitbowl.engine.formats.record import write_record
from fruitbowl.engine.mechanics.position import MAX_LEGAL_MOVES
from fruitbowl.engine.mechanics.referee import BEGIN, Referee
from fruitbowl.engine.seats import CHANCE, OVER
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.engine.views import Outcome

_REFEREE = dtype_of(Referee)
# Read as 16-bit integers, a `Referee` is a count and the legal actions, and then a count and the
# actions just played. This is the index of the first action just played.
_PLAYED = MAX_LEGAL_MOVES + 2


class Game(GameDefinition[P, E, O], Generic[P, E, O, ViewT, EventT_co]):
    """A game's rules with one edition and one set of options. `fruitbowl.load` makes it.

    It never changes, so states and threads can share it.
    """

    def new(self, seed: int | None = None, *, deal: bool = True) -> "State[ViewT, EventT_co]":
        """Start a game. It deals by itself, from `seed` or else from the system's randomness.

        With `deal=False`, the caller plays each deal as a move.

        >>> import fruitbowl
        >>> game = fruitbowl.load("fruit-passion")
        >>> game.new(seed=1).actor
        0
        >>> game.new(deal=False).actor == fruitbowl.CHANCE
        True

        Raises:
            UserError: If the seed is not a whole number.
        """
        return State(self, seed, deal)


class State(Generic[ViewT, EventT_co]):
    """One game in progress. `Game.new` and `fruitbowl.replay` make it.

    A state holds every hidden card. Give a player only its own view, events and legal moves.
    """

    __slots__ = (
        "_advance",
        "_buffers",
        "_history",
        "_position",
        "_positions",
        "_referee",
        "_referee_ints",
        "_referees",
        "_transitions",
        "_unseeded",
        "game",
    )

    def __init__(self, game: Game, seed: int | None, deal: bool) -> None:
        self.__setstate__((game, game.start_bytes * 2, bytes(_REFEREE.itemsize), b"", False))
        self._begin(seed, deal)

    def __getstate__(self) -> tuple[Any, ...]:
        return self.game, *map(bytes, self._buffers), bytes(self._history), self._unseeded

    def __setstate__(self, parts: tuple[Any, ...]) -> None:
        game, positions, referee, history, unseeded = parts
        self.game: Game = game
        self._advance = game.advance.compiled or game.advance.function()
        self._buffers = positions, referee = bytearray(positions), array("h", referee)
        self._positions = np.frombuffer(positions, dtype_of(game.position_type))
        self._position = struct_view(game.position_type, positions)
        self._referees = np.frombuffer(referee, _REFEREE)
        self._referee = struct_view(Referee, referee)
        self._referee_ints = referee
        self._history = array("h", history)
        self._unseeded: bool = unseeded
        self._transitions: tuple[int, list[Any]] = (-1, [])

    def __repr__(self) -> str:
        return f"<{self.game.name} at step {self.step}>"

    def copy(self) -> "State[ViewT, EventT_co]":
        """Return an independent state. If this one has a seed, both will deal the same cards.

        >>> import fruitbowl
        >>> state = fruitbowl.load("fruit-passion").new(seed=1)
        >>> twin = state.copy()
        >>> twin.play("take")
        >>> state.step, twin.step
        (1, 3)
        """
        twin: State[ViewT, EventT_co] = State.__new__(State)
        twin.__setstate__((self.game, *self._buffers, self._history, self._unseeded))
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "State[ViewT, EventT_co]":
        return self.copy()

    @property
    def actor(self) -> int | None:
        """The seat to move, `CHANCE`, or None at the end."""
        actor: int = self._position.actor
        return None if actor == OVER else actor

    @property
    def step(self) -> int:
        """The number of moves so far, deals included."""
        return len(self._history)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self._position) if self._position.actor == OVER else None

    def legal_actions(self) -> list[int]:
        """Return the numbers of the legal moves, in rising order. The list is empty at the end.

        >>> import fruitbowl
        >>> state = fruitbowl.load("fruit-passion").new(seed=1)
        >>> state.legal_actions()
        [0, 1, 2, 3]
        """
        ints = self._referee_ints
        count = ints[0]
        if count < 32:
            return ints[1 : count + 1].tolist()
        return _cached_list(ints[1 : count + 1].tobytes()).copy()

    def legal_moves(self) -> list[str]:
        """Return the legal moves as text. They can reveal cards, so show only the seat to move.

        >>> import fruitbowl
        >>> state = fruitbowl.load("fruit-passion").new(seed=1)
        >>> state.legal_moves()
        ['take', 'draw left', 'draw middle', 'draw right']
        """
        names = self.game.move_names
        return [names[action] for action in self.legal_actions()]

    def chances(self) -> dict[str, int]:
        """Return the copies left for each legal deal. It is empty unless a deal is due.

        >>> import fruitbowl
        >>> fruitbowl.load("fifty-fruity").new(deal=False).chances()["deal coconut"]
        4
        """
        if self._position.actor != CHANCE:
            return {}
        return dict(zip(self.legal_moves(), self._referee.copies, strict=False))

    def play(self, move: str | int) -> None:
        """Make a move, given as text or as a number. A refused move changes nothing.

        >>> import fruitbowl
        >>> state = fruitbowl.load("fruit-passion").new(seed=1)
        >>> state.play("draw left")
        >>> state.legal_moves()
        ['keep', 'discard']

        Raises:
            UnreadableMove: If it is not a move of this game.
            ForbiddenMove: If a rule forbids it here.
        """
        action = move if type(move) is int and 0 <= move < 0x8000 else self.game.action(move)
        if self._unseeded:
            self._referee.dice.state = secrets.randbits(64)
        played = self._advance(self._positions, self._referees, action)
        if played == 1:
            self._history.append(action)
        elif played > 1:
            self._history += self._referee_ints[_PLAYED : _PLAYED + played]
        else:
            raise self.refusal(action) or AssertionError(action)

    def refusal(self, move: str | int) -> IllegalMove | None:
        """The error that `play` would raise. Only the seat to move may be told."""
        try:
            action = self.game.action(move)
        except IllegalMove as error:
            return error
        if action in self.legal_actions():
            return None
        if self._position.actor == OVER:
            return ForbiddenMove("game-over", phrase("The game is over."))
        return self.game.refusal(self._position, action)

    def view(self, seat: int | None) -> ViewT:
        """Return what a seat sees now, as its game's `View`. The seat None is a spectator.

        >>> import fruitbowl
        >>> state = fruitbowl.load("fruit-passion").new(seed=1)
        >>> state.view(0).discard
        'avocado-4'

        Raises:
            UserError: If the game has no such seat.
        """
        return self.game.view(self._position, self.game.check_seat(seat), False)  # type: ignore[return-value]

    def open_view(self) -> ViewT:
        """Return a spectator's view with every card face up. Never show it during play.

        >>> import fruitbowl
        >>> state = fruitbowl.load("fruit-passion").new(seed=1)
        >>> state.play("draw left")
        >>> state.view(None).drawn, state.open_view().drawn
        (None, 'pineapple-5')
        """
        return self.game.view(self._position, None, True)  # type: ignore[return-value]

    def picture(self, seat: int | None = None) -> Any:
        """Draw what a seat sees. A notebook shows the result, and its `svg` is an SVG file's text.

        >>> import fruitbowl
        >>> state = fruitbowl.load("fruit-passion").new(seed=1)
        >>> state.picture(seat=0).svg[:4]
        '<svg'

        Raises:
            UserError: If the game has no such seat, or no picture.
        """
        drawing = self.game.listing.draw(self.game, self.view(seat), self.outcome)
        if drawing is None:
            raise UserError("no-picture", f"{self.game.listing.title} has no picture of its table.")
        return drawing

    def _repr_svg_(self) -> str | None:
        """In a notebook, a state shows what a spectator sees."""
        drawing = self.game.listing.draw(self.game, self.view(None), self.outcome)
        return None if drawing is None else str(drawing.svg)

    def events(self, seat: int | None) -> list[EventT_co]:
        """Return what the last `play`, or the opening deal, showed a seat. None is a spectator.

        >>> import fruitbowl
        >>> state = fruitbowl.load("fruit-passion").new(seed=1)
        >>> state.play("draw left")
        >>> [event.kind for event in state.events(0)]
        ['drew', 'looked']
        >>> state.events(1)
        [Drew(seat=0, deck='left')]

        Raises:
            UserError: If the game has no such seat.
        """
        seat = self.game.check_seat(seat)
        if self._transitions[0] != len(self._history):
            self._transitions = len(self._history), self._last_positions()
        return [
            event  # type: ignore[misc]
            for before, action, after in self._transitions[1]
            for event in self.game.events(before, action, after, seat)
        ]

    def last_moves(self) -> list[str]:
        """Return the moves that the last `play` made. They include deals, so they are secret."""
        return [self.game.move_names[action] for action in self._last_actions()]

    def record(self, names: Sequence[str] | None = None) -> dict[str, Any]:
        """Return all that is needed to replay this game, as a dict that can be saved as JSON.

        It includes the hidden cards.

        >>> import fruitbowl
        >>> state = fruitbowl.load("fruit-passion").new(seed=1)
        >>> state.play("take")
        >>> state.record(names=["Kiki", "Jojo"])["moves"]
        ['deal avocado-4', 'take', 'deal pineapple-5']

        Raises:
            UserError: If `names` does not hold one name for each player.
        """
        game, moves = self.game, self._moves_after(0)
        return write_record(game.name, game.players, names, game.options, game.edition, moves)

    def _moves_after(self, step: int) -> list[str]:
        names = self.game.move_names
        return [names[action] for action in self._history[step:]]

    def _begin(self, seed: int | None, deal: bool) -> None:
        """Set the dealer, and let it make any deal that is due."""
        self._unseeded = deal and seed is None
        self._referee.deals = deal
        if seed is not None:
            self._referee.dice.state = parse_seed(seed)
        elif deal:
            self._referee.dice.state = secrets.randbits(64)
        if not self._history or (deal and self._position.actor == CHANCE):
            played = self._advance(self._positions, self._referees, BEGIN)
            self._history += self._referee_ints[_PLAYED : _PLAYED + played]

    def _last_actions(self) -> list[int]:
        return self._referee_ints[_PLAYED : _PLAYED + self._referee.played.count].tolist()

    def _last_positions(self) -> list[tuple[Any, int, Any]]:
        """Return (position before, action, position after) for each move of the last `play`."""
        position_type, size = self.game.position_type, self._positions.itemsize
        before = self._buffers[0][size:]
        actions = self._last_actions()
        positions = [struct_view(position_type, before)]
        if len(actions) > 1:
            scratch = before * 2
            arrays = np.frombuffer(scratch, self._positions.dtype), np.zeros(1, _REFEREE)
            self._advance(*arrays, BEGIN)
            for action in actions[:-1]:
                self._advance(*arrays, action)
                positions.append(struct_view(position_type, scratch[:size]))
        positions.append(self._position)
        return list(zip(positions, actions, positions[1:], strict=False))


class DamagedRecord(UserError):
    """A record holds an illegal move. `state` is the game up to that move."""

    state: State


def replay_moves(game: Game, moves: Sequence[str]) -> Iterator[State]:
    """Yield one and the same state at the start, and again after each of a record's moves."""
    state = game.new(deal=False)
    yield state
    for number, move in enumerate(moves, 1):
        try:
            state.play(move)
        except IllegalMove as error:
            message = phrase(
                "The record goes wrong at move %(number)s, %(move)s: %(reason)s",
                number=number,
                move=quoted(move),
                reason=error.phrase,
            )
            damage = DamagedRecord("damaged-record", message)
            damage.state = state
            raise damage from None
        yield state


@lru_cache(maxsize=512)
def _cached_list(actions: bytes) -> list[int]:
    """Convert a long list of actions once. Converting it again would cost more than a move."""
    return array("h", actions).tolist()


def parse_seed(seed: int) -> int:
    try:
        return operator.index(seed) % 2**64
    except TypeError:
        raise UserError("bad-seed", f"A seed is a whole number, not {quoted(seed)}.") from None
