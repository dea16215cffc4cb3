"""What the final screen says of each points pile."""

from fruitbowl.boards.results import (
    PLAYED_TO_THE_END,
    ClosingWords,
    ScoringStep,
    StepScore,
    so_close,
)
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.text.phrases import phrase, plural_phrase

from ...rules.edition import VALUES


def scoring_steps(scene: Scene) -> list[ScoringStep]:
    """The points have been in sight all along, so one step shows where they came from."""
    assert scene.outcome
    tallies = {
        seat: StepScore(
            tuple((card, "plain") for line in lines for card in line.cards),
            scene.outcome.scores[seat],
            tuple(map(scene.game.explain, lines)),
        )
        for seat, lines in enumerate(scene.outcome.breakdown)
    }
    return [ScoringStep(phrase("Points pile"), "crazy-coconut", tallies)]


def closing_words(scene: Scene, seat: int) -> ClosingWords:
    player = scene.view.players[seat]
    points, missing = player.points, scene.view.target - player.points
    strength = plural_phrase(
        "%(n)s fruit card worth exactly %(points)s",
        "%(n)s fruit cards worth exactly %(points)s",
        len(player.pile),
        points=points,
    )
    if not missing:
        praise = phrase("You hit the target, and not one point too many!")
    elif not points:
        praise = PLAYED_TO_THE_END
    elif missing <= max(VALUES):
        praise = so_close(missing)
    else:
        praise = plural_phrase("You banked %(n)s point!", "You banked %(n)s points!", points)
    return ClosingWords([strength], praise)
