"""What is written on a score pad. It all lives in the page's address, so nothing is stored."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Self

from fruitbowl.boards.forms.assumptions import custom_assumptions
from fruitbowl.box.editor.editing import known_assumptions
from fruitbowl.box.editor.links import damaged_link, pack, unpack
from fruitbowl.box.pad import scoring
from fruitbowl.box.pad.card_parser import pad_spec_of, read_card, read_cards
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.edition import Edition
from fruitbowl.games import load_with_options
from fruitbowl.games.manifest import Manifest, manifest_of
from fruitbowl.web.pages import house_rules
from fruitbowl.web.pages.choosing import unpacked

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_FIRST_PLAYERS = 2
UNDOABLE = ("leave", "clear", "next", "new-evening", "players")


@dataclass
class Player:
    name: str = ""
    cards: list[str] = field(default_factory=list)
    aside: list[str] = field(default_factory=list)
    """Cards of another box. They come back with it."""
    typed: str = ""
    """What could not be read as cards, and the `mistake` in it."""
    mistake: UserError | None = None
    wins: int = 0
    points: int = 0
    """These two are of the evening's earlier games."""


@dataclass
class Notes:
    game: "Game"
    players: list[Player]
    options: dict[str, Any] = field(default_factory=dict)
    at: int = 0
    """The player whose cards are being entered."""
    last: str | None = None
    games: int = 0
    error: UserError | None = None

    @classmethod
    def read(cls, listing: Manifest, query: Mapping[str, str], usual: Edition | None) -> Self:
        """An address that names no player starts a new pad, with the `usual` box."""
        seats = [seat for seat in range(listing.players[-1]) if f"cards{seat}" in query]
        box = unpack(query["box"]) if query.get("box") else None if seats else usual
        game = load_with_options(listing.name, listing.players[0], box, {})
        players = [_read_player(game, query, seat) for seat in seats]
        notes = cls(game, players or [Player() for _ in range(_FIRST_PLAYERS)])
        notes.games = _figure(query, "games")
        notes._turn_to(query.get("at", ""))
        notes._set("last", query.get("last", ""))
        # Without scripts, fields arrive beside the rest. The release had one field for typing.
        fields = [*pad_spec_of(game).scoring_options, *(f"typed{seat}" for seat in seats), "use"]
        for name in fields:
            if name in query:
                notes.do(f"set {name} {query[name]}")
        if query.get("typed"):
            notes._type(notes.players[notes.at], query["typed"])
        return notes

    def query(self) -> dict[str, str]:
        query = {"at": str(self.at)}
        extras: dict[str, object] = {"last": self.last, "games": self.games, **self.options}
        for seat, player in enumerate(self.players):
            query[f"cards{seat}"] = " ".join(player.cards)
            extras[f"aside{seat}"] = " ".join(player.aside)
            for key in ("name", "typed", "wins", "points"):
                extras[f"{key}{seat}"] = getattr(player, key)
        extras["box"] = self._packed_box()
        return query | {key: str(value) for key, value in extras.items() if value}

    def do(self, action: str) -> None:
        """Follow a control. One that no longer applies, after a double tap, does nothing."""
        try:
            self._follow(*action.partition(" ")[::2])
        except UserError as error:
            self.error = error

    def add_up(self) -> scoring.ScoreSheet:
        return scoring.score_hands(self.game, [player.cards for player in self.players], self.last)

    @property
    def begun(self) -> bool:
        return any(player.cards or player.aside for player in self.players)

    def _follow(self, verb: str, rest: str) -> None:
        player, counts = self.players[self.at], self.game.listing.players
        match verb:
            case "add":
                self._add(player, rest)
            case "remove" if rest in player.cards:
                player.cards.remove(rest)
            case "set":
                self._set(*rest.partition(" ")[::2])
            case "player":
                self._turn_to(rest)
            case "join" if len(self.players) < counts[-1]:
                self.players.append(Player())
                self.at = len(self.players) - 1
            case "leave" if len(self.players) > counts[0]:
                del self.players[self.at]
                self.at = max(self.at - 1, 0)
            case "players":
                self._seat(_names(rest))
            case "next" if self.begun:
                self._tally()
            case "clear":
                self._clear()
            case "new-evening":
                self.players = [replace(it, wins=0, points=0) for it in self.players]
                self.games = 0

    def _set(self, name: str, value: str) -> None:
        listing = manifest_of(self.game)
        if name == "last":
            self.last = read_card(self.game, value) if value else None
        elif name == "use":
            self._score_with(unpacked(listing, value), self.options)
        elif name in pad_spec_of(self.game).scoring_options:
            options = house_rules.read(listing, self.options | {name: value})
            self._score_with(self.game.edition, options)
        for seat, player in enumerate(self.players):
            if name == f"name{seat}":
                player.name = value
            elif name == f"typed{seat}":
                self._type(player, value)

    def _score_with(self, box: Edition, options: dict[str, Any]) -> None:
        self.game = load_with_options(self.game.name, self.game.players, box, options)
        self.options, known = options, self.game.card_numbers
        for player in self.players:
            cards = player.cards + player.aside
            player.cards, player.aside = [], []
            for card in cards:
                (player.cards if card in known else player.aside).append(card)

    def _type(self, player: Player, typed: str) -> None:
        try:
            self._add(player, typed)
        except UserError as mistake:
            player.typed, player.mistake = typed, mistake
        else:
            player.typed, player.mistake = "", None

    def _add(self, player: Player, typed: str) -> None:
        cards = read_cards(self.game, " ".join(player.cards + read_cards(self.game, typed)))
        self.game.score([cards], cards[0] if cards else None)  # refuses what cannot be scored
        player.cards = cards

    def _turn_to(self, seat: str) -> None:
        if seat in map(str, range(len(self.players))):
            self.at = int(seat)

    def _seat(self, names: list[str]) -> None:
        """Whoever is on the pad already keeps their cards, and so does a place with no name."""
        counts, others = self.game.listing.players, self.players
        self.players, self.at = [], 0
        for name in names[: counts[-1]]:
            found = [it for it in others if it.name == name] + [it for it in others if not it.name]
            self.players.append(replace(found[0] if found else Player(), name=name))
            others = [it for it in others if not found or it is not found[0]]
        self.players += [it for it in others if it.cards][: counts[-1] - len(self.players)]
        self.players += [Player() for _ in range(counts[0] - len(self.players))]

    def _tally(self) -> None:
        outcome = self.add_up().outcome
        for seat, player in enumerate(self.players):
            player.wins += seat in outcome.winners
            player.points += outcome.scores[seat]
        self.games += 1
        self._clear()

    def _clear(self) -> None:
        self.players = [Player(it.name, wins=it.wins, points=it.points) for it in self.players]
        self.at, self.last = 0, None

    def _packed_box(self) -> str:
        """Without its author's remarks, which could outgrow an address."""
        listing, box = manifest_of(self.game), self.game.edition
        remarks = custom_assumptions(known_assumptions(listing), box.assumed)
        assumed = [line for line in box.assumed if line not in remarks]
        return "" if box == listing.standard else pack(box.to_dict() | {"assumed": assumed})


def _read_player(game: "Game", query: Mapping[str, str], seat: int) -> Player:
    return Player(
        query.get(f"name{seat}", ""),
        read_cards(game, query[f"cards{seat}"]),
        query.get(f"aside{seat}", "").split(),
        wins=_figure(query, f"wins{seat}"),
        points=_figure(query, f"points{seat}"),
    )


def _figure(query: Mapping[str, str], key: str) -> int:
    with suppress(ValueError):
        return int(query.get(key, "0")[:12])
    raise damaged_link()


def _names(text: str) -> list[str]:
    with suppress(ValueError, RecursionError):
        names = json.loads(text)
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            return [name.encode().decode() for name in names]  # refuses half a character
    raise damaged_link()
