"""A view of Fruit Passion as a tensor: the bare table, so remembering is left to the player."""

from enum import IntEnum
from functools import cached_property
from itertools import takewhile

from fruitbowl.engine import encoding, internals
from fruitbowl.engine.compiler import implements, rule
from fruitbowl.engine.encoding import Segment, Tensor, TensorLayout, cell_index, row_of_seat
from fruitbowl.engine.game import State
from fruitbowl.engine.mechanics.position import NO_CARD

from ..rules.position import DECKS, Phase, Player, Position, Settings


class TensorPart(IntEnum):
    PHASE, TURN, DECKS, DISCARD, DISCARD_SIZE, DRAWN, HEIGHTS, TOPS, COVERED = range(9)


class Encoding(encoding.Encoding):
    @cached_property
    def top_score(self) -> int:  # type: ignore[override]
        """The best run of every fruit, and the best genius run, that the edition allows."""
        edition = self.game.edition
        best, in_a_run = 0, set()
        for fruit, suit in edition.fruits.items():
            length = len(list(takewhile(bool, suit.copies)))
            best += max(suit.points[:length], default=0)
            in_a_run |= {f"{fruit}-{number}" for number in range(1, length + 1)}
        if self.game.options.genius:
            length = len(list(takewhile(in_a_run.__contains__, edition.genius.cards)))
            best += max(edition.genius.points[:length], default=0)
        return max(best, 1)

    @property
    def _cards(self) -> int:
        cards: int = sum(self.game.edition.deck.values()) - self.game.options.set_aside
        return cards

    def parts(self) -> dict[TensorPart, Segment]:
        players, edition = self.game.players, self.game.edition
        kinds, fruits, copies = len(edition.deck), len(edition.fruits), max(edition.deck.values())
        tallest = max(sum(suit.copies) for suit in edition.fruits.values())
        covered = "copies beneath the tops: one's own with open piles, and all at the end"
        return {
            TensorPart.PHASE: encoding.phase_segment(Phase),
            TensorPart.TURN: Segment((players,), 1, "whose turn it is"),
            TensorPart.DECKS: Segment((DECKS,), -(-self._cards // DECKS), "the decks' heights"),
            TensorPart.DISCARD: Segment((kinds,), 1, "the top discard"),
            TensorPart.DISCARD_SIZE: Segment((1,), self._cards, "cards in the discard pile"),
            TensorPart.DRAWN: Segment((kinds,), 1, "the drawn card, for its holder only"),
            TensorPart.HEIGHTS: Segment((players, fruits), tallest, "the height of each pile"),
            TensorPart.TOPS: Segment((players, kinds), 1, "the top card of each pile"),
            TensorPart.COVERED: Segment((players, kinds), copies, covered),
        }

    def longest_game(self) -> tuple[int, int]:
        """Each card causes at most three decisions (draw, discard and take) and one deal."""
        return 3 * self._cards, self._cards

    def secret_segments(self) -> dict[str, Segment]:
        deck = self.game.edition.deck
        kinds, copies = len(deck), max(deck.values())
        return {
            "held": Segment((kinds,), 1, "the drawn card"),
            "collected": Segment((self.game.players, kinds), copies, "copies in each one's piles"),
            "undealt": Segment((kinds,), copies, "copies in the decks or set aside"),
            "discards": Segment((kinds,), copies, "copies in the discard pile"),
            "discard_order": Segment((self._cards,), kinds, "from the top, each card's column + 1"),
        }

    def write_secrets(self, state: State, out: dict[str, Tensor]) -> None:
        position: Position = internals.position(state)
        kinds = len(out["held"])
        if position.drawn != NO_CARD:
            out["held"][position.drawn] = 1
        out["collected"][:] = [each.copies[:kinds] for each in position.seats[: position.players]]
        out["undealt"][:] = position.unseen[:kinds]
        for depth, card in enumerate(reversed(position.discards[: position.discard_size])):
            out["discards"][card] += 1
            out["discard_order"][depth] = card + 1


@implements(encoding.write_view, Position)
def write_view(position: Position, seat: int, layout: TensorLayout, out: Tensor) -> None:
    at = layout.starts
    out[at[TensorPart.PHASE] + position.phase] = 1
    out[at[TensorPart.TURN] + row_of_seat(position, seat, position.turn)] = 1
    for deck in range(DECKS):
        out[at[TensorPart.DECKS] + deck] = position.decks[deck]
    out[at[TensorPart.DISCARD_SIZE]] = position.discard_size
    if position.discard_size > 0:
        out[at[TensorPart.DISCARD] + position.discards[position.discard_size - 1]] = 1
    if position.drawn != NO_CARD and seat == position.turn:
        out[at[TensorPart.DRAWN] + position.drawn] = 1
    for owner in range(position.players):
        player, row = position.seats[owner], row_of_seat(position, seat, owner)
        for fruit in range(position.settings.fruits):
            out[cell_index(layout, TensorPart.HEIGHTS, row, fruit)] = player.heights[fruit]
            if player.heights[fruit] > 0:
                out[cell_index(layout, TensorPart.TOPS, row, player.tops[fruit])] = 1
        if position.phase == Phase.OVER or (player.open_piles and owner == seat):
            _write_covered(position.settings, player, row, layout, out)


@rule
def _write_covered(
    settings: Settings, player: Player, row: int, layout: TensorLayout, out: Tensor
) -> None:
    for card in range(settings.first_card[settings.fruits]):
        on_top = out[cell_index(layout, TensorPart.TOPS, row, card)]
        out[cell_index(layout, TensorPart.COVERED, row, card)] = player.copies[card] - on_top
