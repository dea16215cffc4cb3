"""How a finished game counts: for whom it is a win or a loss, and whether it is rated."""

import json
from collections.abc import Iterator
from dataclasses import replace

from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables import custom_bots
from fruitbowl.tables.history import ratings
from fruitbowl.tables.history.variants import Variant
from fruitbowl.tables.state.setup import Seat, UnratedReason
from fruitbowl.tables.state.table import Table
from fruitbowl.tables.store import Result, SavedGame
from fruitbowl.tables.tokens import new_id

FinishedGame = tuple[SavedGame, tuple[Result, ...]]


def record_finished_game(table: Table) -> tuple[Table, FinishedGame | None]:
    """Add a game that has just ended to the table's tally, and give the rows that record it.

    The record gets an id of its own, so that a shared replay does not lead to the table.
    """
    setup = replace(table.setup, proposal=None, paused_at=None, paused_by=None)
    if setup.ending and setup.ending.kind == "abandoned":
        return replace(table, setup=setup), None
    saved = SavedGame(new_id(), table.changed_at, json.dumps(table.record()))
    reasons = tuple(dict.fromkeys(_unrated_reasons(table)))
    setup = replace(setup, record_id=saved.id, unrated_reasons=reasons)
    results = results_of(replace(table, setup=setup))
    wins = dict(setup.wins)
    for seat, result in zip(table.seats, results, strict=True):
        if result.won and (seat.bot or seat.is_person):
            wins[seat.tally_key] = setup.wins_of(seat) + 1
    return replace(table, setup=replace(setup, wins=wins)), (saved, results)


def results_of(table: Table) -> tuple[Result, ...]:
    """Give each seat's result in a game that `record_finished_game` has recorded."""
    return tuple(_result(table, number) for number in range(len(table.seats)))


def rules_key(table: Table, seat: int) -> str:
    """Text that is the same for all the games whose scores compete with this seat's."""
    return _variant_of(table).key(seat)


def _variant_of(table: Table) -> Variant:
    game = table.game
    return Variant(manifest_of(game), game.players, game.edition, game.options)


def _result(table: Table, number: int) -> Result:
    seat, outcome = table.seats[number], table.outcome
    result = Result(
        record_id=table.record_id or "",
        seat=number,
        table_id=table.id,
        at=table.changed_at,
        game=table.game_name,
        player=seat.player or None,
        bot=seat.bot,
        name=seat.name,
        score=None if table.setup.ending else outcome.scores[number],
        won=False,
        unrated_reasons=" ".join(table.setup.unrated_reasons),
        help=" ".join([*seat.help, "left"] if seat.has_left else seat.help),
        rules=rules_key(table, number),
        seat_id=seat.id,
    )
    return result._replace(
        won=number in outcome.winners and result.is_decided and not seat.has_left
    )


def _unrated_reasons(table: Table) -> Iterator[UnratedReason]:
    if table.called_off:
        yield "ended"
    if len(table.seats) == 1:
        yield "solo"
    yield from table.setup.unrated_reasons
    yield from _variant_of(table).unrated_reasons()
    if any(seat.seat_options for seat in table.seats):
        yield "open-piles"
    if any(map(_is_program, table.seats)):
        yield "program"
    elif any(
        it.bot and it.bot not in ratings.anchor_ratings(table.game_name) for it in table.seats
    ):
        yield "unrated-bot"


def _is_program(seat: Seat) -> bool:
    if seat.bot:
        return not custom_bots.is_built_in(seat.bot)
    return seat.is_person and not seat.player
