"""The state of a score pad. All of it is in the page's address, so the server stores none."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count, takewhile
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import parse_qsl

from fruitbowl.boards.forms.edition_assumptions import author_written_assumptions
from fruitbowl.box.editor.editing import known_assumptions
from fruitbowl.box.editor.links import damaged_link, pack, unpack
from fruitbowl.box.pad import scoring
from fruitbowl.box.pad.card_parser import pad_spec_of, read_card, read_cards
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.edition import Edition
from fruitbowl.games import load_with_options
from fruitbowl.games.manifest import Manifest, manifest_of
from fruitbowl.tables.tokens import digest
from fruitbowl.web.pages import house_rules
from fruitbowl.web.pages.box_choice import unpack_edition

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_FIRST_PLAYERS = 2
_MOST_BENCHED = 12
UNDOABLE = ("leave", "clear", "next", "new-evening", "players")


@dataclass
class PadPlayer:
    name: str = ""
    cards: list[str] = field(default_factory=list)
    aside: list[str] = field(default_factory=list)
    """The present box lacks these cards. They count again if a box that has them is chosen."""
    typed: str = ""
    """This text could not be read as cards, and `mistake` says why."""
    mistake: UserError | None = None
    total: int | None = None
    """A typed total takes the place of the cards' score."""
    wins: int = 0
    points: int = 0
    """The wins and points are the tally of the evening's earlier games."""

    @property
    def has_entries(self) -> bool:
        return bool(self.cards or self.aside) or self.total is not None


