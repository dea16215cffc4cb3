"""The parts of a table's page that hold no card: the lobby, the sheets, and who is there."""

import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from jinja2 import Environment
from markupsafe import Markup
from starlette.requests import HTTPConnection

from fruitbowl import bots
from fruitbowl.boards.regions import Macro, Regions, words
from fruitbowl.boards.scene import Player, tag_player_name
from fruitbowl.bots.name import offered_ladder_rungs
from fruitbowl.engine.text.names import MAX_TYPED
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.games import CATALOGUE
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables import CHARACTERS, Seat, store
from fruitbowl.tables.commands import ActAsHost, StandIn
from fruitbowl.tables.commands.hosting import CLOCKS
from fruitbowl.tables.commands.joining import REMOVED
from fruitbowl.tables.custom_bots import OFFERED
from fruitbowl.tables.history import opponents
from fruitbowl.tables.state import interruptions, proposals
from fruitbowl.tables.state.setup import Setup
from fruitbowl.web.pages import box_choice, house_rules
from fruitbowl.web.pages.player import push
from fruitbowl.web.pages.player.device_passes import NO_COOKIE
from fruitbowl.web.pages.table import narration
from fruitbowl.web.pages.table.viewer import Viewer
from fruitbowl.web.site import site_of

_watchers = Macro("table/buttons.html", "watchers")
_waiting_for_absent = Macro("table/absence.html", "waiting_for_absent")
_REGIONS = ("people", "invitation", "settings", "actions", "overlay")


class DeviceProfile(NamedTuple):
    """What the server remembers for this device."""

    players: Sequence[store.Player] = ()
    current: store.Player | None = None
    boxes: box_choice.Boxes = ()
    # This is the current player's progress in each game.
    ladders: Mapping[str, opponents.LadderProgress] = {}


class _Inputs(NamedTuple):
    """All that the panels depend on. Few moves change it."""

    setup: Setup
    present: frozenset[str]
    overdue_seat: int | None
    absent_actor: Seat | None
    just_refused: bool  # A proposal that was refused is offered again after the next move.
    free_to_leave: bool


