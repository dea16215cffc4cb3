"""Records: the edition, options and moves of a game, from which any state can be rebuilt."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import Field, model_validator

from fruitbowl.engine.edition import Edition, Folded, Options, Section, Whole, fold
from fruitbowl.engine.errors import UserError

if TYPE_CHECKING:
    from fruitbowl.engine.state import State

FORMAT = 1
MAX_MOVES = 400_000


class DamagedRecord(UserError):
    """A record with an illegal move. `state` is the game as far as it goes right."""

    state: "State"


class Record(Section):
    """A record whose shape is checked. Replaying it checks the rest."""

    format: Annotated[Whole, Field(ge=1)]
    game: Annotated[str, Folded]
    players: Whole
    names: list[Annotated[str, Field(max_length=200)]] | None = None
    options: dict[str, Any] | None = None
    edition: dict[str, Any] | None = None
    moves: Annotated[list[str], Field(max_length=MAX_MOVES)]

    @model_validator(mode="after")
    def _one_name_a_player(self) -> Self:
        if self.names is not None and len(self.names) != self.players:
            raise ValueError(f"names: {len(self.names)} names for {self.players} players")
        return self


def read_record(data: object) -> Record:
    """Check a record's shape, or raise a `UserError`."""
    for key, value in data.items() if isinstance(data, Mapping) else ():
        if fold(key) == "format" and isinstance(value, int) and value > FORMAT:
            message = f"This record has a newer format than {FORMAT}. Update Fruitbowl to open it."
            raise UserError("newer-record", message)
    return Record.read(data, "record")


def write_record(
    game: str,
    players: int,
    names: Sequence[str] | None,
    options: Options,
    edition: Edition,
    moves: list[str],
) -> dict[str, Any]:
    """The whole edition goes in, so that the record outlives a correction of the deck."""
    return {
        "format": FORMAT,
        "game": game,
        "players": players,
        **({} if names is None else {"names": list(names)}),
        "options": options.to_dict(),
        "edition": edition.to_dict(),
        "moves": moves,
    }
