"""One browser's picture of a table, as frames: the regions that changed, and a move's cues.

Everything about the game comes through one seat's view and events, or a watcher's.
"""

import time
import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from starlette.requests import HTTPConnection

from fruitbowl import bots, coach
from fruitbowl.boards.cues import SETTLE, Cue
from fruitbowl.boards.regions import BoardLayout, Macro, Regions, words
from fruitbowl.boards.renderer import cues_of, kit, render_board
from fruitbowl.boards.results import was_played_out
from fruitbowl.boards.scene import Scene
from fruitbowl.bots.ladder_rung import Rung
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.engine.views import Event
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables import Table
from fruitbowl.tables.history import opponents
from fruitbowl.tables.running.feed import Reaction
from fruitbowl.tables.state import proposals
from fruitbowl.tables.state.powers import phase_of
from fruitbowl.web.frames import Frame, RegionDiffer
from fruitbowl.web.pages.table import narration
from fruitbowl.web.pages.table.panels import DeviceProfile, TablePanels
from fruitbowl.web.pages.table.viewer import Viewer
from fruitbowl.web.pages.visitor import token_of
from fruitbowl.web.templating import environment, language_of, root_of

_FIRST_NEWS = 4  # One change can hold many moves, so a new page is told only this many sentences.
_MOST_SEATS_WITH_HABIT = 4  # More rows of scores leave no room for the next opponent's habit.
_buttons = partial(Macro, "table/buttons.html")
_uncover, _afterwards, _hint = _buttons("uncover"), _buttons("afterwards"), _buttons("hint")
_end_stand_in, _stand_in = _buttons("end_stand_in"), _buttons("stand_in")
_takeback, _how_it_counts = _buttons("takeback"), _buttons("how_it_counts")
_watching, _notice = _buttons("watching"), _buttons("notice")
_getting_ready, _next_habit = _buttons("getting_ready"), _buttons("next_habit")
_best, _standing, _play_as = _buttons("best"), _buttons("standing"), _buttons("play_as")
_see_points = Macro("boards/results.html", "see_points")


def _cue_speed(pace: float | None) -> float:
    """A host who picks fast or slow bots also wants their cards shown for less time, or more."""
    if pace is None or 0.5 <= pace <= 2:
        return 1
    return 1.5 if pace < 0.5 else 0.6


