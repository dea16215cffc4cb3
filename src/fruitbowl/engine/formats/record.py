"""Records: the edition, options and moves of a game, from which any state can be rebuilt."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Self

from pydantic import Field, TypeAdapter, ValidationError, model_validator

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.edition import (
    Edition,
    Options,
    Slug,
    StrictModel,
    Tidied,
    Whole,
    slugify,
)
from fruitbowl.engine.formats.validation import invalid_entry
from fruitbowl.engine.text.names import MAX_TYPED
from fruitbowl.engine.text.phrases import phrase, plural_phrase

FORMAT = 1
MAX_RECORD_MOVES = 400_000
MAX_NAME = MAX_TYPED  # Any name that a table accepts must fit in a record.

Name = Annotated[str, Field(max_length=MAX_NAME), Tidied]


class Record(StrictModel):
    """A record whose shape is checked. Replaying it checks the rest."""

    format: Annotated[Whole, Field(ge=1)]
    game: Annotated[str, Slug]
    players: Whole
    names: Annotated[list[Name], Field(fail_fast=True)] | None = None
    options: dict[str, Any] | None = None
    edition: dict[str, Any] | None = None
    moves: Annotated[list[str], Field(max_length=MAX_RECORD_MOVES, fail_fast=True)]
    # The lab adds these two where a language model played.
    id: Name | None = None
    random_moves: Annotated[list[Whole], Field(max_length=MAX_RECORD_MOVES, fail_fast=True)] = []  # noqa: RUF012

    @model_validator(mode="after")
    def _one_name_a_player(self) -> Self:
        if self.names is not None and len(self.names) != self.players:
            message = plural_phrase(
                "names: %(n)s name for a table of %(players)s",
                "names: %(n)s names for a table of %(players)s",
                len(self.names),
                players=self.players,
            )
            raise invalid_entry(message)
        return self


def read_record(data: object) -> Record:
    """Check a record's shape, or raise a `UserError`."""
    for key, value in data.items() if isinstance(data, Mapping) else ():
        if slugify(key) == "format" and _is_newer(value):
            message = phrase(
                "This record has a newer format than %(format)s. Update Fruitbowl to open it.",
                format=FORMAT,
            )
            raise UserError("newer-record", message)
    return Record.read(data, "record")


def _is_newer(version: object) -> bool:
    try:
        return TypeAdapter(int).validate_python(version) > FORMAT
    except ValidationError:
        return False


def write_record(
    game: str,
    players: int,
    names: Sequence[str] | None,
    options: Options,
    edition: Edition,
    moves: list[str],
) -> dict[str, Any]:
    """Build a record. It holds the whole edition, so that it replays after a deck is corrected."""
    if names is not None:
        names = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else names
        read_record(
            {"format": FORMAT, "game": game, "players": players, "names": names, "moves": []}
        )
    return {
        "format": FORMAT,
        "game": game,
        "players": players,
        **({} if names is None else {"names": names}),
        "options": options.to_dict(),
        "edition": edition.to_dict(),
        "moves": moves,
    }
