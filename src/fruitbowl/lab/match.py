"""A match, and its schedule: which entry sits where in each game, and with which seeds.

Game `g` of a match for `n` players is deal `g // n` with every entry moved on by `g % n` seats.
Nothing depends on who plays a game or when, so any number of workers gives one result.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fruitbowl.bots.compiled import blank_memories
from fruitbowl.bots.name import BotName
from fruitbowl.engine.compiler import kernel, rule
from fruitbowl.engine.compiler.structs import Structs, allocate
from fruitbowl.engine.formats.record import MAX_NAME
from fruitbowl.engine.game import Game
from fruitbowl.engine.mechanics.dice import Dice, random_bits

BLOCK = 200
"""Bots keep what they learn for this many games, so a block is never split among workers."""

RANDOM = "random"
DEALER, FIRST_SEAT = 0, 1  # the columns of `Match.dice`

_u64: Any = np.uint64


@dataclass(frozen=True)
class Match:
    game: Game
    entries: tuple[str, ...]
    games: int
    seed: int
    recorded: bool = False
    """Whether each game's record is wanted."""

    @property
    def all_random(self) -> bool:
        return set(self.entries) == {RANDOM}

    @property
    def models(self) -> set[str]:
        """The entries that call a language model's server."""
        return {entry for entry in self.entries if BotName(entry).is_model}

    @property
    def is_compiled(self) -> bool:
        """Whether its games never leave compiled code, which keeps no moves."""
        if self.recorded:
            return False
        return self.all_random or blank_memories(self.game, self.entries) is not None

    def names(self, number: int) -> list[str]:
        """The entries of a game, by seat."""
        players = self.game.players
        return [self.entries[(seat - number) % players][:MAX_NAME] for seat in range(players)]

    def dice(self, games: range) -> Structs:
        """Seed the dealer and each seat: one row a game."""
        dice = allocate(Dice, len(games) * (FIRST_SEAT + self.game.players)).reshape(len(games), -1)
        _seed(dice, _u64(self.seed % 2**64), games.start)
        return dice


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
            own.state >>= _u64(1)  # a bot may want its seed as a signed integer


@rule
def _seed_stream(dice: Dice, seed: int, stream: int, index: int) -> None:
    """Hash at each step, so that neighbouring seeds, streams and games share nothing."""
    dice.state = seed
    dice.state = random_bits(dice) ^ _u64(stream)
    dice.state = random_bits(dice) ^ _u64(index)
    dice.state = random_bits(dice)