class TablePanels:
    players: list[Player]
    names: list[str]  # These names are tagged for use in sentences.
    lobby: Markup
    notice: Phrase | None  # This says why the device has no seat, where that needs saying.
    may_propose: bool

    def __init__(
        self, request: HTTPConnection, env: Environment, viewer: Viewer, profile: DeviceProfile
    ) -> None:
        site = site_of(request)
        self._env, self._viewer, self._profile = env, viewer, profile
        # The page has already set the cookie, so a socket without one means that the browser
        # refused it.
        self._cookies_refused = viewer.token is None and request.scope["type"] == "websocket"
        self._site: dict[str, Any] = {
            "link": site.url(request, f"/t/{viewer.table.id}"),
            "address": site.url(request, "").partition("://")[2],
            "reachable": site.reachable(request),
            "networked": site.networked,
            "lan": site.lan_for(request),
            "offers_push": push.is_offered(request),
            "club": site.settings.club,
        }
        self._inputs: _Inputs | None = None
        self._regions: Regions = {}

    @property
    def overdue_seat(self) -> int | None:
        """A seat that has kept everybody waiting, and for which this device can call a bot."""
        return self._inputs and self._inputs.overdue_seat

    @property
    def regions(self) -> Regions:
        return self._regions | {"watchers": _watchers(self._viewer.table.watchers)}

    def refresh(self) -> bool:
        """Draw the panels again if they have changed, and say whether they had."""
        inputs = self._read_inputs()
        if inputs == self._inputs:
            return False
        self._inputs, table = inputs, self._viewer.table
        shown_name = self._env.filters["player_name"]
        self.players = [
            Player(
                shown_name(it.name),
                it.character,
                self._status(it),
                table.setup.wins_of(it),
                it.conceded,
            )
            for it in table.seats
        ]
        self.names = [tag_player_name(player.name) for player in self.players]
        self.notice = self._notice()
        self.may_propose = self._viewer.may("propose-takeback")
        context = self._context()
        self._regions = {name: self._render(f"table/{name}.html", context) for name in _REGIONS}
        if inputs.absent_actor:
            self._regions |= self._while_away(inputs.absent_actor.name)
        if table.phase == "lobby":
            self.lobby = self._render("table/lobby.html", context)
        return True

    def render(self, template: str, **more: object) -> Markup:
        return self._render(template, self._context() | more)

    def lobby_prompt(self) -> Phrase:
        viewer, table = self._viewer, self._viewer.table
        if self.notice:
            return self.notice
        if not viewer.people:
            asks = self._profile.players and not self._profile.current
            return phrase("Who is playing?") if asks else phrase("Type your name to sit down")
        if viewer.may("start"):
            if sum(not seat.free for seat in table.seats) >= table.game.listing.players[0]:
                return phrase("Start when everybody is here")
            if not self._site["networked"]:
                return phrase("Add a player or a bot")
            if viewer.may("set-seat"):
                return phrase("Invite your friends, or add a bot")
            return phrase("Invite your friends")
        if not viewer.own:
            return phrase("You watch this game")
        if not ActAsHost.is_needed(table):
            return phrase("You're in! Waiting for the host to start")
        if viewer.may("act-as-host"):
            return phrase("The host is away. Wait, or host for now")
        return phrase("You're in! The host starts when they are back")

    def _absent_actor(self) -> Seat | None:
        """The player to move in a game over days, if they do not have the table open."""
        table = self._viewer.table
        if not table.setup.no_hurry or table.actor is None or table.setup.paused:
            return None
        seat = table.seats[table.actor]
        return seat if seat.player and self._status(seat) == "away" else None

    def _while_away(self, name: str) -> Regions:
        """These take the place of the board's own, which would say that the player is choosing."""
        viewer, site = self._viewer, self._site
        regions: Regions = {"prompt": words(phrase("%(name)s is away", name=tag_player_name(name)))}
        if viewer.own and viewer.replaced is None and self.overdue_seat is None:
            title = viewer.table.game.listing.title
            regions["buttons"] = _waiting_for_absent(name, title, site["link"], site["offers_push"])
        return regions

    def _status(self, seat: Seat) -> Any:
        if seat.bot or seat.stand_in:
            return "bot" if seat.bot else "stand-in"
        # A page is drawn before its socket opens, so its own seats count as present.
        here = self._viewer.table.is_here(seat) or seat.held_by(self._viewer.device_id)
        return "here" if here else "away"

    def _notice(self) -> Phrase | None:
        if self._cookies_refused:
            return NO_COOKIE
        if self._viewer.people:
            return None
        if self._viewer.lost_seats:
            return phrase("Your seat is on another device now.")
        return REMOVED if self._viewer.device_id in self._viewer.table.setup.barred else None

    def _read_inputs(self) -> _Inputs:
        viewer, table = self._viewer, self._viewer.table
        overdue = (
            number
            for number, seat in enumerate(table.seats)
            if (number == table.actor or seat.missed_turns)
            and number not in viewer.own
            and table.has_kept_waiting(number)
            and StandIn.is_possible(table, viewer.device_id, number)
        )
        return _Inputs(
            table.setup,
            table.presence.devices,
            next(overdue, None),
            self._absent_actor(),
            any(step == table.step for _, step in table.setup.refused),
            interruptions.is_free_to_leave(table),
        )

    def _context(self) -> dict[str, Any]:
        viewer, table, profile = self._viewer, self._viewer.table, self._profile
        manifest, here = manifest_of(table.game), {seat.name for seat in table.setup.people}
        proposal, picks = table.setup.proposal, viewer.may("game")
        ladder = profile.ladders.get(manifest.name)
        return {
            **self._site,
            "table": table,
            "setup": table.setup,
            "viewer": viewer,
            "may": viewer.may,
            "mine": viewer.people,
            "known": [player for player in profile.players if player.name not in here],
            "current": profile.current,
            "notice": self.notice,
            "host_is_away": ActAsHost.is_needed(table) and not viewer.may("pace"),
            "can_stand_in": lambda number: StandIn.is_possible(table, viewer.device_id, number),
            "proposals": proposals,
            "awaited": proposals.awaited(table, proposal, time.time()) if proposal else [],
            "narration": narration,
            "against_bots": interruptions.is_against_bots(table),
            "free_to_leave": interruptions.is_free_to_leave(table),
            "games": CATALOGUE,
            "listing": manifest,
            "boxes": box_choice.list_box_choices(manifest, profile.boxes, table.game.edition)
            if picks
            else [],
            "levels": [
                *(it.bot for it in offered_ladder_rungs(manifest)),
                *bots.names(table.game),
                *OFFERED,
            ],
            "suggested": ladder and ladder.next,
            "fields": house_rules.fields(manifest, table.options),
            "quick": house_rules.QUICK in table.options.values(),
            "seat_options": house_rules.seat_options(manifest),
            "characters": CHARACTERS,
            "unlocked": opponents.unlocked_characters(profile.ladders),
            "clocks": CLOCKS,
            "longest_name": MAX_TYPED,
        }

    def _render(self, template: str, context: dict[str, Any]) -> Markup:
        return Markup(self._env.get_template(template).render(context))
