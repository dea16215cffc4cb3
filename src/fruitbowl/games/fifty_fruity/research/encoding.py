"""A view of Fifty Fruity as a tensor."""

from collections.abc import Sequence
from enum import IntEnum

from fruitbowl.engine import encoding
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
from fruitbowl.engine.views import Event

from ..rules.cards import CARDS, KINDS, MOST_YELLOW, N_STATEMENTS, STATEMENTS
from ..rules.edition import MODULES_A_PLAYER
from ..rules.events import Revealed
from ..rules.position import Phase, Position, Turn
from ..rules.scoring import coconuts, yellow_bananas


class TensorPart(IntEnum):
    PHASE, DRAWER, NEIGHBOUR, CARDS, BANANAS, COCONUTS, SPEECHES, FIBS = range(8)
    DECK_SIZE, UNSEEN, DRAWN_COUNT, DRAWN, STATEMENTS = range(8, 13)
    REVEAL_CARDS, REVEAL_STATEMENTS, REVEAL_KEPT, BOX, ADDED, LAST_CARD = range(13, 19)


class Encoding(encoding.Encoding):
    @property
    def _modules(self) -> int:
        return 0 if self.game.options.modules == "off" else MODULES_A_PLAYER * self.game.players

    @property
    def _cards(self) -> int:
        deck: int = self.game.edition.deck_for(self.game.players).total()
        return deck + self._modules

    def parts(self) -> dict[TensorPart, Segment]:
        players, edition = self.game.players, self.game.edition
        deck, box = edition.deck_for(players), edition.modules if self._modules else {}
        copies = max(deck[card] + box.get(card, 0) for card in CARDS)
        turns = self._cards // 2
        return {
            TensorPart.PHASE: encoding.phase_segment(Phase),
            TensorPart.DRAWER: Segment((players,), 1, "who draws"),
            TensorPart.NEIGHBOUR: Segment((players,), 1, "who speaks"),
            TensorPart.CARDS: Segment(
                (players, KINDS), copies, "each player's copies of each card"
            ),
            TensorPart.BANANAS: Segment((players,), MOST_YELLOW * turns, "yellow bananas"),
            TensorPart.COCONUTS: Segment((players,), 2 * turns, "coconuts"),
            TensorPart.SPEECHES: Segment((players,), turns, "revealed turns as the neighbour"),
            TensorPart.FIBS: Segment((players,), turns, "how many of those held a lie"),
            TensorPart.DECK_SIZE: Segment((1,), self._cards, "cards in the deck"),
            TensorPart.UNSEEN: Segment((KINDS,), copies, "copies in the deck or drawn"),
            TensorPart.DRAWN_COUNT: Segment((1,), 2, "cards drawn in this turn"),
            TensorPart.DRAWN: Segment((2, KINDS), 1, "those cards, for the neighbour only"),
            TensorPart.STATEMENTS: Segment(
                (2, N_STATEMENTS), 1, "what was said of each, in `say` order"
            ),
            TensorPart.REVEAL_CARDS: Segment((2, KINDS), 1, "the cards of the turn before"),
            TensorPart.REVEAL_STATEMENTS: Segment((2, N_STATEMENTS), 1, "what was said of them"),
            TensorPart.REVEAL_KEPT: Segment((2,), 1, "which of them the drawer kept"),
            TensorPart.BOX: Segment(
                (KINDS if box else 0,), copies, "copies on offer, during the draft"
            ),
            TensorPart.ADDED: Segment(
                (self._modules, KINDS), 1, "the module cards, as they were added"
            ),
            TensorPart.LAST_CARD: Segment((KINDS,), 1, "the last card, at the end"),
        }

    def longest_game(self) -> tuple[int, int]:
        return self._modules + self._cards - 1, self._modules + self._cards

    def recall_segments(self) -> dict[str, Segment]:
        turns = self._cards // 2
        return {
            "past_cards": Segment((turns, 2, KINDS), 1, "the cards of each finished turn"),
            "past_statements": Segment((turns, 2, N_STATEMENTS), 1, "what was said of them"),
            "past_kept": Segment((turns, 2), 1, "which of them the drawer kept"),
        }

    def write_recall(self, events: Sequence[Event], out: dict[str, Tensor]) -> None:
        for turn, reveal in enumerate(e for e in events if isinstance(e, Revealed)):
            write_past_turn(turn, reveal, out)

    def secret_segments(self) -> dict[str, Segment]:
        return {"true_cards": Segment((2, KINDS), 1, "the two drawn cards")}

    def write_secrets(self, state: State, out: dict[str, Tensor]) -> None:
        for which, card in enumerate(state.open_view().drawn):
            out["true_cards"][which, CARDS.index(card)] = 1


