"""Noticing that a bot has changed since a resume file was begun."""

import inspect
from contextlib import suppress

from fruitbowl.bots.versions import digest_of, version_of
from fruitbowl.engine.game import Game
from fruitbowl.lab.play.bot_games import play_block
from fruitbowl.lab.play.entries import RANDOM, Entry, Kind
from fruitbowl.lab.play.match import Match

Fingerprint = dict[str, str]
"""Digests by what they cover: `version`, `code` and `play`. One that cannot be taken is absent."""

_TRIAL_GAMES = 4


def fingerprint(entry: Entry, game: Game) -> Fingerprint:
    if entry.level:
        return {"version": str(version_of(entry.level, game))}
    if entry.kind is Kind.SERVED_MODEL:
        return {}
    found = {}
    with suppress(OSError, TypeError):
        found["code"] = digest_of(inspect.getsource(getattr(entry.factory, "ask", entry.factory)))
    # Trial games reveal changes that the source does not, such as new weights. They are played
    # twice, because they prove nothing about a bot that ignores its seed.
    if not entry.is_model and (play := _trial(entry, game)) == _trial(entry, game):
        found["play"] = play
    return found


def _trial(entry: Entry, game: Game) -> str:
    match = Match(game, (entry, *[RANDOM] * (game.players - 1)), _TRIAL_GAMES, seed=0)
    records: list[str] = []
    play_block(match, range(match.games), write_record=records.append)
    return digest_of([record.rpartition('"moves":')[2] for record in records])