@dataclass
class ScorePadState:
    game: "Game"
    players: list[PadPlayer]
    bench: list[PadPlayer] = field(default_factory=list)
    """These players are not in this game, but they keep their tally."""
    options: dict[str, Any] = field(default_factory=dict)
    selected_seat: int = 0
    last_card: str | None = None
    games_played: int = 0
    table_key: str = ""
    """The players were taken from the table that has this `table_key`."""
    error: UserError | None = None

    @classmethod
    def read(cls, listing: Manifest, query: Mapping[str, str], default_box: Edition | None) -> Self:
        """An address that names no player starts a new pad, with the default box."""
        seats = [seat for seat in range(listing.players[-1]) if f"cards{seat}" in query]
        box = unpack(query["box"]) if query.get("box") else None if seats else default_box
        game = load_with_options(listing.name, listing.players[0], box, {})
        players = [_read_player(game, query, seat) for seat in seats]
        pad = cls(game, players or [PadPlayer() for _ in range(_FIRST_PLAYERS)])
        pad.bench = _read_bench(query)
        pad.games_played, pad.table_key = _read_number(query, "games"), query.get("table", "")
        pad._select(query.get("at", ""))
        pad._set("last", query.get("last", ""))
        # Without scripts, the form's fields arrive in the query and not as taps.
        typed = [f"{name}{seat}" for name in ("typed", "total") for seat in seats]
        for name in (*pad_spec_of(game).scoring_options, *typed, "use"):
            if name in query:
                pad.do(f"set {name} {query[name]}")
        if query.get("typed"):  # Version 0.1.0 had one field for all the players.
            pad._type(pad.players[pad.selected_seat], query["typed"])
        return pad

    def query(self) -> dict[str, str]:
        query = {"at": str(self.selected_seat)}
        extras: dict[str, object] = {
            "last": self.last_card,
            "games": self.games_played,
            **self.options,
        }
        for seat, player in enumerate(self.players):
            query[f"cards{seat}"] = " ".join(player.cards)
            extras[f"aside{seat}"] = " ".join(player.aside)
            for key in ("name", "typed", "wins", "points"):
                extras[f"{key}{seat}"] = getattr(player, key)
            if player.total is not None:
                query[f"total{seat}"] = str(player.total)
        for number, player in enumerate(self.bench):
            for key in ("name", "wins", "points"):
                extras[f"bench_{key}{number}"] = getattr(player, key)
        extras |= {"table": self.table_key, "box": self._packed_box()}
        return query | {key: str(value) for key, value in extras.items() if value}

    def evening_query(self) -> dict[str, str]:
        """The part of the query that goes along to another game: the players and their tally."""
        kept = "name", "wins", "points", "bench_", "games", "table"
        seats = {f"cards{seat}": "" for seat in range(len(self.players))}
        return seats | {key: it for key, it in self.query().items() if key.startswith(kept)}

    def do(self, action: str) -> None:
        """Apply a tap. One that no longer applies, as after a double tap, does nothing."""
        try:
            self._apply(*action.partition(" ")[::2])
        except UserError as error:
            self.error = error

    def add_up(self) -> scoring.ScoreSheet:
        totals = [player.total for player in self.players]
        hands = [player.cards if None in totals else [] for player in self.players]
        return scoring.with_totals(scoring.score_hands(self.game, hands, self.last_card), totals)

    def tally(self, scores: Sequence[int], winners: Sequence[int]) -> None:
        """Add a game to the evening's tally, and clear the pad for the next one."""
        for seat, score in enumerate(scores):
            self.players[seat].wins += seat in winners
            self.players[seat].points += score
        self.games_played += 1
        self._clear()

    def seat_players(self, names: Sequence[str]) -> None:
        """A player who is on the pad already keeps their cards, and so does a seat with no name."""
        counts, others = self.game.listing.players, self.players + self.bench
        self.players, self.selected_seat = [], 0
        for name in names[: counts[-1]]:
            found = [it for it in others if it.name == name] + [it for it in others if not it.name]
            self.players.append(replace(found[0] if found else PadPlayer(), name=name))
            others = [it for it in others if not found or it is not found[0]]
        staying = [it for it in others if it.has_entries][: counts[-1] - len(self.players)]
        self.players += staying
        self.players += [PadPlayer() for _ in range(counts[0] - len(self.players))]
        self._set_bench([it for it in others if not any(it is other for other in staying)])

    def seat_saved_players(self, typed: Sequence[str], saved: Sequence[str]) -> None:
        """Follow the result form, whose rows began as the pad's seats and may have been emptied."""
        self._clear()
        rows = [seat for seat, name in enumerate(typed) if name.strip()]
        on_pad = {player.name for player in self.players + self.bench}
        for seat, name in zip(rows, saved, strict=True):
            if seat < len(self.players) and name not in on_pad:
                self.players[seat].name = name
        self.seat_players(saved)

    @property
    def has_entries(self) -> bool:
        return any(player.has_entries for player in self.players)

    def _apply(self, verb: str, rest: str) -> None:
        player, counts = self.players[self.selected_seat], self.game.listing.players
        match verb:
            case "add":
                self._add(player, rest)
            case "remove" if rest in player.cards:
                player.cards.remove(rest)
            case "set":
                self._set(*rest.partition(" ")[::2])
            case "player":
                self._select(rest)
            case "join" if len(self.players) < counts[-1]:
                self.players.append(PadPlayer())
                self.selected_seat = len(self.players) - 1
            case "leave" if len(self.players) > counts[0]:
                self._set_bench([self.players.pop(self.selected_seat), *self.bench])
                self.selected_seat = max(self.selected_seat - 1, 0)
            case "players":  # The list of names may be preceded by a table's key.
                key, bracket, names = rest.partition("[")
                self.seat_players(_read_names(bracket + names))
                self.table_key = key.strip()
            case "evening":
                self._continue_evening(dict(parse_qsl(rest, keep_blank_values=True)))
            case "next" if self.has_entries:
                outcome = self.add_up().outcome
                self.tally(outcome.scores, outcome.winners)
            case "clear":
                self._clear()
            case "new-evening":
                self.players = [replace(it, wins=0, points=0) for it in self.players]
                self.bench, self.games_played = [], 0

    def _set(self, name: str, value: str) -> None:
        listing = manifest_of(self.game)
        if name == "last":
            self.last_card = read_card(self.game, value) if value else None
        elif name == "use":
            self._score_with(unpack_edition(listing, value), self.options)
        elif name in pad_spec_of(self.game).scoring_options:
            options = house_rules.read(listing, self.options | {name: value})
            self._score_with(self.game.edition, options)
        for seat, player in enumerate(self.players):
            if name == f"name{seat}":
                self._rename(player, value)
            elif name == f"total{seat}":
                player.total = scoring.read_total(value) if value.strip() else None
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

    def _type(self, player: PadPlayer, typed: str) -> None:
        try:
            self._add(player, typed)
        except UserError as mistake:
            player.typed, player.mistake = typed, mistake
        else:
            player.typed, player.mistake = "", None

    def _add(self, player: PadPlayer, typed: str) -> None:
        cards = read_cards(self.game, " ".join(player.cards + read_cards(self.game, typed)))
        self.game.score([cards], cards[0] if cards else None)  # This refuses an unscorable card.
        player.cards = cards

    def _select(self, seat: str) -> None:
        if seat in map(str, range(len(self.players))):
            self.selected_seat = int(seat)

    def _rename(self, player: PadPlayer, name: str) -> None:
        """Somebody who comes back from the bench gets their tally back."""
        player.name = name
        if returning := next((it for it in self.bench if it.name == name), None):
            self.bench.remove(returning)
            player.wins += returning.wins
            player.points += returning.points

    def _set_bench(self, players: Sequence[PadPlayer]) -> None:
        tallied = [it for it in players if it.name and (it.wins or it.points)][:_MOST_BENCHED]
        self.bench = [PadPlayer(it.name, wins=it.wins, points=it.points) for it in tallied]

    def _continue_evening(self, other: Mapping[str, str]) -> None:
        """Take the players and the tally from the query of another game's pad."""
        seats = takewhile(lambda seat: f"cards{seat}" in other, count())
        seated = [_read_tally(other, "", seat) for seat in seats]
        self.players, self.bench = [replace(it, wins=0, points=0) for it in self.players], []
        self.seat_players([player.name for player in seated])
        for player, earlier in zip(self.players, seated, strict=False):
            player.wins, player.points = earlier.wins, earlier.points
        self._set_bench(seated[len(self.players) :] + _read_bench(other))
        self.games_played, self.table_key = _read_number(other, "games"), other.get("table", "")

    def _clear(self) -> None:
        self.players = [PadPlayer(it.name, wins=it.wins, points=it.points) for it in self.players]
        self.selected_seat, self.last_card = 0, None

    def _packed_box(self) -> str:
        """The box's own remarks are left out, because they could be too long for an address."""
        listing, box = manifest_of(self.game), self.game.edition
        remarks = author_written_assumptions(known_assumptions(listing), box.assumed)
        assumed = [line for line in box.assumed if line not in remarks]
        return "" if box == listing.standard else pack(box.to_dict() | {"assumed": assumed})


