"""Which of Fruit Passion's numbers are published, and which we guessed."""

from collections.abc import Sequence
from typing import cast

from fruitbowl.boards.forms.edition_assumptions import EditionAssumption, Source
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.engine.views import ScoreLine

from .. import MANIFEST
from ..rules.edition import Edition

OURS = cast(Edition, MANIFEST.standard)
COPIES = EditionAssumption(
    "cards", phrase("How many copies there are of each card."), OURS.assumed[:1]
)
POINTS = EditionAssumption("points", phrase("The points for most runs."), OURS.assumed[1:3])
GENIUS = EditionAssumption(
    "genius", phrase("The starred cards, and their points."), OURS.assumed[2:]
)

# The game's published description gives the points for the runs 1-2 of fig and 1-5 of pineapple,
# which we take to hold for all the common fruits. It also names the first two starred cards.
_COMMON_FRUITS = ("coconut", "papaya", "fig", "avocado", "pineapple")
_PUBLISHED_RUNS = (2, 5)
_PUBLISHED_STARS = 2


def source_of_copies(assumed: Sequence[str], fruit: str, number: int, copies: int) -> Source:
    ours = OURS.fruits[fruit].copies if fruit in OURS.fruits else ()
    return COPIES.source(assumed, as_ours=ours[number - 1 : number] == (copies,))


def source_of_points(assumed: Sequence[str], fruit: str, run: int, points: int) -> Source:
    ours = OURS.fruits[fruit].points if fruit in OURS.fruits else ()
    published = fruit in _COMMON_FRUITS and run in _PUBLISHED_RUNS
    return POINTS.source(assumed, as_ours=ours[run - 1 : run] == (points,), published=published)


def source_of_star(assumed: Sequence[str], run: int, card: str) -> Source:
    as_ours = OURS.genius.cards[run - 1 : run] == (card,)
    return GENIUS.source(assumed, as_ours=as_ours, published=run <= _PUBLISHED_STARS)


def source_of_star_points(assumed: Sequence[str], run: int, points: int) -> Source:
    return GENIUS.source(assumed, as_ours=OURS.genius.points[run - 1 : run] == (points,))


def assumption_behind(edition: Edition, line: ScoreLine) -> EditionAssumption | None:
    """A pile that scores nothing does so by a published rule."""
    assumed, run = edition.assumed, line.count
    if not run:
        return None
    if line.kind == "genius":
        looked_at = enumerate(edition.genius.cards[: run + 1], 1)
        sources = [source_of_star(assumed, *star) for star in looked_at]
        sources.append(source_of_star_points(assumed, run, line.points))
        return GENIUS if "guess" in sources else None
    fruit = line.cards[0].rpartition("-")[0]
    return POINTS if source_of_points(assumed, fruit, run, line.points) == "guess" else None
