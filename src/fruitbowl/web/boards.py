"""Draws each game's table from what one seat may know."""

from typing import TYPE_CHECKING

from jinja2 import Environment
from markupsafe import Markup

from fruitbowl.boards.scene import Board, Scene
from fruitbowl.games.manifest import manifest_of
from fruitbowl.web.shortcuts import macros

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

__all__ = ["Board", "Scene", "install", "render_board"]


def install(env: Environment) -> None:
    """Gives an environment what the boards' templates need."""

    def card_face(game: "Game", card: str) -> Markup:
        face = manifest_of(game).board().face(game, card)
        label = face.label or game.card_name(card)
        return Markup(env.get_template("boards/face.html").render(face=face, label=label))

    env.globals.update(card_face=card_face, enumerate=enumerate)  # Jinja's `loop` is slow


def render_board(env: Environment, scene: Scene) -> Board:
    """Draws a scene in the environment's language."""
    layout = manifest_of(scene.game).board().lay_out(scene)
    draw = macros(env, f"{scene.game.name}/{layout.template}.html").board
    content = draw(scene, scene.game, scene.view, **layout.values)
    say = env.filters["say"]
    html = macros(env, "boards/parts.html").cloth(scene, content)
    return Board(html, say(layout.prompt), say(layout.tip))
