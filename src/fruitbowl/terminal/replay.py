"""Prints a saved game move by move, for `fruitbowl replay`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fruitbowl.boards.terminal import final_scores
from fruitbowl.engine.formats.record import read_record
from fruitbowl.engine.game import State
from fruitbowl.games import replay_steps
from fruitbowl.games.manifest import manifest_of
from fruitbowl.terminal.saves import resume_command
from fruitbowl.terminal.screen import Screen
from fruitbowl.terminal.seating import names_of


def print_replay(record: Mapping[str, Any], end: State, path: Path) -> None:
    """Print a record move by move.

    For an unfinished game, print only the table, to keep its secrets.
    """
    screen, game, outcome = Screen(), end.game, end.outcome
    names = names_of(read_record(record))
    screen.say(f"{game.listing.title}: {', '.join(names)}")
    if outcome:
        for state in replay_steps(record):
            lines = (game.announce(event, names) for event in state.events(None))
            screen.say(*(str(line) for line in lines if line))
    screen.console.print("", manifest_of(game).terminal().board(game, end.view(None), names), "")
    if outcome:
        screen.console.print(final_scores(game, outcome, names))
    else:
        screen.say(f"All {end.step} moves are legal, and the game is not over. To go on:")
        screen.say(f"  {resume_command(game.name, path)}")
