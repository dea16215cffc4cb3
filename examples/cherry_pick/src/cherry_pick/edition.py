"""What a box may hold. Compiled rules check no bounds, so the limits are enforced here."""

from typing import Annotated

from pydantic import Field

from fruitbowl import sdk
from fruitbowl.sdk import UserError, phrase

MAX_CHERRIES = 5


class Edition(sdk.Edition):
    copies: Annotated[tuple[sdk.Copies, ...], Field(max_length=MAX_CHERRIES)]

    def size_for(self, players: int) -> int:
        return sum(self.copies)

    def check(self, players: int, options: sdk.Options) -> None:
        if sum(self.copies) < 2 * players:
            raise UserError("bad-edition", phrase("The deck needs two cards for each player."))
