"""Bots that are written as rules, so that a match among them never returns to Python.

Such a bot never gets the real position. It gets an *observation*: a position of its own, which
holds only what its seat may know. In compiled play, `fill_observation` fills it and `remember`
updates the bot's memory. At a table the seat's view and events do both, and the same `choose` runs
as plain Python, with no compiler.
"""

import operator
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, ClassVar, TypeGuard, cast

import numpy as np

from fruitbowl.bots.base import Bot, BuiltinBot, derive_seed
from fruitbowl.bots.level import BotsManifest, ladder_of
from fruitbowl.engine import internals
from fruitbowl.engine.compiler import entry_point, kernel, per_game, rule
from fruitbowl.engine.compiler.structs import (
    Bits64,
    Int8,
    Struct,
    Structs,
    allocate,
    dtype_of,
    struct,
    struct_view,
)
from fruitbowl.engine.game import Game, State
from fruitbowl.engine.mechanics.dice import Dice, roll
from fruitbowl.engine.mechanics.position import Moves, Position, list_moves, move_at
from fruitbowl.engine.mechanics.referee import NOW
from fruitbowl.engine.seats import MAX_PLAYERS

RANDOM = -1
"""The level of a seat that needs no observation. Each game numbers its own from 0."""

_u64: Any = np.uint64


@struct
class BotMemory(Struct):
    """The fields that every game's memory starts with. A game may add a `style` of its own."""

    seed: Bits64
    dice: Dice
    level: Int8


@per_game
def fill_observation(position: Position, memory: BotMemory, observation: Position) -> None:
    """Copy, field by field, what the seat to move may know."""
    raise NotImplementedError


@per_game
def choose(observation: Position, memory: BotMemory, moves: Moves) -> int:
    """Pick one of several legal moves. It may use `moves` up."""
    raise NotImplementedError


@per_game
def remember(position: Position, memory: BotMemory, action: int) -> None:
    """Tell the seat to move what the move that it has chosen is about to show it."""
    raise NotImplementedError


@rule
def bot_move(position: Position, memory: BotMemory, observation: Position, moves: Moves) -> int:
    """Give the choice of the seat to move, which must then be played. `moves` is scratch."""
    list_moves(position, moves)
    if memory.level == RANDOM:
        return move_at(moves, roll(memory.dice, moves.count))
    action = move_at(moves, 0)
    if moves.count > 1:
        fill_observation(position, memory, observation)
        action = choose(observation, memory, moves)
    remember(position, memory, action)
    return action


@rule
def seed_bot(memory: BotMemory, seed: int) -> None:
    memory.seed = memory.dice.state = seed


@rule
def reseed_dice(memory: BotMemory, seat: int, moment: int) -> None:
    """Make the next rolls depend only on the seed, the seat and a number for this decision.

    So a bot that is rebuilt from its events rolls the same, and never what a dealer does.
    """
    stream = _u64(moment * MAX_PLAYERS + seat + 1)
    memory.dice.state = memory.seed + stream * _u64(0xD1342543DE82EF95)


class CompiledBot(BuiltinBot):
    """One level of a game's `choose`, behind the interface of any other bot."""

    level: ClassVar[int]
    memory_type: ClassVar[type[BotMemory]] = BotMemory
    style: ClassVar[Struct | None] = None
    """The numbers that set it apart from others of its level. They are copied to `memory.style`,
    so changing them compiles nothing."""

    def __init__(self, game: Game, seat: int, seed: int | None = None) -> None:
        super().__init__(game, seat, seed)
        self.memories = self.blank_memory()
        # These two are working space for `take_turn`.
        self.observations = blank_observations(game, 1)
        self.lists = allocate(Moves)
        seed_bot(self.memory, _bits_of(self.seed))

    @classmethod
    def blank_memory(cls) -> Structs:
        """Give an array of one unseeded memory, which holds only the level and the style."""
        memories = allocate(cls.memory_type)
        memory: Any = struct_view(cls.memory_type, memories)
        memory.level = cls.level
        if cls.style is not None:
            memory.style = cls.style
        return memories

    @property
    def memory(self) -> Any:
        return struct_view(self.memory_type, self.memories)

    def fill_from_view(self, view: Any, observation: Any) -> None:
        """Do from a view what `fill_observation` does from the position."""
        self.game.fill_position(view, observation)

    def choose(self, view: Any, moves: Sequence[str]) -> str:
        if len(moves) == 1:
            return moves[0]
        game, listed = self.game, Moves()
        listed.count = len(moves)
        cast(Any, listed.actions)[: len(moves)] = sorted(map(game.action, moves))
        observation = struct_view(game.position_type, bytearray(game.start_bytes))
        observation.actor = self.seat
        self.fill_from_view(view, observation)
        with np.errstate(over="ignore"):  # The random generator is meant to overflow at 64 bits.
            return game.move_names[choose(observation, self.memory, listed)]


def _bits_of(seed: Any) -> int:
    return operator.index(seed) % 2**64 if hasattr(seed, "__index__") else derive_seed(seed)


def compiled_bots(game: Game) -> dict[str, type[CompiledBot]]:
    classes = dict(cast(BotsManifest, game.listing).bots())
    classes |= {rung.numbered: classes[rung.bot] for rung in ladder_of(game.listing)}
    return {name: cls for name, cls in classes.items() if issubclass(cls, CompiledBot)}


def blank_memories(game: Game, names: Sequence[Any]) -> Structs | None:
    """Give an unseeded memory for each of some bots, or None unless all can play compiled."""
    classes = compiled_bots(game)
    if not classes or not all(name in ("random", *classes) for name in names):
        return None
    memories = allocate(next(iter(classes.values())).memory_type, len(names))
    memories["level"] = RANDOM
    for entry, name in enumerate(names):
        if name in classes:
            memories[entry] = classes[name].blank_memory()[0]
    return memories


def blank_observations(game: Game, count: int) -> Structs:
    """Give observations that know the edition and the options."""
    return np.frombuffer(bytearray(game.start_bytes * count), dtype_of(game.position_type))


def plays_compiled(bot: Bot) -> TypeGuard[CompiledBot]:
    """Whether `take_turn` can stand in for a bot's `observe` and `choose`."""
    return isinstance(bot, CompiledBot) and type(bot).choose is CompiledBot.choose


def take_turn(bot: CompiledBot, state: State) -> None:
    """Make a bot's move in compiled code, so that nobody builds its view or its events."""
    pick = _entry_point(bot.game.position_type, bot.memory_type)  # type: ignore[arg-type]
    state.play(pick(internals.position_array(state), bot.memories, bot.observations, bot.lists))


@cache
def _entry_point(position_type: type[Position], memory_type: type[BotMemory]) -> Callable[..., int]:
    positions = allocate(position_type)
    return entry_point(_pick, positions, allocate(memory_type), positions, allocate(Moves))


# Releasing the GIL, or counting references to the arrays, would take longer than the choice.
@kernel(nogil=False, _nrt=False)
def _pick(positions: Structs, memories: Structs, observations: Structs, lists: Structs) -> int:
    return bot_move(positions[NOW], memories[0], observations[0], lists[0])
