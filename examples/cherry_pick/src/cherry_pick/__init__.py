"""Cherry Pick, the smallest game: keep your hidden card, or swap it. The most cherries win.

This is its manifest. Each part is imported inside its method, because `game.py` imports this file.
"""

from pathlib import Path

from fruitbowl import sdk

from .edition import Edition


class Manifest(sdk.Manifest):
    name = "cherry-pick"
    title = "Cherry Pick"
    tagline = sdk.phrase("Keep your card, or swap it. The most cherries win.")
    players = range(2, 5)
    folder = Path(__file__).parent
    Edition = Edition
    Options = sdk.Options  # It has no house rules.
    levels = {"medium": sdk.Level()}

    def game(self) -> type[sdk.Game]:
        from .game import CherryPick

        return CherryPick

    def encoding(self) -> type[sdk.Encoding]:
        from .encoding import Encoding

        return Encoding

    def bots(self) -> dict[str, type[sdk.BuiltinBot]]:
        from .bots import Medium

        return {"medium": Medium}

    def board(self) -> sdk.BoardRenderer:
        from .ui import board

        return board

    def terminal(self) -> sdk.TerminalRenderer:
        from .ui import terminal

        return terminal


MANIFEST = Manifest()
