"""Which rung of a game's ladder a player meets next, and which rungs they have beaten.

Nothing is stored for this. It all follows from the results and totals of finished games.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from fruitbowl.bots.ladder_rung import Rung
from fruitbowl.bots.level import ladder_of, ladder_rung_of
from fruitbowl.bots.name import offered_ladder_rungs
from fruitbowl.engine.game_listing import GameListing
from fruitbowl.games import CATALOGUE
from fruitbowl.tables.history.results import results_of

if TYPE_CHECKING:
    from fruitbowl.tables.state.table import Table
    from fruitbowl.tables.store import Result, Total
    from fruitbowl.tables.store.history import History

RECENT_GAMES = 20  # A player's next opponent follows from this many of their latest games.


class LadderStep(NamedTuple):
    """Where a finished game leads. At either end of the ladder, `next` may be None."""

    opponent: Rung
    is_won: bool
    next: Rung | None


class LadderProgress(NamedTuple):
    next: Rung
    beaten: Sequence[Rung] = ()


def step_after(table: "Table") -> LadderStep | None:
    """Give the step after a game that one person won or lost against bots of a single rung."""
    listing, people = table.game.listing, table.setup.people
    rungs = {ladder_rung_of(listing, seat.bot) for seat in table.seats if seat not in people}
    if len(people) != 1 or not people[0].player or len(rungs) != 1 or not table.record_id:
        return None
    if not (rung := rungs.pop()) or people[0] not in table.seats:
        return None
    direction = _direction(people[0].player, results_of(table))
    neighbour = {it.number: it for it in offered_ladder_rungs(listing)}.get(rung.number + direction)
    return LadderStep(rung, direction > 0, neighbour) if direction else None


def progress_of(history: "History", player_id: str) -> dict[str, LadderProgress]:
    """Read a player's progress in each game that has a ladder. This waits for the database."""
    totals, found = history.totals_of(player_id), newcomer_progress()
    for name in found.keys() & {total.game for total in totals}:
        listing = CATALOGUE[name]
        games = history.games_of([player_id], RECENT_GAMES, recorded_game=name)[::-1]
        found[name] = LadderProgress(next_rung(listing, player_id, games), _beaten(listing, totals))
    return found


def newcomer_progress() -> dict[str, LadderProgress]:
    return {name: LadderProgress(game.ladder[0]) for name, game in CATALOGUE.items() if game.ladder}


def next_rung(listing: GameListing, player_id: str, games: Iterable[Sequence["Result"]]) -> Rung:
    """Choose an opponent from a player's games, oldest first, so that they win about half.

    A win leads to the rung above the beaten one, and a loss to the rung below. Beating a weaker
    rung than one's own, or losing to a stronger one, changes nothing, so trying any is safe.
    """
    ladder, number = offered_ladder_rungs(listing), 1
    for seats in games:
        if opponent := _strongest(listing, (seat.bot for seat in seats)):
            direction = _direction(player_id, seats)
            if direction > 0:
                number = min(max(number, opponent + 1), len(ladder))
            elif direction < 0:
                number = max(min(number, opponent - 1), 1)
    return ladder[number - 1]


def unlocked_characters(progress: Mapping[str, LadderProgress]) -> list[str]:
    return [rung.character for ladder in progress.values() for rung in ladder.beaten]


def _direction(player_id: str, seats: Sequence["Result"]) -> int:
    """Give 1 if the player beat every bot, -1 if most bots finished ahead, and otherwise 0."""
    own = next(seat for seat in seats if seat.player == player_id)
    bots = [seat for seat in seats if seat.bot]
    if own.won and not any(bot.won for bot in bots):
        return 1
    return -1 if own.is_decided and 2 * sum(_is_ahead(it, own) for it in bots) > len(bots) else 0


def _is_ahead(bot: "Result", own: "Result") -> bool:
    return own.has_left or (bot.won, bot.score or 0) > (own.won, own.score or 0)


def _strongest(listing: GameListing, bots: Iterable[str | None]) -> int:
    """Give the highest rung's number among some bots, or 0 if none is on the ladder."""
    return max((rung.number for bot in bots if (rung := ladder_rung_of(listing, bot))), default=0)


def _beaten(listing: GameListing, totals: Iterable["Total"]) -> list[Rung]:
    rivals = (it.rival for it in totals if it.game == listing.name and it.won)
    rungs = {ladder_rung_of(listing, rival.removeprefix("bot ")) for rival in rivals}
    return [rung for rung in ladder_of(listing) if rung in rungs]
