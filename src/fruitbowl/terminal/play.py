"""A terminal game from start to save file."""

import signal
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fruitbowl import games
from fruitbowl.boards.terminal import final_scores
from fruitbowl.bots.base import Bot, derive_seed
from fruitbowl.bots.llm.player import ModelBot
from fruitbowl.bots.llm.transcripts import appending_to
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.files import read_one_game
from fruitbowl.engine.formats.record import read_record
from fruitbowl.engine.game import State
from fruitbowl.terminal import saves, seating
from fruitbowl.terminal.loop import GameLoop
from fruitbowl.terminal.screen import Screen


@dataclass(frozen=True)
class Session:
    state: State
    seats: Sequence[str]
    names: Sequence[str]
    bots: Mapping[int, Bot]


def start(
    name: str, seats: str | None, seed: int | None, edition: Path | None, options: dict[str, str]
) -> Session:
    entries = seating.read_seats(seats or "you,medium")
    game = games.load_with_options(name, len(entries), edition, options)
    bots_by_seat = seating.seat_bots(entries, game, seed)
    state = game.new(seed)
    return Session(state, entries, seating.name_seats(entries), bots_by_seat)


def resume(path: Path, name: str | None, seats: str | None, seed: int | None) -> Session:
    """Go on from a saved game. Its bots are told the earlier moves before they choose."""
    data = read_one_game(path)
    record = read_record(data)
    game = games.load_with_options(
        record.game, record.players, record.edition, record.options or {}
    )
    if name is not None and games.find(name) is not game.listing:
        raise UserError("other-game", f"That file holds a game of {game.name}, not {name}.")
    entries = seating.read_seats(seats) if seats else seating.infer_saved_seats(record, game)
    bots_by_seat = seating.seat_bots(entries, game, seed)
    dealer_seed = None if seed is None else derive_seed(seed, len(record.moves))
    state = games.replay(data, deal=True, seed=dealer_seed)
    return Session(state, entries, seating.resumed_names(record, entries), bots_by_seat)


def play(session: Session, save: Path | None, pace: float, transcripts: Path | None = None) -> None:
    """Play to the end, or else save the game, whatever stops it."""
    screen, state = Screen(), session.state
    loop = GameLoop(
        state, session.seats, session.names, session.bots, screen, appending_to(transcripts)
    )
    file = saves.SaveFile(save)

    def autosave() -> None:
        """Save now, since a closed Windows terminal or a power cut gives no warning."""
        if seating.PERSON in session.seats:
            with suppress(UserError):  # If saving keeps failing, the final save reports it.
                file.write(state.record(session.names))

    if save:
        # Saving now reports a bad path before the game starts.
        saves.write_record(save, state.record(session.names))
    paced = screen.redraws and seating.PERSON in session.seats
    try:
        with (
            suppress(KeyboardInterrupt, EOFError),
            _stop_signals(signal.default_int_handler),
            screen.alternate_screen(),
        ):
            loop.play(pace if paced else 0, autosave)
    finally:
        with _stop_signals(signal.SIG_IGN):  # A second Ctrl-C must not cut the saving short.
            _save(session, file, state.record(session.names))
    if outcome := state.outcome:
        board = loop.renderer.board(state.game, state.view(None), session.names)
        screen.say(*loop.last_news)
        screen.console.print("", board, "", final_scores(state.game, outcome, session.names))
    for seat, bot in session.bots.items():
        if isinstance(bot, ModelBot):
            screen.say(f"{session.names[seat]}: {bot.usage}.")


@contextmanager
def _stop_signals(handler: Any) -> Iterator[None]:
    """Use one handler for Ctrl-C, SIGTERM and a closed terminal."""
    names = ("SIGINT", "SIGBREAK", "SIGTERM", "SIGHUP")
    stops = [stop for stop in signal.Signals if stop.name in names]
    before = {stop: signal.signal(stop, handler) for stop in stops}
    try:
        yield
    finally:
        for stop, theirs in before.items():
            signal.signal(stop, theirs)


def _save(session: Session, file: saves.SaveFile, record: Mapping[str, Any]) -> None:
    over, wanted = session.state.actor is None, file.wanted
    if over and wanted is None:
        file.remove_spare()
        return
    path = file.write(record)
    if not over:
        command = saves.resume_command(record["game"], path, session.seats)
        with suppress(OSError):  # Printing fails if the terminal or the pipe has been closed.
            print(f"\nSaved to {path}. To resume:\n  {command}", flush=True)
    elif path != wanted:
        print(f"{wanted} could not be written, so the game is in {path}.", file=sys.stderr)
