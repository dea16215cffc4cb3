"""A bot gets its seat's view and events, and never the position."""

from collections.abc import Sequence

from fruitbowl.sdk import BuiltinBot

from .game import View


class Medium(BuiltinBot):
    def choose(self, view: View, moves: Sequence[str]) -> str:
        return "swap" if view.hands[self.seat] in ("cherry-1", "cherry-2") else "keep"