class Screen:
    def __init__(self, request: HTTPConnection, table: Table, profile: DeviceProfile) -> None:
        env = self._env = environment(language_of(request), root_of(request))
        self.viewer = Viewer(token_of(request), table)
        self.say = env.filters["say"]
        self._differ, self._profile = RegionDiffer(env), profile
        # This is the number of the game whose board the page shows.
        self._number_shown: int | None = None
        # This is the newer table, while the page still shows the last game's scores.
        self._next: Table | None = None
        self._moving_on = False
        if table.previous and request.query_params.get("scores") == str(table.previous.number):
            self._return_to_scores(table.previous, table)
        self._panels = TablePanels(request, env, self.viewer, profile)
        self._panels.refresh()
        told = self._tell(self.table.events(None))[-_FIRST_NEWS:]
        public = narration.of_announcement(self.table)
        public += [it for it in narration.of_owners_help(self.table) if it not in public]
        self._news = narration.news(*public, *told)
        self._news_is_of_play = not public

    def _return_to_scores(self, finished: Table, table: Table) -> None:
        """Show the finished game's scores again, if the page was reloaded while it showed them."""
        if finished.admits(self.viewer.device_id):
            self.viewer.follow(replace(finished, presence=table.presence))
            if self._stays_with_scores(table):
                self._next = table
            else:
                self.viewer.follow(table)

    @property
    def table(self) -> Table:
        return self.viewer.table

    def first_frame(self) -> Frame:
        """Return the opening frame. In a no-hurry game it lists the moves that were missed."""
        table, frame = self.table, self.frame() | {"game": self.table.game_name}
        missed = table.setup.no_hurry and table.phase == "playing" and self.viewer.own
        if missed and (told := self._tell(table.since_turn_of(self.viewer.own))):
            frame["since"] = str(self._env.get_template("table/since.html").render(told=told))
        return frame | self._why_back_in_lobby()

    def turn_to(self, table: Table) -> Frame:
        """Follow the table to its new revision, and return the frame that shows the change."""
        if self._stays_with_scores(table):
            self._next = table
            return self.frame()
        before, self._next = self.table, None
        self.viewer.follow(table)
        public = []
        if table.setup is not before.setup:
            public = [*narration.of_announcement(table), *narration.of_people(before, table)]
        if table.number != before.number:
            self._moving_on = False
        self._panels.refresh()
        moved = table.number != before.number or table.step != before.step
        events = table.events(self.viewer.seat) if moved else []
        private = public + self._tell(events)
        if moved:
            witnessed = table.events(None)
            public = private if witnessed == events else public + self._tell(witnessed)
        if public or table.number != before.number:
            self._news, self._news_is_of_play = narration.news(*public), moved
        frame = self.frame(events, private, prompted=moved or phase_of(table) != phase_of(before))
        if table.number != before.number:
            frame |= self._why_back_in_lobby()
        if table.game_name != before.game_name:
            frame["game"] = table.game_name
        return frame | {"told": True} if public else frame

    def _why_back_in_lobby(self) -> Frame:
        """A lobby has no news line, so it shows in a toast who called the last game off."""
        last = self.table.previous
        if self.table.phase == "lobby" and last and last.called_off and last.setup.announcement:
            return {"toast": self.say(narration.announcement(last, last.setup.announcement))}
        return {}

    def _stays_with_scores(self, table: Table) -> bool:
        """Players keep the scores until they tap on, unless the next game has a turn clock."""
        gone_on = self.table.phase == "over" and table.number != self.table.number
        may_wait = table.phase == "lobby" or (bool(self.viewer.own) and not table.setup.clock)
        return gone_on and may_wait and not (self._moving_on or self.table.called_off)

    def move_on(self) -> Frame | None:
        """Leave the scores. Returns None if the table has not yet started its next game."""
        self._moving_on = self.table.phase == "over"
        return self.turn_to(self._next) if self._next else None

    def sheet(self, name: str, **context: object) -> Frame:
        """Return a frame that opens a dialog on this page alone."""
        return {"sheet": name, "html": self._panels.render(f"table/{name}.html", **context)}

    def uncover(self, number: int, step: int) -> Frame:
        self.viewer.uncover(number, step)
        return self.frame(prompted=True)

    def pong(self) -> Frame:
        """Answer a ping. By now a slow player may be overdue, so the panels may have changed."""
        return self.frame() if self._panels.refresh() else {}

    def reaction(self, table: Table, reaction: Reaction) -> Frame:
        known = reaction.seat is not None and reaction.seat < len(table.seats)
        name = table.names[reaction.seat or 0] if known else self.say(phrase("A watcher"))
        return {"reaction": reaction.name, "seat": reaction.seat if known else None, "name": name}

    def frame(
        self, events: Sequence[Event] = (), told: Sequence[Phrase] = (), *, prompted: bool = False
    ) -> Frame:
        """Build a frame. `told` is for a screen reader, and may name the viewer's own cards."""
        table, viewer = self.table, self.viewer
        phase, to_move = table.phase, viewer.to_move
        legal: Sequence[str] = ()
        cues: list[Cue] = []
        speed = _cue_speed(table.pace)
        if phase == "lobby":
            regions, prompt = self._lobby()
        else:
            scene, renderer = self._scene(events), manifest_of(table.game).board()
            regions, prompt = render_board(renderer, scene, viewer.own)
            regions |= {"news": self._news, **self._controls(scene)}
            speed *= scene.cue_speed
            if was_played_out(scene) and viewer.own and self._news_is_of_play:
                regions["note"] = _see_points()
            legal, cues = scene.legal, list(filter(self._is_shown, cues_of(renderer, scene)))
            # A new game's board must be drawn before its cues can play.
            if cues and self._number_shown != table.number:
                cues = [SETTLE, *(cue for cue in cues if cue is not SETTLE)]
            self._number_shown = table.number
            if viewer.covered:
                prompt = phrase("Pass the device to %(name)s", name=scene.name(table.actor or 0))
                regions["prompt"] = words(prompt)
            if table.setup.paused:
                legal, prompt = (), phrase("Paused")
                regions["prompt"] = words(prompt)
            if self._next and self._next.actor in self._next.seats_held_by(viewer.device_id):
                to_move, prompt = True, phrase("The next game is waiting for you")
                regions["prompt"] = words(prompt)
        regions |= self._panels.regions
        if self._panels.may_propose and proposals.can_take_back(table, viewer.device_id):
            regions["takeback"] = _takeback(proposals.can_ask(table, "takeback"))
        if prompted and (to_move or phase == "over"):
            told = [*told, prompt]
        frame = self._differ.frame(regions, cues)
        if table.deadline:
            frame["clock"] = round(table.deadline - time.time(), 1)
        return frame | {
            "at": {"revision": table.revision, "number": table.number, "step": table.step},
            "phase": phase,
            "seat": viewer.seat,
            "actor": table.actor,
            "turn": to_move,
            "watching": not viewer.own,
            "paused": table.setup.paused,
            "legal": legal,
            "speed": speed,
            "say": " ".join(map(self.say, told)),
        }

    def _tell(self, events: Sequence[Event]) -> list[Phrase]:
        return narration.of_play(self.table.game, events, self._panels.names)

    def _lobby(self) -> BoardLayout:
        prompt, stage = self._panels.lobby_prompt(), self._panels.lobby
        return BoardLayout(
            {"kit": kit(self.table.game), "stage": stage, "prompt": words(prompt)}, prompt
        )

    def _scene(self, events: Sequence[Event]) -> Scene:
        table, seat, outcome = self.table, self.viewer.seat, self.table.outcome
        # A paused board is drawn as it was, and the frame allows none of its moves.
        waiting = self.viewer.to_move or (table.setup.paused and seat == table.actor)
        deciding = waiting and not self.viewer.covered
        return Scene(
            game=table.game,
            view=table.open_view() if outcome else table.view(seat),
            seat=seat,
            players=self._panels.players,
            legal=table.legal(seat) if deciding else (),
            refusal=partial(table.refusal, seat) if deciding else None,
            events=events,
            outcome=outcome,
            since_last_turn=partial(
                table.since_turn_of, [seat or 0], even_in_own_turn=seat == table.actor
            ),
        )

    def _controls(self, scene: Scene) -> Regions:
        """Return the buttons that are the same in every game, such as Hint or Play again."""
        table, viewer, actor = self.table, self.viewer, scene.actor or 0
        if viewer.covered:
            return {"buttons": _uncover(scene.players[actor])}
        if scene.outcome:
            return self._after_the_game(scene)
        if table.setup.paused:
            return {"buttons": []}
        if viewer.replaced is not None and not viewer.to_move:
            return {"buttons": _end_stand_in(viewer.replaced, scene.players[viewer.replaced])}
        if (overdue := self._panels.overdue_seat) is not None and not viewer.to_move:
            return {"buttons": _stand_in(overdue, scene.players[overdue])}
        if table.bot_to_move and bots.is_getting_ready(table.bot_to_move, table.game):
            return {"buttons": _getting_ready(scene.players[actor])}
        if scene.legal and coach.gives_hints(table.game, actor):
            return {"extra": _hint()}
        if viewer.own and all(table.seats[seat].conceded for seat in viewer.own):
            return {
                "buttons": _notice(self.say(phrase("You conceded. A bot plays your seat out.")))
            }
        if viewer.own:
            return {}
        if self._panels.notice:
            return {"buttons": _notice(self.say(self._panels.notice))}
        return {"buttons": _watching(bool(viewer.people))}

    def _after_the_game(self, scene: Scene) -> Regions:
        table, viewer, setup = self.table, self.viewer, self.table.setup
        onward = "next" if self._next else "again" if viewer.may("rematch") else None
        reviewable = manifest_of(table.game).has_coach and not setup.ending
        step = opponents.step_after(table) if onward == "again" else None
        summary = []
        if step and step.is_won and self._is_new_face(step.opponent):
            summary = [_play_as(step.opponent, viewer.people[0].id)]
        elif len(table.seats) == 1 and not table.seats[0].bot and not setup.ending:
            summary = [_best(table.outcome.scores[0], table.best)]
        elif table.number > 1:
            summary = [_standing(table.number, tuple(scene.players))]
        seats = list(zip(table.seats, scene.players, strict=True))
        leavers = tuple(player for seat, player in seats if seat.has_left and not setup.ending)
        helped = any(table.seats[it].help and not table.seats[it].has_left for it in viewer.own)
        summary.append(_how_it_counts(setup.unrated_reasons, leavers, helped))
        offered = step if step and step.next and viewer.may("next-opponent") else None
        if offered and len(table.seats) <= _MOST_SEATS_WITH_HABIT:
            summary.append(_next_habit(offered.next))
        buttons = _afterwards(table.record_id, reviewable, onward, offered)
        return {"buttons": buttons, "hand": summary}

    def _is_new_face(self, rung: Rung) -> bool:
        """Whether the viewer had not beaten this rung when the page opened, nor wears its face."""
        beaten = opponents.unlocked_characters(self._profile.ladders)
        worn = [seat.character for seat in self.viewer.people]
        return bool(worn) and rung.character not in (*beaten, *worn)

    def _is_shown(self, cue: Cue) -> bool:
        """Only bots react automatically, and half of the time. Every screen chooses alike."""
        if cue["kind"] != "react":
            return True
        lot = zlib.crc32(f"{self.table.id} {self.table.revision} {cue['seat']}".encode())
        return self.table.seats[cue["seat"]].bot is not None and lot % 100 < 50
