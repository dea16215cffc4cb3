"""What lies where on the table, and what the player to move can touch."""

from functools import lru_cache, partial

from fruitbowl.boards.faces import Fruit, fruits_of
from fruitbowl.boards.forms.edition_assumptions import Source
from fruitbowl.boards.regions import DEALING, BoardLayout, Macro, MacroCall, Regions, waiting_for
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import Phrase, phrase

from ...rules.view import View
from ..assumptions import POINTS, source_of_points, source_of_star_points
from ..words import fruit_name
from .faces import fruit_of

_table = partial(Macro, "fruit-passion/table.html")
_seat, _decks, _discards, _drawn = map(_table, ("seat", "decks", "discards", "drawn"))
_choose, _decide, _legend = map(_table, ("choose", "decide", "legend"))


def lay_out(scene: Scene) -> BoardLayout:
    game = scene.game
    view: View = scene.view
    choosing = "take" in scene.legal
    regions: Regions = {
        "legend": _legend_of(game, view.genius),
        "middle": [
            _decks(view.decks, choosing),
            _discards(game, view.discard, view.discard_size, choosing),
            _drawn(game, view.phase == "decide", view.drawn, scene.players[view.turn].character),
        ],
    }
    fruits = tuple(fruits_of(game, fruit_name).values())
    at_stake = view.discard if choosing else view.drawn
    for seat, player in enumerate(view.players):
        landing = fruit_of(at_stake) if at_stake and seat == view.turn else None
        regions[f"seat-{seat}"] = _seat(game, seat, player, fruits, landing)
    if scene.legal:
        regions["buttons"] = (
            _choose(game, view.discard, "pass" in scene.legal) if choosing else _decide()
        )
    elif scene.actor is not None:
        regions["buttons"] = waiting_for(scene.players[scene.actor])
    return BoardLayout(regions, _prompt(scene))


def _prompt(scene: Scene) -> Phrase:
    if scene.actor is None:
        return DEALING
    name, deciding = scene.name(scene.actor), scene.view.phase == "decide"
    if not scene.legal:
        if deciding:
            return phrase("%(name)s is looking at a card", name=name)
        return phrase("%(name)s is choosing a card", name=name)
    if deciding:
        return phrase("Your turn: keep it or discard it")
    if "pass" in scene.legal:
        return phrase("Your turn: take the last card or pass")
    return phrase("Your turn: draw or take a card")


@lru_cache(maxsize=128)
def _legend_of(game: Game, starred: tuple[str, ...]) -> MacroCall:
    """Fruits that score alike share one scale."""
    assumed = game.edition.assumed
    scales: dict[tuple[tuple[int, Source], ...], tuple[Fruit, ...]] = {}
    for name, fruit in fruits_of(game, fruit_name).items():
        runs = enumerate(game.edition.fruits[name].points, 1)
        points = tuple((it, source_of_points(assumed, name, run, it)) for run, it in runs)
        scales[points] = *scales.get(points, ()), fruit
    runs = enumerate(game.edition.genius.points if starred else (), 1)
    stars = tuple((it, source_of_star_points(assumed, run, it)) for run, it in runs)
    guessed = any(source == "guess" for scale in (*scales, stars) for _, source in scale)
    return _legend(game, tuple(scales.items()), starred, stars, POINTS if guessed else None)
