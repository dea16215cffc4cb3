"""How a form offers one of a game's options."""

from collections.abc import Mapping
from dataclasses import dataclass

from fruitbowl.engine.text.phrases import Phrase, phrase

YES_OR_NO = {"true": phrase("Yes"), "false": phrase("No")}


@dataclass(frozen=True)
class HouseRule:
    """Words only: defaults and limits come from the game's `Options`."""

    label: Phrase
    choices: Mapping[str, Phrase] | None = None  # None for a number
    by_seat: bool = False  # the host gives it to single seats, in the lobby
