"""What a seat sees of Fifty Fruity. Only the neighbour sees the two drawn cards."""

from dataclasses import dataclass

from fruitbowl.engine import views
from fruitbowl.engine.mechanics.position import NO_CARD
from fruitbowl.engine.seats import OVER

from .cards import CARDS, STATEMENTS
from .events import Revealed, reveal_of
from .position import Phase, Player, Position
from .scoring import coconuts, yellow_bananas

_PHASES = tuple(phase.name.lower().replace("_", "-") for phase in Phase)


@dataclass(frozen=True, slots=True)
class PlayerView(views.JsonData):
    cards: tuple[str, ...]
    bananas: int  # Only yellow bananas are counted.
    coconuts: int
    speeches: int  # This counts the player's revealed turns as the neighbour.
    fibs: int  # This counts the speeches that held a lie.


@dataclass(frozen=True, slots=True)
class View(views.View):
    phase: str  # The phases are draft, draw, say, keep, last-card and over.
    drawer: int
    neighbour: int
    players: tuple[PlayerView, ...]
    deck_size: int
    unseen: dict[str, int]  # This counts the cards in the deck and the drawn cards together.
    drawn: tuple[str | None, ...]  # A card that the viewing seat cannot see is None.
    statements: tuple[str, ...]  # This is empty until the neighbour has spoken of both cards.
    reveal: Revealed | None  # This is the outcome of the previous turn.
    box: dict[str, int]  # These module cards are on offer during the draft.
    added: tuple[str, ...]  # These module cards joined the deck, in the order of the draft.
    last_card: str | None


def view_of(position: Position, seat: int | None, all_open: bool) -> View:
    turn, phase = position.turn, position.phase
    drawn = [card for card in turn.cards[:] if card != NO_CARD]
    unseen = position.deck[:]
    for card in drawn:
        unseen[card] += 1
    sees_cards = all_open or seat == turn.neighbour
    return View(
        seat=seat,
        actor=None if position.actor == OVER else position.actor,
        phase=_PHASES[phase],
        drawer=turn.drawer,
        neighbour=turn.neighbour,
        players=tuple(map(_player, position.seats[: position.players])),
        deck_size=position.deck_size,
        unseen=_counts(unseen),
        drawn=tuple(CARDS[card] if sees_cards else None for card in drawn),
        statements=tuple(STATEMENTS[s] for s in turn.statements[:]) if phase == Phase.KEEP else (),
        reveal=None if position.previous.cards[0] == NO_CARD else reveal_of(position.previous),
        box=_counts(position.box[:]) if phase == Phase.DRAFT else {},
        added=tuple(CARDS[card] for card in position.added[: position.added_count]),
        last_card=None if position.last_card == NO_CARD else CARDS[position.last_card],
    )


def _player(player: Player) -> PlayerView:
    cards = player.cards
    return PlayerView(
        cards=tuple(card for card, copies in _counts(cards[:]).items() for _ in range(copies)),
        bananas=yellow_bananas(cards),
        coconuts=coconuts(cards),
        speeches=player.speeches,
        fibs=player.fibs,
    )


def _counts(pile: list[int]) -> dict[str, int]:
    return {card: copies for card, copies in zip(CARDS, pile, strict=True) if copies}
