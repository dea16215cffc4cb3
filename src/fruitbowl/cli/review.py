"""`fruitbowl review`."""

from fruitbowl.cli.options import RecordFile


def review(file: RecordFile) -> None:
    """Explain a finished game: how the chances went, and which decisions mattered."""
    from fruitbowl.engine.formats.files import read_json
    from fruitbowl.terminal.review import print_review

    print_review(read_json(file))
