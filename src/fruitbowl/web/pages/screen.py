"""One browser's picture of a table, as frames: the parts of the page that changed, as HTML.

Everything about the game comes through one seat's view and events, or a watcher's.
"""

import time
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup
from starlette.requests import HTTPConnection

from fruitbowl import bots, coach
from fruitbowl.engine.language import translations
from fruitbowl.engine.phrases import Phrase, phrase
from fruitbowl.games import CATALOGUE
from fruitbowl.tables import MAX_NAME, REACTIONS, Table
from fruitbowl.tables.feed import Reaction
from fruitbowl.tables.setup import Setup
from fruitbowl.tables.table import PATIENCE, Presence
from fruitbowl.web.boards import Scene, render_board
from fruitbowl.web.pages import house_rules, news
from fruitbowl.web.pages.visitor import isolated, token_of
from fruitbowl.web.shortcuts import macros
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import environment, language_of, root_of

Message = dict[str, Any]


class _Company(NamedTuple):
    """All that the side of the page and the badges depend on. Few moves change it."""

    setup: Setup
    presence: Presence
    dawdler: int | None
    stalled: bool  # the player to move is away or keeps all waiting, and may be replaced from here


class Screen:
    _own: tuple[int, ...]  # the seats at this device
    _replaced: bool  # whether a bot stands in for one of them
    _names: list[str]
    _to_move: bool  # whether the table waits for somebody at this device

    def __init__(self, request: HTTPConnection, table: Table) -> None:
        site, language = site_of(request), language_of(request)
        self.table = table
        self.token = token_of(request)
        self.listing = CATALOGUE[table.game_name]
        self._env = environment(language, root_of(request))
        self._translations = translations(language)
        self._constants = {
            "listing": self.listing,
            "levels": bots.names(table.game),
            "link": site.url(request, f"/t/{table.id}"),
            "address": site.url(request, "").partition("://")[2],
            "reachable": site.reachable(request),
            "token": self.token,
        }
        self._note_seats()
        self._note_turn()
        self._uncovered: int | None = None
        self._events: Sequence[Any] = ()
        self._news = self._tell(news.of_play(table.game, table.events(self.seat), self._names))
        self._earlier_record: str | None = None
        self._company: _Company | None = None
        self._badges: list[Markup] = []
        self._sent: dict[str, int] = {}

    @property
    def seat(self) -> int | None:
        """Whose cards show. On a shared device nobody's do, until that player asks."""
        return self._own[0] if len(self._own) == 1 else self._uncovered

    @property
    def _covered(self) -> bool:
        return self._to_move and len(self._own) > 1 and self._uncovered != self.table.actor

    def say(self, words: Phrase) -> str:
        return words.render(self._translations)

    def turn_to(self, table: Table) -> Message:
        """The frame after an update."""
        before, self.table = self.table, table
        told: list[Phrase] = []
        same_game = True
        if table.setup is not before.setup:
            self._note_seats()
            told += news.of_people(before, table)
            if not (same_game := table.number == before.number):
                self._earlier_record = before.record_id
        self._note_turn()
        if self._uncovered is not None and not (
            same_game and self._to_move and table.actor == self._uncovered
        ):
            self._uncovered, self._events, self._news = None, (), ""
        moved = not same_game or table.step != before.step
        if moved:
            self._events = table.events(self.seat)
            told += news.of_play(table.game, self._events, self._names)
        if told or moved:
            self._news = self._tell(told)
        return self.frame(self._news if told else "", prompted=moved or table.phase != before.phase)

    def uncover(self, number: int, step: int) -> Message:
        """A tap that was meant for an earlier cover opens nothing."""
        if self._covered and (number, step) == (self.table.number, self.table.step):
            self._uncovered, self._events = self.table.actor, ()
        return self.frame(prompted=True)

    def pong(self) -> Message:
        """Time alone can change one thing: a player who keeps all waiting may be replaced."""
        return {} if self._company == self._survey() else self.frame()

    def reaction(self, table: Table, reaction: Reaction) -> Message:
        known = reaction.seat is not None and reaction.seat < len(table.seats)
        name = table.names[reaction.seat or 0] if known else self.say(phrase("A watcher"))
        bubble = self._render("bubble", name=name, reaction=reaction.name)
        return {"reaction": bubble}

    def frame(self, spoken: str = "", *, prompted: bool = False) -> Message:
        table, phase, parts = self.table, self.table.phase, {}
        company = self._survey()
        if company != self._company:
            self._company = company
            parts["side"] = self._side()
        if phase == "lobby":
            parts["stage"], prompt, tip = self._lobby(), self.say(self._lobby_prompt()), None
        else:
            board = render_board(self._env, self._scene(phase))
            parts["stage"], prompt, tip = board.html, board.prompt, board.tip
        if self._covered:
            name = self._names[table.actor or 0]
            prompt, tip = self.say(phrase("Pass the device to %(name)s", name=name)), None
        parts["status"] = self._status(phase, prompt)
        parts["aside"] = self._aside(phase, tip)
        if prompted and (self._to_move or phase == "over"):
            spoken = f"{spoken} {prompt}".strip()
        return {
            "parts": self._only_new(parts),
            "at": {"revision": table.revision, "number": table.number, "step": table.step},
            "phase": phase,
            "seat": self.seat,
            "turn": self._to_move,
            "say": spoken,
        }

    def _note_seats(self) -> None:
        self._own = self.table.seats_of(self.token)
        self._replaced = any(self.table.seats[seat].stand_in for seat in self._own)
        self._names = [isolated(name) for name in self.table.names]

    def _note_turn(self) -> None:
        actor = self.table.actor
        self._to_move = actor in self._own and not self.table.seats[actor].stand_in

    def _tell(self, sentences: list[Phrase]) -> str:
        return " ".join(map(self.say, sentences))

    def _survey(self) -> _Company:
        table, actor = self.table, self.table.actor
        dawdler = actor if time.time() - table.changed_at > PATIENCE else None
        stalled = (
            actor is not None
            and actor not in self._own
            and (actor == dawdler or table.seats[actor].holder not in table.presence.holders)
            and table.may_stand_in(self.token, actor)
        )
        return _Company(table.setup, table.presence, dawdler, stalled)

    def _scene(self, phase: str) -> Scene:
        table, seat = self.table, self.seat
        deciding = self._to_move and not self._covered
        return Scene(
            game=table.game,
            view=table.open_view() if phase == "over" else table.view(seat),
            seat=seat,
            names=self._names,
            legal=tuple(table.legal(seat)) if deciding else (),
            refusal=partial(table.refusal, seat) if deciding else None,
            events=self._events,
            outcome=table.outcome if phase == "over" else None,
            badges=self._badges,
        )

    def _status(self, phase: str, prompt: str) -> Markup:
        table, actor = self.table, self.table.actor or 0
        parts = macros(self._env, "table/status.html")
        mood, action = " yours" if self._to_move else "", ""
        if self._covered:
            mood, action = " yours cover", parts.uncover(self._names[actor])
        elif phase == "over":
            may_rematch = bool(self._own) or table.is_host(self.token)
            mood, action = (
                " over",
                parts.afterwards(table.record_id, may_rematch, self.listing.has_coach),
            )
        elif self._replaced:
            action = parts.take_back()
        elif self._company and self._company.stalled:
            action = parts.stand_in(actor, self._names[actor])
        elif self._to_move and coach.gives_hints(table.game, actor):
            action = parts.hint(table.id, table.step)
        elif not self._own and phase == "playing":
            action = parts.watching()
        status: Markup = parts.bar(prompt, action, mood)
        return status

    def _aside(self, phase: str, tip: str | None) -> Markup:
        if phase == "lobby":
            return Markup()
        parts = macros(self._env, "table/news.html")
        told = parts.standing(self.table) if phase == "over" else parts.latest(self._news)
        return Markup(f"{told}{parts.tip(tip) if self._own and tip else ''}")

    def _side(self) -> Markup:
        table, present = self.table, self._present()
        if table.phase == "lobby":
            return Markup()
        self._badges = [
            self._render("badges", seat=seat, present=number in present)
            for number, seat in enumerate(table.seats)
        ]
        return self._render(
            "side",
            reactions=REACTIONS,
            earlier_record=self._earlier_record,
            **self._surroundings(),
        )

    def _lobby(self) -> Markup:
        perks = house_rules.perks(self.listing)
        return self._render("lobby", perks=perks, longest_name=MAX_NAME, **self._surroundings())

    def _lobby_prompt(self) -> Phrase:
        table = self.table
        taken = sum(not seat.free for seat in table.seats)
        if not self._own and taken < len(table.seats):
            return phrase("Type your name to sit down")
        if not table.may_start(self.token):
            if self._own:
                return phrase("You're in! Waiting for the host to start")
            return phrase("Every seat is taken, but you can watch")
        if taken < self.listing.players[0]:
            return phrase("Invite your friends, or add a bot")
        return phrase("Start when everybody is here")

    def _surroundings(self) -> dict[str, Any]:
        table = self.table
        return {
            **self._constants,
            "table": table,
            "own": self._own,
            "host": table.is_host(self.token),
            "present": self._present(),
            "fields": house_rules.fields(self.listing, table.options),
            "quick": house_rules.QUICK in table.options.values(),
        }

    def _present(self) -> frozenset[int]:
        """A page is drawn before its own socket opens."""
        return self.table.present.union(self._own)

    def _render(self, part: str, **context: Any) -> Markup:
        return Markup(self._env.get_template(f"table/{part}.html").render(context))

    def _only_new(self, parts: dict[str, Markup]) -> dict[str, Markup]:
        new = {}
        for name, html in parts.items():
            if self._sent.get(name) != hash(html):
                self._sent[name], new[name] = hash(html), html
        return new
