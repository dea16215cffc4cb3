"""Cherry Pick in a browser."""

from fruitbowl.boards.faces import Face, counted_face, drawn
from fruitbowl.boards.scene import DEALING, Layout, Scene
from fruitbowl.engine.game import Game
from fruitbowl.engine.phrases import phrase


def face(game: Game, card: str) -> Face:
    cherries = game.card_numbers[card]
    return counted_face(drawn("cherry"), cherries, corner=str(cherries))


def lay_out(scene: Scene) -> Layout:
    if scene.outcome:
        prompt = scene.game.verdict(scene.outcome, scene.names)
    elif scene.legal:
        prompt = phrase("Keep your card, or swap it.")
    elif scene.actor is not None:
        prompt = phrase("%(name)s is deciding", name=scene.names[scene.actor])
    else:
        prompt = DEALING
    return Layout("play", {}, prompt)
