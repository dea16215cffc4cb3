"""The end of any game: the count, step by step, and then the winner."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from fruitbowl.boards import cues
from fruitbowl.boards.cues import Cue, Sound
from fruitbowl.boards.forms.assumptions import Assumption
from fruitbowl.boards.regions import BoardLayout, Macro, Regions, words
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.text.phrases import Phrase, phrase

_counted = Macro("boards/results.html", "counted")
_step_title = Macro("boards/results.html", "step_title")
_result = Macro("boards/results.html", "result")
_winners = Macro("boards/results.html", "winners")

Mark = Literal["plain", "scores", "idle", "spoils", "missing"]


class StepScore(NamedTuple):
    """What one player's cards come to in one step of the count."""

    cards: tuple[tuple[str, Mark], ...]
    points: int
    reasons: tuple[Phrase, ...]
    stamp: Phrase | None = None
    """A word for a moment that deserves one; it counts as good if there are points."""
    guess: Assumption | None = None
    """What its points rest on, if that is a guess of ours."""


class ScoringStep(NamedTuple):
    title: Phrase
    card: str
    """The card that stands for this step."""
    tallies: Mapping[int, StepScore]


def ranking(scene: Scene) -> list[int]:
    assert scene.outcome
    scores = scene.outcome.scores
    return sorted(range(len(scores)), key=lambda seat: -scores[seat])


def lay_out(scene: Scene, steps: Sequence[ScoringStep]) -> BoardLayout:
    game, outcome = scene.game, scene.outcome
    assert outcome
    best = max(1, *outcome.scores)
    regions: Regions = {
        "middle": _winners(game, tuple(scene.players[seat].character for seat in outcome.winners))
    }
    for seat, score in enumerate(outcome.scores):
        tallies = tuple(step.tallies[seat] for step in steps if seat in step.tallies)
        regions[f"seat-{seat}"] = _result(game, score, best, seat in outcome.winners, tallies)
    if outcome.reason == "turn-limit":
        return BoardLayout(regions, phrase("Time is up: nobody wins."))
    return BoardLayout(regions, game.verdict(outcome, scene.names))


def scoring_cues(scene: Scene, steps: Sequence[ScoringStep], setting: Regions) -> Iterator[Cue]:
    """Add up the scores in everybody's sight. `setting` is the stage on which that happens."""
    totals = [0] * len(scene.players)
    for step in steps if len(steps) > 1 else ():
        regions = setting | {
            "prompt": words(phrase("Time to count!")),
            "middle": _step_title(scene.game, step.card, step.title),
        }
        for seat in range(len(totals)):
            tally = step.tallies.get(seat)
            totals[seat] += tally.points if tally else 0
            regions[f"seat-{seat}"] = _counted(scene.game, step.card, tally, totals[seat])
        yield cues.redraw(regions)
        yield cues.pause(1.1, "count")
        for seat, tally in step.tallies.items():
            if tally.stamp:
                good = tally.points > 0
                sound: Sound = "coin" if good else "spoil"
                yield cues.stamp(f"name-{seat}", tally.stamp, "good" if good else "bad", sound)
        yield cues.pause(0.7)
    yield cues.SETTLE
    if scene.outcome and scene.outcome.winners:
        yield {"kind": "confetti", "sound": "win"}
        yield from (cues.react(seat, "clap") for seat in ranking(scene)[1:])
