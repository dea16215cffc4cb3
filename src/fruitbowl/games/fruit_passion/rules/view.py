"""What a seat sees of Fruit Passion. Covered cards are secret, from their owner too."""

from dataclasses import dataclass
from itertools import pairwise

from fruitbowl.engine import views
from fruitbowl.engine.mechanics.position import NO_CARD
from fruitbowl.engine.seats import OVER

from .position import Phase, Player, Position, Settings

_PHASES = tuple(phase.name.lower().replace("_", "-") for phase in Phase)


@dataclass(frozen=True, slots=True)
class PileView(views.JsonData):
    fruit: str
    height: int
    top: str | None
    # The cards are sorted by number. This is None unless the viewing seat may look at them.
    covered: tuple[str, ...] | None


@dataclass(frozen=True, slots=True)
class PlayerView(views.JsonData):
    piles: tuple[PileView, ...]  # Every fruit of the edition has a pile, even an empty one.
    open_piles: bool


@dataclass(frozen=True, slots=True)
class View(views.View):
    phase: str  # The phases are turn-up, choose, draw, decide and over.
    turn: int
    players: tuple[PlayerView, ...]
    decks: tuple[int, ...]  # These are the sizes of the left, middle and right decks.
    discard: str | None  # This is the top card of the discard pile.
    discard_size: int
    drawn: str | None  # Only the seat that holds the card sees it.
    genius: tuple[str, ...]  # These are the starred cards, in the order of their run.


def view_of(cards: dict[int, str], position: Position, seat: int | None, all_open: bool) -> View:
    settings, discards = position.settings, position.discard_size
    all_open = all_open or position.actor == OVER
    sees_drawn = position.drawn != NO_CARD and (all_open or seat == position.turn)
    suits = _suits(cards, settings)
    return View(
        seat=seat,
        actor=None if position.actor == OVER else position.actor,
        phase=_PHASES[position.phase],
        turn=position.turn,
        players=tuple(
            _player(cards, suits, player, all_open or (owner == seat and player.open_piles))
            for owner, player in enumerate(position.seats[: position.players])
        ),
        decks=tuple(position.decks[:]),
        discard=cards[position.discards[discards - 1]] if discards else None,
        discard_size=discards,
        drawn=cards[position.drawn] if sees_drawn else None,
        genius=tuple(cards[card] for card in settings.genius_cards[: settings.genius_length]),
    )


def _suits(cards: dict[int, str], settings: Settings) -> list[tuple[str, range]]:
    firsts = settings.first_card[: settings.fruits + 1]
    return [(cards[first].removesuffix("-1"), range(first, end)) for first, end in pairwise(firsts)]


def _player(
    cards: dict[int, str], suits: list[tuple[str, range]], player: Player, may_look: bool
) -> PlayerView:
    piles = []
    for (fruit, suit), height, top in zip(suits, player.heights[:], player.tops[:], strict=False):
        covered = None
        if may_look:
            beneath = {card: player.copies[card] - (height > 0 and card == top) for card in suit}
            covered = tuple(cards[card] for card in suit for _ in range(beneath[card]))
        piles.append(PileView(fruit, height, cards[top] if height else None, covered))
    return PlayerView(tuple(piles), player.open_piles)
