"""Who sits where in a terminal game, and what they are called."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from string import ascii_uppercase

from fruitbowl import bots
from fruitbowl.bots import custom
from fruitbowl.bots.base import Bot, derive_seed
from fruitbowl.engine.errors import IllegalMove, UserError
from fruitbowl.engine.formats.record import Record
from fruitbowl.engine.game import Game

PERSON = "you"
_BOT_NAME = re.compile(r"Bot [A-Z] \((.+)\)")


def read_seats(text: str) -> list[str]:
    """Split `--seats`. The API's word `human` is accepted in place of `you`."""
    entries = [entry.strip() for entry in text.split(",")]
    return [PERSON if entry.lower() in (PERSON, "human") else entry for entry in entries]


def name_seats(seats: Sequence[str]) -> list[str]:
    """Name the seats with letters, because a number in a move means a seat."""
    return [
        f"Player {letter}" if entry == PERSON else f"Bot {letter} ({entry})"
        for letter, entry in zip(ascii_uppercase, seats, strict=False)
    ]


def names_of(record: Record) -> list[str]:
    return record.names or name_seats([PERSON] * record.players)


def resumed_names(record: Record, seats: Sequence[str]) -> list[str]:
    """Name the seats of a resumed game. People keep the names that they had."""
    return [
        old if entry == PERSON and not _BOT_NAME.fullmatch(old) else new
        for entry, old, new in zip(seats, names_of(record), name_seats(seats), strict=True)
    ]


def infer_saved_seats(record: Record, game: Game) -> list[str]:
    """Work out the seats of a saved game from its names.

    A name in a file never causes an import.
    """
    if record.names is None:
        return [PERSON, *["medium"] * (record.players - 1)]
    matches = (_BOT_NAME.fullmatch(name) for name in record.names)
    seats = [match[1] if match else PERSON for match in matches]
    for entry in set(seats) - {PERSON}:
        try:
            bots.check(entry, game)
        except UserError as error:
            raise UserError("unknown-bot", f"Say who plays with --seats. {error}") from None
    return seats


def seat_bots(seats: Sequence[str], game: Game, seed: int | None) -> dict[int, Bot]:
    if len(seats) != game.players:
        message = f"This game has {game.players} players, but --seats names {len(seats)}."
        raise UserError("players", message)
    makers = {seat: custom.bot_factory(e, game) for seat, e in enumerate(seats) if e != PERSON}
    for entry in seats:
        bots.warm_up_in_background(entry, game)
    with reporting_bot_errors():
        return {
            seat: make(game, seat, None if seed is None else derive_seed(seed, "bot", seat))
            for seat, make in makers.items()
        }


@contextmanager
def reporting_bot_errors() -> Iterator[None]:
    """Report a crash or an illegal move of a user's bot in one line."""
    try:
        yield
    except bots.IllegalChoice as error:
        raise UserError("bad-bot", f"A bot chose an illegal move. {error.reason}") from error
    except IllegalMove as error:
        raise UserError("bad-bot", f"A bot chose an illegal move. {error}") from error
    except UserError:
        raise
    except Exception as error:
        raise UserError("bad-bot", f"A bot failed. {custom.describe_error(error)}") from error
