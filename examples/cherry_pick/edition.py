"""What a box may hold. Compiled rules check no bounds, so the limits are enforced here."""

from typing import Annotated

from pydantic import Field

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats import edition
from fruitbowl.engine.text.phrases import phrase

MAX_CHERRIES = 5


class Edition(edition.Edition):
    copies: Annotated[tuple[edition.Copies, ...], Field(max_length=MAX_CHERRIES)]

    def size_for(self, players: int) -> int:
        return sum(self.copies)

    def check(self, players: int, options: edition.Options) -> None:
        if sum(self.copies) < 2 * players:
            raise UserError("bad-edition", phrase("The deck needs two cards for each player."))
