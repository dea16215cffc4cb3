"""What the history says of a player or a table, as far as a visitor may see it."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import chain
from typing import Any, NamedTuple

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import tokens
from fruitbowl.tables.errors import Forbidden
from fruitbowl.tables.history import opponents, ratings
from fruitbowl.tables.players.service import Players
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.state import seating
from fruitbowl.tables.state.names import FORMER_PLAYER
from fruitbowl.tables.state.summary import summaries
from fruitbowl.tables.state.table import Table
from fruitbowl.tables.store import BestScore, Player, Result, Total, boxes, push

_CHARTED_GAMES = 50


class PlayerFigures(NamedTuple):
    player: Player
    own: bool
    totals: list[Total]
    best_scores: list[BestScore]
    friends: dict[str, Player]
    ratings: dict[str, list[float]]  # The keys are the names of games.


@dataclass
class WinsAtTable:
    """One player's, bot's or program's games at one table."""

    name: str
    player: str | None
    played: int = 0
    wins: Counter[str] = field(default_factory=Counter)  # The keys are the names of games.
    # The next two counts are also included in `played` and `wins`.
    played_with_real_cards: int = 0
    won_with_real_cards: int = 0


class Statistics:
    def __init__(self, runtime: Runtime, players: Players) -> None:
        self._players, self._store, self._read = players, runtime.store, runtime.commit_queue.read
        self._players_and_devices = runtime.store.players_and_devices
        self._history = runtime.store.history

    async def games(
        self,
        players: Sequence[Player],
        most: int,
        before: float | None = None,
        recorded_game: str | None = None,
    ) -> list[list[Result]]:
        """Finished games, newest first. Their ids open the replays, so show only their players."""
        ids = [player.id for player in players]
        return (
            await self._read(self._history.games_of, ids, most, before, recorded_game)
            if ids
            else []
        )

    async def ladder_progress(self, player_id: str | None) -> dict[str, opponents.LadderProgress]:
        """A player's place on each game's ladder. None stands for a newcomer."""
        if player_id is None:
            return opponents.newcomer_progress()
        return await self._read(opponents.progress_of, self._history, player_id)

    async def seats_of(self, record_id: str) -> list[Result]:
        """The results of one game. An upload has none."""
        return await self._read(self._history.seats_of, record_id)

    async def own_seats(self, token: str | None, record_id: str) -> dict[int, Player]:
        """The seats that this device's players had in a game, the current player's first."""
        known = {player.id: player for player in await self._players.on(token)}
        current = await self._players.current(token)
        seats = [
            (it.seat, known[it.player])
            for it in await self.seats_of(record_id)
            if it.player in known
        ]
        return dict(sorted(seats, key=lambda pair: pair[1] != current))

    async def standings(
        self, token: str | None, table: Table, since: float = 0
    ) -> dict[str, WinsAtTable]:
        """Everybody's games at a table by their `Seat.tally_key`, the most wins first."""
        found: dict[str, WinsAtTable] = {}
        for result in chain.from_iterable(await self._games_at(token, table, since)):
            if result.is_decided and result.name != FORMER_PLAYER.text:
                key = result.player or f"seat {result.seat_id}"
                standing = found.setdefault(key, WinsAtTable(result.name, result.player))
                standing.name = result.name
                standing.played += 1
                standing.wins[result.game] += result.won
                standing.played_with_real_cards += result.has_real_cards
                standing.won_with_real_cards += result.has_real_cards and result.won
        return dict(sorted(found.items(), key=lambda pair: -pair[1].wins.total()))

    async def real_card_games(
        self, token: str | None, table: Table, since: float = 0
    ) -> list[list[Result]]:
        """The results that were saved from the score pad for this table, newest first."""
        games = await self._games_at(token, table, since)
        return [seats for seats in reversed(games) if seats[0].has_real_cards]

    async def _games_at(self, token: str | None, table: Table, since: float) -> list[list[Result]]:
        seating.check_member(table, tokens.digest(token))
        return await self._read(self._history.games_at, table.id, since)

    async def figures(self, token: str | None, player_id: str) -> PlayerFigures:
        visitors = [player.id for player in await self._players.on(token)]
        known = tokens.is_id(player_id)
        found = await self._read(self._figures, visitors, player_id) if known else None
        if found is None:
            message = phrase("Only people who have shared a table see each other's figures.")
            raise Forbidden("not-a-friend", message)
        return found

    def _figures(self, visitors: list[str], player_id: str) -> PlayerFigures | None:
        totals, own = self._history.totals_of(player_id), player_id in visitors
        if not own:
            if not any(total.rival in visitors for total in totals):
                return None
            # Totals against other people are hidden, because they would reveal those people's
            # results.
            totals = [it for it in totals if it.rival in visitors or not tokens.is_id(it.rival)]
        people = self._players_and_devices.players([player_id, *{total.rival for total in totals}])
        lines = {
            total.game: self._history.ratings_of(player_id, total.game, _CHARTED_GAMES)
            for total in totals
            if total.rated
        }
        bests = self._history.best_scores_of(player_id)
        return PlayerFigures(people[player_id], own, totals, bests, people, lines)

    async def personal_data(self, token: str | None, player_id: str) -> str:
        """All that the server holds about a player, as JSON. Games under way keep their secrets."""
        return await self._read(self._personal_data, await self._players.own(token, player_id))

    def _personal_data(self, player: Player) -> str:
        store, history = self._store, self._history
        data = {
            "player": player._asdict(),
            "devices": [
                self._device(*it) for it in self._players_and_devices.devices_of(player.id).items()
            ],
            "key_made": (made := self._players_and_devices.key_made_at(player.id)) and _date(made),
            "tables": [
                {"id": it.id, "game": it.game_name, "names": it.names, "used": _date(it.changed_at)}
                for it in summaries(store.tables_of([player.id]))
                if it.includes({player.id})
            ],
            "totals": [_total(total) for total in history.totals_of(player.id)],
            "best_scores": [
                {"game": it.game, "rules": json.loads(it.rules), "score": it.score}
                for it in history.best_scores_of(player.id)
            ],
            "boxes": [json.loads(box.edition) for box in boxes.owned_by(store.engine, [player.id])],
            "uploads": [json.loads(upload.record) for upload in store.uploads_of([player.id])],
            "games": [self._game(player, seats) for seats in history.games_of([player.id], None)],
        }
        return json.dumps(data, ensure_ascii=False, indent=1)

    def _device(self, device_id: str, added: float) -> dict[str, Any]:
        subscription = push.subscription_of(self._store.engine, device_id)
        return {
            "added": _date(added),
            "push_address": subscription and subscription.endpoint,
            "push_language": subscription and subscription.language,
        }

    def _game(self, player: Player, seats: list[Result]) -> dict[str, Any]:
        own = next(result for result in seats if result.player == player.id)
        return {
            "game": own.game,
            "finished": _date(own.at),
            "names": [result.name for result in seats],
            "scores": [result.score for result in seats],
            "seat": own.seat,
            "score": own.score,
            "won": own.won,
            "help": own.help.split(),
            "unrated_reasons": own.unrated_reasons.split(),
            "rating": own.rating and ratings.shown(own.rating),
            "record": json.loads(self._store.record(own.record_id) or "null"),
        }


def _total(total: Total) -> dict[str, Any]:
    counts = {name: getattr(total, name) for name in ("game", "played", "won", "lost", "rated")}
    return counts | {
        "against": total.rival or "all",
        "rating": total.mu and ratings.shown(total.mu),
    }


def _date(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="seconds")
