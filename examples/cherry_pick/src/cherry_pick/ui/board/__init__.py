"""Cherry Pick in a browser."""

from collections.abc import Iterator

from fruitbowl.sdk import (
    DEALING,
    BoardLayout,
    Cue,
    Face,
    Game,
    Macro,
    Regions,
    Scene,
    ScoringStep,
    StepScore,
    builtin_picture,
    face_with_count,
    flip,
    fly,
    pause,
    phrase,
    stamp,
    waiting_for,
)

from ...game import Drew, Kept, Swapped

_seat, _deck, _buttons = (
    Macro("cherry-pick/table.html", name) for name in ("seat", "deck", "buttons")
)


def faces(game: Game) -> dict[str, Face]:
    return {
        card: face_with_count(builtin_picture("cherry"), cherries, corner=str(cherries))
        for card, cherries in game.card_numbers.items()
    }


def lay_out(scene: Scene) -> BoardLayout:
    view = scene.view
    regions: Regions = {"middle": _deck()}
    for seat, (held, discard) in enumerate(zip(view.hands, view.discards, strict=True)):
        regions[f"seat-{seat}"] = _seat(scene.game, seat, seat <= view.turn, held, discard)
    if scene.legal:
        return BoardLayout(regions | {"buttons": _buttons()}, phrase("Keep your card, or swap it."))
    if scene.actor is None:
        return BoardLayout(regions, DEALING)
    regions["buttons"] = waiting_for(scene.players[scene.actor])
    return BoardLayout(regions, phrase("%(name)s is deciding", name=scene.name(scene.actor)))


def cues_of(scene: Scene) -> Iterator[Cue]:
    """A cue names places, which the template marks with `data-place`."""
    for event in scene.events:
        match event:
            case Drew(seat, card):
                yield fly(card, "deck", f"held-{seat}", "deal")
            case Kept(seat):
                yield stamp(f"held-{seat}", phrase("Kept!"), "good", "coin")
            case Swapped(seat, card):
                yield flip(card, f"held-{seat}")
                yield fly(card, f"held-{seat}", f"discard-{seat}")
    if scene.outcome:
        yield from (flip(card, f"held-{seat}") for seat, card in enumerate(scene.view.hands))
        yield pause(1)


def scoring_steps(scene: Scene) -> list[ScoringStep]:
    assert scene.outcome
    tallies = {
        seat: StepScore(((line.cards[0], "plain"),), line.points, (scene.game.explain(line),))
        for seat, (line,) in enumerate(scene.outcome.breakdown)
    }
    return [ScoringStep(phrase("Cherries"), "cherry-1", tallies)]
