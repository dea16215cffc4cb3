"""What is written on a score pad. It all lives in the page's address, so nothing is stored."""

import base64
import json
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from fruitbowl.box.cards import read_card, read_cards
from fruitbowl.engine.edition import Edition
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.files import MAX_TOML_BYTES, read_json
from fruitbowl.engine.phrases import phrase

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_FIRST_PLAYERS = 2


@dataclass
class Player:
    name: str = ""
    cards: list[str] = field(default_factory=list)


@dataclass
class Notes:
    game: "Game"
    players: list[Player]
    at: int
    """The player whose cards are being entered."""
    last: str | None

    @classmethod
    def read(cls, game: "Game", query: Mapping[str, str]) -> "Notes":
        players = [
            Player(query.get(f"name{seat}", ""), read_cards(game, query.get(f"cards{seat}", "")))
            for seat in range(game.listing.players[-1])
            if f"cards{seat}" in query
        ] or [Player() for _ in range(_FIRST_PLAYERS)]
        last = read_card(game, query["last"]) if query.get("last") else None
        notes = cls(game, players, 0, last)
        notes._turn_to(query.get("at", ""))
        return notes

    def query(self) -> dict[str, str]:
        query = {"at": str(self.at)} | ({"last": self.last} if self.last else {})
        for seat, player in enumerate(self.players):
            query[f"cards{seat}"] = " ".join(player.cards)
            if player.name:
                query[f"name{seat}"] = player.name
        return query

    def do(self, action: str, typed: str) -> None:
        """Follow a button. One that no longer applies, after a double tap, does nothing."""
        player, counts = self.players[self.at], self.game.listing.players
        match action.split():
            case ["add", card]:
                self._add(card)
            case ["type"]:
                self._add(typed)
            case ["remove", card] if card in player.cards:
                player.cards.remove(card)
            case ["player", seat]:
                self._turn_to(seat)
            case ["join"] if len(self.players) < counts[-1]:
                self.players.append(Player())
                self.at = len(self.players) - 1
            case ["leave"] if len(self.players) > counts[0]:
                del self.players[self.at]
                self.at = max(self.at - 1, 0)
            case ["clear"]:
                self.players = [Player(player.name) for player in self.players]
                self.at, self.last = 0, None

    def _add(self, typed: str) -> None:
        player = self.players[self.at]
        cards = read_cards(self.game, " ".join(player.cards + read_cards(self.game, typed)))
        self.game.score([cards], cards[0] if cards else None)  # refuses what cannot be scored
        player.cards = cards

    def _turn_to(self, seat: str) -> None:
        if seat in map(str, range(len(self.players))):
            self.at = int(seat)


def pack(edition: Edition) -> str:
    """An edition small enough for an address, which can then be a bookmark."""
    text = json.dumps(edition.to_dict() | {"assumed": []}, separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode()


def unpack(packed: str) -> dict[str, Any]:
    with suppress(ValueError, zlib.error):
        squeezed = base64.urlsafe_b64decode(packed)
        return read_json(zlib.decompressobj().decompress(squeezed, MAX_TOML_BYTES))
    raise UserError("bad-edition", phrase("This link is damaged. Open the score pad again."))
