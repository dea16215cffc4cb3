"""The coach's review of a finished game, with a chart made of block characters."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from fruitbowl import coach
from fruitbowl.coach import Review
from fruitbowl.engine.formats.record import read_record
from fruitbowl.games import replay
from fruitbowl.terminal.screen import Screen
from fruitbowl.terminal.seating import names_of

_BLOCKS, _PLAIN_BLOCKS = " ▁▂▃▄▅▆▇█", " ...:::##"
_COLOURS = ("cyan", "magenta", "green", "yellow", "blue", "red")
_ROWS, _MOST_COLUMNS, _GUTTER = 4, 64, 7


def print_review(record: Mapping[str, Any]) -> None:
    screen = Screen()
    with screen.waiting("Thinking the game over. The first time, the coach must get ready..."):
        review = coach.review(replay(record), names_of(read_record(record)))
    console, game = screen.console, review.game
    scores = zip(review.names, review.outcome.scores, strict=True)
    columns = max(8, min(_MOST_COLUMNS, console.width - _GUTTER - 1))
    blocks = _PLAIN_BLOCKS if console.options.ascii_only else _BLOCKS
    for part in (
        Text(f"{game.listing.title}: {', '.join(f'{name} {score}' for name, score in scores)}"),
        Text(str(game.verdict(review.outcome, review.names)), "bold green"),
        *_openings(review),
        *_chart(review, columns, blocks),
        *_mistakes(review),
        *_notes(review),
    ):
        console.print(part)


def _title(title: object) -> Text:
    return Text(f"\n{title}", "bold")


def _indented(text: object, style: str = "") -> Padding:
    return Padding(Text(str(text), style), (0, 0, 0, 4), expand=False)


def _openings(review: Review) -> Iterator[RenderableType]:
    for name, (went_well, to_try) in zip(review.names, review.openings, strict=True):
        yield _title(f"For {name}")
        yield _indented(f"Went well: {went_well}", "green")
        yield _indented(f"To try: {to_try.fact} {to_try.advice}", "yellow")


def _chart(review: Review, columns: int, blocks: str) -> Iterator[Text]:
    """Draw each player's chances, with a caret under each of that player's mistakes."""
    yield _title(review.chart_title)
    known = list(review.chances)
    moves = (review.moves * column / (columns - 1) for column in range(columns))
    points = [review.chances[known[bisect_right(known, move) - 1]] for move in moves]
    labels = (f"{review.ceiling:.0f}", "0") if review.solo else ("100%", "0%")
    for seat, name in enumerate(review.names):
        yield Text(name)
        eighths = [round(8 * _ROWS * point[seat] / review.ceiling) for point in points]
        for row in reversed(range(_ROWS)):
            label = {_ROWS - 1: labels[0], 0: labels[1]}.get(row, "")
            bars = "".join(blocks[max(0, min(8, height - 8 * row))] for height in eighths)
            yield Text.assemble((f"{label:>{_GUTTER - 2}} |", "dim"), (bars, _COLOURS[seat]))
        own = (mistake.number - 1 for mistake in review.mistakes if mistake.seat == seat)
        if marks := {round(before * (columns - 1) / review.moves) for before in own}:
            carets = "".join("^" if column in marks else " " for column in range(columns))
            yield Text(" " * _GUTTER + carets.rstrip())
    yield Text(f"{'':{_GUTTER}}start{f'move {review.moves}':>{columns - 5}}", "dim")


def _mistakes(review: Review) -> Iterator[RenderableType]:
    yield _title("Decisions that mattered")
    for mistake in review.mistakes:
        yield Text(f"^ Move {mistake.number}, {review.names[mistake.seat]}. {mistake.cost}")
        yield _indented(f"Played: {mistake.played}.")
        yield _indented(f"Better: {mistake.better}. {mistake.reason}", "green")
    if not review.mistakes:
        yield Text("No single decision was clearly worse than another.")
    yield Text(str(review.scope), "dim")


def _notes(review: Review) -> Iterator[RenderableType]:
    if review.notes_title:
        yield _title(review.notes_title)
        for name, notes in zip(review.names, review.notes, strict=True):
            if notes:
                yield Text(name)
                yield from map(_indented, notes)
