"""A match, and its schedule: which entry sits where in each game, and with which seeds.

Game `g` of a match for `n` players is deal `g // n` with every entry moved on by `g % n` seats.
Nothing depends on who plays a game or when, so any number of workers gives one result.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fruitbowl.bots.compiled import blank_memories
from fruitbowl.bots.versions import digest_of
from fruitbowl.engine.compiler import kernel, rule
from fruitbowl.engine.compiler.structs import Structs, allocate
from fruitbowl.engine.formats.record import MAX_NAME
from fruitbowl.engine.game import Game
from fruitbowl.engine.mechanics.dice import Dice, random_bits
from fruitbowl.lab.play.entries import RANDOM, Entry

BLOCK = 200
"""Bots keep what they learn for this many games, so a block is never split among workers."""

DEALER, FIRST_SEAT = 0, 1  # These are the columns of `Match.dice`.

_u64: Any = np.uint64


@dataclass(frozen=True)
class Match:
    game: Game
    entries: tuple[Entry, ...]
    games: int
    seed: int
    recorded: bool = False
    transcribed: bool = False
    ranked: bool = False
    """Whether the finishing order of each game is counted."""
    has_resume_file: bool = False

    @property
    def levels(self) -> list[str | None]:
        return [entry.level for entry in self.entries]

    @property
    def all_random(self) -> bool:
        return set(self.levels) == {RANDOM.level}

    @property
    def has_model(self) -> bool:
        return any(entry.is_model for entry in self.entries)

    @property
    def is_compiled(self) -> bool:
        """Whether its games never leave compiled code."""
        if self.all_random and not self.recorded:
            return True
        return blank_memories(self.game, self.levels) is not None

    @cached_property
    def digest(self) -> str:
        """The same for two matches that play the same games."""
        identities = [entry.identity for entry in self.entries]
        return digest_of([settings_of(self.game), identities, self.seed])

    def game_id(self, number: int) -> str:
        """The key that joins a game's record to its lines in a transcript."""
        return f"{self.digest}-{number}"

    def deal_from(self, number: int) -> range:
        """A game, and the later games of the same deal."""
        players = self.game.players
        return range(number, min(number - number % players + players, self.games))

    def names(self, number: int) -> list[str]:
        """The entries of a game, by seat."""
        seats = range(self.game.players)
        return [self.entries[(seat - number) % len(seats)].name[:MAX_NAME] for seat in seats]

    def dice(self, games: range) -> Structs:
        """Seed the dealer and each seat: one row a game."""
        dice = allocate(Dice, len(games) * (FIRST_SEAT + self.game.players)).reshape(len(games), -1)
        _seed(dice, _u64(self.seed % 2**64), games.start)
        return dice


class GameRange(NamedTuple):
    """Consecutive games of a match, from the start of a block, or of a deal if a model plays."""

    match: Match
    games: range


def settings_of(game: Game) -> dict[str, Any]:
    return {
        "game": game.name,
        "players": game.players,
        "options": game.options.to_dict(),
        "edition": game.edition.to_dict(),
    }


@rule
def seat_of(entry: int, number: int, players: int) -> int:
    return (entry + number) % players


@kernel()
def _seed(dice: NDArray[Any], seed: int, first: int) -> None:
    players = dice.shape[1] - FIRST_SEAT
    for row in range(len(dice)):
        number = first + row
        _seed_stream(dice[row, DEALER], seed, DEALER, number // players)
        for entry in range(players):
            own = dice[row, FIRST_SEAT + seat_of(entry, number, players)]
            _seed_stream(own, seed, FIRST_SEAT + entry, number)
            own.state >>= _u64(1)  # A bot may want its seed as a signed integer.


@rule
def _seed_stream(dice: Dice, seed: int, stream: int, index: int) -> None:
    """Hash at each step, so that neighbouring seeds, streams and games share nothing."""
    dice.state = seed
    dice.state = random_bits(dice) ^ _u64(stream)
    dice.state = random_bits(dice) ^ _u64(index)
    dice.state = random_bits(dice)
