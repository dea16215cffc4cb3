"""One browser's picture of a table, as frames: the regions that changed, and a move's cues.

Everything about the game comes through one seat's view and events, or a watcher's.
"""

import time
import zlib
from collections.abc import Sequence
from functools import partial

from starlette.requests import HTTPConnection

from fruitbowl import bots
from fruitbowl.boards.cues import SETTLE, Cue
from fruitbowl.boards.regions import BoardLayout, Macro, Regions, words
from fruitbowl.boards.renderer import cues_of, kit, render_board
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.engine.views import Event
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables import Table
from fruitbowl.tables.feed import Reaction
from fruitbowl.web.canvas import Canvas, Frame
from fruitbowl.web.pages import narration
from fruitbowl.web.pages.passes import ShownPass
from fruitbowl.web.pages.surroundings import Known, Surroundings
from fruitbowl.web.pages.viewer import Viewer
from fruitbowl.web.pages.visitor import token_of
from fruitbowl.web.templating import environment, language_of, root_of

_FIRST_NEWS = 4  # sentences; where a game is played on from a replay, one change holds many moves
_buttons = partial(Macro, "table/buttons.html")
_uncover, _afterwards, _hint = _buttons("uncover"), _buttons("afterwards"), _buttons("hint")
_take_back, _stand_in = _buttons("take_back"), _buttons("stand_in")
_watching, _notice = _buttons("watching"), _buttons("notice")
_getting_ready = _buttons("getting_ready")
_best, _standing = _buttons("best"), _buttons("standing")


