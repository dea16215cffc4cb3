"""Mistakes that a user can make, as codes with values so that they can be translated."""

from collections.abc import Mapping
from typing import Any

from fruitbowl.engine.text.phrases import Phrase, verbatim


class UserError(ValueError):
    """Bad input. The message names the cause, and nothing has changed."""

    def __init__(self, code: str, message: Phrase | str) -> None:
        self.code = code
        self.phrase = message if isinstance(message, Phrase) else verbatim(message)
        super().__init__(str(self.phrase))

    @property
    def values(self) -> Mapping[str, object]:
        """The message's values as JSON can carry them."""
        return {
            name: value if isinstance(value, int | float) else str(value)
            for name, value in self.phrase.values.items()
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self.phrase), self.__dict__


class IllegalMove(UserError):
    """A move was refused, and the state is unchanged."""


class UnreadableMove(IllegalMove):
    """Text or a number that is no move of this game."""


class ForbiddenMove(IllegalMove):
    """A move of this game that a rule forbids here."""


def quoted(value: object, limit: int = 60) -> str:
    """Show a user's text in a message: short, and with no control characters."""
    text = value if isinstance(value, str) else repr(value)
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:limit])
    return f'"{shown}…"' if len(text) > limit else f'"{shown}"'
