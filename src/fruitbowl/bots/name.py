"""A bot's name as people type it: `medium`, `hard:4`, `level:3`, `module:Class` or `model=NAME`."""

import re
from collections.abc import Container
from dataclasses import dataclass
from itertools import takewhile

from fruitbowl.bots.ladder_rung import Rung
from fruitbowl.bots.level import MoveCost, ladder_of, ladder_rung_of, levels_of
from fruitbowl.engine.game_listing import GameListing


@dataclass(frozen=True)
class BotName:
    """The parts of a name. Any text will do here; `bots.check` says whether a game has that bot.

    >>> name = BotName("hard:4")
    >>> name.level, name.number
    ('hard', 4)
    """

    text: str

    @property
    def level(self) -> str:
        """What stands before the colon: one of our levels, or else a user's module."""
        return self.text.partition(":")[0]

    @property
    def argument(self) -> str | None:
        """What stands after the colon, or None if there is no colon."""
        _, colon, argument = self.text.partition(":")
        return argument if colon else None

    @property
    def number(self) -> int | None:
        """The N of `hard:N`, or None unless the argument is a plainly written whole number."""
        digits = re.fullmatch("0|[1-9][0-9]{0,8}", self.argument or "")
        return int(digits[0]) if digits else None

    @property
    def is_model(self) -> bool:
        return self.text.startswith("model=")

    def is_custom(self, levels: Container[str]) -> bool:
        """Whether this names a user's class or a model. `hard:ten` is only a mistyped level."""
        names_a_class = (self.argument or "").strip().isidentifier()
        return self.is_model or (names_a_class and self.level not in levels)

    @property
    def nickname(self) -> str:
        """What a table calls the bot: a class or a model goes by the last part of its name."""
        if self.is_model:
            if given := re.search(r"\+\s*name\s*=([^+]+)", self.text):
                return given[1].strip()
            return self.text.removeprefix("model=").partition("+")[0].rpartition("/")[2]
        last = self.text.rpartition(":")[2].strip()
        return last if last.isidentifier() else self.text

    def cost(self, listing: GameListing) -> MoveCost:
        """What one move costs this bot in that game."""
        levels = levels_of(listing)
        if rung := ladder_rung_of(listing, self.text):
            return levels[rung.same_as].cost(1) if rung.same_as else MoveCost.QUICK
        level = levels.get(self.level)
        if level is None:
            return MoveCost.UNKNOWN
        return level.cost(1 if self.number is None else self.number)

    def is_offered(self, listing: GameListing) -> bool:
        """Without Numba, a bot that searches would take many seconds for a move."""
        # The import is delayed because it loads NumPy.
        from fruitbowl.engine.compiler import can_compile

        return can_compile() or self.cost(listing) is not MoveCost.SEARCH


def offered_ladder_rungs(listing: GameListing) -> list[Rung]:
    """The ladder that pages show. Without Numba it ends below the first rung that searches."""
    return list(takewhile(lambda rung: BotName(rung.bot).is_offered(listing), ladder_of(listing)))
