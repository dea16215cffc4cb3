"""The count: the piles fan out fruit by fruit, and then come the starred cards."""

from fruitbowl.boards.results import (
    PLAYED_TO_THE_END,
    ClosingWords,
    Mark,
    ScoringStep,
    StepScore,
    praise_for_near_miss,
)
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase
from fruitbowl.engine.views import ScoreLine

from ..assumptions import assumption_behind
from ..words import fruit_name
from .faces import fruit_of


def scoring_steps(scene: Scene) -> list[ScoringStep]:
    assert scene.outcome
    game = scene.game
    piles: dict[str, dict[int, StepScore]] = {fruit: {} for fruit in game.edition.fruits}
    starred: dict[int, StepScore] = {}
    for seat, lines in enumerate(scene.outcome.breakdown):
        for line in lines:
            tallies = starred if line.kind == "genius" else piles[fruit_of(line.cards[0])]
            tallies[seat] = StepScore(
                _fan(line),
                line.points,
                (game.explain(line),),
                _stamp(game, line),
                assumption_behind(game.edition, line),
            )
    steps = [
        ScoringStep(phrase("The %(fruit)s pile", fruit=fruit_name(fruit)), f"{fruit}-1", tallies)
        for fruit, tallies in piles.items()
        if tallies
    ]
    if starred:
        steps.append(ScoringStep(phrase("The starred cards"), scene.view.genius[0], starred))
    return steps


def _fan(line: ScoreLine) -> tuple[tuple[str, Mark], ...]:
    """Give a line's cards in rising order, with a place for the card that ended its run."""
    if line.kind == "duplicate":
        return tuple((it, "spoils" if line.cards.count(it) > 1 else "idle") for it in line.cards)
    run = list(dict.fromkeys(line.cards))[: line.count]
    fan: list[tuple[str, Mark]] = []
    for card in line.cards:
        fan.append((card, "scores" if card in run and (card, "scores") not in fan else "idle"))
    if line.about:
        fan.insert(sum(card in run for card in line.cards), (line.about, "missing"))
    return tuple(fan)


def _stamp(game: Game, line: ScoreLine) -> Phrase | None:
    if line.kind == "duplicate":
        return phrase("Spoiled!")
    if line.about or not line.points:
        return None
    if line.kind == "genius":
        return phrase("Genius!")
    whole = len(game.edition.fruits[fruit_of(line.cards[0])].points)
    return phrase("Full run!") if line.count == whole else None


def closing_words(scene: Scene, seat: int) -> ClosingWords:
    assert scene.outcome
    lines = scene.outcome.breakdown[seat]
    runs = [line for line in lines if line.kind not in ("genius", "duplicate") and line.count]
    starred = sum(line.count for line in lines if line.kind == "genius" and line.points)
    in_runs = sum(run.count for run in runs)
    strengths = []
    if in_runs:
        strengths.append(plural_phrase("%(n)s card in a run", "%(n)s cards in runs", in_runs))
    if starred:
        strengths.append(plural_phrase("%(n)s star", "%(n)s stars", starred))
    spoiled = [any(it.kind == "duplicate" for it in other) for other in scene.outcome.breakdown]
    if any(spoiled) and not spoiled[seat]:
        # Translators: This is one of the `things` that a player won with.
        strengths.append(phrase("no spoiled pile"))
    kept = [card for line in lines if line.kind != "genius" for card in line.cards]
    return ClosingWords(strengths, praise_for_near_miss(scene, seat) or _praise(runs, kept))


def _praise(runs: list[ScoreLine], kept: list[str]) -> Phrase:
    longest = max(runs, key=lambda run: run.count, default=None)
    if longest and longest.count >= 3:
        fruit = fruit_name(fruit_of(longest.cards[0]))
        return phrase("You built a run from 1 to %(n)s: %(fruit)s!", n=longest.count, fruit=fruit)
    if len(set(kept)) == len(kept) >= 4:
        return phrase("You never kept the same card twice. What a memory!")
    if runs:
        return plural_phrase("You started %(n)s run!", "You started %(n)s runs!", len(runs))
    if kept:
        different = len(set(kept))
        return plural_phrase("You found %(n)s card!", "You found %(n)s different cards!", different)
    return PLAYED_TO_THE_END
