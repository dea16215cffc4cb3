"""The bots that are entered in a run, however the user gave them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, partial
from typing import Any

from fruitbowl import bots
from fruitbowl.bots import custom
from fruitbowl.bots.base import Bot
from fruitbowl.bots.llm.player import ModelBot
from fruitbowl.bots.llm.settings import ModelSettings
from fruitbowl.bots.name import BotName
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.game import Game

BotFactory = Callable[[Game, int, int], Bot]
"""A `Bot` class, or any function that makes a bot from (game, seat, seed)."""
Bots = Sequence[str | BotFactory] | Mapping[str, str | BotFactory]
"""Names as the command line takes them, or factories. A mapping's keys name them in reports."""


class Kind(Enum):
    BUILTIN = auto()
    CUSTOM = auto()
    FUNCTION_MODEL = auto()  # This is a language model that `llm.bot` made from a function.
    SERVED_MODEL = auto()  # This is a language model on a server, given as `model=NAME`.


@dataclass(frozen=True)
class Entry:
    name: str
    """What reports and records call it."""
    identity: str
    """What a resume file knows it by. A model's name and limits are no part of it."""
    kind: Kind
    source: str | BotFactory = field(compare=False)

    @classmethod
    def builtin(cls, name: str) -> "Entry":
        return cls(name, name, Kind.BUILTIN, name)

    @property
    def level(self) -> str | None:
        """The name of the built-in bot that it is, if it is one."""
        return str(self.source) if self.kind is Kind.BUILTIN else None

    @property
    def is_model(self) -> bool:
        return self.kind in (Kind.FUNCTION_MODEL, Kind.SERVED_MODEL)

    @cached_property
    def factory(self) -> BotFactory:
        """It is loaded once, so that a prompt file that is edited during a run changes nothing."""
        if self.level:
            return partial(bots.create, self.level)
        return custom.load_bot_class(self.source) if isinstance(self.source, str) else self.source

    def __reduce__(self) -> tuple[Any, ...]:
        return Entry, (self.name, self.identity, self.kind, self.source)


RANDOM = Entry.builtin("random")


def read_entries(given: Bots, game: Game) -> list[Entry]:
    """Check each bot against a game, or raise `UserError`. No model's server is called."""
    if not isinstance(given, Mapping):
        return [_read_entry(source, None, game) for source in as_list(given)]
    return [_read_entry(source, str(name), game) for name, source in given.items()]


def as_list(given: Bots) -> list[Any]:
    """A text is split at its commas, as on the command line."""
    return [name.strip() for name in given.split(",")] if isinstance(given, str) else list(given)


def _read_entry(source: object, name: str | None, game: Game) -> Entry:
    if isinstance(source, str) and not BotName(source).is_custom(bots.names(game)):
        bots.check(source, game)
        entry = Entry(name or source, source, Kind.BUILTIN, source)
    elif isinstance(source, str) and BotName(source).is_model:
        settings = ModelSettings.read(source)
        entry = Entry(name or settings.name or source, settings.identity, Kind.SERVED_MODEL, source)
    elif isinstance(source, str):
        entry = Entry(name or source, source, _kind_of(custom.load_bot_class(source)), source)
    elif callable(source):
        name = name or getattr(getattr(source, "func", source), "__name__", type(source).__name__)
        entry = Entry(str(name), str(name), _kind_of(_class_made_by(source, game)), source)
    else:
        message = f"A bot is given as a name, a Bot class or a factory, not as {quoted(source)}."
        raise UserError("bad-bot", message)
    if entry.name != entry.level and entry.name in bots.names(game):
        message = f"The name {quoted(entry.name)} is a built-in bot's. Give that bot another."
        raise UserError("bad-bot", message)
    return entry


def _class_made_by(factory: Callable[..., object], game: Game) -> type[Bot]:
    try:
        made = factory if isinstance(factory, type) else type(factory(game, 0, 0))
    except Exception as error:
        message = f"A factory is called with (game, seat, seed). {custom.describe_error(error)}"
        raise UserError("bad-bot", message) from error
    if not issubclass(made, Bot):
        raise UserError("bad-bot", f"{quoted(made.__name__)} is not a subclass of fruitbowl.Bot.")
    return made


def _kind_of(bot_class: type[Bot]) -> Kind:
    return Kind.FUNCTION_MODEL if issubclass(bot_class, ModelBot) else Kind.CUSTOM
