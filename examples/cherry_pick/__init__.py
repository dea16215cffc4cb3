"""Cherry Pick, the smallest game: keep your hidden card, or swap it. The most cherries win.

This is its manifest. Each part is imported when it is asked for, as most of them bring Numba.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from fruitbowl.bots.level import Level
from fruitbowl.engine.formats.edition import Options
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import manifest

from .edition import Edition

if TYPE_CHECKING:
    from fruitbowl.boards.renderer import BoardRenderer
    from fruitbowl.boards.terminal import TerminalRenderer
    from fruitbowl.bots.base import BuiltinBot
    from fruitbowl.engine.encoding import Encoding
    from fruitbowl.engine.game import Game


class Manifest(manifest.Manifest):
    name = "cherry-pick"
    title = "Cherry Pick"
    tagline = phrase("Keep your card, or swap it. The most cherries win.")
    players = range(2, 5)
    folder = Path(__file__).parent
    Edition = Edition
    Options = Options  # the engine's, which has no house rules
    levels = {"medium": Level()}

    def game(self) -> type[Game]:
        from .game import CherryPick

        return CherryPick

    def encoding(self) -> type[Encoding]:
        from .encoding import Encoding

        return Encoding

    def bots(self) -> dict[str, type[BuiltinBot]]:
        from .bots import Medium

        return {"medium": Medium}

    def board(self) -> BoardRenderer:
        from .ui import board

        return board

    def terminal(self) -> TerminalRenderer:
        from .ui import terminal

        return terminal


MANIFEST = Manifest()
