"""The final screen says why the winner won, and something kind and true to the viewer."""

import re

import pytest

from fruitbowl.boards.tutorial import Lesson
from fruitbowl.games import CATALOGUE
from tests.api import BLUFF, MEMORY, RACE
from tests.boards.scenes import frame_of
from tests.positions import after


def closing_words(state, seat):
    stage = frame_of(state, seat, still=True, names=["Ada", "Bo"])["regions"]["stage"]
    sentences = re.findall(r'<p class="(?:why-won|praise)">(.*?)</p>', stage)
    return [re.sub("<.*?>", "", sentence) for sentence in sentences]


@pytest.mark.parametrize(
    ("game", "why", "to_the_winner", "to_the_loser"),
    [
        (
            BLUFF,
            "Ada won with 7 bananas and the Banana Split.",
            "You dared to fib 1 time!",
            "You collected 3 ripe bananas!",
        ),
        (
            MEMORY,
            "Ada won with 4 cards in runs, 1 star and no spoiled pile.",
            "You built a run from 1 to 3: fig!",
            "You found 3 different cards!",
        ),
        (
            RACE,
            "Ada won with 3 fruit cards worth exactly 35.",
            "You hit the target, and not one point too many!",
            "So close! You needed just 5 more points.",
        ),
    ],
)
def test_the_guided_games_end_in_these_words(game, why, to_the_winner, to_the_loser):
    tutorial = CATALOGUE[game].tutorial()
    moves = (step.move if isinstance(step, Lesson) else step for step in tutorial.script)
    end = after(game, ";".join(filter(None, moves)), edition=tutorial.edition, **tutorial.options)
    assert closing_words(end, 0) == [why, to_the_winner]
    assert closing_words(end, 1) == [why, to_the_loser]
    assert closing_words(end, None) == [why]


@pytest.mark.parametrize(
    ("second", "praise"),
    [
        ("yellow-4", "So close! You needed just 2 more points."),
        ("yellow-3", "You collected 8 ripe bananas!"),
    ],
)
def test_a_narrow_loser_is_told_what_would_have_won(second, praise):
    edition = {"game": BLUFF, "deck": {"2": {"yellow-5": 3, second: 1, "green-1": 1}}}
    moves = f"""deal yellow-5; deal yellow-5; say 5 bananas, 4 bananas; keep first
        deal yellow-5; deal {second}; say 5 bananas, 2 bananas; keep second; deal green-1"""
    assert closing_words(after(BLUFF, moves, edition=edition), 1)[-1] == praise