def write_past_turn(turn: int, reveal: Revealed, out: dict[str, Tensor]) -> None:
    out["past_kept"][turn, reveal.kept] = 1
    for which in range(2):
        out["past_cards"][turn, which, CARDS.index(reveal.cards[which])] = 1
        out["past_statements"][turn, which, STATEMENTS.index(reveal.statements[which])] = 1


@implements(encoding.write_view, Position)
def write_view(position: Position, seat: int, layout: TensorLayout, out: Tensor) -> None:
    at = layout.starts
    out[at[TensorPart.PHASE] + position.phase] = 1
    out[at[TensorPart.DECK_SIZE]] = position.deck_size
    write_counts(out, at[TensorPart.UNSEEN], position.deck, 0, KINDS)
    if position.phase == Phase.DRAFT:
        write_counts(out, at[TensorPart.BOX], position.box, 0, KINDS)
    for index in range(position.added_count):
        out[cell_index(layout, TensorPart.ADDED, index, position.added[index])] = 1
    if position.last_card != NO_CARD:
        out[at[TensorPart.LAST_CARD] + position.last_card] = 1
    _write_players(position, seat, layout, out)
    _write_turn(position, seat, layout, out)
    if position.previous.cards[0] != NO_CARD:
        _write_reveal(position.previous, layout, out)


@rule
def _write_players(position: Position, seat: int, layout: TensorLayout, out: Tensor) -> None:
    at = layout.starts
    for owner in range(position.players):
        player, row = position.seats[owner], row_of_seat(position, seat, owner)
        write_counts(out, cell_index(layout, TensorPart.CARDS, row, 0), player.cards, 0, KINDS)
        out[at[TensorPart.BANANAS] + row] = yellow_bananas(player.cards)
        out[at[TensorPart.COCONUTS] + row] = coconuts(player.cards)
        out[at[TensorPart.SPEECHES] + row] = player.speeches
        out[at[TensorPart.FIBS] + row] = player.fibs


@rule
def _write_turn(position: Position, seat: int, layout: TensorLayout, out: Tensor) -> None:
    at, turn = layout.starts, position.turn
    out[at[TensorPart.DRAWER] + row_of_seat(position, seat, turn.drawer)] = 1
    out[at[TensorPart.NEIGHBOUR] + row_of_seat(position, seat, turn.neighbour)] = 1
    for which in range(2):
        card = turn.cards[which]
        if card != NO_CARD:
            out[at[TensorPart.DRAWN_COUNT]] += 1
            out[at[TensorPart.UNSEEN] + card] += 1
            if seat == turn.neighbour:
                out[cell_index(layout, TensorPart.DRAWN, which, card)] = 1
        if position.phase == Phase.KEEP:
            out[cell_index(layout, TensorPart.STATEMENTS, which, turn.statements[which])] = 1


@rule
def _write_reveal(turn: Turn, layout: TensorLayout, out: Tensor) -> None:
    out[layout.starts[TensorPart.REVEAL_KEPT] + turn.kept] = 1
    for which in range(2):
        out[cell_index(layout, TensorPart.REVEAL_CARDS, which, turn.cards[which])] = 1
        out[cell_index(layout, TensorPart.REVEAL_STATEMENTS, which, turn.statements[which])] = 1
