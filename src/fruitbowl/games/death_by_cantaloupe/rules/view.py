"""What a seat sees of Death by Cantaloupe. Hands are secret."""

from dataclasses import dataclass
from itertools import compress, count

from fruitbowl.engine import views
from fruitbowl.engine.compiler.structs import Array, Int8
from fruitbowl.engine.mechanics.position import NO_CARD
from fruitbowl.engine.seats import OVER

from .cards import RANKS
from .position import Phase, Player, Position

_PHASES = tuple(phase.name.lower() for phase in Phase)


@dataclass(frozen=True, slots=True)
class PenaltyView(views.JsonData):
    card: str
    owed: tuple[str, ...]  # This names one fruit for each card still to pay.
    paid: tuple[str, ...]  # These are whole cards, where `owed` has only fruits.


@dataclass(frozen=True, slots=True)
class PlayerView(views.JsonData):
    points: int
    pile: tuple[str, ...]
    hand_size: int
    hand: tuple[str, ...] | None  # This is None unless the viewing seat may see the hand.
    penalty: PenaltyView | None
    shielded: bool


@dataclass(frozen=True, slots=True)
class View(views.View):
    phase: str  # The phases are deal, start (before drawing), draw, play and over.
    turn: int
    turns_played: int
    target: int
    players: tuple[PlayerView, ...]
    drawn: str | None  # Only the seat that drew this card sees it. It is already in the hand.
    deck_size: int
    discard: str | None  # This is the top card of the discard pile.
    discards: dict[str, int]  # Every discard is counted here, because they all lie face up.


def view_of(cards: dict[int, str], position: Position, seat: int | None, all_open: bool) -> View:
    sees_drawn = position.drawn != NO_CARD and (all_open or seat == position.turn)
    return View(
        seat=seat,
        actor=None if position.actor == OVER else position.actor,
        phase=_PHASES[position.phase],
        turn=position.turn,
        turns_played=position.turns_played,
        target=position.target,
        players=tuple(
            _player(cards, player, all_open or owner == seat)
            for owner, player in enumerate(position.seats[: position.players])
        ),
        drawn=cards[position.drawn] if sees_drawn else None,
        deck_size=position.deck_size,
        discard=cards.get(position.top_discard),
        discards=_counts(cards, position.discards),
    )


def _player(cards: dict[int, str], player: Player, may_look: bool) -> PlayerView:
    pile: tuple[str, ...] = ()
    for card, copies in _counts(cards, player.pile).items():
        pile += (card,) * copies
    return PlayerView(
        points=player.points,
        pile=pile,
        hand_size=player.hand_size,
        hand=_named(cards, player.hand[: player.hand_size]) if may_look else None,
        penalty=None if player.penalty == NO_CARD else _penalty(cards, player),
        shielded=player.shield > 0,
    )


def _penalty(cards: dict[int, str], player: Player) -> PenaltyView:
    owed: tuple[str, ...] = ()
    for fruit, copies in enumerate(player.owed[:]):
        if copies:
            owed += (cards[fruit * RANKS].removesuffix("-5"),) * copies
    return PenaltyView(
        card=cards[player.penalty],
        owed=owed,
        paid=_named(cards, player.paid[: player.paid_count]),
    )


def _named(cards: dict[int, str], numbers: list[int]) -> tuple[str, ...]:
    return tuple(map(cards.__getitem__, numbers))


def _counts(cards: dict[int, str], pile: Array[Int8]) -> dict[str, int]:
    """A pile has a count for every card of the largest edition, so nearly all are zero."""
    copies = bytes(pile)
    return {cards[card]: copies[card] for card in compress(count(), copies)}
