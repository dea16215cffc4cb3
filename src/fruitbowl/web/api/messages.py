"""What the API takes and gives. These models are also its OpenAPI description."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from fruitbowl.engine.text.names import MAX_NAME
from fruitbowl.games import CATALOGUE
from fruitbowl.tables import Table
from fruitbowl.tables.state.seating import MAX_PACE

DEFAULT_PACE = 0.05


class _Input(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class NewTable(_Input):
    game: str = Field(json_schema_extra={"enum": list(CATALOGUE)})
    seats: list[str] = Field(
        description='`"human"` or a bot\'s name, in seat order.', examples=[["human", "medium"]]
    )
    options: dict[str, Any] | None = Field(None, examples=[{}])
    edition: dict[str, Any] | None = Field(None, description="Another box, as in a record.")
    pace: float | None = Field(
        None,
        ge=0,
        le=MAX_PACE,
        description=f"Seconds a bot's move; at most {DEFAULT_PACE} by default.",
    )


class Created(BaseModel):
    id: str = Field(description="Whoever knows it can watch, and take a free seat.")
    host_token: str


class Join(_Input):
    name: str = Field(description=f"At most {MAX_NAME} characters.", examples=["Kiki"])
    key: Annotated[str, Field(min_length=1, max_length=256)] | None = Field(
        None, description="A secret of yours. The same key again gives the same seat and token."
    )


class Joined(BaseModel):
    seat: int
    token: str


class Hello(_Input):
    token: str | None = None
    catch_up: bool = False


class Move(_Input):
    step: int = Field(description="The `step` of the position that you are answering.")
    move: str = Field(examples=["draw"])


class Outcome(BaseModel):
    scores: list[int]
    winners: list[int]
    reason: str = Field(description='"ended" or "conceded" if the players stopped the game.')


class Position(BaseModel):
    step: int = Field(description="Moves so far in this game, deals included.")
    actor: int | None = Field(description="The seat to move; null before and after the game.")
    view: dict[str, Any] | None = Field(description="What you can see; null before the start.")
    legal: list[str] = Field(description="Empty unless it is yours to move.")
    outcome: Outcome | None
    seat: int | None = Field(description="Your seat; null if you are watching.")
    names: list[str] = Field(description="In seat order; empty text for a free seat.")
    phase: Literal["lobby", "playing", "over"]
    paused: bool = Field(description="Nobody has a legal move until a player resumes the game.")
    revision: int = Field(description="Raised by every change to the table.")


class Problem(BaseModel):
    code: str
    message: str
    values: dict[str, Any]


class Refusal(BaseModel):
    """A refused move also has the fields of the present position."""

    error: Problem


def latest_game(table: Table, device_id: str) -> Table:
    """Keep showing a game that was called off to its players, until the next one begins.

    The table is a lobby at once, and a program that only polls would otherwise wait for ever.
    """
    previous = table.previous
    if table.phase != "lobby" or previous is None or not previous.called_off:
        return table
    return (
        previous if previous.seats_held_by(device_id) and table.seats_held_by(device_id) else table
    )


def position(table: Table, device_id: str) -> dict[str, Any]:
    """Return a device's `Position` as a plain dict, which is quicker to make than the model."""
    revision, table = table.revision, latest_game(table, device_id)
    own, actor, paused = table.seats_held_by(device_id), table.actor, table.setup.paused
    seat = actor if actor in own else own[0] if own else None
    view, outcome = table.view(seat), table.outcome
    return {
        "step": table.step,
        "actor": actor,
        "view": None if view is None else view.to_dict(),
        "legal": [] if paused else table.legal(seat),
        "outcome": None if outcome is None else outcome.to_dict(),
        "seat": seat,
        "names": table.names,
        "phase": table.phase,
        "paused": paused,
        "revision": revision,
    }


def game_of(table: Table) -> dict[str, Any]:
    """Return the settings with which a program can load the table's present game itself."""
    return {
        "number": table.number,
        "name": table.game_name,
        "options": table.game.options.to_dict(),
        "edition": table.game.edition.to_dict(),
        "ids": [seat.id for seat in table.seats],
    }
