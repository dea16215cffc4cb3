"""How a game's box and rules differ from the standard ones."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from fruitbowl.engine.formats.edition import Edition, Options
from fruitbowl.games.manifest import Manifest
from fruitbowl.tables import games
from fruitbowl.tables.state.setup import UnratedReason
from fruitbowl.tables.tokens import digest


class Variant(NamedTuple):
    manifest: Manifest
    players: int
    edition: Edition
    options: Options

    def unrated_reasons(self) -> Iterator[UnratedReason]:
        """Rated games have our box or a rung's deck, and the published or the quick rules."""
        if self.edition not in (self.manifest.standard, *self.manifest.ladder_editions.values()):
            yield "own-box"
        quick = self.manifest.read_options(self.manifest.quick.get(self.players, {}), self.players)
        if self._house_rules(self.options) not in ({}, self._house_rules(quick)):
            yield "house-rules"

    def key(self, seat: int) -> str:
        """JSON that says all that makes that seat's score easier or harder to reach."""
        options = self._house_rules(self.options)
        for name in games.seat_options(self.manifest.name):
            if seat in getattr(self.options, name):
                options[name] = True
        parts: dict[str, Any] = {"options": options, "solo": self.players == 1}
        if self.edition != self.manifest.standard:
            cards = json.dumps(self.edition.to_dict())
            parts |= {"box": self.edition.name, "box_digest": digest(cards)[:12]}
        return json.dumps({name: it for name, it in parts.items() if it}, sort_keys=True)

    def _house_rules(self, options: Options) -> dict[str, Any]:
        by_seat = set(games.seat_options(self.manifest.name))
        return options.model_dump(mode="json", exclude_defaults=True, exclude=by_seat)
