"""The final count, in the order of scoring."""

from collections.abc import Iterator, Sequence

from fruitbowl.boards.results import (
    PLAYED_TO_THE_END,
    ClosingWords,
    Mark,
    ScoringStep,
    StepScore,
    praise_for_near_miss,
)
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase
from fruitbowl.engine.views import ScoreLine

from .faces import SPLIT

# Each step has a card as its icon, a title, and the kinds of score line that it gathers.
_STEPS = (
    ("camera", phrase("Cameras"), {"camera"}),
    ("bomb", phrase("Bombs"), {"bomb"}),
    (SPLIT, phrase("Coconuts"), {"split", "coconut-tie", "coconuts"}),
    ("yellow-1", phrase("Yellow bananas"), {"yellow"}),
    ("green-1", phrase("Green bananas"), {"mango", "green"}),
    ("chili", phrase("Chilies"), {"chili"}),
    ("cactus", phrase("Cacti"), {"cactus"}),
)


def scoring_steps(scene: Scene) -> list[ScoringStep]:
    assert scene.outcome
    steps = []
    for card, title, kinds in _STEPS:
        tallies = {
            seat: _tally(scene, lines)
            for seat, breakdown in enumerate(scene.outcome.breakdown)
            if (lines := [line for line in breakdown if line.kind in kinds])
        }
        if tallies:
            steps.append(ScoringStep(title, card, tallies))
    return steps


def _tally(scene: Scene, lines: Sequence[ScoreLine]) -> StepScore:
    return StepScore(
        tuple(marked for line in lines for marked in _marked(line)),
        sum(line.points for line in lines),
        tuple(map(scene.game.explain, lines)),
        _stamp(lines[0]),
    )


def _marked(line: ScoreLine) -> Iterator[tuple[str, Mark]]:
    match line:
        case ScoreLine("camera", about=str(copied)):
            for camera in line.cards:
                yield camera, "idle"
                yield copied, "plain"
        case ScoreLine("bomb"):
            bombs = len(line.cards) - line.count
            for index, card in enumerate(line.cards):
                yield card, "plain" if index < bombs else "spoils"
        case _:
            mark: Mark = "spoils" if line.points < 0 else "plain" if line.points else "idle"
            yield from ((card, mark) for card in line.cards)
            if line.kind == "split":
                yield SPLIT, "scores"


def _stamp(line: ScoreLine) -> Phrase | None:
    if line.kind == "split":
        return phrase("Banana Split!")
    if line.kind == "bomb" and line.count:
        return phrase("Boom!")
    if line.kind == "chili" and line.points < 0:
        return phrase("Too hot!")
    return None


def closing_words(scene: Scene, seat: int) -> ClosingWords:
    assert scene.outcome
    points = {line.kind: line.points for line in scene.outcome.breakdown[seat]}
    bananas = points["yellow"] + points.get("mango", 0)
    strengths = [plural_phrase("%(n)s banana", "%(n)s bananas", bananas)] if bananas else []
    if "split" in points:
        # Translators: This is one of the `things` that a player won with.
        strengths.append(phrase("the Banana Split"))
    if points.get("chili", 0) > 0:
        # Translators: This is one of the `things` that a player won with.
        strengths.append(phrase("a lone chili"))
    praise = praise_for_near_miss(scene, seat) or _praise(scene, seat, points, bananas)
    return ClosingWords(strengths, praise)


def _praise(scene: Scene, seat: int, points: dict[str, int], bananas: int) -> Phrase:
    """A winner's cards are named in the line above, so a winner hears about their speeches."""
    assert scene.outcome
    player = scene.view.players[seat]
    if seat in scene.outcome.winners and player.fibs:
        return plural_phrase(
            "You dared to fib %(n)s time!", "You dared to fib %(n)s times!", player.fibs
        )
    if seat in scene.outcome.winners and player.speeches:
        return phrase("You won without a single fib!")
    if "split" in points:
        return phrase("You had the most coconuts!")
    if points.get("chili", 0) > 0:
        return phrase("You kept just one chili. That is the clever way!")
    if bananas:
        return plural_phrase(
            "You collected %(n)s ripe banana!", "You collected %(n)s ripe bananas!", bananas
        )
    return PLAYED_TO_THE_END