def table_key(table_id: str) -> str:
    """Names a table in a pad's address. The id would invite anybody who is sent the pad."""
    return digest(table_id)[:12]


def _read_player(game: "Game", query: Mapping[str, str], seat: int) -> PadPlayer:
    cards, aside = read_cards(game, query[f"cards{seat}"]), query.get(f"aside{seat}", "").split()
    return replace(_read_tally(query, "", seat), cards=cards, aside=aside)


def _read_bench(query: Mapping[str, str]) -> list[PadPlayer]:
    numbers = [number for number in range(_MOST_BENCHED) if query.get(f"bench_name{number}")]
    return [_read_tally(query, "bench_", number) for number in numbers]


def _read_tally(query: Mapping[str, str], prefix: str, number: int) -> PadPlayer:
    return PadPlayer(
        query.get(f"{prefix}name{number}", ""),
        wins=_read_number(query, f"{prefix}wins{number}"),
        points=_read_number(query, f"{prefix}points{number}"),
    )


def _read_number(query: Mapping[str, str], key: str) -> int:
    with suppress(ValueError):
        return int(query.get(key, "0")[:12])
    raise damaged_link()


def _read_names(text: str) -> list[str]:
    with suppress(ValueError, RecursionError):
        names = json.loads(text)
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            return [name.encode().decode() for name in names]  # This refuses a lone surrogate.
    raise damaged_link()
