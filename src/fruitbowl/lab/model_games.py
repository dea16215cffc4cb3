"""Games with a `model=NAME` seat. They mostly wait for its server, so deals run side by side."""

import logging
from itertools import groupby
from multiprocessing.pool import ThreadPool

from fruitbowl.bots.llm.served import ModelGone, Settings
from fruitbowl.engine.errors import UserError
from fruitbowl.lab.bot_games import play_block
from fruitbowl.lab.match import Match
from fruitbowl.lab.monitor import Monitor
from fruitbowl.lab.tally import Tally

log = logging.getLogger(__name__)


def play_side_by_side(
    match: Match, games: range, monitor: Monitor | None, records: list[str]
) -> tuple[Tally, list[range]]:
    """Each deal has bots of its own, so the result does not depend on how many run at once.

    If a model can play no more, the match stops with the deals that it has been paid for. So the
    deals that were played come with the tally.
    """
    tally, gone = Tally(match.game.players), list[ModelGone]()

    def play(deal: range) -> tuple[Tally, list[str]]:
        own_records: list[str] = []
        try:
            if not gone:
                return play_block(match, deal, monitor, own_records), own_records
        except UserError as error:
            if not isinstance(error.__cause__, ModelGone):
                raise
            gone.append(error.__cause__)
        return Tally(tally.players), []

    numbers = (list(deal) for _, deal in groupby(games, lambda number: number // tally.players))
    deals = [range(deal[0], deal[-1] + 1) for deal in numbers]
    played = []
    lines = sum(Settings.read(entry).parallel for entry in match.models)
    with ThreadPool(lines) as pool:  # Unlike an executor's, its threads do not outlast a Ctrl-C.
        for deal, (counted, own_records) in zip(deals, pool.imap(play, deals), strict=True):
            if counted.games:
                tally.add(counted)
                records += own_records
                played.append(deal)
    if gone:
        if monitor is None or not (tally.games or monitor.played):
            raise gone[0]
        log.warning("%s", gone[0])
        monitor.stop()
    return tally, played
