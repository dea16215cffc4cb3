"""`fruitbowl replay`."""

import json

from fruitbowl.cli.options import GameNumber, JsonFlag, RecordFile, read_game


def replay(file: RecordFile, as_json: JsonFlag = False, game: GameNumber = None) -> None:
    """Check a saved game and show how it went."""
    from fruitbowl import games
    from fruitbowl.engine.compiler import in_background

    record = read_game(file, game)
    with in_background():
        end = games.replay(record)
        if as_json:
            unfinished = dict.fromkeys(("scores", "winners", "reason", "breakdown"))
            outcome = end.outcome.to_dict() if end.outcome else unfinished
            print(json.dumps({"game": end.game.name, "step": end.step, **outcome}))
        else:
            from fruitbowl.terminal.replay import print_replay

            print_replay(record, end, file)
