"""A view of Death by Cantaloupe as a tensor. Unlike the action numbers, it has no gaps."""

from enum import IntEnum

from fruitbowl.engine import encoding, internals
from fruitbowl.engine.compiler import implements, rule
from fruitbowl.engine.encoding import (
    Segment,
    Tensor,
    TensorLayout,
    cell_index,
    row_of_seat,
    write_counts,
)
from fruitbowl.engine.game import State
from fruitbowl.engine.mechanics.position import NO_CARD

from ..rules.cards import CANTALOUPE, CRAZY_COCONUT, FRUIT_CARDS, RANKS
from ..rules.edition import HAND_SIZE
from ..rules.legal_moves import is_penalised
from ..rules.position import Phase, Player, Position
from ..rules.view import View


class TensorPart(IntEnum):
    PHASE, TURN, TURNS_PLAYED, HAND, DRAWN, DECK_SIZE, DISCARD, DISCARDS = range(8)
    POINTS, PILES, HAND_SIZES, PENALTIES, OWED, PAID, SHIELDED = range(8, 15)


class Encoding(encoding.Encoding):
    reward_notes = ("A game stopped by `turn_limit` is a truncation, and all players share the 1.",)

    def parts(self) -> dict[TensorPart, Segment]:
        players, edition, options = self.game.players, self.game.edition, self.game.options
        kinds, fruits, penalties = len(self.game.cards), len(edition.fruits), edition.penalty_cards
        copies = max(self.game.start()["deck"][0].tolist())
        demands = max(map(len, penalties), default=1)
        most = max(map(max, edition.fruits.values()))
        return {
            TensorPart.PHASE: encoding.phase_segment(Phase),
            TensorPart.TURN: Segment((players,), 1, "whose turn it is"),
            TensorPart.TURNS_PLAYED: Segment((1,), options.turn_limit, "turns so far"),
            TensorPart.HAND: Segment(
                (kinds,), min(copies, HAND_SIZE + 1), "copies in one's own hand"
            ),
            TensorPart.DRAWN: Segment((kinds,), 1, "the card just drawn, for its holder only"),
            TensorPart.DECK_SIZE: Segment((1,), edition.size, "cards in the draw pile"),
            TensorPart.DISCARD: Segment((kinds,), 1, "the top discard"),
            TensorPart.DISCARDS: Segment((kinds,), copies, "copies in the discard pile"),
            TensorPart.POINTS: Segment((players,), options.target, "points"),
            TensorPart.PILES: Segment(
                (players, fruits * RANKS), most, "copies in each points pile"
            ),
            TensorPart.HAND_SIZES: Segment((players,), HAND_SIZE + 1, "cards in each hand"),
            TensorPart.PENALTIES: Segment((players, len(penalties)), 1, "the penalty card borne"),
            TensorPart.OWED: Segment((players, fruits), demands, "cards still owed of each fruit"),
            TensorPart.PAID: Segment(
                (players, demands - 1, fruits * RANKS), 1, "cards paid, in order"
            ),
            TensorPart.SHIELDED: Segment((players,), 1, "who cannot be attacked"),
        }

    def fill_position(self, view: View, position: Position) -> None:
        super().fill_position(view, position)
        for player, shown in zip(position.seats, view.players, strict=False):
            player.hand_size = shown.hand_size  # The tensor also has the sizes of hidden hands.

    def longest_game(self) -> tuple[int, int]:
        turns = self.game.options.turn_limit
        return 2 * turns, HAND_SIZE * self.game.players + turns

    def secret_segments(self) -> dict[str, Segment]:
        players, hand = self.game.players, self.segments["hand"]
        return {
            "hands": Segment((players, *hand.shape), hand.high, "copies in each hand"),
            "just_drawn": Segment(hand.shape, 1, "the card just drawn"),
            "deck": Segment(hand.shape, self.segments["discards"].high, "copies in the draw pile"),
            "shield_turns": Segment((players,), 2, "own turns to end before each can be attacked"),
        }

    def write_secrets(self, state: State, out: dict[str, Tensor]) -> None:
        position: Position = internals.position(state)
        out["deck"][:] = [position.deck[card] for card in self.game.cards]
        if position.drawn != NO_CARD:
            out["just_drawn"][_column(position, position.drawn)] = 1
        for seat, player in enumerate(position.seats[: position.players]):
            out["shield_turns"][seat] = player.shield
            for card in player.hand[: player.hand_size]:
                out["hands"][seat, _column(position, card)] += 1


@implements(encoding.write_view, Position)
def write_view(position: Position, seat: int, layout: TensorLayout, out: Tensor) -> None:
    at = layout.starts
    out[at[TensorPart.PHASE] + position.phase] = 1
    out[at[TensorPart.TURN] + row_of_seat(position, seat, position.turn)] = 1
    out[at[TensorPart.TURNS_PLAYED]] = position.turns_played
    out[at[TensorPart.DECK_SIZE]] = position.deck_size
    if position.drawn != NO_CARD and seat == position.turn:
        out[at[TensorPart.DRAWN] + _column(position, position.drawn)] = 1
    _write_discards(position, layout, out)
    for owner in range(position.players):
        player = position.seats[owner]
        _write_player(position, player, row_of_seat(position, seat, owner), layout, out)
        if owner == seat:
            for index in range(player.hand_size):
                out[at[TensorPart.HAND] + _column(position, player.hand[index])] += 1


@rule
def _column(position: Position, card: int) -> int:
    """Close the gap that the card numbers leave after this edition's last fruit."""
    return card if card < FRUIT_CARDS else card - FRUIT_CARDS + position.fruits * RANKS


@rule
def _write_discards(position: Position, layout: TensorLayout, out: Tensor) -> None:
    at = layout.starts
    if position.top_discard != NO_CARD:
        out[at[TensorPart.DISCARD] + _column(position, position.top_discard)] = 1
    fruit_cards, end = position.fruits * RANKS, CANTALOUPE + layout.widths[TensorPart.PENALTIES]
    write_counts(out, at[TensorPart.DISCARDS], position.discards, 0, fruit_cards)
    write_counts(out, at[TensorPart.DISCARDS] + fruit_cards, position.discards, CRAZY_COCONUT, end)


@rule
def _write_player(
    position: Position, player: Player, row: int, layout: TensorLayout, out: Tensor
) -> None:
    at, fruit_cards = layout.starts, position.fruits * RANKS
    out[at[TensorPart.POINTS] + row] = player.points
    out[at[TensorPart.HAND_SIZES] + row] = player.hand_size
    out[at[TensorPart.SHIELDED] + row] = player.shield > 0
    write_counts(out, cell_index(layout, TensorPart.PILES, row, 0), player.pile, 0, fruit_cards)
    if is_penalised(player):
        out[cell_index(layout, TensorPart.PENALTIES, row, player.penalty - CANTALOUPE)] = 1
        write_counts(
            out, cell_index(layout, TensorPart.OWED, row, 0), player.owed, 0, position.fruits
        )
        for index in range(player.paid_count):
            out[
                cell_index(layout, TensorPart.PAID, row, index * fruit_cards + player.paid[index])
            ] = 1
