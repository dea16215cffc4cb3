"""The end of any game: the count, step by step, and then the winner."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from fruitbowl.boards import cues
from fruitbowl.boards.cues import Cue, Sound
from fruitbowl.boards.forms.edition_assumptions import EditionAssumption
from fruitbowl.boards.regions import BoardLayout, Macro, Regions, words
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.text.phrases import Phrase, join_with_and, phrase, plural_phrase

_counted = Macro("boards/results.html", "counted")
_step_title = Macro("boards/results.html", "step_title")
_result = Macro("boards/results.html", "result")
_ending = Macro("boards/results.html", "ending")
_unscored = Macro("boards/results.html", "unscored")

Mark = Literal["plain", "scores", "idle", "spoils", "missing"]


class StepScore(NamedTuple):
    """What one player's cards come to in one step of the count."""

    cards: tuple[tuple[str, Mark], ...]
    points: int
    reasons: tuple[Phrase, ...]
    stamp: Phrase | None = None
    """A word for a moment that deserves one; it counts as good if there are points."""
    guess: EditionAssumption | None = None
    """What its points rest on, if that is a guess of ours."""


class ScoringStep(NamedTuple):
    title: Phrase
    card: str
    """The card that stands for this step."""
    tallies: Mapping[int, StepScore]


class ClosingWords(NamedTuple):
    """What the final screen says about one seat. A young child should understand both parts."""

    strengths: Sequence[Phrase]
    """What brought the points, for the list in "Ada won with 16 bananas and the Banana Split"."""
    praise: Phrase
    """One true and kind sentence, addressed to the player."""


PLAYED_TO_THE_END = phrase("You played to the very end. Well done!")
"""The praise for a player of whom a game has nothing better to say."""


def so_close(missing: int) -> Phrase:
    return plural_phrase(
        "So close! You needed just %(n)s more point.",
        "So close! You needed just %(n)s more points.",
        missing,
    )


def praise_for_near_miss(scene: Scene, seat: int) -> Phrase | None:
    """Tell a seat that lost by at most a tenth of the best score what it needed to win."""
    assert scene.outcome
    best = max(scene.outcome.scores)
    behind = best - scene.outcome.scores[seat]
    is_near = seat not in scene.outcome.winners and 10 * behind <= best
    return so_close(behind + 1) if is_near else None


def was_played_out(scene: Scene) -> bool:
    """Tell whether the game has scores. One that was conceded or ended by agreement has none."""
    return scene.outcome is not None and scene.outcome.reason not in ("conceded", "ended")


def ranking(scene: Scene) -> list[int]:
    """Give the seats from first to last."""
    assert scene.outcome
    scores, winners = scene.outcome.scores, scene.outcome.winners
    return sorted(range(len(scores)), key=lambda seat: (seat not in winners, -scores[seat]))


def lay_out_final_scores(
    scene: Scene,
    steps: Sequence[ScoringStep],
    describe: Callable[[Scene, int], ClosingWords] | None,
    viewers: Sequence[int],
) -> BoardLayout:
    """Give the scores, why the winner won, and a kind word for the seats in `viewers`."""
    game, outcome, players = scene.game, scene.outcome, scene.players
    assert outcome
    closing = [
        describe(scene, seat) if describe else ClosingWords((), PLAYED_TO_THE_END)
        for seat in range(len(players))
    ]
    # With over four players, the middle of the screen fits only one reason for the win and one line
    # of praise. Each seat's own region shows its details.
    room = 2 if len(players) <= 4 else 1
    reasons = tuple(
        _why_won(scene, seat, closing[seat].strengths)
        for seat in outcome.winners[:room]
        if closing[seat].strengths
    )
    praised = [seat for seat in reversed(ranking(scene)) if seat in viewers][:room]
    praise = tuple((players[seat].character, closing[seat].praise) for seat in praised)
    regions: Regions = {"middle": _ending(game, _winning_characters(scene), reasons, praise)}
    best = max(1, *outcome.scores)
    for seat, score in enumerate(outcome.scores):
        tallies = tuple(step.tallies[seat] for step in steps if seat in step.tallies)
        own_praise = closing[seat].praise if seat in viewers else None
        won = seat in outcome.winners
        regions[f"seat-{seat}"] = _result(game, score, best, won, tallies, own_praise)
    if outcome.reason == "turn-limit":
        return BoardLayout(regions, phrase("Time is up: nobody wins."))
    return BoardLayout(regions, game.verdict(outcome, scene.names))


def lay_out_unfinished_game(scene: Scene) -> BoardLayout:
    """Give the final screen of a game that was not played out, and so has no scores."""
    outcome = scene.outcome
    assert outcome
    regions: Regions = {"middle": _ending(scene.game, _winning_characters(scene), (), ())}
    for seat, player in enumerate(scene.players):
        regions[f"seat-{seat}"] = _unscored(seat in outcome.winners, player.conceded)
    return BoardLayout(regions, scene.game.verdict(outcome, scene.names))


def _winning_characters(scene: Scene) -> tuple[str, ...]:
    assert scene.outcome
    return tuple(scene.players[seat].character for seat in scene.outcome.winners)


def _why_won(scene: Scene, seat: int, strengths: Sequence[Phrase]) -> Phrase:
    name, things = scene.name(seat), join_with_and(strengths)
    if len(scene.players) == 1:
        # Translators: `things` is a list such as “9 bananas and 2 stars”. A colon may precede it.
        return phrase("%(name)s finished with %(things)s.", name=name, things=things)
    # Translators: `things` is a list such as “9 bananas and 2 stars”. A colon may precede it.
    return phrase("%(name)s won with %(things)s.", name=name, things=things)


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
                sound: Sound = "coin" if tally.points > 0 else "spoil"
                # Translators: `word` is an exclamation, such as “Boom!”.
                text = phrase("%(name)s: %(word)s", name=scene.name(seat), word=tally.stamp)
                yield cues.banner(text, f"character-{scene.players[seat].character}", sound)
        yield cues.pause(0.6)
    yield cues.SETTLE
    if scene.outcome and scene.outcome.winners:
        yield {"kind": "confetti", "sound": "win"}
        yield from (cues.react(seat, "clap") for seat in ranking(scene)[1:])
