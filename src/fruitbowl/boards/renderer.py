"""What a game's `board` package gives, and the regions and cues that any page makes of that."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from fruitbowl.boards import results
from fruitbowl.boards.cues import SETTLE, Cue
from fruitbowl.boards.faces import Face
from fruitbowl.boards.regions import BoardLayout, Macro, Regions, words
from fruitbowl.boards.results import ScoringStep
from fruitbowl.boards.scene import Scene

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_stage = Macro("boards/stage.html", "stage")
_head = Macro("boards/stage.html", "head")
kit = Macro("boards/card.html", "kit")


class BoardRenderer(Protocol):
    """Its folder also holds `templates/`, `static/board.css` and `art.svg`."""

    def faces(self, game: "Game") -> Mapping[str, Face]:
        """Every card that can be shown, by id."""

    def lay_out(self, scene: Scene) -> BoardLayout:
        """A game in play."""

    def cues_of(self, scene: Scene) -> Iterator[Cue]:
        """The scene's events, as they play on the board that was there before them."""

    def scoring_steps(self, scene: Scene) -> Sequence[ScoringStep]:
        """The steps of the final scoring."""


def render_board(renderer: BoardRenderer, scene: Scene) -> BoardLayout:
    """Every region of a board, in play or at the end."""
    if scene.outcome:
        regions, prompt = results.lay_out(scene, renderer.scoring_steps(scene))
        setting = _setting(scene, results.ranking(scene), "over")
    else:
        regions, prompt = renderer.lay_out(scene)
        count, own = len(scene.players), scene.seat
        others = range(count) if own is None else [(own + n) % count for n in range(1, count)]
        setting = _setting(scene, others, "watching" if own is None else "playing")
    return BoardLayout(setting | regions | {"prompt": words(prompt)}, prompt)


def cues_of(renderer: BoardRenderer, scene: Scene) -> list[Cue]:
    """The cues of the latest change, and after the last one the count."""
    cues = list(renderer.cues_of(scene))
    if scene.outcome and scene.events:
        cues = cues[: cues.index(SETTLE)] if SETTLE in cues else cues
        setting = _setting(scene, range(len(scene.players)), "over counting")
        cues += results.scoring_cues(scene, renderer.scoring_steps(scene), setting)
    return cues


def _setting(scene: Scene, order: Sequence[int], mode: str) -> Regions:
    """The regions that hold no card: the stage, and who sits at it."""
    characters = tuple(player.character for player in scene.players)
    regions: Regions = {
        "kit": kit(scene.game),
        "stage": _stage(scene.game.name, characters, tuple(order), scene.seat, mode),
    }
    for seat, player in enumerate(scene.players):
        regions[f"head-{seat}"] = _head(seat, player)
    return regions
