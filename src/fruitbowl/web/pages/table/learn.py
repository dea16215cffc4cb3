"""The guided first game. It is a script, so its page gets every frame at once and no table."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, HTTPException, Query, Request
from jinja2 import Environment
from starlette.responses import JSONResponse, Response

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
from fruitbowl.web.frames import Frame, RegionDiffer
from fruitbowl.web.pages.table import narration
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import environment, language_of, render, root_of

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game, State

router = APIRouter()
_go_on, _skip, _play_for_real = (
    Macro("table/buttons.html", name) for name in ("go_on", "skip", "play_for_real")
)
_LEARNER = 0


@router.get("/learn/{game_name}")
async def learn(request: Request, game_name: str, table: str = "") -> Response:
    """Show the guided game. Afterwards the learner returns to `table`, if they came from one."""
    game, env = await _game(request, game_name), environment(language_of(request), root_of(request))
    back = f"{root_of(request)}/t/{table}" if is_id(table) else ""
    frames = _frames(env, game, ())
    return render(
        request, "learn.html", listing=game.listing, frame=frames[0], frames=frames, table=back
    )


@router.get("/learn/{game_name}/frames")
async def frames_after(
    request: Request, game_name: str, move: Annotated[list[str], Query(max_length=50)]
) -> Response:
    """Give all the frames of a guided game that the learner has begun with these moves."""
    env = environment(language_of(request), root_of(request))
    return JSONResponse(_frames(env, await _game(request, game_name), tuple(move)))


async def _game(request: Request, game_name: str) -> "Game":
    listing = CATALOGUE.get(game_name)
    if listing is None or (tutorial := listing.tutorial()) is None:
        raise HTTPException(404)
    return await site_of(request).tables.game(listing.name, 2, tutorial.options, tutorial.edition)


@lru_cache(maxsize=32)
def _frames(env: Environment, game: "Game", moves_made: tuple[str, ...]) -> list[Frame]:
    manifest, differ, say = manifest_of(game), RegionDiffer(env), env.filters["say"]
    tutorial, renderer = manifest.tutorial(), manifest.board()
    assert tutorial
    # Translators: This is the player's own name in a guided game.
    players = [Player(say(phrase("Rookie")), "strawberry"), Player("Pip", "pear", "bot")]
    frames: list[Frame] = []
    news = narration.news()
    for scene, witnessed, lesson in _scenes(game, tutorial, players, iter(moves_made)):
        if told := narration.of_play(game, witnessed, scene.names):
            news = narration.news(*told)
        regions = render_board(renderer, scene).regions | {"news": news, "extra": _skip()}
        if lesson and lesson.move is None:
            regions["buttons"] = _go_on()
        elif scene.outcome:
            regions |= {"buttons": _play_for_real(game.name), "extra": []}
        sentences: list[Phrase] = narration.of_play(game, scene.events, scene.names)
        # A bot's reactions are left out for the learner's seat, because a person plays it.
        cues = [it for it in cues_of(renderer, scene) if it.get("seat") != _LEARNER]
        frame = differ.frame(regions, cues if frames else ()) | {
            "phase": "over" if scene.outcome else "playing",
            "actor": scene.actor,
            "turn": bool(lesson and lesson.move),
            "legal": scene.legal if lesson and lesson.move else (),
            "told": bool(told),
            "say": " ".join(map(say, sentences)),
        }
        if lesson:
            frame["lesson"] = {
                "words": env.filters["with_names"](lesson.words),
                "place": lesson.place,
                "move": lesson.move,
                "accepted": [lesson.move, *lesson.also],
            }
        frames.append(frame)
    return frames


def _scenes(
    game: "Game", tutorial: Tutorial, players: list[Player], moves_made: Iterator[str]
) -> Iterator[tuple[Scene, list[Event], Lesson | None]]:
    """Yield the learner's scene at each lesson and decision, with what a watcher saw before it."""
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
            if lesson and lesson.move:
                lesson = script[0] = lesson._replace(move=_playable(state, lesson.move))
            yield Scene.of(state.copy(), _LEARNER, players)._replace(events=own), witnessed, lesson
            own, witnessed = [], []
        if not script:
            return
        step = script.pop(0)
        if move := _learners_move(step, moves_made) if isinstance(step, Lesson) else step:
            state.play(move if isinstance(step, Lesson) else _playable(state, move))
            own += state.events(_LEARNER)
            witnessed += state.events(None)


def _learners_move(lesson: Lesson, moves_made: Iterator[str]) -> str | None:
    move = lesson.move and next(moves_made, lesson.move)
    if move != lesson.move and move not in lesson.also:
        raise HTTPException(404)
    return move


def _playable(state: "State", move: str) -> str:
    """A deck that the script draws from can be empty, if the learner has drawn from it too."""
    if state.actor == CHANCE or move in state.legal_moves():
        return move
    return next(it for it in state.legal_moves() if it.split()[0] == move.split(maxsplit=1)[0])
