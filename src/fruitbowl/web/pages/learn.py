"""The guided first game. It is a script, so its page gets every frame at once and no table."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from fastapi import APIRouter, HTTPException, Request
from jinja2 import Environment
from starlette.responses import Response

from fruitbowl.boards.regions import Macro
from fruitbowl.boards.renderer import cues_of, render_board
from fruitbowl.boards.scene import Player, Scene
from fruitbowl.boards.tutorial import Lesson, Tutorial
from fruitbowl.engine.seats import CHANCE
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.engine.views import Event
from fruitbowl.games import CATALOGUE
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables.tokens import is_id
from fruitbowl.web.canvas import Canvas, Frame
from fruitbowl.web.pages import narration
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import environment, language_of, render, root_of

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

router = APIRouter()
_go_on, _skip, _play_for_real = (
    Macro("table/buttons.html", name) for name in ("go_on", "skip", "play_for_real")
)
_LEARNER = 0


@router.get("/learn/{game_name}")
async def learn(request: Request, game_name: str, table: str = "") -> Response:
    """`table` is where the learner came from, and goes back to."""
    listing = CATALOGUE.get(game_name)
    if listing is None or (tutorial := listing.tutorial()) is None:
        raise HTTPException(404)
    tables, env = site_of(request).tables, environment(language_of(request), root_of(request))
    game = await tables.game(listing.name, 2, tutorial.options, tutorial.edition)
    back = f"{root_of(request)}/t/{table}" if is_id(table) else ""
    frames = _frames(env, game)
    return render(
        request, "learn.html", listing=listing, frame=frames[0], frames=frames, table=back
    )


@lru_cache(maxsize=32)
def _frames(env: Environment, game: "Game") -> list[Frame]:
    manifest, canvas, say = manifest_of(game), Canvas(env), env.filters["say"]
    tutorial, designer = manifest.tutorial(), manifest.board()
    assert tutorial
    players = [Player(say(phrase("Rookie")), "strawberry"), Player("Pip", "pear", "bot")]
    frames: list[Frame] = []
    news = narration.news()
    for scene, witnessed, lesson in _scenes(game, tutorial, players):
        if told := narration.of_play(game, witnessed, scene.names):
            news = narration.news(*told)
        regions = render_board(designer, scene).regions | {"news": news, "extra": _skip()}
        if lesson and lesson.move is None:
            regions["buttons"] = _go_on()
        elif scene.outcome:
            regions |= {"buttons": _play_for_real(game.name), "extra": []}
        sentences: list[Phrase] = narration.of_play(game, scene.events, scene.names)
        cues = [it for it in cues_of(designer, scene) if it.get("seat") != _LEARNER]  # no reaction
        frame = canvas.frame(regions, cues if frames else ()) | {
            "phase": "over" if scene.outcome else "playing",
            "actor": scene.actor,
            "turn": bool(lesson and lesson.move),
            "legal": scene.legal if lesson and lesson.move else (),
            "told": bool(told),
            "say": " ".join(map(say, sentences)),
        }
        if lesson:
            frame["lesson"] = lesson._asdict() | {"words": env.filters["with_names"](lesson.words)}
        frames.append(frame)
    return frames


def _scenes(
    game: "Game", tutorial: Tutorial, players: list[Player]
) -> Iterator[tuple[Scene, list[Event], Lesson | None]]:
    """The learner's scene at each lesson and each decision, with what a watcher saw on the way."""
    state = game.new(deal=False)
    own: list[Event] = []
    witnessed: list[Event] = []
    script = list(tutorial.script)
    first_decision = True
    while True:
        if state.actor != CHANCE:
            if first_decision:
                script.insert(0, Lesson(tutorial.goal))
                first_decision = False
            lesson = script[0] if script and isinstance(script[0], Lesson) else None
            yield Scene.of(state.copy(), _LEARNER, players)._replace(events=own), witnessed, lesson
            own, witnessed = [], []
        if not script:
            return
        step = script.pop(0)
        if move := step.move if isinstance(step, Lesson) else step:
            state.play(move)
            own += state.events(_LEARNER)
            witnessed += state.events(None)
