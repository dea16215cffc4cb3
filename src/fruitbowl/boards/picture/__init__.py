"""A view as one still picture, in SVG. Each game says which cards lie where; this draws them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from jinja2 import Environment, StrictUndefined, Template

from fruitbowl.boards.card_colours import INK, TONES
from fruitbowl.boards.faces import Face
from fruitbowl.engine.views import Outcome, View

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

FOLDER = Path(__file__).parent

# Sizes are multiples of 16, which video encoders want, and stay the same through a game.
_WIDTH, _HEADER, _ROW = 896, 48, 144
_LEFT, _ROOM = 168, 704  # A row's cards start at `_LEFT`, and may take up a width of `_ROOM`.
_CARD, _GAP, _SPACING = 70, 22, 74
_LEAST_SPACING = 12
_CAPTION = 14  # This font size shrinks if a caption is too long for its cards.


class CardGroup(NamedTuple):
    """Cards side by side, with a few words beneath. None is face down; no cards, an empty place."""

    cards: Sequence[str | None]
    caption: str = ""


class Row(NamedTuple):
    notes: Sequence[str]
    groups: Sequence[CardGroup]


class PictureLayout(NamedTuple):
    middle: Row
    seats: Sequence[Row]


PictureLayoutFunction = Callable[["Game", Any], PictureLayout]
"""Lays a game's view out. It gets no state, so a picture cannot leak one."""


@dataclass(frozen=True)
class SvgPicture:
    """A notebook shows it as a picture."""

    svg: str

    def __repr__(self) -> str:
        return "<a picture of the table; .svg has its text>"

    def _repr_svg_(self) -> str:
        return self.svg


def pile(height: int, caption: str, top: str | None = None) -> CardGroup:
    """A pile that shows only its top card, or a back."""
    return CardGroup([top] if height else [], f"{caption} {height}")


def draw(
    game: "Game",
    faces: Mapping[str, Face],
    layout: PictureLayout,
    view: View,
    outcome: Outcome | None,
) -> SvgPicture:
    rows = [_placed(layout.middle, "Table", "middle")]
    for seat, row in enumerate(layout.seats):
        title = f"Seat {seat}" + " (you)" * (seat == view.seat)
        if outcome:
            won = seat in outcome.winners
            row = row._replace(notes=[f"Score: {outcome.scores[seat]}", *["Wins!"] * won])
            rows.append(_placed(row, title, "lit" if won else "seat"))
        else:
            rows.append(_placed(row, title, "lit" if seat == view.actor else "seat"))
    svg = _template().render(
        game=game,
        faces=faces,
        art=_art(game.listing.board_folder),
        status=_status(view, outcome),
        rows=rows,
        tones=TONES,
        ink=INK,
        width=_WIDTH,
        header=_HEADER,
        row_height=_ROW,
        left=_LEFT,
        card_width=_CARD,
    )
    return SvgPicture(svg)


def _status(view: View, outcome: Outcome | None) -> str:
    if outcome:
        return "The game is over"
    return f"Seat {view.actor} to move" if view.actor is not None and view.actor >= 0 else "Dealing"


class _PlacedGroup(NamedTuple):
    cards: list[tuple[float, str | None]]  # Each card is paired with the x of its left edge.
    left: float
    centre: float
    caption: str
    caption_size: float


class _PlacedRow(NamedTuple):
    title: str
    kind: str
    notes: Sequence[str]
    groups: list[_PlacedGroup]
    scale: float


def _placed(row: Row, title: str, kind: str) -> _PlacedRow:
    """A full row first overlaps its cards, and then shrinks them."""
    fixed = len(row.groups) * (_CARD + _GAP) - _GAP
    more = sum(max(len(group.cards) - 1, 0) for group in row.groups)
    spacing = max(_LEAST_SPACING, min(_SPACING, (_ROOM - fixed) / max(more, 1)))
    scale = _ROOM / max(fixed + more * spacing, _ROOM)
    return _PlacedRow(title, kind, row.notes, list(_spread(row.groups, spacing)), round(scale, 3))


def _spread(groups: Sequence[CardGroup], spacing: float) -> Iterator[_PlacedGroup]:
    left = 0.0
    for cards, caption in groups:
        width = _CARD + spacing * max(len(cards) - 1, 0)
        placed = [(round(left + index * spacing, 1), card) for index, card in enumerate(cards)]
        size = round(min(_CAPTION, 2.2 * (width + _GAP) / max(len(caption), 1)), 1)
        yield _PlacedGroup(placed, round(left, 1), round(left + width / 2, 1), caption, size)
        left += width + _GAP


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.from_string((FOLDER / "picture.svg.jinja").read_text("utf-8"))


@cache
def _art(board: Path) -> str:
    return "".join((folder / "art.svg").read_text("utf-8") for folder in (FOLDER.parent, board))
