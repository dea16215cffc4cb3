"""Every bot against every other, and their ratings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from itertools import combinations, combinations_with_replacement, islice
from math import ceil
from typing import Any

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.game import Game
from fruitbowl.engine.game_listing import EditionSource
from fruitbowl.lab.output import console, html_export
from fruitbowl.lab.output.tournament_summary import TournamentSummary
from fruitbowl.lab.play.entries import Bots, Entry, read_entries
from fruitbowl.lab.play.monitor import Monitor
from fruitbowl.lab.play.run import FilePath, Run, RunResult
from fruitbowl.lab.stats.standings import Standings
from fruitbowl.lab.variants import Rules

DEFAULT_GAMES = 400
# With three players or more, the tables multiply quickly, and each is a match of its own.
MAX_TABLES = 1000
_SHARED_KEYS = ("game", "options", "edition", "versions", "seed")


@dataclass(frozen=True, repr=False)
class TournamentResult:
    """Each key of `tournament --json` is an attribute. It prints as a table, in a notebook too."""

    game: str
    options: dict[str, Any]
    edition: str
    versions: dict[str, Any]
    seed: int
    players: int
    bots: list[str]
    games: int
    resumed: int
    interrupted: bool
    stop_reason: str | None
    seconds: float
    ratings: dict[str, float]
    intervals: dict[str, list[float]]
    fixed: list[str]
    unrated: dict[str, str]
    usage: dict[str, dict[str, int]]
    pairings: list[dict[str, Any]]
    _standings: Standings

    @property
    def summary(self) -> TournamentSummary:
        return TournamentSummary(self._standings, self.stop_reason)

    def rows(self) -> list[dict[str, Any]]:
        """One flat row for each bot, the best first, as `pandas.DataFrame` takes them."""
        rows = []
        for bot in self.bots:
            seats = self._standings.seats_taken(bot)
            games = sum(games for games, _ in seats)
            low, high = self.intervals.get(bot, (None, None))
            row = {
                "bot": bot,
                "rating": self.ratings.get(bot),
                "rating_low": low,
                "rating_high": high,
                "fixed": bot in self.fixed,
                "unrated": self.unrated.get(bot),
                "games": games,
                "win_rate": sum(n * rate for n, rate in seats) / games if games else None,
            }
            rows.append(row | self.usage.get(bot, {}))
        return rows

    def to_dict(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        return {it.name: getattr(self, it.name) for it in fields(self) if it.name != "_standings"}

    def to_html(self) -> str:
        """A page with charts, which needs no other file."""
        return html_export.tournament_page(self.summary)

    def __repr__(self) -> str:
        return console.as_text(console.report_renderables(self.summary.tables()))

    def _repr_html_(self) -> str:
        return html_export.fragment(self.summary.tables())


def tournament(
    game: str | Game,
    bots: Bots,
    games: int | None = None,
    seed: int | None = None,
    *,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    edition: EditionSource = None,
    workers: int | None = 1,
    cluster: str | None = None,
    records: FilePath | None = None,
    transcripts: FilePath | None = None,
    resume: FilePath | None = None,
) -> TournamentResult:
    """Play a match at every table of `players` (2) that `bots` can form, and rate them.

    `games` counts for each match. It is about 400, or about 20 where a language model plays.

    >>> result = tournament("fifty-fruity", ["random", "medium"], games=20, seed=1)
    >>> result.ratings["medium"]
    1000.0

    Raises:
        UserError: for a bad setting, before any game is played; or if a user's bot fails, or a
            model's server does before one deal is finished.
    """
    rules = Rules.of(game, players, edition, options)
    plan = Tournament(
        rules, bots, games, seed, records=records, transcripts=transcripts, resume=resume
    )
    return plan.play(workers, cluster)


class Tournament:
    """A tournament that is ready to play. Creating it checks the settings and writes no file."""

    def __init__(
        self,
        rules: Rules,
        bots: Bots,
        games: int | None,
        seed: int | None,
        *,
        records: FilePath | None = None,
        transcripts: FilePath | None = None,
        resume: FilePath | None = None,
    ) -> None:
        game = rules.load()
        if game.players < 2:
            raise UserError("players", "A tournament needs tables of two players or more.")
        entries = read_entries(bots, game)
        _check_entries(entries)
        default = ceil(DEFAULT_GAMES / game.players) * game.players
        self.run = Run("tournament", [game], games, default, seed, records, transcripts, resume)
        # They are sorted, so that the order in which they were given changes nothing.
        entries.sort(key=lambda entry: entry.identity)
        if game.players == 2:
            for pair in combinations(entries, 2):
                # Release 0.1.0 also sorted models by their limits, so its resume files may hold a
                # pair in the other order.
                self.run.add_match(game, pair[::-1] if self.run.has_saved(pair[::-1]) else pair)
            return
        tables = list(islice(_tables(entries, game.players), MAX_TABLES + 1))
        if len(tables) > MAX_TABLES:
            message = f"These bots form over {MAX_TABLES:,} tables of {game.players}. Enter fewer."
            raise UserError("bad-bots", message)
        for table in tables:
            self.run.add_match(game, table, ranked=True)

    def play(
        self, workers: int | None = 1, cluster: str | None = None, monitor: Monitor | None = None
    ) -> TournamentResult:
        return _result_of(self.run.play(workers, cluster, monitor))


def _tables(entries: Sequence[Entry], players: int) -> Iterator[tuple[Entry, ...]]:
    """Each choice of bots, seated in both directions, since it matters who follows whom.

    With fewer bots than seats, each table has them all, and some more than once.
    """
    if len(entries) >= players:
        choices = combinations(entries, players)
    else:
        repeated = combinations_with_replacement(entries, players)
        choices = (table for table in repeated if len(set(table)) == len(entries))  # type: ignore[assignment]
    for table in choices:
        yield table
        if len(set(table)) > 2:
            yield table[::-1]


def _check_entries(entries: Sequence[Entry]) -> None:
    if len(entries) < 2:
        raise UserError("bad-bots", "A tournament needs two bots or more, as in --bots easy,hard.")
    for place, entry in enumerate(entries):
        if any(it.name == entry.name or it.identity == entry.identity for it in entries[:place]):
            raise UserError("bad-bots", f"The bot {quoted(entry.name)} is named twice.")


def _result_of(played: RunResult) -> TournamentResult:
    standings, matches = Standings(played.reports), [it.to_dict() for it in played.reports]
    ratings = {bot: [round(float(n), 1) for n in it] for bot, it in standings.ratings.items()}
    return TournamentResult(
        **{key: matches[0][key] for key in _SHARED_KEYS},
        players=standings.players,
        bots=standings.bots,
        games=sum(report.games for report in played.reports),
        resumed=sum(report.resumed for report in played.reports),
        interrupted=any(report.interrupted for report in played.reports),
        stop_reason=played.stop_reason,
        seconds=played.seconds,
        ratings={bot: rating for bot, (rating, *_) in ratings.items()},
        intervals={bot: bounds for bot, (_, *bounds) in ratings.items()},
        fixed=standings.fixed,
        unrated=standings.unrated,
        usage={bot: asdict(usage) for bot, usage in standings.usage.items()},
        pairings=[
            {key: match[key] for key in match if key not in (*_SHARED_KEYS, "seconds", "resumed")}
            for match in matches
        ],
        _standings=standings,
    )
