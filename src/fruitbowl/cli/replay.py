"""`fruitbowl replay`."""

import json

from fruitbowl.cli.options import JsonFlag, RecordFile


def replay(file: RecordFile, as_json: JsonFlag = False) -> None:
    """Check a saved game and show how it went."""
    from fruitbowl import games
    from fruitbowl.engine.compiler import in_background
    from fruitbowl.engine.formats.files import read_json

    record = read_json(file)
    with in_background():
        end = games.replay(record)
        if as_json:
            unfinished = dict.fromkeys(("scores", "winners", "reason", "breakdown"))
            outcome = end.outcome.to_dict() if end.outcome else unfinished
            print(json.dumps({"game": end.game.name, "step": end.step, **outcome}))
        else:
            from fruitbowl.terminal.replay import print_replay

            print_replay(record, end, file)
