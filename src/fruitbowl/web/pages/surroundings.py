"""The parts of a table's page that hold no card: the lobby, the menu, and who is there."""

from typing import Any, NamedTuple

from jinja2 import Environment
from markupsafe import Markup
from starlette.requests import HTTPConnection

from fruitbowl import bots
from fruitbowl.boards.scene import Player, marked
from fruitbowl.engine.phrases import Phrase, phrase
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables import CHARACTERS, MAX_NAME
from fruitbowl.tables.setup import Setup
from fruitbowl.tables.table import Presence
from fruitbowl.web.pages import house_rules
from fruitbowl.web.pages.viewer import Viewer
from fruitbowl.web.site import site_of


class _Inputs(NamedTuple):
    """All that the surroundings depend on. Few moves change it."""

    setup: Setup
    presence: Presence
    idle_seat: int | None
    stalled: bool


class Surroundings:
    players: list[Player]
    names: list[str]  # marked, for sentences
    menu: Markup
    lobby: Markup

    def __init__(self, request: HTTPConnection, env: Environment, viewer: Viewer) -> None:
        site = site_of(request)
        self._env, self._viewer = env, viewer
        self._addresses = {
            "link": site.url(request, f"/t/{viewer.table.id}"),
            "address": site.url(request, "").partition("://")[2],
            "reachable": site.reachable(request),
        }
        self._inputs: _Inputs | None = None
        self.earlier_record: str | None = None

    @property
    def stalled(self) -> bool:
        """Whether the player to move is away or keeps all waiting, and may be replaced here."""
        return self._inputs is not None and self._inputs.stalled

    def refresh(self) -> bool:
        """Draw them again if they have changed, and say whether they had."""
        inputs = self._read_inputs()
        if inputs == self._inputs:
            return False
        self._inputs, table = inputs, self._viewer.table
        present = table.present.union(self._viewer.own)  # a page is drawn before its socket opens
        self.players = [
            Player(
                seat.name,
                seat.character,
                "bot" if seat.bot else "stand-in" if seat.stand_in
                else "here" if number in present else "away",
                seat.wins,
            )
            for number, seat in enumerate(table.seats)
        ]  # fmt: skip
        self.names = [marked(name) for name in table.names]
        context = self._context(present)
        self.menu = self._render("table/menu.html", context)
        if table.phase == "lobby":
            self.lobby = self._render("table/lobby.html", context)
        return True

    def lobby_prompt(self) -> Phrase:
        table, own = self._viewer.table, self._viewer.own
        taken = sum(not seat.free for seat in table.seats)
        if not own and taken < len(table.seats):
            return phrase("Type your name to sit down")
        if not table.may_start(self._viewer.token):
            if own:
                return phrase("You're in! Waiting for the host to start")
            return phrase("Every seat is taken, but you can watch")
        if taken < table.game.listing.players[0]:
            return phrase("Invite your friends, or add a bot")
        return phrase("Start when everybody is here")

    def _read_inputs(self) -> _Inputs:
        table, actor = self._viewer.table, self._viewer.table.actor
        idle_seat = table.idle_seat
        stalled = (
            actor is not None
            and actor not in self._viewer.own
            and (actor == idle_seat or table.seats[actor].holder not in table.presence.holders)
            and table.may_stand_in(self._viewer.token, actor)
        )
        return _Inputs(table.setup, table.presence, idle_seat, stalled)

    def _context(self, present: frozenset[int]) -> dict[str, Any]:
        table, token = self._viewer.table, self._viewer.token
        manifest = manifest_of(table.game)
        return {
            **self._addresses,
            "table": table,
            "token": token,
            "listing": manifest,
            "levels": bots.names(table.game),
            "own": self._viewer.own,
            "host": table.is_host(token),
            "present": present,
            "fields": house_rules.fields(manifest, table.options),
            "quick": house_rules.QUICK in table.options.values(),
            "perks": house_rules.perks(manifest),
            "characters": CHARACTERS,
            "longest_name": MAX_NAME,
            "earlier_record": self.earlier_record,
        }

    def _render(self, template: str, context: dict[str, Any]) -> Markup:
        return Markup(self._env.get_template(template).render(context))
