"""A page's regions. Each is a macro call, so that equal calls are rendered only once."""

from collections.abc import Hashable
from typing import NamedTuple

from markupsafe import Markup

from fruitbowl.engine.text.phrases import Phrase, phrase


class Macro(NamedTuple):
    """A macro of a template. Calling it returns a `MacroCall`, to be rendered later."""

    template: str
    name: str

    def __call__(self, *arguments: Hashable) -> "MacroCall":
        return MacroCall(self, arguments)


class MacroCall(NamedTuple):
    """Its arguments must never change: give a part of the view, not the scene."""

    macro: Macro
    arguments: tuple[Hashable, ...]


Content = MacroCall | list[MacroCall] | Markup
Regions = dict[str, Content]
"""By id. A game may fill `middle`, `note`, `hand`, `buttons` and `legend`, and for each seat
`seat-N` and `over-N`, which lies over that seat. What is left out is empty."""


class BoardLayout(NamedTuple):
    """What one game makes of a scene. The prompt can be read aloud, so it names no secret."""

    regions: Regions
    prompt: Phrase


DEALING = phrase("Dealing…")
words = Macro("boards/parts.html", "words")
waiting_for = Macro("boards/parts.html", "waiting_for")
