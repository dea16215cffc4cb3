"""Draws each game's table from what one seat may know.

A module named after the game's package gives `face(game, card)` and `lay_out(scene)`. What
they hand to a macro is immutable where it can be, so that the macro can be cached.
"""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from jinja2 import Environment
from markupsafe import Markup

from fruitbowl.web.boards.faces import Face
from fruitbowl.web.boards.scene import Board, Layout, Scene
from fruitbowl.web.shortcuts import macros

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

__all__ = ["Board", "Scene", "install", "render_board"]


class _Designer(Protocol):
    def face(self, game: "Game", card: str) -> Face: ...

    def lay_out(self, scene: Scene) -> Layout: ...


def install(env: Environment) -> None:
    """Gives an environment what the boards' templates need."""

    def card_face(game: "Game", card: str) -> Markup:
        face = _designer(game.listing.package).face(game, card)
        label = face.label or game.card_name(card)
        return Markup(env.get_template("boards/face.html").render(face=face, label=label))

    env.globals.update(card_face=card_face, enumerate=enumerate)  # Jinja's `loop` is slow


def render_board(env: Environment, scene: Scene) -> Board:
    """Draws a scene in the environment's language."""
    package = scene.game.listing.package
    layout = _designer(package).lay_out(scene)
    draw = macros(env, f"boards/{package}/{layout.template}.html").board
    content = draw(scene, scene.game, scene.view, **layout.values)
    say = env.filters["say"]
    html = macros(env, "boards/parts.html").cloth(scene, content)
    return Board(html, say(layout.prompt), say(layout.tip))


@cache
def _designer(package: str) -> _Designer:
    """Imported at first use, because a game's rules bring Numba with them."""
    return cast(_Designer, import_module(f"{__name__}.{package}"))