class Screen:
    def __init__(self, request: HTTPConnection, table: Table, known: Known) -> None:
        env = self._env = environment(language_of(request), root_of(request))
        self.viewer = Viewer(token_of(request), table)
        self.say = env.filters["say"]
        self._canvas = Canvas(env)
        self._number_shown: int | None = None  # of the game whose board the page has
        self._next: Table | None = None  # the table that has gone on, while this page has not
        self._moving_on = False
        self._surroundings = Surroundings(request, env, self.viewer, known)
        self._surroundings.refresh()
        self._news = narration.news(*self._tell(table.events(None))[-_FIRST_NEWS:])

    @property
    def table(self) -> Table:
        return self.viewer.table

    def first_frame(self) -> Frame:
        """In a game over days, it tells a returning player what they have missed."""
        table, frame = self.table, self.frame() | {"game": self.table.game_name}
        missed = table.setup.no_hurry and table.phase == "playing" and self.viewer.own
        if missed and (told := self._tell(table.since_turn_of(self.viewer.own))):
            frame["since"] = str(self._env.get_template("table/since.html").render(told=told))
        return frame

    def turn_to(self, table: Table) -> Frame:
        """The frame after an update."""
        if self._stays_with_scores(table):
            self._next = table
            return self.frame()
        before, self._next = self.table, None
        self.viewer.follow(table)
        public = [] if table.setup is before.setup else list(narration.of_people(before, table))
        if table.number != before.number:
            self._surroundings.earlier_record, self._moving_on = before.record_id, False
        self._surroundings.refresh()
        moved = table.number != before.number or table.step != before.step
        events = table.events(self.viewer.seat) if moved else []
        private = public + self._tell(events)
        if moved:
            witnessed = table.events(None)
            public = private if witnessed == events else public + self._tell(witnessed)
        if public or table.number != before.number:
            self._news = narration.news(*public)
        frame = self.frame(events, private, prompted=moved or table.phase != before.phase)
        if table.game_name != before.game_name:
            frame["game"] = table.game_name
        return frame | {"told": True} if public else frame

    def _stays_with_scores(self, table: Table) -> bool:
        """Players leave them when ready. Watchers follow the next game, and all follow a clock."""
        gone_on = self.table.phase == "over" and table.number != self.table.number
        may_wait = table.phase == "lobby" or (bool(self.viewer.own) and not table.setup.clock)
        return gone_on and may_wait and not self._moving_on

    def move_on(self) -> Frame | None:
        """Leave the scores. With no frame, the table itself has yet to."""
        self._moving_on = self.table.phase == "over"
        return self.turn_to(self._next) if self._next else None

    def show_pass(self, shown: ShownPass) -> Frame:
        template = self._env.get_template("table/pass.html")
        return {"pass": template.render(shown=shown)}

    def uncover(self, number: int, step: int) -> Frame:
        self.viewer.uncover(number, step)
        return self.frame(prompted=True)

    def pong(self) -> Frame:
        """Time alone can change one thing: a player who keeps all waiting may be replaced."""
        return self.frame() if self._surroundings.refresh() else {}

    def reaction(self, table: Table, reaction: Reaction) -> Frame:
        known = reaction.seat is not None and reaction.seat < len(table.seats)
        name = table.names[reaction.seat or 0] if known else self.say(phrase("A watcher"))
        return {"reaction": reaction.name, "seat": reaction.seat if known else None, "name": name}

    def frame(
        self, events: Sequence[Event] = (), told: Sequence[Phrase] = (), *, prompted: bool = False
    ) -> Frame:
        """`told` is for a screen reader, and may name the viewer's own cards."""
        table, viewer = self.table, self.viewer
        phase, to_move = table.phase, viewer.to_move
        legal: Sequence[str] = ()
        cues: list[Cue] = []
        if phase == "lobby":
            regions, prompt = self._lobby()
        else:
            scene, designer = self._scene(events), manifest_of(table.game).board()
            regions, prompt = render_board(designer, scene)
            regions |= {"news": self._news, **self._controls(scene)}
            legal, cues = scene.legal, list(filter(self._is_shown, cues_of(designer, scene)))
            if cues and self._number_shown != table.number:  # the board must be there first
                cues = [SETTLE, *(cue for cue in cues if cue is not SETTLE)]
            self._number_shown = table.number
            if viewer.covered:
                prompt = phrase("Pass the device to %(name)s", name=scene.name(table.actor or 0))
                regions["prompt"] = words(prompt)
            if self._next and self._next.actor in self._next.seats_held_by(viewer.device):
                to_move, prompt = True, phrase("The next game is waiting for you")
                regions["prompt"] = words(prompt)
        regions |= self._surroundings.sheets
        if prompted and (to_move or phase == "over"):
            told = [*told, prompt]
        frame = self._canvas.frame(regions, cues)
        if table.deadline:
            frame["clock"] = round(table.deadline - time.time(), 1)
        return frame | {
            "at": {"revision": table.revision, "number": table.number, "step": table.step},
            "phase": phase,
            "seat": viewer.seat,
            "actor": table.actor,
            "turn": to_move,
            "watching": not viewer.own,
            "legal": legal,
            "say": " ".join(map(self.say, told)),
        }

    def _tell(self, events: Sequence[Event]) -> list[Phrase]:
        return narration.of_play(self.table.game, events, self._surroundings.names)

    def _lobby(self) -> BoardLayout:
        prompt, stage = self._surroundings.lobby_prompt(), self._surroundings.lobby
        return BoardLayout(
            {"kit": kit(self.table.game), "stage": stage, "prompt": words(prompt)}, prompt
        )

    def _scene(self, events: Sequence[Event]) -> Scene:
        table, seat, outcome = self.table, self.viewer.seat, self.table.outcome
        deciding = self.viewer.to_move and not self.viewer.covered
        return Scene(
            game=table.game,
            view=table.open_view() if outcome else table.view(seat),
            seat=seat,
            players=self._surroundings.players,
            legal=table.legal(seat) if deciding else (),
            refusal=partial(table.refusal, seat) if deciding else None,
            events=events,
            outcome=outcome,
        )

    def _controls(self, scene: Scene) -> Regions:
        """What there is to press that is the table's business, and not the game's."""
        table, viewer, actor = self.table, self.viewer, scene.actor or 0
        if viewer.covered:
            return {"buttons": _uncover(scene.players[actor])}
        if scene.outcome:
            onward = "next" if self._next else "again" if viewer.is_member else None
            has_coach = manifest_of(table.game).has_coach
            regions: Regions = {"buttons": _afterwards(table.record_id, has_coach, onward)}
            if len(table.seats) == 1 and not table.seats[0].bot:
                regions["hand"] = _best(scene.outcome.scores[0], table.best)
            elif table.number > 1:
                regions["hand"] = _standing(table.number, tuple(scene.players))
            return regions
        if viewer.replaced is not None and not viewer.to_move:
            return {"buttons": _take_back(viewer.replaced, scene.players[viewer.replaced])}
        if self._surroundings.stalled:
            return {"buttons": _stand_in(actor, scene.players[actor])}
        if table.bot_to_move and bots.is_getting_ready(table.bot_to_move, table.game):
            return {"buttons": _getting_ready(scene.players[actor])}
        if scene.legal and manifest_of(table.game).has_coach:
            return {"extra": _hint()}
        if viewer.own:
            return {}
        if self._surroundings.notice:
            return {"buttons": _notice(self.say(self._surroundings.notice))}
        return {"buttons": _watching(bool(viewer.people))}

    def _is_shown(self, cue: Cue) -> bool:
        """People react for themselves. Bots do to every other chance, on all screens alike."""
        if cue["kind"] != "react":
            return True
        lot = zlib.crc32(f"{self.table.id} {self.table.revision} {cue['seat']}".encode())
        return self.table.seats[cue["seat"]].bot is not None and lot % 100 < 50
