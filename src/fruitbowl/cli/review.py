"""`fruitbowl review`."""

from fruitbowl.cli.options import GameNumber, RecordFile, read_game


def review(file: RecordFile, game: GameNumber = None) -> None:
    """Explain a finished game: how the chances went, and which decisions mattered."""
    from fruitbowl.terminal.review import print_review

    print_review(read_game(file, game))
