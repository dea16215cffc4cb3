"""The parts of a table's page that hold no card: the lobby, the sheets, and who is there."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from jinja2 import Environment
from markupsafe import Markup
from starlette.requests import HTTPConnection

from fruitbowl import bots
from fruitbowl.boards.regions import Macro, Regions
from fruitbowl.boards.scene import Player, tag_player_name
from fruitbowl.engine.text.names import MAX_TYPED
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.games import CATALOGUE
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables import CHARACTERS, custom_bots, store
from fruitbowl.tables.commands.company import REMOVED
from fruitbowl.tables.commands.hosting import CLOCKS
from fruitbowl.tables.setup import Setup
from fruitbowl.web.pages import choosing, house_rules
from fruitbowl.web.pages.passes import NO_COOKIE
from fruitbowl.web.pages.viewer import Viewer
from fruitbowl.web.site import site_of

_watchers = Macro("table/buttons.html", "watchers")


class Known(NamedTuple):
    """What the server remembers for this device."""

    players: Sequence[store.Player] = ()
    boxes: choosing.Boxes = ()


class _Inputs(NamedTuple):
    """All that the surroundings depend on. Few moves change it."""

    setup: Setup
    present: frozenset[str]
    idle_seat: int | None
    stalled: bool


class Surroundings:
    players: list[Player]
    names: list[str]  # marked, for sentences
    lobby: Markup
    notice: Phrase | None  # why this device has no seat, where that needs saying

    def __init__(
        self,
        request: HTTPConnection,
        env: Environment,
        viewer: Viewer,
        known: Known,
    ) -> None:
        site = site_of(request)
        self._env, self._viewer, self._known = env, viewer, known
        # A page sets the cookie, so a socket without one has had it refused.
        self._cookies_refused = viewer.token is None and request.scope["type"] == "websocket"
        self._site = {
            "link": site.url(request, f"/t/{viewer.table.id}"),
            "address": site.url(request, "").partition("://")[2],
            "reachable": site.reachable(request),
            "lan": site.lan_for(request),
            "club": site.settings.club,
        }
        self._inputs: _Inputs | None = None
        self._sheets: Regions = {}
        self.earlier_record: str | None = None

    @property
    def stalled(self) -> bool:
        """Whether the player to move is away or keeps all waiting, and may be replaced here."""
        return self._inputs is not None and self._inputs.stalled

    @property
    def sheets(self) -> Regions:
        return self._sheets | {"watchers": _watchers(self._viewer.table.watchers)}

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
        self.names = [tag_player_name(name) for name in table.names]
        self.notice = self._notice()
        context = self._context()
        self._sheets = {
            name: self._render(f"table/{name}.html", context)
            for name in ("people", "invitation", "settings")
        }
        if table.phase == "lobby":
            self.lobby = self._render("table/lobby.html", context)
        return True

    def lobby_prompt(self) -> Phrase:
        viewer, table = self._viewer, self._viewer.table
        if self.notice:
            return self.notice
        if not viewer.people:
            return phrase("Type your name to sit down")
        if not viewer.is_host:
            if viewer.own:
                return phrase("You're in! Waiting for the host to start")
            return phrase("You watch this game")
        if sum(not seat.free for seat in table.seats) < table.game.listing.players[0]:
            return phrase("Invite your friends, or add a bot")
        return phrase("Start when everybody is here")

    def _notice(self) -> Phrase | None:
        setup, device = self._viewer.table.setup, self._viewer.device
        if self._cookies_refused:
            return NO_COOKIE
        if self._viewer.people:
            return None
        if any(device in seat.former_devices for seat in setup.people):
            return phrase("Your seat has been handed to a new device.")
        return REMOVED if device in setup.barred else None

    def _read_inputs(self) -> _Inputs:
        table, actor = self._viewer.table, self._viewer.table.actor
        idle_seat = table.idle_seat
        stalled = (
            actor is not None
            and actor not in self._viewer.own
            and not table.setup.no_hurry
            and (actor == idle_seat or not table.is_here(table.seats[actor]))
            and table.holder_may_stand_in(self._viewer.device, actor)
        )
        return _Inputs(table.setup, table.presence.holders, idle_seat, stalled)

    def _context(self) -> dict[str, Any]:
        viewer, table = self._viewer, self._viewer.table
        manifest, here = manifest_of(table.game), {seat.name for seat in table.setup.people}
        boxes, picks = self._known.boxes, viewer.is_host and table.phase == "lobby"
        return {
            **self._site,
            "table": table,
            "setup": table.setup,
            "viewer": viewer,
            "mine": viewer.people,
            "host": viewer.is_host,
            "known": [player for player in self._known.players if player.name not in here],
            "notice": self.notice,
            "games": CATALOGUE,
            "listing": manifest,
            "boxes": choosing.choices(manifest, boxes, table.game.edition) if picks else [],
            "levels": [*bots.names(table.game), *custom_bots.OFFERED],
            "fields": house_rules.fields(manifest, table.options),
            "quick": house_rules.QUICK in table.options.values(),
            "perks": house_rules.perks(manifest),
            "characters": CHARACTERS,
            "clocks": CLOCKS,
            "longest_name": MAX_TYPED,
            "earlier_record": self.earlier_record,
        }

    def _render(self, template: str, context: dict[str, Any]) -> Markup:
        return Markup(self._env.get_template(template).render(context))
