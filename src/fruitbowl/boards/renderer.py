"""What a game's `board` package gives, and the regions and cues that any page makes of that."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from fruitbowl.boards import results
from fruitbowl.boards.cues import SETTLE, Cue
from fruitbowl.boards.faces import Face
from fruitbowl.boards.regions import BoardLayout, Macro, Regions, words
from fruitbowl.boards.results import ClosingWords, ScoringStep
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.views import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_stage = Macro("boards/stage.html", "stage")
_head = Macro("boards/stage.html", "head")
kit = Macro("boards/card.html", "kit")


class BoardRenderer(Protocol):
    """A game's `board` package, which also has `templates/`, `static/board.css` and `art.svg`."""

    def faces(self, game: "Game") -> Mapping[str, Face]:
        """Give every card that can be shown, by id."""

    def lay_out(self, scene: Scene) -> BoardLayout:
        """Give the regions and the prompt of a game in play."""

    def cues_of(self, scene: Scene) -> Iterator[Cue]:
        """Show the scene's events, on the board that was there before them."""

    def scoring_steps(self, scene: Scene) -> Sequence[ScoringStep]:
        """Give the steps of the final scoring."""


class BoardExtras(NamedTuple):
    """The optional parts of a board. A board that has any exports them as `EXTRAS`."""

    closing_words: Callable[[Scene, int], ClosingWords] | None = None
    """Gives what the final screen says about a seat."""
    is_showdown: Callable[[Event], bool] = lambda event: False
    """Tells whether all who share a device watch this event, so that it must be covered again."""


def extras_of(renderer: BoardRenderer) -> BoardExtras:
    """Give a board's optional parts, with the defaults for those that it lacks."""
    return getattr(renderer, "EXTRAS", BoardExtras())


def render_board(
    renderer: BoardRenderer, scene: Scene, own_seats: Sequence[int] = ()
) -> BoardLayout:
    """Give every region of a board. `own_seats` are those of a device that several share."""
    if scene.outcome:
        if results.was_played_out(scene):
            viewers = own_seats if scene.seat is None else [scene.seat]
            steps, describe = renderer.scoring_steps(scene), extras_of(renderer).closing_words
            regions, prompt = results.lay_out_final_scores(scene, steps, describe, viewers)
        else:
            regions, prompt = results.lay_out_unfinished_game(scene)
        setting = _setting(scene, results.ranking(scene), "over")
    else:
        regions, prompt = renderer.lay_out(scene)
        count, own = len(scene.players), scene.seat
        others = range(count) if own is None else [(own + n) % count for n in range(1, count)]
        setting = _setting(scene, others, "watching" if own is None else "playing")
    return BoardLayout(setting | regions | {"prompt": words(prompt)}, prompt)


def cues_of(renderer: BoardRenderer, scene: Scene) -> list[Cue]:
    """Give the cues of the latest change, and after the last move those of the count."""
    cues = list(renderer.cues_of(scene))
    if results.was_played_out(scene) and scene.events:
        cues = cues[: cues.index(SETTLE)] if SETTLE in cues else cues
        setting = _setting(scene, range(len(scene.players)), "over counting")
        cues += results.scoring_cues(scene, renderer.scoring_steps(scene), setting)
    return cues


def _setting(scene: Scene, order: Sequence[int], mode: str) -> Regions:
    """Give the regions that hold no card: the stage, and who sits at it."""
    characters = tuple(player.character for player in scene.players)
    regions: Regions = {
        "kit": kit(scene.game),
        "stage": _stage(scene.game.name, characters, tuple(order), scene.seat, mode),
    }
    for seat, player in enumerate(scene.players):
        regions[f"head-{seat}"] = _head(seat, player)
    return regions
