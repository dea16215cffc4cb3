"""How a form offers one of a game's options."""

from collections.abc import Mapping
from dataclasses import dataclass

from fruitbowl.engine.text.phrases import Phrase, phrase

YES_OR_NO = {"true": phrase("Yes"), "false": phrase("No")}


@dataclass(frozen=True)
class HouseRule:
    """An option's wording in a form. Its default and limits come from the game's `Options`."""

    label: Phrase
    choices: Mapping[str, Phrase] | None = None  # It is None if the option is a number.
    by_seat: bool = False  # If true, the host sets the option for each seat, in the lobby.
